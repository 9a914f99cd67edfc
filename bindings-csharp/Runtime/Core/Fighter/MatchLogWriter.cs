#nullable enable
using System;
using System.IO;
using System.Text;
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    /// <summary>
    /// Records matches as the CSV that <c>thymos fight</c> replays to the same options. Make the same calls
    /// here as on the <see cref="Fighter"/>. The output is flushed four times in a second of play, so that
    /// <c>thymos studio</c> can follow it. Once warm, a frame allocates nothing.
    /// </summary>
    public sealed unsafe class MatchLogWriter : IDisposable
    {
        private const double SecondsBetweenFlushes = 0.25;

        private readonly TextWriter _output;
        private readonly char[] _letters = new char[1024];
        private Handle<ThymosMatchLog> _handle;
        private double _flushedAt;
        private bool _disposed;

        // With no stated columns, the first row decides them.
        private readonly bool _infersColumns;
        private bool? _rowsHaveBaseline;

        /// <summary>
        /// Writes one match to <paramref name="output"/>, which is disposed with this. Either every row has a
        /// baseline or none has, and none has a <see cref="MatchContext"/>.
        /// </summary>
        public MatchLogWriter(TextWriter output) : this(output, LogColumns.Basic) => _infersColumns = true;

        /// <summary>Writes these columns to <paramref name="output"/>, which is disposed with this.</summary>
        public MatchLogWriter(TextWriter output, LogColumns columns)
        {
            _output = Buffers.NotNull(output, nameof(output));
            _handle = Create(columns);
        }

        /// <summary>Starts a match against this opponent. Only <see cref="LogColumns.All"/> holds a second one.</summary>
        public void BeginMatch(string opponent)
        {
            using var log = _handle.Change();
            fixed (byte* name = Buffers.Name(opponent, nameof(opponent)))
            {
                CheckCall(thymos_match_log_begin_match(log, name), nameof(opponent));
            }
            Drain(log, flush: true);
        }

        /// <summary>Starts the next round. Optional before the first; a round left open counts as abandoned.</summary>
        public void BeginRound()
        {
            using var log = _handle.Change();
            Check(thymos_match_log_begin_round(log));
            Drain(log, flush: true);
        }

        /// <summary>Notes the host's baseline on the rows to come. Until then, a replay uses its profile's.</summary>
        public void SetBaseline(in AiOptions baseline)
        {
            using var log = _handle.Change();
            ThymosAiOptions options = baseline.ToNative();
            CheckCall(thymos_match_log_set_baseline(log, &options), nameof(baseline));
        }

        /// <summary>Adds a row for one update.</summary>
        public void Write(in Observation observation) => Write(observation, default, baseline: null);

        /// <summary>Adds a row for one update, and sets the host's baseline.</summary>
        public void Write(in Observation observation, in AiOptions baseline) => Write(observation, default, baseline);

        /// <summary>Adds a row for one update with a context, which only <see cref="LogColumns.All"/> keeps.</summary>
        public void WriteWith(in Observation observation, in MatchContext context) => Write(observation, context, baseline: null);

        /// <summary>Notes on the last row that the host raised this belief.</summary>
        public void AddEvent(string belief)
        {
            using var log = _handle.Change();

            // On the stack, since a game may raise one on every frame.
            int length = Encoding.UTF8.GetByteCount(Buffers.NotNull(belief, nameof(belief)));
            Span<byte> name = length <= Limits.MaxNameBytes ? stackalloc byte[Limits.MaxNameBytes + 1] : new byte[length + 1];
            name[Encoding.UTF8.GetBytes(belief, name)] = 0;
            fixed (byte* text = name)
            {
                CheckCall(thymos_match_log_add_event(log, text), nameof(belief));
            }
        }

        /// <summary>
        /// Notes the result on the last row and flushes the log. A round with no rows leaves no trace.
        /// </summary>
        public void EndRound(RoundResult result)
        {
            using var log = _handle.Change();
            CheckCall(thymos_match_log_end_round(log, (uint)result), nameof(result));
            Drain(log, flush: true);
        }

        /// <summary>Writes the last row and disposes the output.</summary>
        public void Dispose()
        {
            if (_disposed)
            {
                return;
            }
            _disposed = true;
            using (_output)
            using (_handle)
            {
                using var log = _handle.Change();
                Check(thymos_match_log_finish(log));
                Drain(log, flush: false);
            }
        }

        private static Handle<ThymosMatchLog> Create(LogColumns columns)
        {
            Require();
            ThymosMatchLog* log;
            CheckCall(thymos_match_log_new((uint)columns, &log), nameof(columns));
            return new(log, nameof(MatchLogWriter), pointer => thymos_match_log_free((ThymosMatchLog*)pointer));
        }

        // This class refuses a call with .NET's own exceptions.
        private static void CheckCall(int status, string parameter)
        {
            try
            {
                Check(status);
            }
            catch (ThymosException refusal) when (refusal.Status is Status.WrongState or Status.InvalidArgument)
            {
                throw refusal.Status == Status.WrongState
                    ? new InvalidOperationException(refusal.Message)
                    : new ArgumentOutOfRangeException(parameter, refusal.Message);
            }
        }

        private void Write(in Observation observation, in MatchContext context, AiOptions? baseline)
        {
            if (_infersColumns && !_disposed)
            {
                InferColumns(baseline.HasValue);
            }
            if (baseline is AiOptions options)
            {
                SetBaseline(options);
            }
            using var log = _handle.Change();
            ThymosObservation seen = observation.ToNative();
            ThymosMatchContext known = context.ToNative();
            CheckCall(thymos_match_log_write(log, &seen, &known), nameof(observation));
            _rowsHaveBaseline = baseline.HasValue;

            bool flush = Math.Abs(observation.Time - _flushedAt) >= SecondsBetweenFlushes;
            _flushedAt = flush ? observation.Time : _flushedAt;
            Drain(log, flush);
        }

        private void InferColumns(bool hasBaseline)
        {
            if (_rowsHaveBaseline == !hasBaseline)
            {
                throw new InvalidOperationException("Either every row of a log has a baseline, or none has.");
            }
            if (_rowsHaveBaseline == null)
            {
                _handle.Dispose();
                _handle = Create(hasBaseline ? LogColumns.WithBaseline : LogColumns.Basic);
            }
        }

        private void Drain(ThymosMatchLog* log, bool flush)
        {
            byte* bytes = stackalloc byte[_letters.Length];
            UIntPtr taken;
            while (Count(thymos_match_log_take(log, bytes, (UIntPtr)_letters.Length, &taken), &taken) > 0)
            {
                _output.Write(_letters, 0, Encoding.UTF8.GetChars(new ReadOnlySpan<byte>(bytes, (int)taken), _letters));
            }
            if (flush)
            {
                _output.Flush();
            }
        }
    }
}
