#nullable enable
using Thymos.Native;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    /// <summary>Where a recorded <see cref="Appraisal"/> came from.</summary>
    public readonly struct AppraisalOrigin
    {
#pragma warning disable CS0649 // The library fills it.
        private readonly ThymosAppraisalOrigin _entry;
#pragma warning restore CS0649

        /// <summary>The deed, if there was one.</summary>
        public DeedId? Deed => _entry.deed == THYMOS_NO_ID ? null : new DeedId(_entry.deed);

        /// <summary>What raised the emotion.</summary>
        public Basis Basis => (Basis)_entry.basis;
    }
}
