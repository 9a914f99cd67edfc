#nullable enable
using System.Numerics;

namespace Thymos.Sample
{
    /// <summary>What floats about a head, as in a comic.</summary>
    internal enum Emblem
    {
        None,
        Glint,
        Notes,
        Steam,
        Sweat,
        Scribble,
        Alarm,
        Tears,
    }

    /// <summary>A face and a posture. A new one is a boxer that feels nothing. Places are as a <see cref="Pen"/> takes them.</summary>
    internal sealed class Look
    {
        public Paint Skin { get; set; } = new Paint(0xE8C39E);

        /// <summary>From -1, worried, to 1, scowling.</summary>
        public float Scowl { get; set; }

        /// <summary>How far one brow, and one corner of the mouth, is cocked: 0 to 1.</summary>
        public float Smirk { get; set; }

        /// <summary>From 0, shut, to 1, open, and on to 1.5, staring.</summary>
        public float Eyes { get; set; } = 0.9f;

        /// <summary>From -1 to 1.</summary>
        public float Smile { get; set; }

        /// <summary>How far the mouth is open: 1 is a shout.</summary>
        public float Gape { get; set; }

        /// <summary>The share of an open mouth that teeth fill.</summary>
        public float Teeth { get; set; }

        /// <summary>How far the shoulders are ahead of the hips.</summary>
        public float Lean { get; set; } = 4;

        /// <summary>How far the hips have sunk.</summary>
        public float Crouch { get; set; } = 6;

        /// <summary>The head, from where it would sit on the shoulders.</summary>
        public Vector2 Head { get; set; }

        /// <summary>The gloves, from the shoulders.</summary>
        public Vector2 LeadGlove { get; set; } = new Vector2(46, -14);

        public Vector2 RearGlove { get; set; } = new Vector2(18, -26);

        public float Bounce { get; set; } = 2;

        public float Shake { get; set; }

        public Emblem Emblem { get; set; }

        /// <summary>Moves a share of the way to another look.</summary>
        public void Approach(Look goal, float share)
        {
            float Mix(float from, float to) => from + ((to - from) * share);
            Skin = Skin.Toward(goal.Skin, share);
            (Scowl, Smirk, Eyes) = (Mix(Scowl, goal.Scowl), Mix(Smirk, goal.Smirk), Mix(Eyes, goal.Eyes));
            (Smile, Gape, Teeth) = (Mix(Smile, goal.Smile), Mix(Gape, goal.Gape), Mix(Teeth, goal.Teeth));
            (Lean, Crouch) = (Mix(Lean, goal.Lean), Mix(Crouch, goal.Crouch));
            (Bounce, Shake) = (Mix(Bounce, goal.Bounce), Mix(Shake, goal.Shake));
            Head = Vector2.Lerp(Head, goal.Head, share);
            LeadGlove = Vector2.Lerp(LeadGlove, goal.LeadGlove, share);
            RearGlove = Vector2.Lerp(RearGlove, goal.RearGlove, share);
            Emblem = goal.Emblem;
        }
    }
}
