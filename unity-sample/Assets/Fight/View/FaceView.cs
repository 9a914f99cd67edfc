#nullable enable
using System;
using System.Numerics;

namespace Thymos.Sample
{
    /// <summary>A head, drawn around its pen's origin.</summary>
    internal static class FaceView
    {
        public const float Radius = 44;

        // The features are turned this far toward the opponent.
        private const float Turn = 7;
        private const int MouthSteps = 12;

        private static readonly Paint Dark = new Paint(0x24141A);

        public static void Draw(in Pen pen, Look look, Paint band, bool winces)
        {
            pen.Disc(0, 0, Radius + 2.5f, Paint.Paper);
            pen.Disc(0, 0, Radius, look.Skin);
            pen.Stroke(-22, 39, 22, 39, 12, band);
            DrawEye(pen.At(new Vector2(Turn - 16, 6)), look, inward: 1, winces);
            DrawEye(pen.At(new Vector2(Turn + 16, 6)), look, inward: -1, winces);
            DrawMouth(pen.At(new Vector2(Turn, -21)), look);
        }

        /// <param name="inward">The way to the nose.</param>
        private static void DrawEye(in Pen pen, Look look, int inward, bool winces)
        {
            float open = Math.Min(1, look.Eyes);
            float stare = Math.Max(0, look.Eyes - 1);
            float size = 9.5f + (6 * stare);
            float tilt = 7 * look.Scowl;
            if (winces)
            {
                pen.Stroke(-8 * inward, 6, 6 * inward, 0, 4, Dark);
                pen.Stroke(-8 * inward, -6, 6 * inward, 0, 4, Dark);
            }
            else
            {
                pen.Disc(0, 0, size + 1.2f, Dark);
                pen.Disc(0, 0, size, Paint.Ink);
                pen.Disc(2.5f, -1, 5 - (4 * stare), Dark);
                if (open < 0.75f)
                {
                    float lid = size * ((2 * open) - 0.8f);
                    pen.Stroke(-7, lid + 6, 7, lid + 6, 12, look.Skin);
                    pen.Stroke(-4, lid + 11, 4, lid + 11, 14, look.Skin);
                    pen.Stroke(-size, lid, size, lid, 3, Dark);
                }
            }

            float brow = size + 5 - (4.5f * Math.Max(0, look.Scowl)) + (look.Smirk * (inward > 0 ? 6 : -5));
            pen.Stroke(-11 * inward, brow + tilt, 11 * inward, brow - tilt, 5.5f, Dark);
        }

        private static void DrawMouth(in Pen pen, Look look)
        {
            float half = 14 + (5 * Math.Max(Math.Abs(look.Smile), look.Teeth));
            Vector2 Middle(float along) => new Vector2(along * half, (9 * look.Smile * ((along * along) - 0.5f)) - (5 * look.Smirk * along));
            float Opening(float along) => 11 * look.Gape * MathF.Sqrt(1 - (0.75f * along * along));
            static float Along(int step) => (2f * step / MouthSteps) - 1;

            for (int step = 0; step <= MouthSteps; step++)
            {
                float along = Along(step);
                var opening = new Vector2(0, Opening(along));
                pen.Stroke(Middle(along) + opening, Middle(along) - opening, 5.5f, Dark);
                pen.Stroke(Middle(along), Middle(Along(Math.Min(step + 1, MouthSteps))), 5, Dark);
            }

            for (int step = 1; step < MouthSteps && look.Teeth * look.Gape > 0.1f; step++)
            {
                float along = Along(step);
                Vector2 top = Middle(along) + new Vector2(0, Opening(along) - 1.5f);
                pen.Stroke(top, top - new Vector2(0, Math.Max(0, (2 * Opening(along) * look.Teeth) - 3)), 4, Paint.Ink);
            }

            // Clenched teeth show where they meet.
            for (int step = 0; step < MouthSteps && look.Teeth * look.Gape > 0.5f; step++)
            {
                pen.Stroke(Middle(Along(step)), Middle(Along(step + 1)), 1.6f, Dark);
            }
        }
    }
}
