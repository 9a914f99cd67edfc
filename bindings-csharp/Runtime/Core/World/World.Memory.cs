#nullable enable
using System;
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    // Deeds, and who remembers them.
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Turns memory on, or changes its settings. From then on each event is a deed, which only those who see it
        /// or are told of it feel and remember.
        /// </summary>
        public void SetMemory(MemorySettings settings)
        {
            using var world = _handle.Change();
            ThymosMemorySettings native = Buffers.NotNull(settings, nameof(settings)).ToNative();
            Check(thymos_world_set_memory(world, &native));
        }

        /// <summary>A copy of the settings of memory, or null if it is off.</summary>
        public MemorySettings? GetMemory()
        {
            using var world = _handle.Read();
            var native = new ThymosMemorySettings { struct_size = (uint)sizeof(ThymosMemorySettings) };
            Check(thymos_world_memory(world, &native));
            return native.capacity == 0 ? null : new MemorySettings(native);
        }

        /// <summary>
        /// Does a deed in front of these witnesses. Only they feel anything, so list the actor and the target if they
        /// notice; the actor remembers it in any case. The event's likelihood is how sure the witnesses are.
        /// </summary>
        public DeedId Perform(in WorldEvent happening, ReadOnlySpan<AgentId> witnesses)
        {
            using var world = _handle.Change();
            ThymosEvent native = happening.ToNative();
            ulong id;
            fixed (AgentId* group = &Buffers.First(witnesses))
            {
                Check(thymos_world_perform(world, &native, (ulong*)group, (UIntPtr)witnesses.Length, &id));
            }
            return new DeedId(id);
        }

        /// <summary>
        /// Has the teller pass a deed on. Each hearer's certainty is <c>certainty</c>, from 0 to 1, times the
        /// teller's own, times the hearer's trust in the teller. With no teller it is evidence, which is believed as
        /// given. A hearer feels only what it gains in certainty.
        /// </summary>
        public void Tell(AgentId? teller, DeedId deed, ReadOnlySpan<AgentId> hearers, double certainty = 1)
        {
            using var world = _handle.Change();
            fixed (AgentId* group = &Buffers.First(hearers))
            {
                Check(thymos_world_tell(
                    world, teller.GetValueOrDefault().Bits, deed.Bits, (ulong*)group, (UIntPtr)hearers.Length, certainty));
            }
        }

        /// <summary>A deed that someone still remembers.</summary>
        public Deed GetDeed(DeedId deed)
        {
            using var world = _handle.Read();
            var native = new ThymosEvent { struct_size = (uint)sizeof(ThymosEvent) };
            double time;
            Check(thymos_world_deed(world, deed.Bits, &native, &time));
            return new Deed(new WorldEvent(native), time);
        }

        /// <summary>The name of a deed's actor, even if they are gone. It may be empty.</summary>
        public string GetDeedActorName(DeedId deed)
        {
            using var world = _handle.Read();
            return Buffers.ReadText(
                (buffer, capacity, length) => thymos_world_deed_actor_name(world, deed.Bits, buffer, capacity, length));
        }

        /// <summary>The name of a deed's target, even if they are gone. It may be empty.</summary>
        public string GetDeedTargetName(DeedId deed)
        {
            using var world = _handle.Read();
            return Buffers.ReadText(
                (buffer, capacity, length) => thymos_world_deed_target_name(world, deed.Bits, buffer, capacity, length));
        }

        /// <summary>
        /// What the holder remembers, in the order learned. With <c>about</c>, only that agent's deeds: the reasons
        /// for the holder's opinion of them. Fills what fits and returns the count of them all.
        /// </summary>
        public int GetMemories(AgentId holder, Span<Memory> memories, AgentId? about = null)
        {
            using var world = _handle.Read();
            UIntPtr count;
            fixed (Memory* items = memories)
            {
                int status = thymos_world_memories(
                    world, holder.Bits, about.GetValueOrDefault().Bits, (ThymosMemory*)items, (UIntPtr)memories.Length, &count);
                return Count(status, &count);
            }
        }
    }
}
