#nullable enable
#if ENABLE_INPUT_SYSTEM && INPUT_SYSTEM_PACKAGE
using UnityEngine.InputSystem;

namespace Thymos.Sample
{
    /// <summary>Reads the Input System package, in which a device may be missing.</summary>
    public sealed class InputSystemControls : IControls
    {
        public System.Numerics.Vector2? Click => Mouse.current is Mouse mouse && mouse.leftButton.wasPressedThisFrame
            ? Painter.OnPage(mouse.position.ReadValue())
            : (System.Numerics.Vector2?)null;

        public bool IsHeld(Control control) => Keyboard.current?[KeyOf(control)].isPressed ?? false;

        public bool WasPressed(Control control) => Keyboard.current?[KeyOf(control)].wasPressedThisFrame ?? false;

        // The letters are in order, and so are the digits from 1.
        private static Key KeyOf(Control control) => char.IsDigit((char)control) ? Key.Digit1 + ((char)control - '1') : Key.A + ((char)control - 'A');
    }
}
#endif
