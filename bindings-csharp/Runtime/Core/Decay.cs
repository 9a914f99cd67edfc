#nullable enable

namespace Thymos
{
    /// <summary>How an intensity returns to its resting level. The default is <see cref="Inherit"/>.</summary>
    public readonly struct Decay
    {
        /// <summary>A decay of any kind, for one chosen at run time.</summary>
        public Decay(DecayKind kind, double value)
        {
            Kind = kind;
            Value = value;
        }

        /// <summary>No decay of its own: the next more general one applies.</summary>
        public static Decay Inherit => default;

        /// <summary>What <see cref="Value"/> means.</summary>
        public DecayKind Kind { get; }

        /// <summary>The share, amount or seconds.</summary>
        public double Value { get; }

        /// <summary>Keeps this share each second, from 0 to 1. A world starts with 0.8; 1 never fades.</summary>
        public static Decay Exponential(double kept) => new(DecayKind.Exponential, kept);

        /// <summary>Loses this amount each second, 0 or more.</summary>
        public static Decay Linear(double lost) => new(DecayKind.Linear, lost);

        /// <summary>Loses half in this many seconds, above 0.</summary>
        public static Decay HalfLife(double seconds) => new(DecayKind.HalfLife, seconds);
    }
}
