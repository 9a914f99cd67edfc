using System;
using UnityDoubles;

namespace UnityEngine
{
    public enum KeyCode
    {
        Alpha1 = 49,
        Alpha2 = 50,
        Alpha3 = 51,
        Alpha4 = 52,
        Alpha5 = 53,
        A = 97,
        B = 98,
        D = 100,
        E = 101,
        F = 102,
        I = 105,
        J = 106,
        K = 107,
        L = 108,
        M = 109,
        N = 110,
        P = 112,
        R = 114,
        S = 115,
        Y = 121,
    }

    /// <summary>Test double of the Input Manager. As in Unity, it throws when only the Input System is active.</summary>
    public partial class Input
    {
        public static Vector3 mousePosition => IfActive(new Vector3(Devices.Pointer.x, Devices.Pointer.y, 0));

        public static bool GetKey(KeyCode key) => IfActive(Devices.IsHeld(key.ToString()));

        public static bool GetKeyDown(KeyCode key) => IfActive(Devices.WasPressed(key.ToString()));

        public static bool GetMouseButtonDown(int button) => IfActive(button == 0 && Devices.WasPressed(Devices.LeftButton));

        private static T IfActive<T>(T value)
        {
            return Devices.UsesInputSystem ? throw new InvalidOperationException("The Input Manager is switched off.") : value;
        }
    }
}
