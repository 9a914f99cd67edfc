using System;
using System.IO;

namespace Thymos.Sample
{
    /// <summary>The sample's fight with no Unity: the AI against you or scripted players.</summary>
    public static class Program
    {
        private const string Usage = @"Plays the sample's fight with no Unity. A PROFILE is a built-in name or a .thymos file.

cargo xtask play [PROFILE] [--ai NAME] [--record FOLDER] [--answers FILE.csv] [--player NAME] [--seed N]
    Opens the fight in a window. A profile's file is taken up again whenever it is saved.
    --record logs the matches, --answers is where the blind test writes, and --player fights in your place.
    Defaults: the profile rival, the AI fuzzy (or table), blind-test.csv.

cargo xtask dotnet Sparring -- match [PROFILE] [--player NAME] [--ai NAME] [--seed N] [--log FILE.csv]
    Plays one match, and can write its log for `thymos fight`.
    Defaults: the profile default, the player rushdown (or turtle, runaway), the AI fuzzy (or table), seed 1.

cargo xtask dotnet Sparring --release -- study [PROFILE...] [--ai NAME] [--matches N] [--seed N]
    Compares profiles with emotions off, against each player.
    Defaults: default and the four personalities, the AI fuzzy, 1000 matches each, from seed 1.

cargo xtask dotnet Sparring --release -- rivals [PROFILE...] [--parts A,B] [--ai A,B] [--matches N] [--seed N]
    Measures how well profiles with mindsets can be read. The parts are wins, mindsets, personalities,
    reader and fairness; mindsets and reader look at the first profile only.
    Defaults: rival and its four personalities, every part, both AIs, 200 matches each, from seed 1.";

        public static int Main(string[] args) => Run(args, Console.Out, Console.Error, redraws: !Console.IsErrorRedirected);

        /// <summary>Returns the exit code. <paramref name="redraws"/> says that the errors go to a terminal.</summary>
        public static int Run(string[] args, TextWriter output, TextWriter errors, bool redraws = false)
        {
            try
            {
                if (args.Length == 0 || Array.Exists(args, arg => arg is "--help" or "-h"))
                {
                    output.WriteLine(Usage);
                }
                else if (args[0] == "play")
                {
                    PlayCommand.Run(new Arguments(args, "--ai", "--record", "--answers", "--player", "--seed"), output);
                }
                else if (args[0] == "match")
                {
                    MatchCommand.Run(new Arguments(args, "--player", "--ai", "--seed", "--log"), output);
                }
                else if (args[0] == "study")
                {
                    StudyCommand.Run(new Arguments(args, "--ai", "--matches", "--seed"), output, errors, redraws);
                }
                else if (args[0] == "rivals")
                {
                    RivalsCommand.Run(new Arguments(args, "--parts", "--ai", "--matches", "--seed"), output);
                }
                else
                {
                    throw new ArgumentException($"there is no command '{args[0]}'; choose match or study, rivals or play");
                }

                return 0;
            }
            catch (Exception exception) when (exception is ArgumentException or ThymosException or IOException or UnauthorizedAccessException)
            {
                errors.WriteLine($"error: {exception.Message}");
                return 1;
            }
        }
    }
}
