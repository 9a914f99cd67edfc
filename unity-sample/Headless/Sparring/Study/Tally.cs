using System;
using System.Collections.Generic;

namespace Thymos.Sample
{
    /// <summary>What the AI did in one match.</summary>
    public sealed class Tally
    {
        /// <summary>A side is ahead when it leads by a tenth of the health bar or more.</summary>
        public const int ClearLead = Boxer.MaxHealth / 10;

        /// <summary>A round is a rout when it ends with half the health bar or more between the two.</summary>
        public const int RoutLead = Boxer.MaxHealth / 2;

        private readonly List<Round> rounds = new();
        private readonly List<(Mindset Mindset, Showing Seen)> spells = new();
        private Showing roundSoFar = new();

        private Tally()
        {
        }

        public bool Won { get; private set; }

        public IReadOnlyList<Round> Rounds => rounds;

        /// <summary>Each stretch of a round in which one mindset led.</summary>
        public IReadOnlyList<(Mindset Mindset, Showing Seen)> Spells => spells;

        public Conduct Overall { get; } = new Conduct();

        public Conduct Ahead { get; } = new Conduct();

        public Conduct Behind { get; } = new Conduct();

        /// <summary>Lights that landed as a first hit, and so could have begun a combo.</summary>
        public int Openings { get; private set; }

        /// <summary>Openings followed by a second hit.</summary>
        public int Combos { get; private set; }

        public int Choices { get; private set; }

        public int Surprises { get; private set; }

        /// <summary>Plays the match to its end, counting.</summary>
        public static Tally Of(Match match, Action<Match>? afterFrame = null)
        {
            var tally = new Tally();
            match.PlayOut(tally.Count + afterFrame);
            tally.Won = match.NpcWon;
            tally.Choices = match.Ai.ChoicesMade;
            tally.Surprises = match.Ai.Surprises;
            return tally;
        }

        private void Count(Match match)
        {
            Boxer npc = match.Ring.Npc;
            Boxer player = match.Ring.Player;
            int lead = npc.Health - player.Health;
            Overall.Count(npc);
            (lead >= ClearLead ? Ahead : lead <= -ClearLead ? Behind : null)?.Count(npc);

            if (npc.Result == AttackResult.Landed && player.Frame == 0)
            {
                Openings += player.ComboTaken == 1 && player.Stance == Stance.HitStun ? 1 : 0;
                Combos += player.ComboTaken == 2 ? 1 : 0;
            }

            Mindset mindset = match.Mind.Mindset;
            if (roundSoFar.Frames == 0 || (match.IsFighting && spells[^1].Mindset != mindset))
            {
                spells.Add((mindset, new Showing()));
            }

            spells[^1].Seen.Count(match.Ring);
            roundSoFar.Count(match.Ring);
            if (!match.IsFighting)
            {
                rounds.Add(new Round(lead, roundSoFar));
                roundSoFar = new Showing();
            }
        }

        /// <summary>One finished round.</summary>
        public sealed class Round
        {
            internal Round(int finalLead, Showing seen)
            {
                (Won, IsRout, Seen) = (finalLead > 0, Math.Abs(finalLead) >= RoutLead, seen);
            }

            public bool Won { get; }

            public bool IsRout { get; }

            public Showing Seen { get; }
        }

        /// <summary>Counts over some of a match's frames.</summary>
        public sealed class Conduct
        {
            public int Frames { get; private set; }

            public int Attacks { get; private set; }

            public int BlockingFrames { get; private set; }

            public double Minutes => Frames / (60.0 * Match.FramesPerSecond);

            internal void Count(Boxer npc)
            {
                Frames++;
                Attacks += npc.JustAttacked ? 1 : 0;
                BlockingFrames += npc.IsBlocking ? 1 : 0;
            }
        }
    }
}
