#nullable enable
using UnityEngine;

namespace Thymos.Sample
{
    /// <summary>Reads Unity's built-in Input Manager.</summary>
    public sealed class InputManagerControls : IControls
    {
        public System.Numerics.Vector2? Click => Input.GetMouseButtonDown(0) ? Painter.OnPage(Input.mousePosition) : (System.Numerics.Vector2?)null;

        public bool IsHeld(Control control) => Input.GetKey(KeyOf(control));

        public bool WasPressed(Control control) => Input.GetKeyDown(KeyOf(control));

        // The code of a letter or a digit is its ASCII, in lower case.
        private static KeyCode KeyOf(Control control) => (KeyCode)char.ToLowerInvariant((char)control);
    }
}
