#nullable enable
using System;
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    // What a fighter feels and why, and the two ways a host can add to it.
    public sealed unsafe partial class Fighter
    {
        /// <summary>The strongest emotion, or null when calm.</summary>
        public Emotion? DominantEmotion
        {
            get
            {
                using var fighter = _handle.Read();
                uint emotion;
                Check(thymos_fighter_dominant_emotion(fighter, &emotion));
                return Emotions.OrNull(emotion);
            }
        }

        /// <summary>The gained intensity of one emotion, from 0 to 1.</summary>
        public float GetEmotion(Emotion emotion)
        {
            Span<float> intensities = stackalloc float[Emotions.Count];
            GetEmotions(intensities);
            return (uint)emotion < Emotions.Count
                ? intensities[(int)emotion]
                : throw new ArgumentOutOfRangeException(nameof(emotion));
        }

        /// <summary>The gained intensity of each of the <see cref="Emotions.Count"/> emotions, from 0 to 1.</summary>
        public void GetEmotions(Span<float> intensities)
        {
            using var fighter = _handle.Read();
            fixed (float* values = intensities)
            {
                Check(thymos_fighter_emotions(fighter, values, (UIntPtr)intensities.Length));
            }
        }

        /// <summary>
        /// The beliefs raised by the latest update, and by <see cref="Raise"/> and <see cref="EndRound"/> since.
        /// Fills what fits and returns the count of them all.
        /// </summary>
        public int GetBeliefs(Span<FighterBeliefId> beliefs)
        {
            using var fighter = _handle.Read();
            UIntPtr count;
            fixed (FighterBeliefId* items = beliefs)
            {
                return Count(thymos_fighter_beliefs(fighter, (ulong*)items, (UIntPtr)beliefs.Length, &count), &count);
            }
        }

        /// <summary>
        /// Which beliefs the present emotions are owed to. Fills what fits and returns the count of them all.
        /// </summary>
        public int GetCauses(Span<Cause> causes)
        {
            using var fighter = _handle.Read();
            UIntPtr count;
            fixed (Cause* items = causes)
            {
                int status = thymos_fighter_causes(fighter, (ThymosCause*)items, (UIntPtr)causes.Length, &count);
                return Count(status, &count);
            }
        }

        /// <summary>
        /// How far each of the <see cref="Emotions.Count"/> emotions now moves an option, in its unit.
        /// </summary>
        public void GetInfluences(AiOption option, Span<float> influences)
        {
            using var fighter = _handle.Read();
            fixed (float* values = influences)
            {
                Check(thymos_fighter_influences(fighter, (uint)option, values, (UIntPtr)influences.Length));
            }
        }

        /// <summary>The id of a built-in belief or of one that the profile adds.</summary>
        public FighterBeliefId FindBelief(string name)
        {
            using var fighter = _handle.Read();
            ulong id;
            fixed (byte* text = Buffers.Name(name, nameof(name)))
            {
                Check(thymos_fighter_find_belief(fighter, text, &id));
            }
            return new FighterBeliefId(id);
        }

        /// <summary>A belief's name.</summary>
        public string GetBeliefName(FighterBeliefId belief)
        {
            using var fighter = _handle.Read();
            return Buffers.ReadText((buffer, capacity, length) =>
                thymos_fighter_belief_name(fighter, belief.Bits, buffer, capacity, length));
        }

        /// <summary>Raises one of the profile's beliefs, such as a taunt. Call it after that frame's update.</summary>
        public void Raise(FighterBeliefId belief)
        {
            using var fighter = _handle.Change();
            Check(thymos_fighter_raise(fighter, belief.Bits));
        }

        /// <summary>Holds an emotion at a gained intensity from 0 to 1, to see what it does.</summary>
        public void HoldEmotion(Emotion emotion, float intensity)
        {
            using var fighter = _handle.Change();
            Check(thymos_fighter_hold_emotion(fighter, (uint)emotion, intensity));
        }

        /// <summary>Lets a held emotion follow the fight again.</summary>
        public void ReleaseEmotion(Emotion emotion)
        {
            using var fighter = _handle.Change();
            Check(thymos_fighter_release_emotion(fighter, (uint)emotion));
        }
    }
}
