#nullable enable
using System;
using UnityEngine;
using Point = System.Numerics.Vector2;

namespace Thymos.Sample
{
    /// <summary>Draws the game's page with IMGUI, which works in any render pipeline.</summary>
    internal sealed class Painter : ICanvas
    {
        // Profile names and error messages are plain text, whatever brackets they hold.
        private readonly GUIStyle style = new GUIStyle { richText = false };
        private float scale;
        private Point corner;

        /// <summary>The place on the page of a pixel, counted from the screen's bottom left.</summary>
        public static Point OnPage(Vector2 pixel)
        {
            (float scale, Point corner) = Page.Fit(Screen.width, Screen.height);
            return (new Point(pixel.x, Screen.height - pixel.y) - corner) / scale;
        }

        public void Clear()
        {
            (scale, corner) = Page.Fit(Screen.width, Screen.height);
            style.normal.textColor = Color.white;
            Fill(new Rect(0, 0, Screen.width, Screen.height), Paint.Paper, radius: 0);
        }

        public void Box(Area area, Paint paint) => Fill(OnScreen(area), paint, radius: 0);

        /// <summary>A box with round corners, turned about its start.</summary>
        public void Stroke(Point start, Point finish, float width, Paint paint)
        {
            Point along = finish - start;
            Point pivot = corner + (start * scale);
            Matrix4x4 upright = GUI.matrix;
            GUIUtility.RotateAroundPivot(MathF.Atan2(along.Y, along.X) * 180 / MathF.PI, new Vector2(pivot.X, pivot.Y));
            Fill(OnScreen(new Area(start.X - (width / 2), start.Y - (width / 2), along.Length() + width, width)), paint, scale * width / 2);
            GUI.matrix = upright;
        }

        public void Text(Area area, string text, Paint paint, int size, Align align)
        {
            style.fontSize = Math.Max(1, (int)(size * scale));
            style.alignment = align == Align.Left ? TextAnchor.MiddleLeft : align == Align.Right ? TextAnchor.MiddleRight : TextAnchor.MiddleCenter;
            GUI.color = ColorOf(paint);
            GUI.Label(OnScreen(area), text, style);
            GUI.color = Color.white;
        }

        private static Color ColorOf(Paint paint) => new Color(paint.Rgba.X, paint.Rgba.Y, paint.Rgba.Z, paint.Rgba.W);

        private static void Fill(Rect pixels, Paint paint, float radius) =>
            GUI.DrawTexture(pixels, Texture2D.whiteTexture, ScaleMode.StretchToFill, true, 0, ColorOf(paint), 0, radius);

        private Rect OnScreen(Area area) => new Rect(corner.X + (area.X * scale), corner.Y + (area.Y * scale), area.Width * scale, area.Height * scale);
    }
}
