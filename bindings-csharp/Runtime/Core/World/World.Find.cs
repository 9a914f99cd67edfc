#nullable enable
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    // Finding things by name.
    public sealed unsafe partial class World
    {
        private static readonly Finder AgentFinder = (world, name, id) => thymos_world_find_agent(world, name, id);
        private static readonly Finder AgentTypeFinder = (world, name, id) => thymos_world_find_agent_type(world, name, id);
        private static readonly Finder GoalFinder = (world, name, id) => thymos_world_find_goal(world, name, id);
        private static readonly Finder BeliefFinder = (world, name, id) => thymos_world_find_belief(world, name, id);
        private static readonly Finder ActionFinder = (world, name, id) => thymos_world_find_action(world, name, id);
        private static readonly Finder CueFinder = (world, name, id) => thymos_world_find_cue(world, name, id);
        private static readonly Finder GroupFinder = (world, name, id) => thymos_world_find_group(world, name, id);

        private delegate int Finder(ThymosWorld* world, byte* name, ulong* id);

        /// <summary>The agent with this name.</summary>
        public AgentId FindAgent(string name) => new(Find(name, AgentFinder, mustExist: true));

        /// <summary>As <see cref="FindAgent"/>, but false where nothing has the name.</summary>
        public bool TryFindAgent(string name, out AgentId agent) =>
            (agent = new(Find(name, AgentFinder, mustExist: false))) != default;

        /// <summary>The type with this name.</summary>
        public AgentTypeId FindAgentType(string name) => new(Find(name, AgentTypeFinder, mustExist: true));

        /// <summary>As <see cref="FindAgentType"/>, but false where nothing has the name.</summary>
        public bool TryFindAgentType(string name, out AgentTypeId agentType) =>
            (agentType = new(Find(name, AgentTypeFinder, mustExist: false))) != default;

        /// <summary>The goal with this name.</summary>
        public GoalId FindGoal(string name) => new(Find(name, GoalFinder, mustExist: true));

        /// <summary>As <see cref="FindGoal"/>, but false where nothing has the name.</summary>
        public bool TryFindGoal(string name, out GoalId goal) =>
            (goal = new(Find(name, GoalFinder, mustExist: false))) != default;

        /// <summary>The stored belief with this name.</summary>
        public BeliefId FindBelief(string name) => new(Find(name, BeliefFinder, mustExist: true));

        /// <summary>As <see cref="FindBelief"/>, but false where nothing has the name.</summary>
        public bool TryFindBelief(string name, out BeliefId belief) =>
            (belief = new(Find(name, BeliefFinder, mustExist: false))) != default;

        /// <summary>The action with this name.</summary>
        public ActionId FindAction(string name) => new(Find(name, ActionFinder, mustExist: true));

        /// <summary>As <see cref="FindAction"/>, but false where nothing has the name.</summary>
        public bool TryFindAction(string name, out ActionId action) =>
            (action = new(Find(name, ActionFinder, mustExist: false))) != default;

        /// <summary>The cue with this name.</summary>
        public CueId FindCue(string name) => new(Find(name, CueFinder, mustExist: true));

        /// <summary>As <see cref="FindCue"/>, but false where nothing has the name.</summary>
        public bool TryFindCue(string name, out CueId cue) =>
            (cue = new(Find(name, CueFinder, mustExist: false))) != default;

        /// <summary>The group with this name.</summary>
        public GroupId FindGroup(string name) => new(Find(name, GroupFinder, mustExist: true));

        /// <summary>As <see cref="FindGroup"/>, but false where nothing has the name.</summary>
        public bool TryFindGroup(string name, out GroupId group) =>
            (group = new(Find(name, GroupFinder, mustExist: false))) != default;

        private ulong Find(string name, Finder find, bool mustExist)
        {
            using var world = _handle.Read();
            ulong id = THYMOS_NO_ID;
            fixed (byte* text = Buffers.Name(name, nameof(name)))
            {
                int status = find(world, text, &id);
                if (mustExist || status != THYMOS_NOT_FOUND)
                {
                    Check(status);
                }
            }
            return id;
        }
    }
}
