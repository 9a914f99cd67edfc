using System;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Text;

namespace Thymos.Sample
{
    /// <summary>The part of raylib 6.0 that the window uses. `cargo xtask play` builds the library.</summary>
    internal static class Raylib
    {
        public const uint Resizable = 0x4;
        public const uint Multisampled = 0x20;
        public const int LogWarnings = 4;

        private const string Library = "raylib";

        public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + '\0');

        [DllImport(Library)]
        public static extern void SetTraceLogLevel(int level);

        [DllImport(Library)]
        public static extern void SetConfigFlags(uint flags);

        [DllImport(Library)]
        public static extern void InitWindow(int width, int height, byte[] title);

        [DllImport(Library)]
        [return: MarshalAs(UnmanagedType.U1)]
        public static extern bool IsWindowReady();

        [DllImport(Library)]
        [return: MarshalAs(UnmanagedType.U1)]
        public static extern bool WindowShouldClose();

        [DllImport(Library)]
        public static extern void CloseWindow();

        [DllImport(Library)]
        public static extern void SetTargetFPS(int fps);

        [DllImport(Library)]
        public static extern float GetFrameTime();

        [DllImport(Library)]
        public static extern int GetScreenWidth();

        [DllImport(Library)]
        public static extern int GetScreenHeight();

        [DllImport(Library)]
        public static extern int GetKeyPressed();

        [DllImport(Library)]
        [return: MarshalAs(UnmanagedType.U1)]
        public static extern bool IsKeyDown(int key);

        [DllImport(Library)]
        [return: MarshalAs(UnmanagedType.U1)]
        public static extern bool IsMouseButtonPressed(int button);

        [DllImport(Library)]
        public static extern Vector2 GetMousePosition();

        [DllImport(Library)]
        public static extern void BeginDrawing();

        [DllImport(Library)]
        public static extern void EndDrawing();

        // A colour is four bytes, red first, which pass as one little-endian number.
        [DllImport(Library)]
        public static extern void ClearBackground(uint color);

        [DllImport(Library)]
        public static extern void DrawRectangleV(Vector2 position, Vector2 size, uint color);

        [DllImport(Library)]
        public static extern void DrawCircleV(Vector2 center, float radius, uint color);

        [DllImport(Library)]
        public static extern void DrawLineEx(Vector2 start, Vector2 end, float thickness, uint color);

        [DllImport(Library)]
        public static extern Font GetFontDefault();

        [DllImport(Library)]
        public static extern Font LoadFontEx(byte[] path, int size, IntPtr codepoints, int count);

        [DllImport(Library)]
        public static extern void UnloadFont(Font font);

        [DllImport(Library)]
        public static extern Vector2 MeasureTextEx(Font font, byte[] text, float size, float spacing);

        [DllImport(Library)]
        public static extern void DrawTextEx(Font font, byte[] text, Vector2 position, float size, float spacing, uint color);

        /// <summary>raylib's Font, which is only ever handed back to it.</summary>
        [StructLayout(LayoutKind.Sequential)]
        internal readonly struct Font
        {
            private readonly int baseSize, glyphCount, glyphPadding;
            private readonly int textureId, textureWidth, textureHeight, textureMipmaps, textureFormat;
            private readonly IntPtr rectangles, glyphs;
        }
    }
}
