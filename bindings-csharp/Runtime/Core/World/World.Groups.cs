#nullable enable
using System;
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    // Families and factions.
    public sealed unsafe partial class World
    {
        /// <summary>Adds a group with no members. The name must be unique, or "" for none.</summary>
        public GroupId CreateGroup(string name)
        {
            using var world = _handle.Change();
            ulong id;
            fixed (byte* text = Buffers.Name(name, nameof(name)))
            {
                Check(thymos_world_create_group(world, text, &id));
            }
            return new GroupId(id);
        }

        /// <summary>The group's name, which may be empty.</summary>
        public string GetGroupName(GroupId group)
        {
            using var world = _handle.Read();
            return Buffers.ReadText(
                (buffer, capacity, length) => thymos_world_group_name(world, group.Bits, buffer, capacity, length));
        }

        /// <summary>Every group, in id order. Fills what fits and returns the count of them all.</summary>
        public int GetGroups(Span<GroupId> groups)
        {
            using var world = _handle.Read();
            UIntPtr count;
            fixed (GroupId* items = groups)
            {
                int status = thymos_world_groups(world, (ulong*)items, (UIntPtr)groups.Length, &count);
                return Count(status, &count);
            }
        }

        /// <summary>Puts an agent in a group, or takes it out. It can be in several.</summary>
        public void SetMembership(AgentId agent, GroupId group, bool isMember)
        {
            using var world = _handle.Change();
            Check(thymos_world_set_membership(world, agent.Bits, group.Bits, isMember ? 1u : 0u));
        }

        /// <summary>A group's members, in id order. Fills what fits and returns the count of them all.</summary>
        public int GetMembersOf(GroupId group, Span<AgentId> members)
        {
            using var world = _handle.Read();
            UIntPtr count;
            fixed (AgentId* items = members)
            {
                int status = thymos_world_members_of(world, group.Bits, (ulong*)items, (UIntPtr)members.Length, &count);
                return Count(status, &count);
            }
        }

        /// <summary>An agent's groups, in id order. Fills what fits and returns the count of them all.</summary>
        public int GetGroupsOf(AgentId agent, Span<GroupId> groups)
        {
            using var world = _handle.Read();
            UIntPtr count;
            fixed (GroupId* items = groups)
            {
                int status = thymos_world_groups_of(world, agent.Bits, (ulong*)items, (UIntPtr)groups.Length, &count);
                return Count(status, &count);
            }
        }

        /// <summary>
        /// Sets how much the members of <c>from</c> like those of <c>to</c>, from -1 to 1. The two may be one group.
        /// An agent's own liking overrides it.
        /// </summary>
        public void SetGroupLiking(GroupId from, GroupId to, double liking)
        {
            using var world = _handle.Change();
            Check(thymos_world_set_group_liking(world, from.Bits, to.Bits, liking));
        }

        /// <summary>How much the members of <c>from</c> like those of <c>to</c>. It is 0 until set.</summary>
        public double GetGroupLiking(GroupId from, GroupId to)
        {
            using var world = _handle.Read();
            double value;
            Check(thymos_world_group_liking(world, from.Bits, to.Bits, &value));
            return value;
        }
    }
}
