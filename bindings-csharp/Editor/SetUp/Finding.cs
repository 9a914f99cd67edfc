#nullable enable
namespace Thymos.Editor
{
    /// <summary>The outcome of one part of the set-up check.</summary>
    internal readonly struct Finding
    {
        private Finding(bool isFault, string text) => (IsFault, Text) = (isFault, text);

        public bool IsFault { get; }

        /// <summary>What was found and, for a fault, what to do.</summary>
        public string Text { get; }

        public static Finding Fine(string text) => new(false, text);

        public static Finding Fault(string text) => new(true, text);
    }
}
