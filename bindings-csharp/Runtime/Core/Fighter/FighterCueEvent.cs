#nullable enable
using System.Runtime.InteropServices;

namespace Thymos
{
    /// <summary>A fighter's cue that started or stopped in its latest call.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct FighterCueEvent
    {
        // The library writes these, laid out as a ThymosCueEvent.
        private readonly ulong _who;
        private readonly CueId _cue;
        private readonly Channel _channel;
        private readonly uint _started;

        /// <summary>Which cue.</summary>
        public CueId Cue => _cue;

        /// <summary>The cue's channel.</summary>
        public Channel Channel => _channel;

        /// <summary>True for a start, false for a stop. On one channel, a stop comes before the next start.</summary>
        public bool Started => _started != 0;
    }
}
