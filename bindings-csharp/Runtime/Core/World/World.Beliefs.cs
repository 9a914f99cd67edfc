#nullable enable
using System;
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    // Beliefs, one at a time or in a batch.
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Has every owner of its goals appraise a belief. One with a bad entry applies none of them.
        /// </summary>
        public void Appraise(in Belief belief) => Appraise(belief, new AgentId(THYMOS_EVERY_OWNER));

        /// <summary>
        /// Has one agent appraise a belief. It ignores goals that it does not hold, and whoever has a relation to
        /// it feels for it.
        /// </summary>
        public void Appraise(in Belief belief, AgentId hearer)
        {
            fixed (Congruence* goals = &Buffers.First(belief.Goals))
            {
                ThymosBelief native = belief.ToNative(goals);
                int status = thymos_world_appraise(_handle.BeginChange(), &native, hearer.Bits);
                _handle.EndChange();
                Check(status);
            }
        }

        /// <summary>Has a group appraise a belief. List each hearer once, in any order.</summary>
        public void Appraise(in Belief belief, ReadOnlySpan<AgentId> hearers)
        {
            using var world = _handle.Change();
            fixed (Congruence* goals = &Buffers.First(belief.Goals))
            fixed (AgentId* group = &Buffers.First(hearers))
            {
                ThymosBelief native = belief.ToNative(goals);
                Check(thymos_world_appraise_group(world, &native, (ulong*)group, (UIntPtr)hearers.Length));
            }
        }

        /// <summary>
        /// Appraises many beliefs in order. If one is bad, the message gives its index and none is applied; only
        /// running out of memory for a new relation can stop the batch part way.
        /// </summary>
        public void AppraiseMany(ReadOnlySpan<News> batch)
        {
            using var world = _handle.Change();
            fixed (News* news = &Buffers.First(batch))
            {
                Check(thymos_world_appraise_many(world, (ThymosNews*)news, (UIntPtr)batch.Length));
            }
        }

        /// <summary>Stores a belief to raise by id. The name must be unique, or "" for none.</summary>
        public BeliefId CreateBelief(string name, in Belief belief)
        {
            using var world = _handle.Change();
            ulong id;
            fixed (byte* text = Buffers.Name(name, nameof(name)))
            fixed (Congruence* goals = &Buffers.First(belief.Goals))
            {
                ThymosBelief native = belief.ToNative(goals);
                Check(thymos_world_create_belief(world, text, &native, &id));
            }
            return new BeliefId(id);
        }

        /// <summary>Removes a stored belief. An action that carried it goes on without it.</summary>
        public void DestroyBelief(BeliefId belief)
        {
            using var world = _handle.Change();
            Check(thymos_world_destroy_belief(world, belief.Bits));
        }

        /// <summary>The stored belief's name, which may be empty.</summary>
        public string GetBeliefName(BeliefId belief)
        {
            using var world = _handle.Read();
            return Buffers.ReadText(
                (buffer, capacity, length) => thymos_world_belief_name(world, belief.Bits, buffer, capacity, length));
        }

        /// <summary>
        /// Has one agent, or with none every owner, appraise a stored belief with a new likelihood and, if given, a
        /// new cause.
        /// </summary>
        public void Raise(BeliefId belief, double likelihood, AgentId? cause = null, AgentId? hearer = null)
        {
            int status = thymos_world_raise(
                _handle.BeginChange(), belief.Bits, likelihood, cause.GetValueOrDefault().Bits, OwnerOrAll(hearer));
            _handle.EndChange();
            Check(status);
        }

        /// <summary>Has a group appraise a stored belief with a new likelihood and, if given, a new cause.</summary>
        public void Raise(BeliefId belief, double likelihood, AgentId? cause, ReadOnlySpan<AgentId> hearers)
        {
            using var world = _handle.Change();
            fixed (AgentId* group = &Buffers.First(hearers))
            {
                Check(thymos_world_raise_group(
                    world, belief.Bits, likelihood, cause.GetValueOrDefault().Bits,
                    (ulong*)group, (UIntPtr)hearers.Length));
            }
        }

        /// <summary>
        /// Adds a raw intensity to an emotion with no appraisal, threshold or mood bias, as a script might. A
        /// negative one soothes, down to the resting level. Unless <c>toward</c> is null, the emotion is about that
        /// agent, and a relation is made if there is none.
        /// </summary>
        public void AddEmotion(AgentId agent, Emotion emotion, float intensity, AgentId? toward = null)
        {
            using var world = _handle.Change();
            ulong about = toward.GetValueOrDefault().Bits;
            Check(thymos_world_add_emotion(world, agent.Bits, (uint)emotion, intensity, about));
        }
    }
}
