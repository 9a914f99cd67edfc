using System.IO;
using static System.FormattableString;
using static Thymos.Sample.Table;

namespace Thymos.Sample
{
    /// <summary>The study's figures as two tables.</summary>
    internal sealed class StudyReport
    {
        private readonly int matches;
        private readonly ulong firstSeed;

        private readonly Table overall = new(2, "Player", "Profile", "Wins %", "Against off", "Attacks/min", "Blocking %", "Combos %", "Surprises %");
        private readonly Table byLead = new(2, "Player", "Profile", "Attacks/min ahead", "behind", "change", "Blocking % ahead", "behind", "change");

        public StudyReport(int matches, ulong firstSeed)
        {
            this.matches = matches;
            this.firstSeed = firstSeed;
        }

        public void Add(string player, string profile, Series series, Series? off)
        {
            Estimate wins = series.WinRate;
            overall.Add(new[]
            {
                player,
                profile,
                Invariant($"{100 * wins.Value:0.0} ({100 * wins.Low:0.0}-{100 * wins.High:0.0})"),
                off == null ? "" : Change(series.WinRateOver(off), 100),
                Figure(series.AttackRate, 1),
                Figure(series.Blocking, 100),
                Figure(series.Combos, 100),
                Figure(series.Surprises, 100),
            });
            byLead.Add(new[]
            {
                player,
                profile,
                Figure(series.AttackRateAhead, 1),
                Figure(series.AttackRateBehind, 1),
                Change(series.AttackRateSwing, 1),
                Figure(series.BlockingAhead, 100),
                Figure(series.BlockingBehind, 100),
                Change(series.BlockingSwing, 100),
            });
        }

        public void Write(TextWriter output)
        {
            output.WriteLine(Invariant($"{matches} matches a row, from seed {firstSeed}, with 95% confidence intervals."));
            output.WriteLine("The AI is a stand-in for UFE's and the players are scripts. This is no study of human players.");
            overall.Write(output);
            byLead.Write(output);
        }
    }
}
