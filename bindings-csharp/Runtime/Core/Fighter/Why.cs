#nullable enable
using Thymos.Native;

namespace Thymos
{
    /// <summary>Why a fighter's mindset leads. A calm fighter has no emotion or beliefs here.</summary>
    public readonly struct Why
    {
        private readonly ThymosWhy _native;

        internal Why(in ThymosWhy native)
        {
            _native = native;
        }

        /// <summary>The strongest of the emotions that lead it.</summary>
        public Emotion? LedBy => Emotions.OrNull(_native.led_by);

        /// <summary>The belief that this emotion was most owed to when the mindset began.</summary>
        public FighterBeliefId? EnteredBy =>
            _native.entered_by == 0 ? null : new FighterBeliefId(_native.entered_by);

        /// <summary>The belief that it is most owed to now.</summary>
        public FighterBeliefId? HeldBy => _native.held_by == 0 ? null : new FighterBeliefId(_native.held_by);

        /// <summary>A mindset with a better claim, which the margin or the least stay holds off.</summary>
        public Mindset? Challenger =>
            _native.challenger == NativeMethods.THYMOS_NONE ? null : (Mindset)_native.challenger;

        /// <summary>The share of its score that the mindset has lost by leading so long.</summary>
        public float Weariness => _native.weariness;
    }
}
