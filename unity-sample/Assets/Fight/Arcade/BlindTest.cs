#nullable enable
using System;
using System.IO;
using System.Text;
using static System.FormattableString;

namespace Thymos.Sample
{
    /// <summary>
    /// A player test. A coin decides whether each match has emotions, and afterwards the player says which it was and
    /// how much fun. The face, the barks and the meters would give the answer away, so only the play differs.
    /// </summary>
    public sealed class BlindTest
    {
        public const string Header = "time,profile,ai,emotions,guess,fun,player_rounds,ai_rounds";

        private const int MostFun = 5;

        private readonly IRival rival;
        private readonly string path;
        private readonly Dice coin;
        private (bool HasEmotions, bool IsFair) before;
        private bool? guess;
        private int answers;
        private string? failure;

        internal BlindTest(IRival rival, string path, Dice coin) => (this.rival, this.path, this.coin) = (rival, path, coin);

        public bool IsOn { get; private set; }

        /// <summary>Fairness is off meanwhile: it would help one kind of match and not the other.</summary>
        internal void Switch()
        {
            IsOn = !IsOn;
            before = IsOn ? (rival.HasEmotions, rival.IsFair) : before;
            (rival.HasEmotions, rival.IsFair) = (before.HasEmotions, before.IsFair && !IsOn);
        }

        internal void BeginMatch()
        {
            (guess, failure) = (null, null);
            if (IsOn)
            {
                rival.HasEmotions = coin.Chance(0.5);
            }
        }

        /// <summary>Takes the answers about a finished match. True once both are in the file.</summary>
        internal bool Read(IControls controls, Match match, string ai)
        {
            guess = controls.WasPressed(Control.Yes) ? true : controls.WasPressed(Control.No) ? false : guess;
            for (int fun = 1; fun <= MostFun && guess != null; fun++)
            {
                if (controls.WasPressed(Control.One + (fun - 1)))
                {
                    return TryAppend(Invariant(
                        $"{DateTime.UtcNow:s}Z,{AsText(rival.ProfileName)},{ai},{OnOrOff(rival.HasEmotions)},{OnOrOff(guess.Value)},{fun},{match.Ring.Player.RoundsWon},{match.Ring.Npc.RoundsWon}"));
                }
            }

            return false;
        }

        internal void Draw(ICanvas canvas)
        {
            canvas.Line(200, "Did that opponent have emotions?", Paint.Ink, 34);
            canvas.Line(256, guess == null ? "Y: yes     N: no" : guess.Value ? "You say yes." : "You say no.", Paint.Yellow, 26);
            if (guess != null)
            {
                canvas.Line(350, "How much fun was the match?", Paint.Ink, 34);
                canvas.Line(406, "1: none     2     3     4     5: a great deal", Paint.Yellow, 26);
            }

            canvas.Line(560, failure ?? Invariant($"{answers} answered so far, in {path}"), failure == null ? Paint.Faint : Paint.Red, 16);
        }

        private static string OnOrOff(bool isOn) => isOn ? "on" : "off";

        /// <summary>A name as a cell that a spreadsheet will neither split nor run.</summary>
        private static string AsText(string name) =>
            name.Length > 0 && Array.TrueForAll(name.ToCharArray(), letter => char.IsLetterOrDigit(letter) || letter == '-') && name[0] != '-'
                ? name
                : "\"" + (name.Length > 0 && char.IsLetterOrDigit(name[0]) ? "" : "'") + name.Replace("\"", "\"\"") + "\"";

        private bool TryAppend(string row)
        {
            try
            {
                Directory.CreateDirectory(Path.GetDirectoryName(Path.GetFullPath(path)));
                string earlier = File.Exists(path) ? File.ReadAllText(path) : "";
                if (earlier.Length > 0 && !earlier.StartsWith(Header, StringComparison.Ordinal))
                {
                    throw new IOException($"{path} holds something else. Move it.");
                }

                // An editor may have left the last row without its line's end.
                string start = earlier.Length == 0 ? Header + "\n" : earlier.EndsWith('\n') ? "" : "\n";
                File.AppendAllText(path, start + row + "\n", new UTF8Encoding(false));
                answers++;
                return true;
            }
            catch (Exception exception) when (exception is IOException or UnauthorizedAccessException)
            {
                failure = $"Not saved: {exception.Message} Then give the number again.";
                return false;
            }
        }
    }
}
