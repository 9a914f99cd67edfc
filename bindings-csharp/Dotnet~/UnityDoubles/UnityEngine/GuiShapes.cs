using System;
using UnityDoubles;

namespace UnityEngine
{
    public enum ScaleMode
    {
        StretchToFill = 0,
    }

    /// <summary>Test double: it keeps only how far IMGUI has been turned.</summary>
    public partial struct Matrix4x4
    {
        internal float Degrees;
    }

    /// <summary>Test double: a turned or rounded box is marked as the upright, square one.</summary>
    public partial class GUI
    {
        public static Matrix4x4 matrix { get; set; }

        public static void DrawTexture(
            Rect position, Texture image, ScaleMode scaleMode, bool alphaBlend, float imageAspect, Color color, float borderWidth, float borderRadius)
        {
            GameView.Add(new Mark(position, color, null, null));
        }
    }

    public sealed class ExitGUIException : Exception
    {
    }

    public partial class GUIUtility
    {
        public static string systemCopyBuffer { get; set; } = "";

        public static void ExitGUI() => throw new ExitGUIException();

        public static void RotateAroundPivot(float angle, Vector2 pivotPoint) => GUI.matrix = new Matrix4x4 { Degrees = GUI.matrix.Degrees + angle };
    }
}
