#nullable enable
using System;
using Thymos.Native;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    /// <summary>A point in Mehrabian's pleasure, arousal and dominance space. 0 is neutral on each axis.</summary>
    public readonly struct Pad : IEquatable<Pad>
    {
        /// <summary>The point with these coordinates.</summary>
        public Pad(float pleasure, float arousal, float dominance)
        {
            Pleasure = pleasure;
            Arousal = arousal;
            Dominance = dominance;
        }

        /// <summary>From displeasure (negative) to pleasure.</summary>
        public float Pleasure { get; }

        /// <summary>From calm (negative) to alert.</summary>
        public float Arousal { get; }

        /// <summary>From submissive (negative) to in control.</summary>
        public float Dominance { get; }

        /// <summary>The point projected on the four temperament axes.</summary>
        public unsafe Temperament GetTemperament()
        {
            Library.Require();
            Pad pad = this;
            Temperament temperament;
            Library.Check(thymos_pad_temperament((ThymosPad*)&pad, (ThymosTemperament*)&temperament));
            return temperament;
        }

        /// <summary>The octant that holds the point, or null at the origin. Elsewhere 0 counts as positive.</summary>
        public unsafe Octant? GetOctant()
        {
            Library.Require();
            Pad pad = this;
            uint octant;
            Library.Check(thymos_pad_octant((ThymosPad*)&pad, &octant));
            return octant == THYMOS_NONE ? null : (Octant)octant;
        }

        /// <inheritdoc/>
        public bool Equals(Pad other) =>
            Pleasure.Equals(other.Pleasure) && Arousal.Equals(other.Arousal) && Dominance.Equals(other.Dominance);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Pad other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Pleasure, Arousal, Dominance);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({Pleasure}, {Arousal}, {Dominance})");

        /// <summary>Whether the two are the same point.</summary>
        public static bool operator ==(Pad left, Pad right) => left.Equals(right);

        /// <summary>Whether the two are different points.</summary>
        public static bool operator !=(Pad left, Pad right) => !left.Equals(right);
    }

    /// <summary>A <see cref="Pad"/> measured along Mehrabian's four diagonal axes.</summary>
    public readonly struct Temperament
    {
        /// <summary>From bored (negative) to exuberant.</summary>
        public float Exuberance { get; }

        /// <summary>From disdainful (negative) to dependent.</summary>
        public float Dependency { get; }

        /// <summary>From anxious (negative) to relaxed.</summary>
        public float Relaxation { get; }

        /// <summary>From hostile (negative) to docile.</summary>
        public float Docility { get; }
    }
}
