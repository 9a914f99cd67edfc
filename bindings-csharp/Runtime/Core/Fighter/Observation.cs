#nullable enable
using System;
using Thymos.Native;

namespace Thymos
{
    /// <summary>One frame of a fight, as the host sees it.</summary>
    public struct Observation : IEquatable<Observation>
    {
        /// <summary>Seconds of play in this round. It never goes back.</summary>
        public double Time { get; set; }

        /// <summary>The NPC's health, in the game's own unit. It may be below 0 or above the maximum.</summary>
        public double NpcHealth { get; set; }

        /// <summary>The NPC's full health, above 0.</summary>
        public double NpcMaxHealth { get; set; }

        /// <summary>The opponent's health.</summary>
        public double OpponentHealth { get; set; }

        /// <summary>The opponent's full health, above 0.</summary>
        public double OpponentMaxHealth { get; set; }

        /// <summary>What the round timer starts at, or 0 if there is none.</summary>
        public double TimeLimit { get; set; }

        /// <summary>
        /// What the round timer shows. It may freeze or run at another speed than <see cref="Time"/>.
        /// </summary>
        public double TimeLeft { get; set; }

        /// <summary>What the NPC is doing.</summary>
        public FighterState NpcState { get; set; }

        /// <summary>What its opponent is doing.</summary>
        public FighterState OpponentState { get; set; }

        /// <summary>The result of an attack of the NPC, in the one frame in which it becomes known.</summary>
        public AttackResult Attack { get; set; }

        /// <inheritdoc/>
        public readonly bool Equals(Observation other) =>
            Time.Equals(other.Time)
            && NpcHealth.Equals(other.NpcHealth)
            && NpcMaxHealth.Equals(other.NpcMaxHealth)
            && OpponentHealth.Equals(other.OpponentHealth)
            && OpponentMaxHealth.Equals(other.OpponentMaxHealth)
            && TimeLimit.Equals(other.TimeLimit)
            && TimeLeft.Equals(other.TimeLeft)
            && NpcState == other.NpcState
            && OpponentState == other.OpponentState
            && Attack == other.Attack;

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Observation other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => HashCode.Combine(Time, NpcHealth, OpponentHealth);

        /// <summary>Whether the two report the same.</summary>
        public static bool operator ==(Observation left, Observation right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Observation left, Observation right) => !left.Equals(right);

        internal readonly unsafe ThymosObservation ToNative() => new()
        {
            struct_size = (uint)sizeof(ThymosObservation),
            time = Time,
            npc_health = NpcHealth,
            npc_max_health = NpcMaxHealth,
            opponent_health = OpponentHealth,
            opponent_max_health = OpponentMaxHealth,
            time_limit = TimeLimit,
            time_left = TimeLeft,
            npc_state = (uint)NpcState,
            opponent_state = (uint)OpponentState,
            attack = (uint)Attack,
        };
    }
}
