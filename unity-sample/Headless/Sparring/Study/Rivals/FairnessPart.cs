using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using static System.FormattableString;

namespace Thymos.Sample
{
    /// <summary>Where a fighter with a fairness target settles against one player, how soon, and what that costs in readability.</summary>
    internal static class FairnessPart
    {
        private const double Target = 0.5;
        private const double Tolerance = 0.07;

        // A sitting is one fighter against one player for this many rounds, of which the first few are for settling.
        private const int RoundsInSitting = 36;
        private const int RoundsToSettle = 12;

        // The win rate at a round is taken over that round and the next few, as one alone is too noisy.
        private const int Window = 6;
        private const int MatchesPerSitting = 50;

        private static readonly double[] Skills = { 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9 };

        public static void Write(Gym gym, TextWriter output)
        {
            int sittings = Math.Max(2, gym.Matches / MatchesPerSitting);
            var table = new Table(3, "AI", "Profile", "Players", "Baseline wins %", "No target %", "Settles at %", "Worst player %", "Rounds", "Edge", "Stuck %");
            var cost = new Table(2, "AI", "Profile", "Furious, afraid %", "with a target", "Four mindsets %", "with a target");
            foreach (string ai in gym.Ais)
            {
                var found = new Dictionary<AiOptions, Foe[]>();
                foreach ((string name, Profile profile) in gym.Profiles)
                {
                    AiOptions baseline = profile.Baseline;
                    Foe[] foes = found[baseline] = found.GetValueOrDefault(baseline) ?? FindFoes(gym, ai, baseline);
                    using Profile fair = profile.WithSetting("fairness.target", Target);
                    Sitting[] with = Sit(gym, ai, fair, foes, sittings);
                    Sitting[] without = Sit(gym, ai, profile, foes, (sittings + 1) / 2);
                    foreach (IGrouping<bool, Sitting> group in with.GroupBy(sitting => sitting.Foe.IsWeak).OrderBy(group => group.Key))
                    {
                        table.Add(new[] { ai, name }.Concat(Describe(group.ToArray(), without.Where(sitting => sitting.Foe.IsWeak == group.Key))).ToArray());
                    }

                    // Both learn from as many matches, or the larger sample would flatter the target.
                    Sitting[] asMany = with.Where(sitting => sitting.Number < (sittings + 1) / 2).ToArray();
                    cost.Add(ai, name, Read(without, ReadabilityPart.Pair), Read(asMany, ReadabilityPart.Pair), Read(without, ReadabilityPart.Four), Read(asMany, ReadabilityPart.Four));
                }
            }

            table.Write(output, Invariant($"Rounds won with a target of {Target}, from round {RoundsToSettle + 1} to {RoundsInSitting} of {sittings} sittings with each player.\n")
                + Invariant($"Rounds is how many pass before the win rate is within {100 * Tolerance:0} points of the target."));
            cost.Write(output, "Naming the mindset from one spell in those sittings.");
        }

        /// <summary>Of each kind of player, the strongest and the weakest whom the baseline beats in 25 to 75% of rounds.</summary>
        private static Foe[] FindFoes(Gym gym, string ai, AiOptions baseline) => ScriptedPlayer.Names.SelectMany(player =>
        {
            Foe[] inRange = Skills.AsParallel().AsOrdered().Select(skill =>
            {
                Tally.Round[] rounds = Enumerable.Range(0, Math.Max(2, gym.Matches / 3))
                    .SelectMany(match => Play(player, skill, new FixedMind(baseline), gym.Seed + (ulong)match, ai).Rounds).ToArray();
                return new Foe(player, skill, rounds.Average(round => round.Won ? 1.0 : 0));
            }).AsSequential().Where(foe => Math.Abs(foe.BaselineWins - 0.5) <= 0.25).OrderBy(foe => foe.BaselineWins).ToArray();
            return inRange.Take(1).Union(inRange.TakeLast(1));
        }).ToArray();

        private static Tally Play(string player, double skill, IMind mind, ulong seed, string ai, Action<Match>? afterFrame = null) =>
            Tally.Of(Match.Against(dice => ScriptedPlayer.Create(player, dice, skill), mind, seed, ai), afterFrame);

