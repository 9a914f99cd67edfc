#nullable enable
using Thymos.Native;

namespace Thymos
{
    /// <summary>What a fighter remembers of one opponent.</summary>
    public readonly struct Rivalry
    {
        private readonly ThymosRivalry _native;

        internal Rivalry(in ThymosRivalry native)
        {
            _native = native;
        }

        /// <summary>Matches that the fighter won.</summary>
        public int MatchesWon => (int)_native.matches_won;

        /// <summary>Matches that the fighter lost.</summary>
        public int MatchesLost => (int)_native.matches_lost;

        /// <summary>Whether it lost their latest match.</summary>
        public bool LostLast => _native.lost_last != 0;

        /// <summary>The gained anger with which it starts their next match.</summary>
        public float Anger => _native.anger;

        /// <summary>The gained fear with which it starts their next match.</summary>
        public float Fear => _native.fear;

        /// <summary>The gained hope with which it starts their next match.</summary>
        public float Hope => _native.hope;
    }
}
