#nullable enable

namespace Thymos.Sample
{
    /// <summary>All that the AI's face, posture and words are drawn from: its three cues and its PAD. The default shows nothing.</summary>
    public readonly struct Expression
    {
        public Expression(string? face, string? gesture, string? bark, Pad pad) => (Face, Gesture, Bark, Pad) = (face, gesture, bark, pad);

        /// <summary>The cue on the animation channel.</summary>
        public string? Face { get; }

        /// <summary>The cue on the behaviour channel.</summary>
        public string? Gesture { get; }

        /// <summary>The cue on the audio channel.</summary>
        public string? Bark { get; }

        public Pad Pad { get; }

        public static Expression Of(Fighter fighter)
        {
            string? Playing(Channel channel) => fighter.GetPlayingCue(channel) is CueId cue ? fighter.GetCueName(cue) : null;
            return new Expression(Playing(Channel.Animation), Playing(Channel.Behavior), Playing(Channel.Audio), fighter.Outlook.Pad);
        }
    }
}
