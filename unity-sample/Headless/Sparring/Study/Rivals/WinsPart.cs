using System.IO;

namespace Thymos.Sample
{
    /// <summary>Whether emotions change who wins, or make rounds more one-sided.</summary>
    internal static class WinsPart
    {
        public static void Write(Gym gym, TextWriter output)
        {
            var table = new Table(3, "AI", "Profile", "Player", "Matches won %", "Against off", "Rounds won %", "Against off", "Routs %", "Against off");
            foreach (string ai in gym.Ais)
            {
                foreach ((string name, Profile profile) in gym.Profiles)
                {
                    foreach (string player in ScriptedPlayer.Names)
                    {
                        Series on = gym.WithEmotions(ai, player, profile);
                        Series off = gym.WithoutEmotions(ai, player, profile);
                        table.Add(
                            ai, name, player,
                            Table.Percent(on.WinRate.Value), Table.Change(on.WinRateOver(off), 100),
                            Table.Percent(on.RoundWinRate.Value), Table.Change(on.RoundWinRateOver(off), 100),
                            Table.Percent(on.Routs.Value), Table.Change(on.RoutsOver(off), 100));
                    }
                }
            }

            table.Write(output, "Wins, against the same baseline with emotions off. A rout is a round that ends with half a bar or more between the two.");
        }
    }
}
