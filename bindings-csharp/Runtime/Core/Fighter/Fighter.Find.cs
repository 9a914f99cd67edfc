#nullable enable
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    // Asking whether the profile has a belief or a cue.
    public sealed unsafe partial class Fighter
    {
        /// <summary>As <see cref="FindBelief"/>, but false where nothing has the name.</summary>
        public bool TryFindBelief(string name, out FighterBeliefId belief)
        {
            using var fighter = _handle.Read();
            ulong id = THYMOS_NO_ID;
            fixed (byte* text = Buffers.Name(name, nameof(name)))
            {
                int status = thymos_fighter_find_belief(fighter, text, &id);
                Check(status == THYMOS_NOT_FOUND ? THYMOS_OK : status);
            }
            belief = new FighterBeliefId(id);
            return id != THYMOS_NO_ID;
        }

        /// <summary>As <see cref="FindCue"/>, but false where nothing has the name.</summary>
        public bool TryFindCue(string name, out CueId cue)
        {
            using var fighter = _handle.Read();
            ulong id = THYMOS_NO_ID;
            fixed (byte* text = Buffers.Name(name, nameof(name)))
            {
                int status = thymos_fighter_find_cue(fighter, text, &id);
                Check(status == THYMOS_NOT_FOUND ? THYMOS_OK : status);
            }
            cue = new CueId(id);
            return id != THYMOS_NO_ID;
        }
    }
}