        private static Sitting[] Sit(Gym gym, string ai, Profile profile, Foe[] foes, int count)
        {
            var sittings = new Sitting[foes.Length * count];
            Parallel.For(0, sittings.Length, index =>
            {
                // Past the seeds that chose the players, and with room for a match for every round.
                ulong seed = gym.Seed + (ulong)gym.Matches + ((ulong)index * RoundsInSitting);
                sittings[index] = new Sitting(foes[index / count], index % count, profile, ai, seed);
            });
            return sittings;
        }

        private static string[] Describe(Sitting[] sittings, IEnumerable<Sitting> without)
        {
            static Estimate Wins(IEnumerable<Sitting> some, int from = RoundsToSettle, int rounds = RoundsInSitting - RoundsToSettle) =>
                Estimate.Rate(some.Select(sitting => ((double)sitting.Rounds.Skip(from).Take(rounds).Count(round => round.Won), (double)rounds)));

            IGrouping<Foe, Sitting>[] byFoe = sittings.GroupBy(sitting => sitting.Foe).ToArray();
            Outlook[] settled = sittings.SelectMany(sitting => sitting.Outlooks.Take(RoundsInSitting).Skip(RoundsToSettle)).ToArray();
            int[] within = Enumerable.Range(0, RoundsInSitting - Window + 1).Where(from => Math.Abs(Wins(sittings, from, Window).Value - Target) <= Tolerance).ToArray();
            return new[]
            {
                Invariant($"{byFoe.Length} {(sittings[0].Foe.IsWeak ? "weaker" : "stronger")}"),
                Table.Percent(byFoe.Average(foe => foe.Key.BaselineWins)),
                Table.Percent(Wins(without).Value),
                Table.Figure(Wins(sittings), 100),
                Table.Percent(byFoe.Select(foe => Wins(foe).Value).OrderByDescending(wins => Math.Abs(wins - Target)).First()),
                within.Length > 0 ? Table.Number(within[0] == 0 ? 0 : within[0] + (Window / 2)) : "never",
                Table.Number(settled.Average(outlook => outlook.Edge), "+0.00;-0.00;0.00"),
                Table.Percent(settled.Average(outlook => outlook.IsEdgeStuck ? 1.0 : 0)),
            };
        }

        private static string Read(Sitting[] sittings, Mindset[] among) => Table.Percent(ReadabilityPart.Accuracy(
            sittings.SelectMany(sitting => sitting.Matches.Select((tally, match) => (match, tally))), among, seen => seen.Play));

        /// <summary>A scripted player of one skill.</summary>
        private sealed class Foe
        {
            public Foe(string player, double skill, double baselineWins) => (Player, Skill, BaselineWins) = (player, skill, baselineWins);

            public string Player { get; }

            public double Skill { get; }

            public double BaselineWins { get; }

            public bool IsWeak => BaselineWins > Target;
        }

        /// <summary>Match after match of one fighter, which keeps its memory and its edge, against one player.</summary>
        private sealed class Sitting
        {
            /// <summary>Plays it.</summary>
            public Sitting(Foe foe, int number, Profile profile, string ai, ulong firstSeed)
            {
                (Foe, Number) = (foe, number);
                using var mind = new FighterMind(profile);
                while (Outlooks.Count < RoundsInSitting)
                {
                    Matches.Add(Play(foe.Player, foe.Skill, mind, firstSeed + (ulong)Matches.Count, ai, match =>
                    {
                        if (!match.IsFighting)
                        {
                            Outlooks.Add(mind.Fighter.Outlook);
                        }
                    }));
                }
            }

            public Foe Foe { get; }

            /// <summary>Among those with the same player, from 0.</summary>
            public int Number { get; }

            public List<Tally> Matches { get; } = new();

            /// <summary>At the end of each round.</summary>
            public List<Outlook> Outlooks { get; } = new();

            public IEnumerable<Tally.Round> Rounds => Matches.SelectMany(match => match.Rounds);
        }
    }
}
