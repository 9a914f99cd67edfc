#nullable enable
using Thymos.Native;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    /// <summary>
    /// How an agent judges the events that match a pattern. The default matches every event. Of the rules that
    /// match, the one that names most parts wins. Among those, naming the action counts most, then the target,
    /// then the actor; and an agent counts more than <see cref="Who.Me"/>.
    /// </summary>
    public struct Reaction
    {
        internal Reaction(in ThymosReaction native)
        {
            Actor = new AgentId(native.actor);
            Action = native.action == THYMOS_NO_ID ? null : new ActionId(native.action);
            Target = new AgentId(native.target);
            Desirability = native.desirability;
            DesirabilityForOther = native.desirability_for_other;
            Praiseworthiness = Optional.Number(native.praiseworthiness);
        }

        /// <summary>Who does it.</summary>
        public Who Actor { get; set; }

        /// <summary>What is done, or null for any action.</summary>
        public ActionId? Action { get; set; }

        /// <summary>To whom.</summary>
        public Who Target { get; set; }

        /// <summary>How good it is for the agent, from -1 to 1: joy or distress. Default 0.</summary>
        public double Desirability { get; set; }

        /// <summary>
        /// How good it is for the target (for the actor, if there is no other target), from -1 to 1. With the
        /// desirability it gives happy-for, pity, gloating or resentment. Default 0.
        /// </summary>
        public double DesirabilityForOther { get; set; }

        /// <summary>
        /// How right it is, from -1 to 1: pride, shame, admiration or reproach. The default, null, is the action's.
        /// </summary>
        public double? Praiseworthiness { get; set; }

        internal readonly unsafe ThymosReaction ToNative() => new()
        {
            struct_size = (uint)sizeof(ThymosReaction),
            actor = Actor.Bits,
            action = Action.GetValueOrDefault().Bits,
            target = Target.Bits,
            desirability = Desirability,
            desirability_for_other = DesirabilityForOther,
            praiseworthiness = Praiseworthiness ?? THYMOS_UNSET,
        };
    }

    /// <summary>Whom a <see cref="Reaction"/> is about.</summary>
    public readonly struct Who : System.IEquatable<Who>
    {
        /// <summary>This agent.</summary>
        public Who(AgentId agent) => Bits = agent.Bits;

        /// <summary>Anyone, or no one. The default.</summary>
        public static Who Anyone => default;

        /// <summary>The agent that is reacting.</summary>
        public static Who Me => new(new AgentId(THYMOS_WHO_ME));

        internal ulong Bits { get; }

        /// <summary>This agent.</summary>
        public static implicit operator Who(AgentId agent) => new(agent);

        /// <summary>Any member of this group.</summary>
        public static Who Group(GroupId group) => new(new AgentId(group.Bits));

        /// <summary>Whether the two stand for the same.</summary>
        public static bool operator ==(Who left, Who right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Who left, Who right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(Who other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Who other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();
    }
}
