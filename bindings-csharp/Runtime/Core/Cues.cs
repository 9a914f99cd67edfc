#nullable enable
using System.Runtime.InteropServices;

namespace Thymos
{
    /// <summary>When a cue plays for one character. The gap between the two keeps it from flickering.</summary>
    public readonly struct Thresholds
    {
        /// <summary>A cue that starts at <paramref name="start"/> and stops at <paramref name="stop"/>.</summary>
        public Thresholds(float start, float stop)
        {
            Start = start;
            Stop = stop;
        }

        /// <summary>The cue starts when the intensity reaches this. Above 0, at most 1.</summary>
        public float Start { get; }

        /// <summary>It stops when the intensity falls to this. From 0, below <see cref="Start"/>.</summary>
        public float Stop { get; }

        /// <summary>Starts at <paramref name="start"/> and stops at four fifths of it.</summary>
        public static Thresholds At(float start) => new(start, start * 0.8f);
    }

    /// <summary>A cue that started or stopped in the last step.</summary>
    /// <typeparam name="TWho">The model's id for a character.</typeparam>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CueEvent<TWho> where TWho : unmanaged
    {
        // The library writes these, laid out as a ThymosCueEvent.
        private readonly TWho _who;
        private readonly CueId _cue;
        private readonly Channel _channel;
        private readonly uint _started;

        /// <summary>Whose cue it is.</summary>
        public TWho Who => _who;

        /// <summary>Which cue.</summary>
        public CueId Cue => _cue;

        /// <summary>The cue's channel.</summary>
        public Channel Channel => _channel;

        /// <summary>True for a start, false for a stop. On one channel, a stop comes before the next start.</summary>
        public bool Started => _started != 0;
    }
}
