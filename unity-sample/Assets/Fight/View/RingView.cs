#nullable enable
using System;
using System.Numerics;
using static System.FormattableString;

namespace Thymos.Sample
{
    /// <summary>The ring and the two boxers, through a camera that follows them.</summary>
    internal sealed class RingView
    {
        private const float Following = 0.06f;
        private const int BarkSize = 26;

        private static readonly float[] Ropes = { 60, 110, 160 };

        private readonly Actor player = new Actor(Paint.Blue);
        private readonly Actor npc = new Actor(Paint.Orange);
        private readonly Barks barks = new Barks();
        private float centre = Ring.Width / 2f;
        private float zoom = 1.4f;
        private float floor = 590;

        /// <summary>One frame of animation. With meters on the page, the ring makes room for them.</summary>
        public void Step(Ring ring, in Expression expression, bool makesRoom)
        {
            player.Step(default);
            npc.Step(expression);
            barks.Step(expression.Bark);
            centre += (((ring.Player.Position + ring.Npc.Position) / 2f) - centre) * Following;
            zoom += (Math.Min(Page.Width / (ring.Distance + 400), makesRoom ? 0.8f : 1.55f) - zoom) * Following;
            floor += ((makesRoom ? 366 : 590) - floor) * 3 * Following;
        }

        public void Hush() => barks.Hush();

        public void Draw(ICanvas canvas, Ring ring)
        {
            DrawRopes(canvas);
            DrawBoxer(canvas, player, ring.Player, ring.Distance);
            Vector2 npcHead = DrawBoxer(canvas, npc, ring.Npc, ring.Distance);
            if (barks.Words is string words)
            {
                DrawBubble(canvas, words, npcHead);
            }
        }

        private static string Caption(Boxer boxer) =>
            boxer.ComboTaken > 1 ? Invariant($"{boxer.ComboTaken} hits")
            : boxer.Stance == Stance.Dizzy ? "guard broken"
            : boxer.Move == Move.Reversal ? "reversal"
            : "";

        private float OnPage(float position) => (Page.Width / 2) + ((position - centre) * zoom);

        private void DrawRopes(ICanvas canvas)
        {
            // Beyond the walls by as much as a boxer is drawn behind its place.
            float left = Math.Max(0, OnPage(-30));
            float right = Math.Min(Page.Width, OnPage(Ring.Width + 30));
            canvas.Box(new Area(0, floor - 8, Page.Width, 30 * zoom), Paint.Floor);
            foreach (float height in Ropes)
            {
                canvas.Box(new Area(left, floor - (height * zoom), right - left, 3 * zoom), Paint.Floor);
            }

            // Posts, and marks on the floor that show the camera moving.
            for (float position = -30; position <= Ring.Width + 30; position += 140)
            {
                float x = OnPage(position);
                float height = position < 0 || position > Ring.Width ? 180 * zoom : 0;
                if (x > 10 && x < Page.Width - 10)
                {
                    canvas.Stroke(new Vector2(x, floor + (8 * zoom)), new Vector2(x, floor + (8 * zoom) - height), (height > 0 ? 12 : 5) * zoom, Paint.Track);
                }
            }
        }

        private Vector2 DrawBoxer(ICanvas canvas, Actor actor, Boxer boxer, int distance)
        {
            float x = OnPage(boxer.Position);
            canvas.Text(new Area(x - 80, floor + (26 * zoom) - 8, 160, 24), Caption(boxer), Paint.Ink, 17, Align.Centre);
            return actor.Draw(new Pen(canvas, new Vector2(x, floor), zoom, boxer.Facing), boxer, distance);
        }

        private void DrawBubble(ICanvas canvas, string words, Vector2 head)
        {
            // Wide enough for any engine's font.
            float half = Math.Min((words.Length * BarkSize * 0.29f) + 4, (Page.Width / 2) - (2 * Page.Margin));
            float x = Math.Clamp(head.X + (half / 2), Page.Margin + half, Page.Width - Page.Margin - half);
            float y = Math.Max(120, head.Y - ((FaceView.Radius + 44) * zoom) - 34);
            canvas.Stroke(new Vector2(head.X + 16, y + 20), new Vector2(head.X + 6, y + 38), 10, Paint.Ink);
            canvas.Stroke(new Vector2(x - half, y), new Vector2(x + half, y), 52, Paint.Ink);
            canvas.Text(new Area(x - half - 20, y - 26, (2 * half) + 40, 52), words, Paint.Paper, BarkSize, Align.Centre);
        }
    }
}
