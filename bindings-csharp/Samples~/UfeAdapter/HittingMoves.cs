#nullable enable
using UFE3D;

namespace Thymos.Ufe
{
    /// <summary>Says which of a player's moves has just touched the other, once for each time that it is performed.</summary>
    internal sealed class HittingMoves
    {
        private MoveInfo? move;

        // The numbers of the present move and of the latest that shoots, until they have touched.
        private uint untoldMove;
        private uint untoldShot;

        // A finished move is destroyed and then equals null, so this compares references.
        private bool MoveTouched => move is { hits: { Length: > 0 } } && UfeVersion.MayHaveTouched(move);

        /// <summary>Takes one frame, and returns the move's number, or 0. UFE does not say which move a projectile came from.</summary>
        public uint Follow(MoveInfo? current, bool madeContact)
        {
            // A move can touch on its last frame, and the next on its first.
            uint number = madeContact && MoveTouched ? Take(ref untoldMove) : 0;
            if (!ReferenceEquals(current, move))
            {
                move = current;
                bool shoots = move is { projectiles: { Length: > 0 } };
                untoldMove = shoots || move is { hits: { Length: > 0 } } ? MatchContext.MoveId(UfeInternals.NameOf(move!)) : 0;
                untoldShot = shoots ? untoldMove : untoldShot;
            }
            return !madeContact || number != 0 ? number : MoveTouched ? Take(ref untoldMove) : Take(ref untoldShot);
        }

        private static uint Take(ref uint untold)
        {
            uint number = untold;
            untold = 0;
            return number;
        }
    }
}
