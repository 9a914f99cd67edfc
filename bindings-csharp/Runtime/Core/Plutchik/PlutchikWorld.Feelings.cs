#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos.Plutchik
{
    // Events, how they were judged, and what characters feel.
    public sealed unsafe partial class PlutchikWorld
    {
        /// <summary>
        /// Tells an event to everyone whose knowledge mentions one of its facts. Without a cause, each
        /// suspects whoever could and would have done it.
        /// </summary>
        public void Raise(EventId eventId, CharacterId cause = default)
        {
            using var world = _handle.Change();
            Check(thymos_plutchik_raise(world, eventId.Bits, cause.Bits));
        }

        /// <summary>As <see cref="Raise"/>, for these witnesses only. The others keep their old beliefs.</summary>
        public void RaiseFor(EventId eventId, CharacterId cause, ReadOnlySpan<CharacterId> witnesses)
        {
            using var world = _handle.Change();
            fixed (CharacterId* items = &Buffers.First(witnesses))
            {
                Check(thymos_plutchik_raise_for(world, eventId.Bits, cause.Bits, (ulong*)items, (UIntPtr)witnesses.Length));
            }
        }

        /// <summary>
        /// Has a character feel about dimensions that the game worked out. Its modifiers still apply.
        /// </summary>
        public void Appraise(CharacterId who, Dimensions dimensions)
        {
            using var world = _handle.Change();
            Check(thymos_plutchik_appraise(world, who.Bits, (ThymosDimensions*)&dimensions));
        }

        /// <summary>
        /// What the last raise or appraise did to each character it reached, in id order. Fills what fits and
        /// returns the count of them all.
        /// </summary>
        public int GetAppraisals(Span<CharacterAppraisal> appraisals)
        {
            using var world = _handle.Read();
            UIntPtr count;
            fixed (CharacterAppraisal* items = appraisals)
            {
                return Count(thymos_plutchik_appraisals(world, (ThymosCharacterAppraisal*)items, (UIntPtr)appraisals.Length, &count), &count);
            }
        }

        /// <summary>
        /// The knowledge behind a character's appraisal of the last event. It allocates, being meant for tools.
        /// </summary>
        public IReadOnlyList<Reason> GetReasons(CharacterId who)
        {
            using var world = _handle.Read();
            UIntPtr count;
            var reasons = new Reason[Count(thymos_plutchik_reasons(world, who.Bits, null, UIntPtr.Zero, &count), &count)];
            fixed (ThymosReason* items = new ThymosReason[reasons.Length])
            {
                Check(thymos_plutchik_reasons(world, who.Bits, items, count, &count));
                for (int i = 0; i < reasons.Length; i++)
                {
                    string name = Marshal.PtrToStringUTF8((IntPtr)items[i].name);
                    reasons[i] = new Reason((ReasonKind)items[i].kind, name, items[i].amount);
                }
            }
            return reasons;
        }

        /// <summary>
        /// Stirs an emotion without any appraisal, as a cutscene might. The intensity is from 0 to 1.
        /// </summary>
        public void AddEmotion(CharacterId who, Primary emotion, float intensity)
        {
            using var world = _handle.Change();
            Check(thymos_plutchik_add_emotion(world, who.Bits, (uint)emotion, intensity));
        }

        /// <summary>Lets time pass: emotions move towards their baselines, then cues start and stop.</summary>
        public void Step(double seconds)
        {
            using var world = _handle.Change();
            Check(thymos_plutchik_step(world, seconds));
        }

        /// <summary>The intensity of one primary, from 0 to 1.</summary>
        public float GetEmotion(CharacterId who, Primary emotion)
        {
            Span<float> intensities = stackalloc float[Primaries.Count];
            GetEmotions(who, intensities);
            return (uint)emotion < Primaries.Count
                ? intensities[(int)emotion]
                : throw new ArgumentOutOfRangeException(nameof(emotion));
        }

        /// <summary>The intensity of each of the <see cref="Primaries.Count"/> primaries, from 0 to 1.</summary>
        public void GetEmotions(CharacterId who, Span<float> intensities)
        {
            using var world = _handle.Read();
            fixed (float* values = intensities)
            {
                Check(thymos_plutchik_emotions(world, who.Bits, values, (UIntPtr)intensities.Length));
            }
        }

        /// <summary>The strongest primary, or null when none is felt.</summary>
        public Feeling? GetDominantEmotion(CharacterId who)
        {
            using var world = _handle.Read();
            Feeling feeling;
            Check(thymos_plutchik_dominant_emotion(world, who.Bits, (ThymosFeeling*)&feeling));
            return feeling.OrNull();
        }

        /// <summary>The intensity of a compound, from 0 to 1: that of its weakest part.</summary>
        public float GetCompound(CharacterId who, CompoundId compound)
        {
            using var world = _handle.Read();
            float intensity;
            Check(thymos_plutchik_compound(world, who.Bits, compound.Bits, &intensity));
            return intensity;
        }

        /// <summary>A character's emotions as one point, each axis from -1 to 1.</summary>
        public Pad GetPad(CharacterId who)
        {
            using var world = _handle.Read();
            Pad pad;
            Check(thymos_plutchik_pad(world, who.Bits, (ThymosPad*)&pad));
            return pad;
        }
    }
}
