#nullable enable
using System;
using System.Numerics;

namespace Thymos.Sample
{
    /// <summary>Draws an <see cref="Emblem"/> about a head at the pen's origin.</summary>
    internal static class EmblemView
    {
        private static readonly Paint Water = new Paint(0x6CC8FF);

        public static void Draw(in Pen pen, Look look, float seconds)
        {
            // Three of each, a third of a cycle apart.
            for (int i = 0; i < 3; i++)
            {
                float age = ((seconds * 0.9f) + (i / 3f)) % 1;
                switch (look.Emblem)
                {
                    case Emblem.Glint:
                        DrawGlint(pen.At(Around(1.2f + (0.8f * i), 66)), 5 + (8 * MathF.Sin(age * MathF.PI)));
                        break;
                    case Emblem.Notes:
                        DrawNote(pen.At(new Vector2(-54 - (34 * age), (62 * age) + (8 * MathF.Sin(9 * age)))), look.Skin.Faded(Math.Min(1, 4 * (1 - age))));
                        break;
                    case Emblem.Steam:
                        pen.Disc(Around(2.4f, 52 + (40 * age)), 6 + (11 * age), Paint.Ink.Faded(1 - age));
                        pen.Disc(Around(1.1f, 52 + (34 * age)), 6 + (11 * age), Paint.Ink.Faded(1 - age));
                        break;
                    case Emblem.Sweat:
                        DrawDrop(pen.At(Around(0.9f + (0.85f * i), 54 + (26 * age)) - new Vector2(0, 24 * age * age)));
                        break;
                    case Emblem.Tears:
                        DrawDrop(pen.At(new Vector2(i == 1 ? 30 : -16, -12 - (36 * age))));
                        break;
                    case Emblem.Scribble:
                        DrawScribble(pen.At(new Vector2(18 * (i - 1), 68)), (5 * seconds) + (2 * i), look.Skin);
                        break;
                    case Emblem.Alarm:
                        DrawAlarm(pen, 1.25f + (0.45f * i), 3 * MathF.Sin(18 * seconds));
                        break;
                }
            }
        }

        /// <summary>Stars that circle a dizzy head.</summary>
        public static void DrawStars(in Pen pen, float seconds)
        {
            for (int i = 0; i < 3; i++)
            {
                Vector2 place = Around((6 * seconds) + (i * 2.1f), 46);
                DrawGlint(pen.At(new Vector2(place.X, 54 + (place.Y / 5))), 8);
            }
        }

        public static Vector2 Around(float radians, float radius) => new Vector2(MathF.Cos(radians), MathF.Sin(radians)) * radius;

        private static void DrawGlint(in Pen pen, float size)
        {
            pen.Stroke(-size, 0, size, 0, 3, Paint.Yellow);
            pen.Stroke(0, -size, 0, size, 3, Paint.Yellow);
            pen.Disc(0, 0, size / 3, Paint.Ink);
        }

        // Mirrored, since only the AI, which faces left, ever hums.
        private static void DrawNote(in Pen pen, Paint paint)
        {
            pen.Disc(0, 0, 6, paint);
            pen.Stroke(-4.5f, 0, -4.5f, 20, 3, paint);
            pen.Stroke(-4.5f, 20, -13, 15, 3.5f, paint);
        }

        private static void DrawDrop(in Pen pen)
        {
            pen.Disc(0, 0, 5.5f, Water);
            pen.Stroke(-3, 3, 0, 10, 3, Water);
            pen.Stroke(3, 3, 0, 10, 3, Water);
        }

        private static void DrawScribble(in Pen pen, float start, Paint paint)
        {
            for (int step = 0; step < 7; step++)
            {
                pen.Stroke(Around(start + (2.3f * step), 15), Around(start + (2.3f * (step + 1)), 15), 2.5f, paint);
            }
        }

        private static void DrawAlarm(in Pen pen, float radians, float throb)
        {
            pen.Disc(Around(radians, 57 + throb), 4, Paint.Red);
            pen.Stroke(Around(radians, 68 + throb), Around(radians, 86 + throb), 7, Paint.Red);
        }
    }
}
