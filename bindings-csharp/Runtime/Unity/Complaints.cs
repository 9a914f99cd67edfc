#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Thymos.Unity
{
    /// <summary>Logs each kind of problem once, so that a fault met on every frame does not flood the Console.</summary>
    internal sealed class Complaints
    {
        private readonly HashSet<string> made = new();

        /// <summary>For faults that many components meet alike, such as a missing library.</summary>
        public static Complaints Shared { get; } = new();

        /// <summary>The wrapper refuses a null or ill-formed name itself, before the library sees it.</summary>
        public static bool IsRefusal(System.Exception exception) => exception is ThymosException or System.ArgumentException;

        /// <summary>Logs an error, unless one has been logged under that key.</summary>
        public void Once(string key, string message, Object context)
        {
            if (made.Add(key))
            {
                Debug.LogError("Thymos: " + message, context);
            }
        }

        /// <summary>Whether <see cref="Once"/> would log, for a caller that should not build a message on every frame.</summary>
        public bool IsNew(string key) => !made.Contains(key);

        public void Forget(string key) => made.Remove(key);

        public void Forget() => made.Clear();

        // With domain reload off, statics outlive a Play session.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        private static void BeginSession() => Shared.Forget();
    }
}
