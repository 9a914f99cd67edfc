using System;
using System.IO;

namespace Thymos.Sample
{
    /// <summary>The sample's game in a window of its own.</summary>
    internal static class PlayCommand
    {
        public static void Run(Arguments arguments, TextWriter output)
        {
            if (arguments.Profiles.Count > 1)
            {
                throw new ArgumentException("play takes one profile");
            }

            string? folder = arguments.Text("--record");
            using var rival = new LiveRival(arguments.Profiles.Count > 0 ? arguments.Profiles[0] : "rival", folder ?? "matches", output)
            {
                Records = folder != null,
            };
            ulong seed = arguments.Text("--seed") == null ? (ulong)DateTime.UtcNow.Ticks : arguments.Seed;
            var arcade = new Arcade(rival, arguments.Text("--answers") ?? "blind-test.csv", seed, arguments.Ai, arguments.Text("--player"));
            try
            {
                using var window = new Window("Thymos");
                window.Run(seconds =>
                {
                    rival.FollowFile(seconds);
                    arcade.Update(window, seconds);
                    arcade.Draw(window);
                });
            }
            catch (DllNotFoundException exception)
            {
                throw new IOException("raylib was not found; start the game with `cargo xtask play`, which builds it", exception);
            }
        }
    }
}
