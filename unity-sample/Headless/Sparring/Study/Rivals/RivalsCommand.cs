using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using static System.FormattableString;

namespace Thymos.Sample
{
    /// <summary>The study of profiles that have mindsets: can a player read them, use them, and get a fair fight?</summary>
    internal static class RivalsCommand
    {
        private static readonly string[] Personalities = { "rival", "brawler", "rookie", "veteran", "showboat" };

        private static readonly (string Name, Action<Gym, TextWriter> Write)[] Parts =
        {
            ("wins", WinsPart.Write),
            ("mindsets", ReadabilityPart.WriteMindsets),
            ("personalities", ReadabilityPart.WritePersonalities),
            ("reader", ReaderPart.Write),
            ("fairness", FairnessPart.Write),
        };

        public static void Run(Arguments arguments, TextWriter output)
        {
            IReadOnlyList<string> parts = arguments.Some("--parts", Parts.Select(part => part.Name).ToArray());
            using var gym = new Gym(
                arguments.Profiles.Count > 0 ? arguments.Profiles : Personalities,
                arguments.Some("--ai", Ais.Names),
                arguments.Number("--matches", fallback: 200, least: 2, most: 100_000),
                arguments.Seed);

            output.WriteLine(Invariant($"{gym.Matches} matches for each AI, profile and player, from seed {gym.Seed}. +- is a 95% confidence interval."));
            output.WriteLine("The AIs are the sample's and the players are scripts. This is no study of human players.");
            foreach ((_, Action<Gym, TextWriter> write) in Parts.Where(part => parts.Contains(part.Name)))
            {
                write(gym, output);
            }
        }
    }
}
