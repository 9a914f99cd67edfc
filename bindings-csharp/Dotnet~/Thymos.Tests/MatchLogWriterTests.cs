// A recorded match replays in the `thymos` command to exactly the options that the game saw.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using TestKit;
using static Thymos.Tests.Fixtures;

namespace Thymos.Tests
{
    public static class MatchLogWriterTests
    {
        [Test]
        public static void ALogWithBaselinesReplaysExactly() => RecordAndReplay(withBaseline: true);

        [Test]
        public static void ALogWithoutBaselinesReplaysExactly() => RecordAndReplay(withBaseline: false);

        [Test]
        public static void EventsAndTheResultJoinTheLastRowInAnyCulture()
        {
            CultureInfo culture = CultureInfo.CurrentCulture;
            var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            commas.NumberFormat.NumberDecimalSeparator = ",";
            CultureInfo.CurrentCulture = commas;
            var text = new StringWriter();
            using (var log = new MatchLogWriter(text))
            {
                log.Write(Seen(0.5, 100, 90));
                log.AddEvent("taunt");
                log.AddEvent("a \"big\", bad one");
                log.EndRound(RoundResult.WonPoints);
                log.BeginRound();
                log.Write(Seen(0, 100, 100));
                log.AddEvent("=1+1");
            }
            CultureInfo.CurrentCulture = culture;
            string[] expected =
            {
                "1,0.5,100,100,90,100,99,98.5,normal,normal,,\"taunt|a \"\"big\"\", bad one\",won-points",
                "2,0,100,100,100,100,99,99,normal,normal,,\" =1+1\",",
                "",
            };
            Check.SequenceEqual(expected, text.ToString().Split('\n').Skip(1));
        }

        [Test]
        public static void ALogWithEveryColumnHoldsMatchesAndIsFlushedDuringPlay()
        {
            using var file = new MemoryStream();
            string[] Rows() => System.Text.Encoding.UTF8.GetString(file.ToArray()).Split('\n');
            using var log = new MatchLogWriter(new StreamWriter(file), LogColumns.All);
            log.BeginMatch("Zoë");
            log.WriteWith(Seen(0, 100, 100), new MatchContext { RoundsToWin = 2, NpcMeter = 0.1f, OpponentMove = 7 });
            log.Write(Seen(0.25, 100, 100));
            Check.Equal("1,0,100,100,100,100,99,99,normal,normal,,,,,,,,,,,,,,,1,\"Zoë\",2,0.1,0,,7,0,0", Rows()[1]);

            log.BeginMatch("");
            log.SetBaseline(new AiOptions { Aggressiveness = 0.3f });
            log.Write(Seen(0, 100, 100));
            log.EndRound(RoundResult.Draw);
            Check.Equal("2,0,100,100,100,100,99,99,normal,normal,,,draw,0,0,0.3,0,0,3,0,0,0,0,0,2,,0,0,0,,,0,0", Rows()[3]);
        }

        [Test]
        public static void WhatWouldSpoilTheLogIsRefused()
        {
            var log = new MatchLogWriter(TextWriter.Null);
            Check.Throws<InvalidOperationException>(() => log.AddEvent("taunt"));
            log.Write(Seen(0, 100, 100));
            Check.Throws<InvalidOperationException>(() => log.Write(Seen(1, 100, 100), default));
            Check.Throws<ArgumentException>(() => log.AddEvent("a|b"));
            Check.Throws<ArgumentOutOfRangeException>(() => log.Write(new Observation { Attack = (AttackResult)9 }));
            log.EndRound(RoundResult.Draw);
            Check.Throws<InvalidOperationException>(() => log.Write(Seen(1, 100, 100)));
            log.Dispose();
            log.Dispose();
            Check.Throws<ObjectDisposedException>(log.BeginRound);
        }

        [Test]
        public static void ARowMakesNoGarbage()
        {
            using var log = new MatchLogWriter(new StreamWriter(Stream.Null));
            log.Write(Seen(0, 100, 100), default);
            log.AddEvent("taunt");
            Check.NoAllocation(() =>
            {
                log.Write(Seen(1 / 60.0, 99.5, 100), new AiOptions { Aggressiveness = 0.3f });
                log.AddEvent("taunt");
            });
        }

        private static void RecordAndReplay(bool withBaseline)
        {
            string logFile = Path.GetTempFileName(), profileFile = Path.GetTempFileName();
            try
            {
                File.WriteAllText(profileFile, Taunting);
                List<AiOptions> played = Record(logFile, withBaseline);
                string command = Environment.GetEnvironmentVariable("THYMOS_CLI");
                string[] rows = Output(new ProcessStartInfo(command, $"fight \"{logFile}\" --profile \"{profileFile}\" --json"))
                    .Split('\n', StringSplitOptions.RemoveEmptyEntries);
                Check.SequenceEqual(played, rows.Select(ParseOptions));
            }
            finally
            {
                File.Delete(logFile);
                File.Delete(profileFile);
            }
        }

        private static List<AiOptions> Record(string file, bool withBaseline)
        {
            var played = new List<AiOptions>();
            using Fighter fighter = NewFighter();
            using var log = new MatchLogWriter(new StreamWriter(file));
            AiOptions baseline = fighter.Baseline;
            foreach (RoundResult result in new[] { RoundResult.LostKo, RoundResult.Abandoned, RoundResult.WonPoints })
            {
                fighter.BeginRound();
                log.BeginRound();
                for (int frame = 0; frame < 200; frame++)
                {
                    Observation seen = Seen(frame / 30.0, 100 - (frame / 20 * 9.7), 100 - (frame / 30 * 7.1));
                    seen.NpcState = (FighterState)(frame / 7 % 4);
                    seen.Attack = frame % 10 == 9 ? (AttackResult)(frame / 10 % 4) : AttackResult.None;
                    if (withBaseline)
                    {
                        baseline.RuleCompliance = frame / 201f;
                        fighter.Baseline = baseline;
                        log.Write(seen, baseline);
                    }
                    else
                    {
                        log.Write(seen);
                    }
                    fighter.Update(seen);
                    if (frame % 50 == 25)
                    {
                        fighter.Raise(fighter.FindBelief("taunt"));
                        log.AddEvent("taunt");
                    }
                    played.Add(fighter.Options);
                }
                played[^1] = fighter.EndRound(result);
                log.EndRound(result);
            }
            return played;
        }

        private static AiOptions ParseOptions(string row)
        {
            AiOptions options = default;
            for (AiOption option = 0; (int)option < AiOptions.Count; option++)
            {
                string value = Regex.Match(row, $"\"{option.Name()}\": ?([^,}}]+)").Groups[1].Value;
                options[option] = bool.TryParse(value, out bool on)
                    ? (on ? 1 : 0)
                    : float.Parse(value, CultureInfo.InvariantCulture);
            }
            return options;
        }
    }
}
