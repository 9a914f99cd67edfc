using UnityDoubles;
using UnityEngine.InputSystem.Controls;

#nullable disable

namespace UnityEngine.InputSystem
{
    public enum Key
    {
        A = 15,
        B = 16,
        D = 18,
        E = 19,
        F = 20,
        I = 23,
        J = 24,
        K = 25,
        L = 26,
        M = 27,
        N = 28,
        P = 30,
        R = 32,
        S = 33,
        Y = 39,
        Digit1 = 41,
        Digit2 = 42,
        Digit3 = 43,
        Digit4 = 44,
        Digit5 = 45,
    }

    /// <summary>Test double of the Input System package's keyboard. There is none while that system is off.</summary>
    public class Keyboard
    {
        public static Keyboard current => Devices.UsesInputSystem ? new Keyboard() : null;

        public KeyControl this[Key key] => new() { name = key.ToString() };
    }

    public class Mouse
    {
        public static Mouse current => Devices.UsesInputSystem ? new Mouse() : null;

        public ButtonControl leftButton { get; } = new() { name = Devices.LeftButton };

        public Vector2Control position { get; } = new();
    }
}

namespace UnityEngine.InputSystem.Controls
{
    public class ButtonControl
    {
        public string name { get; internal set; }

        public bool isPressed => Devices.IsHeld(name);

        public bool wasPressedThisFrame => Devices.WasPressed(name);
    }

    public class KeyControl : ButtonControl
    {
    }

    public class Vector2Control
    {
        public Vector2 ReadValue() => Devices.Pointer;
    }
}
