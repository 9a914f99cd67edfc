// The headless commands do what the README says, and refuse bad input with its cause.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using TestKit;

namespace Thymos.Sample.Tests
{
    internal static class CommandTests
    {
        [Test]
        private static void ALogReplaysToTheOptionsThatTheAiFoughtWith()
        {
            using var shell = new Shell();
            string log = shell.File("match.csv");
            Check.Contains("Round 2: the AI ", Shell.Sparring("match", "hothead", "--player", "turtle", "--seed=7", "--log", log));

            using Profile profile = Profile.BuiltIn("hothead");
            using var mind = new FighterMind(profile);
            var witness = new Witness(mind);
            Match.Against("turtle", witness, seed: 7).PlayOut();

            IEnumerable<float> replayed = Regex.Matches(Shell.Thymos("fight", log, "--profile", "hothead", "--json"), "\"aggressiveness\": ?([0-9.]+)")
                .Select(found => float.Parse(found.Groups[1].Value, CultureInfo.InvariantCulture));
            Check.SequenceEqual(witness.Aggressiveness, replayed);
        }

        [Test]
        private static void TheBuiltInMatchIsTheDefaultOne()
        {
            using var shell = new Shell();
            Shell.Sparring("match", "--log", shell.File("match.csv"));
            Check.That(
                File.ReadAllText(shell.File("match.csv")) == File.ReadAllText(Repo.Path("cli/assets/match.csv")),
                "play has changed, so run `cargo xtask dotnet Sparring -- match --log cli/assets/match.csv` and repeat docs/study.md");
        }

        [Test]
        private static void AStudyRepeatsInAnyLocaleAndShowsProgress()
        {
            string[] args = { "study", "timid", "--matches", "4" };
            using var errors = new StringWriter();
            using var output = new StringWriter();
            CultureInfo culture = CultureInfo.CurrentCulture;
            CultureInfo.CurrentCulture = new CultureInfo("") { NumberFormat = { NumberDecimalSeparator = "," } };
            int exitCode = Sample.Program.Run(args, output, errors);
            CultureInfo.CurrentCulture = culture;

            Check.Equal(0, exitCode);
            Check.Equal(Shell.Sparring(args), output.ToString());
            Check.Contains("#] 24 of 24 matches", errors.ToString());
            Check.Equal(12, Regex.Matches(output.ToString(), @"\| (rushdown|turtle|runaway) +\| (off|timid) ").Count, "rows");
        }

        [Test]
        private static void AFileIsComparedWithItsOwnBaselineWhichStrengthZeroEquals()
        {
            using var shell = new Shell();
            string file = shell.File("numb.thymos");
            File.WriteAllText(file, "extends = \"default\"\nstrength = 0\n[options.aggressiveness]\nbaseline = 0.8\n");
            string report = Shell.Sparring("study", "stoic", file, "--matches", "4");

            string[] numb = Shell.Row(report, "turtle", "numb.thymos");
            Check.Equal("0.0 +-0.0", numb[3]);
            Check.SequenceEqual(Shell.Row(report, "turtle", "off (numb.thymos)").Skip(4), numb.Skip(4));
            Check.That(Shell.Row(report, "turtle", "off")[4] != numb[4]);
        }

        [Test]
        private static void BadInputIsRefusedAndLeavesALogAlone()
        {
            using var shell = new Shell();
            (string log, string typo) = (shell.File("kept.csv"), shell.File("typo.thymos"));
            File.WriteAllText(log, "kept");
            File.WriteAllText(typo, "extends = \"default\"\nstrenght = 2\n");
            foreach ((string[] args, string cause) in new[]
            {
                (new[] { "spar" }, "choose match or study"),
                (new[] { "match", "hotted", "--log", log }, "neither a file nor one of default"),
                (new[] { "match", typo, "--log", log }, "typo.thymos: line 2"),
                (new[] { "match", "--player", "zoner", "--log", log }, "rushdown, turtle, runaway"),
                (new[] { "match", "timid", "stoic" }, "one profile"),
                (new[] { "match", "--seed", "-1", "--log", log }, "--seed takes a whole number"),
                (new[] { "match", "--log" }, "--log takes one value"),
                (new[] { "match", "--log", shell.File("nowhere/match.csv") }, "nowhere"),
                (new[] { "study", "--matches", "1" }, "from 2 to 100000"),
                (new[] { "match", "--ai", "neural", "--log", log }, "choose from fuzzy, table"),
                (new[] { "study", "--ai", "fuzzy,table" }, "one AI"),
                (new[] { "rivals", "--parts", "wins,luck" }, "--parts has no 'luck'"),
                (new[] { "study", "--log", log }, "no flag --log"),
            })
            {
                using var errors = new StringWriter();
                Check.Equal(1, Sample.Program.Run(args, TextWriter.Null, errors), cause);
                Check.Contains(cause, errors.ToString());
            }

            Check.Equal("kept", File.ReadAllText(log));
        }

        /// <summary>Notes one option for each row of a log, where a round's last row includes its ending.</summary>
        private sealed class Witness : IMind
        {
            private readonly IMind mind;

            public Witness(IMind mind)
            {
                this.mind = mind;
            }

            public List<float> Aggressiveness { get; } = new();

            public AiOptions Options => mind.Options;

            public Mindset Mindset => mind.Mindset;

            public void BeginMatch(string opponent) => mind.BeginMatch(opponent);

            public void BeginRound() => mind.BeginRound();

            public void Observe(in Observation observation, in MatchContext context)
            {
                mind.Observe(observation, context);
                Aggressiveness.Add(Options.Aggressiveness);
            }

            public void EndRound(RoundResult result)
            {
                mind.EndRound(result);
                Aggressiveness[^1] = Options.Aggressiveness;
            }
        }
    }
}
