#nullable enable
using System;
using System.Numerics;

namespace Thymos.Sample
{
    /// <summary>The game is laid out on a page of 1280 by 720, which an engine fits to its screen.</summary>
    public static class Page
    {
        public const float Width = 1280;
        public const float Height = 720;
        public const float Margin = 40;

        /// <summary>Pixels to a unit of the page, and the pixel of its top left corner.</summary>
        public static (float Scale, Vector2 Corner) Fit(float screenWidth, float screenHeight)
        {
            float scale = Math.Min(screenWidth / Width, screenHeight / Height);
            return (scale, new Vector2(screenWidth - (Width * scale), screenHeight - (Height * scale)) / 2);
        }

        /// <summary>A bar that is filled to a share of its width.</summary>
        internal static void Bar(this ICanvas canvas, Area area, float share, Paint paint, bool fromRight = false)
        {
            float filled = area.Width * share;
            canvas.Box(area, Paint.Track);
            canvas.Box(new Area(fromRight ? area.Right - filled : area.X, area.Y, filled, area.Height), paint);
        }

        /// <summary>A line of text in the middle of the page's width.</summary>
        internal static void Line(this ICanvas canvas, float y, string text, Paint paint, int size) =>
            canvas.Text(new Area(Margin, y, Width - (2 * Margin), size * 1.4f), text, paint, size, Align.Centre);
    }
}
