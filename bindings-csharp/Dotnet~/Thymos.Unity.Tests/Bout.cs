namespace Thymos.Unity.Tests
{
    /// <summary>Frames of a fight, for a test to report.</summary>
    internal static class Bout
    {
        public const string Taunt = "[beliefs.taunt]\ncause = \"opponent\"\nemotions = { anger = 0.2 }\n";

        public const string Forgetful = "rounds.keep_emotions = false\n";

        public static Observation At(double time, double npc = 100, double opponent = 100) => new()
        {
            Time = time,
            NpcHealth = npc,
            NpcMaxHealth = 100,
            OpponentHealth = opponent,
            OpponentMaxHealth = 100,
        };

        /// <summary>A fighter that has just taken a heavy blow.</summary>
        public static ThymosFighter Hurt(ProfileChoice profile = default)
        {
            ThymosFighter fighter = Scene.Add<ThymosFighter>("Boss", ("profile", profile));
            fighter.Report(At(0));
            fighter.Report(At(1, npc: 60));
            return fighter;
        }
    }
}
