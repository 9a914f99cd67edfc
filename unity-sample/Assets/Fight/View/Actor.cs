#nullable enable
using System;
using System.Numerics;

namespace Thymos.Sample
{
    /// <summary>A boxer as it is seen: its look, eased from frame to frame, under whatever the rules have it doing.</summary>
    internal sealed class Actor
    {
        private const float SecondsPerFrame = 1f / Match.FramesPerSecond;

        // Most of a change shows within a fifth of a second.
        private const float Easing = 0.16f;
        private const float Hips = 78;
        private const float Spine = 62;
        private const float Glove = 17;

        // Bodies are drawn this far back, so that two heads do not cover each other in a clinch.
        private const float SetBack = 22;

        private readonly Look look = new Look();
        private readonly Paint colours;
        private float seconds;
        private float breath;

        public Actor(Paint colours)
        {
            this.colours = colours;
        }

        private Paint Trunks => colours.Toward(Paint.Paper, 0.5f);

        public void Step(in Expression expression)
        {
            seconds += SecondsPerFrame;
            breath += SecondsPerFrame * (7 + (7 * expression.Pad.Arousal));
            look.Approach(Looks.For(expression, seconds), Easing);
        }

        /// <summary>The pen's origin is the floor under the boxer. Returns the middle of its head on the page.</summary>
        public Vector2 Draw(in Pen floor, Boxer boxer, int distance)
        {
            Pen pen = floor.At(new Vector2((look.Shake * MathF.Sin(70 * seconds)) - SetBack, 0));
            bool isDown = boxer.Stance == Stance.Down;
            bool isStunned = boxer.State == FighterState.Stunned;
            float lean = isStunned ? -26 : look.Lean + (boxer.IsStriking ? 14 : boxer.IsThreatening ? -8 : 0);
            Vector2 hips = isDown ? new Vector2(-6, 22) : new Vector2(0, Hips - look.Crouch + (look.Bounce * MathF.Sin(breath) / 2));
            Vector2 shoulders = hips + (isDown ? new Vector2(-56, 10) : new Vector2(lean, Spine));
            Vector2 head = shoulders + (isDown ? new Vector2(-44, 22) : look.Head + new Vector2(lean / 4, 46));
            (Vector2 lead, Vector2 rear) = isDown ? (new Vector2(56, 30), new Vector2(34, 12))
                : boxer.IsBlocking ? (new Vector2(62, 30), new Vector2(52, -2))
                : (boxer.Move is Move move ? Punch(boxer, move, distance + SetBack - shoulders.X) : look.LeadGlove, look.RearGlove);

            pen.Stroke(-44, -3, 44, -3, 10, Paint.Paper.Faded(0.6f));
            float stride = boxer.Stance is Stance.Advancing or Stance.Retreating ? 18 * MathF.Sin(boxer.Position / 12f) : 0;
            DrawLeg(pen, hips, isDown ? new Vector2(44, 8) : new Vector2(-26 - stride, 7), Shade(look.Skin));
            DrawLeg(pen, hips, isDown ? new Vector2(58, 8) : new Vector2(26 + stride, 7), look.Skin);
            pen.Stroke(Vector2.Lerp(hips, shoulders, 0.3f), Vector2.Lerp(hips, shoulders, 0.8f), 50, look.Skin);
            pen.Stroke(hips - new Vector2(5, 0), hips + new Vector2(5, 0), 42, Trunks);

            FaceView.Draw(pen.At(head), look, colours, winces: boxer.Stance == Stance.HitStun || (isDown && boxer.Frame < 20));
            bool isHeavy = boxer.Move?.KnocksDown == true;
            DrawArm(pen, shoulders + new Vector2(14, -10), shoulders + lead, isHeavy ? 1.4f * Glove : Glove, boxer.IsThreatening ? Paint.Ink : colours);
            DrawArm(pen, shoulders - new Vector2(14, 10), shoulders + rear, Glove, colours);
            DrawContact(pen.At(shoulders + lead), boxer);
            if (boxer.Stance == Stance.Dizzy)
            {
                EmblemView.DrawStars(pen.At(head), seconds);
            }
            else
            {
                EmblemView.Draw(pen.At(head), look, seconds);
            }

            return pen.OnPage(head);
        }

        private static Paint Shade(Paint paint) => paint.Toward(Paint.Paper, 0.22f);

        /// <summary>The fist draws back, is at full stretch while it can hit, and returns.</summary>
        private Vector2 Punch(Boxer boxer, Move move, float toEnemy)
        {
            var stretched = new Vector2(Math.Min(move.Reach - 10, toEnemy - 20), move == Move.Reversal ? 40 : -4);
            var drawnBack = new Vector2(move.KnocksDown ? -74 : 6, 6);
            return boxer.IsStriking ? stretched
                : boxer.IsRecovering ? Vector2.Lerp(look.LeadGlove, stretched, (float)(move.Length - boxer.Frame) / move.Recovery)
                : Vector2.Lerp(look.LeadGlove, drawnBack, Math.Min(1, 2f * boxer.Frame / move.Startup));
        }

        private void DrawLeg(in Pen pen, Vector2 hips, Vector2 foot, Paint skin)
        {
            Vector2 knee = ((hips + foot) / 2) + new Vector2(6 + (0.55f * look.Crouch), 4);
            pen.Stroke(hips, knee, 19, skin);
            pen.Stroke(knee, foot, 16, skin);
            pen.Stroke(hips, Vector2.Lerp(hips, knee, 0.6f), 26, Trunks);
            pen.Stroke(foot - new Vector2(3, 0), foot + new Vector2(13, 0), 15, colours);
        }

        private void DrawArm(in Pen pen, Vector2 shoulder, Vector2 glove, float size, Paint leather)
        {
            float slack = Math.Max(0, 76 - Vector2.Distance(shoulder, glove));
            Vector2 elbow = ((shoulder + glove) / 2) + (new Vector2(glove.Y > shoulder.Y + 40 ? Math.Sign(glove.X - shoulder.X) * 16 : -slack / 4, -slack / 2));
            pen.Stroke(shoulder, elbow, 15, Shade(look.Skin));
            pen.Stroke(elbow, glove, 14, Shade(look.Skin));
            pen.Disc(glove, size + 2, Paint.Paper);
            pen.Disc(glove, size, leather);
        }

        /// <summary>A shield before a guard, and a burst where a fist has just connected.</summary>
        private static void DrawContact(in Pen glove, Boxer boxer)
        {
            for (int step = -3; step < 3 && boxer.IsBlocking; step++)
            {
                var centre = new Vector2(-58, -16);
                Paint paint = boxer.Stance == Stance.BlockStun ? Paint.Ink : Paint.Faint;
                glove.Stroke(centre + EmblemView.Around(0.24f * step, 86), centre + EmblemView.Around(0.24f * (step + 1), 86), 5, paint);
            }

            bool bursts = boxer.HasConnected && boxer.Move is Move move && boxer.Frame < move.Startup + 7;
            for (int ray = 0; ray < 7 && bursts; ray++)
            {
                glove.Stroke(EmblemView.Around(0.9f * ray, 28), EmblemView.Around(0.9f * ray, 42), 4, Paint.Yellow);
            }
        }
    }
}
