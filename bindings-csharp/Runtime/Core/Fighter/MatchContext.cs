#nullable enable
using System;
using System.Text;
using Thymos.Native;

namespace Thymos
{
    /// <summary>The optional part of a report, sent whole each time. The default says nothing.</summary>
    public struct MatchContext : IEquatable<MatchContext>
    {
        /// <summary>The NPC's super meter, from 0 to 1.</summary>
        public float NpcMeter { get; set; }

        /// <summary>The opponent's super meter, from 0 to 1.</summary>
        public float OpponentMeter { get; set; }

        /// <summary>Who is in a corner.</summary>
        public Cornered Cornered { get; set; }

        /// <summary>
        /// The move that hurt the NPC in this report: a number of the game's own, or one from
        /// <see cref="MoveId"/>. 0 is none.
        /// </summary>
        public uint OpponentMove { get; set; }

        /// <summary>
        /// Whole bars that the NPC has besides the present one: team-mates, lives or stocks. Lower it at the latest
        /// in the report that refills the bar.
        /// </summary>
        public int NpcReserve { get; set; }

        /// <summary>The opponent's reserve.</summary>
        public int OpponentReserve { get; set; }

        /// <summary>The rounds that win the match, or 0 if that is not known.</summary>
        public int RoundsToWin { get; set; }

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(MatchContext left, MatchContext right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(MatchContext left, MatchContext right) => !left.Equals(right);

        /// <summary>The number for a move's name. It makes no garbage.</summary>
        public static unsafe uint MoveId(string name)
        {
            Library.Require();
            uint number;
            // A longer name is cut short. A character takes up to three bytes, and the NUL one.
            int length = Math.Min(Buffers.NotNull(name, nameof(name)).Length, Limits.MaxNameBytes);
            byte* text = stackalloc byte[(3 * length) + 1];
            fixed (char* letters = name)
            {
                text[length == 0 ? 0 : Encoding.UTF8.GetBytes(letters, length, text, 3 * length)] = 0;
            }
            Library.Check(NativeMethods.thymos_move_id(text, &number));
            return number;
        }

        /// <inheritdoc/>
        public readonly bool Equals(MatchContext other) =>
            NpcMeter.Equals(other.NpcMeter)
            && OpponentMeter.Equals(other.OpponentMeter)
            && Cornered == other.Cornered
            && OpponentMove == other.OpponentMove
            && NpcReserve == other.NpcReserve
            && OpponentReserve == other.OpponentReserve
            && RoundsToWin == other.RoundsToWin;

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is MatchContext other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => HashCode.Combine(
            NpcMeter, OpponentMeter, (int)Cornered, OpponentMove, NpcReserve, OpponentReserve, RoundsToWin);

        internal readonly unsafe ThymosMatchContext ToNative() => new()
        {
            struct_size = (uint)sizeof(ThymosMatchContext),
            npc_meter = NpcMeter,
            opponent_meter = OpponentMeter,
            cornered = (uint)Cornered,
            opponent_move = OpponentMove,
            npc_reserve = Unsigned(NpcReserve, "npc_reserve"),
            opponent_reserve = Unsigned(OpponentReserve, "opponent_reserve"),
            rounds_to_win = Unsigned(RoundsToWin, "rounds_to_win"),
        };

        // The library would refuse it too, but as a number near four billion.
        private static uint Unsigned(int count, string name) => count >= 0
            ? (uint)count
            : throw new ThymosException(Status.InvalidArgument, $"{name} is {count}, but must be 0 or more");
    }
}
