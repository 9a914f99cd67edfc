using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using static Thymos.Sample.Raylib;

namespace Thymos.Sample
{
    /// <summary>A raylib window as the game's canvas and controls.</summary>
    internal sealed class Window : ICanvas, IControls, IDisposable
    {
        // raylib sizes a font by its line, and the page by its letters, as Unity does.
        private const float LineHeight = 1.16f;

        // With none of these, raylib's own small font serves.
        private static readonly string? FontFile = new[]
        {
            Path.Combine(Environment.GetFolderPath(Environment.SpecialFolder.Fonts), "arial.ttf"),
            "/System/Library/Fonts/Supplemental/Arial.ttf",
            "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
            "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
            "/usr/share/fonts/TTF/DejaVuSans.ttf",
        }.FirstOrDefault(File.Exists);

        private readonly Dictionary<int, Font> fontsByPixels = new();
        private readonly HashSet<Control> pressed = new();
        private float scale;
        private Vector2 corner;

        public Window(string title)
        {
            SetTraceLogLevel(LogWarnings);
            SetConfigFlags(Resizable | Multisampled);
            InitWindow((int)Page.Width, (int)Page.Height, Utf8(title));
            if (!IsWindowReady())
            {
                throw new IOException("no window could be opened; it needs a display with OpenGL 3.3");
            }

            SetTargetFPS(Match.FramesPerSecond);
        }

        public Vector2? Click => IsMouseButtonPressed(0) ? (GetMousePosition() - corner) / scale : null;

        // raylib's code for a letter or a digit is its ASCII, in upper case.
        public bool IsHeld(Control control) => IsKeyDown((int)control);

        public bool WasPressed(Control control) => pressed.Contains(control);

        /// <summary>Calls <paramref name="frame"/> with the seconds that have passed, until the window is closed.</summary>
        public void Run(Action<double> frame)
        {
            while (!WindowShouldClose())
            {
                // From the queue, so that a tap which ends within a slow frame still counts.
                pressed.Clear();
                for (int key = GetKeyPressed(); key != 0; key = GetKeyPressed())
                {
                    pressed.Add((Control)key);
                }

                Fit();
                BeginDrawing();
                ClearBackground(ColorOf(Paint.Paper));
                frame(GetFrameTime());
                EndDrawing();
            }
        }

        public void Box(Area area, Paint paint) =>
            DrawRectangleV(OnScreen(new Vector2(area.X, area.Y)), new Vector2(area.Width, area.Height) * scale, ColorOf(paint));

        public void Stroke(Vector2 start, Vector2 finish, float width, Paint paint)
        {
            DrawCircleV(OnScreen(start), width * scale / 2, ColorOf(paint));
            if (start != finish)
            {
                DrawLineEx(OnScreen(start), OnScreen(finish), width * scale, ColorOf(paint));
                DrawCircleV(OnScreen(finish), width * scale / 2, ColorOf(paint));
            }
        }

        public void Text(Area area, string text, Paint paint, int size, Align align)
        {
            int pixels = Math.Max(1, (int)(size * scale * (FontFile == null ? 1 : LineHeight)));
            if (!fontsByPixels.TryGetValue(pixels, out Font font))
            {
                font = fontsByPixels[pixels] = FontFile == null ? GetFontDefault() : LoadFontEx(Utf8(FontFile), pixels, IntPtr.Zero, 0);
            }

            byte[] letters = Utf8(text);
            float spacing = FontFile == null ? pixels / 10f : 0;
            Vector2 spare = (new Vector2(area.Width, area.Height) * scale) - MeasureTextEx(font, letters, pixels, spacing);
            Vector2 place = OnScreen(new Vector2(area.X, area.Y)) + (spare * new Vector2(align == Align.Left ? 0 : align == Align.Right ? 1 : 0.5f, 0.5f));
            DrawTextEx(font, letters, new Vector2(MathF.Round(place.X), MathF.Round(place.Y)), pixels, spacing, ColorOf(paint));
        }

        public void Dispose() => CloseWindow();

        private static uint ColorOf(Paint paint)
        {
            Vector4 bytes = (paint.Rgba * 255) + new Vector4(0.5f);
            return (uint)bytes.X | ((uint)bytes.Y << 8) | ((uint)bytes.Z << 16) | ((uint)bytes.W << 24);
        }

        private Vector2 OnScreen(Vector2 point) => corner + (point * scale);

        private void Fit()
        {
            float before = scale;
            (scale, corner) = Page.Fit(GetScreenWidth(), GetScreenHeight());
            if (scale != before)
            {
                fontsByPixels.Values.ToList().ForEach(UnloadFont);
                fontsByPixels.Clear();
            }
        }
    }
}
