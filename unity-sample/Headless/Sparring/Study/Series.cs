using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Thymos.Sample
{
    /// <summary>Many seeded matches of one mind against one scripted player, and the figures they give.</summary>
    public sealed class Series
    {
        private readonly Tally[] matches;

        private Series(Tally[] matches)
        {
            this.matches = matches;
        }

        public IReadOnlyList<Tally> Matches => matches;

        public Estimate WinRate => Estimate.Share(matches.Count(match => match.Won), matches.Length);

        public Estimate RoundWinRate => Estimate.Rate(Rounds(round => round.Won));

        /// <summary>The share of rounds that were routs, for either side.</summary>
        public Estimate Routs => Estimate.Rate(Rounds(round => round.IsRout));

        /// <summary>Attacks started in a minute of play.</summary>
        public Estimate AttackRate => Estimate.Rate(Attacks(match => match.Overall));

        public Estimate AttackRateAhead => Estimate.Rate(Attacks(match => match.Ahead));

        public Estimate AttackRateBehind => Estimate.Rate(Attacks(match => match.Behind));

        /// <summary>The attack rate when behind, less that when ahead.</summary>
        public Estimate AttackRateSwing => Estimate.Difference(Attacks(match => match.Behind), Attacks(match => match.Ahead));

        /// <summary>The share of the time spent guarding or in block stun.</summary>
        public Estimate Blocking => Estimate.Rate(Blocks(match => match.Overall));

        public Estimate BlockingAhead => Estimate.Rate(Blocks(match => match.Ahead));

        public Estimate BlockingBehind => Estimate.Rate(Blocks(match => match.Behind));

        /// <summary>Blocking when behind, less that when ahead.</summary>
        public Estimate BlockingSwing => Estimate.Difference(Blocks(match => match.Behind), Blocks(match => match.Ahead));

        /// <summary>The share of openings that became combos.</summary>
        public Estimate Combos => Estimate.Rate(matches.Select(match => ((double)match.Combos, (double)match.Openings)));

        /// <summary>The share of choices that were not the AI's top one.</summary>
        public Estimate Surprises => Estimate.Rate(matches.Select(match => ((double)match.Surprises, (double)match.Choices)));

        private IEnumerable<(double, double)> Wins => matches.Select(match => (match.Won ? 1.0 : 0.0, 1.0));

        /// <summary>
        /// Plays the seeds from <paramref name="firstSeed"/> up, each with a new mind. They run on all
        /// cores, which changes no figure; <paramref name="afterMatch"/> is called from any of them.
        /// </summary>
        public static Series Play(Func<IMind> newMind, string player, int count, ulong firstSeed = 1, Action? afterMatch = null, string ai = Ais.Fuzzy)
        {
            var matches = new Tally[count];
            Parallel.For(0, count, index =>
            {
                IMind mind = newMind();
                using (mind as IDisposable)
                {
                    matches[index] = Tally.Of(Match.Against(player, mind, firstSeed + (ulong)index, ai));
                }

                afterMatch?.Invoke();
            });
            return new Series(matches);
        }

        /// <summary>This win rate less that of another series on the same seeds.</summary>
        public Estimate WinRateOver(Series other) => Estimate.Difference(Wins, other.Wins);

        public Estimate RoundWinRateOver(Series other) => Estimate.Difference(Rounds(round => round.Won), other.Rounds(round => round.Won));

        public Estimate RoutsOver(Series other) => Estimate.Difference(Rounds(round => round.IsRout), other.Rounds(round => round.IsRout));

        private IEnumerable<(double, double)> Rounds(Func<Tally.Round, bool> counts) =>
            matches.Select(match => ((double)match.Rounds.Count(counts), (double)match.Rounds.Count));

        private IEnumerable<(double, double)> Attacks(Func<Tally, Tally.Conduct> when) =>
            matches.Select(when).Select(conduct => ((double)conduct.Attacks, conduct.Minutes));

        private IEnumerable<(double, double)> Blocks(Func<Tally, Tally.Conduct> when) =>
            matches.Select(when).Select(conduct => ((double)conduct.BlockingFrames, (double)conduct.Frames));
    }
}
