using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Thymos.Sample
{
    /// <summary>What a study was asked for, and its matches: each series is played once, when a part first needs it.</summary>
    internal sealed class Gym : IDisposable
    {
        private readonly Dictionary<(string Ai, string Player, object Mind), Series> played = new();

        public Gym(IEnumerable<string> profiles, IReadOnlyList<string> ais, int matches, ulong seed)
        {
            Profiles = profiles.Distinct().Select(name => (Path.GetFileNameWithoutExtension(name), ProfileSource.Load(name))).ToArray();
            (Ais, Matches, Seed) = (ais, matches, seed);
        }

        /// <summary>The parts that look at one profile take the first.</summary>
        public IReadOnlyList<(string Name, Profile Profile)> Profiles { get; }

        public IReadOnlyList<string> Ais { get; }

        public int Matches { get; }

        public ulong Seed { get; }

        public Series WithEmotions(string ai, string player, Profile profile) => Play(ai, player, profile, () => new FighterMind(profile));

        public Series WithoutEmotions(string ai, string player, Profile profile)
        {
            AiOptions baseline = profile.Baseline;
            return Play(ai, player, baseline, () => new FixedMind(baseline));
        }

        /// <summary>A profile's matches against all the players, each with its seed's place in the series.</summary>
        public IEnumerable<(int Match, Tally Tally)> AgainstAll(string ai, Profile profile) =>
            ScriptedPlayer.Names.SelectMany(player => WithEmotions(ai, player, profile).Matches.Select((tally, match) => (match, tally)));

        public void Dispose()
        {
            foreach ((_, Profile profile) in Profiles)
            {
                profile.Dispose();
            }
        }

        private Series Play(string ai, string player, object mind, Func<IMind> newMind)
        {
            if (!played.TryGetValue((ai, player, mind), out Series? series))
            {
                series = played[(ai, player, mind)] = Series.Play(newMind, player, Matches, Seed, ai: ai);
            }

            return series;
        }
    }
}
