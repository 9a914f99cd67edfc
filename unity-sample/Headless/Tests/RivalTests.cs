// In the closed loop, the rival's mindsets show in its play on both AIs. docs/study.md has the full figures.

using System;
using System.Globalization;
using System.Linq;
using TestKit;

namespace Thymos.Sample.Tests
{
    internal static class RivalTests
    {
        private const int Attacks = 4;
        private const int Guard = 5;
        private const int FromPlay = 2;
        private const int FromLead = 3;

        [Test]
        private static void ItsMindsetsArePlainFromItsPlayAndNotOnlyFromTheLead()
        {
            string[][] rows = Shell.Sparring("rivals", "rival", "--parts=mindsets", "--matches=40").Split('\n')
                .Select(line => line.Split('|', StringSplitOptions.RemoveEmptyEntries).Select(cell => cell.Trim()).ToArray())
                .ToArray();
            foreach (string ai in Ais.Names)
            {
                double Figure(string label, int column) => double.Parse(
                    rows.Single(row => row.Length > column && row[0] == ai && row[1] == label)[column], CultureInfo.InvariantCulture);

                Check.That(Figure("furious", Attacks) > 1.4 * Figure("afraid", Attacks), ai);
                Check.That(Figure("afraid", Guard) > 1.4 * Figure("furious", Guard), ai);
                Check.That(Figure("furious, afraid", FromPlay) >= 90, ai);

                const string Four = "confident, cocky, furious, afraid";
                Check.That(Figure(Four, FromPlay) >= 70 && Figure(Four, FromPlay) > Figure(Four, FromLead), ai);
            }
        }
    }
}
