#nullable enable
using System;
using static System.FormattableString;

namespace Thymos.Sample
{
    /// <summary>The top of the page: health, guard, the score and the timer.</summary>
    internal static class ScoreView
    {
        private const float MeterWidth = 520;

        public static void Draw(ICanvas canvas, Match match, string npcName)
        {
            DrawSide(canvas, match.Ring.Player, "You", Paint.Blue);
            DrawSide(canvas, match.Ring.Npc, npcName, Paint.Orange);
            canvas.Line(10, Invariant($"{Math.Ceiling(match.TimeLeft)}"), Paint.Ink, 40);
        }

        /// <summary>How the round or the match ended; empty until it has.</summary>
        public static string Verdict(Match match)
        {
            if (match.IsOver)
            {
                bool isDrawn = match.Ring.Npc.RoundsWon == match.Ring.Player.RoundsWon;
                return isDrawn ? "The match is drawn." : match.NpcWon ? "The AI wins the match." : "You win the match.";
            }

            return match.Result switch
            {
                RoundResult.WonKo => "The AI wins by knockout",
                RoundResult.WonPoints => "The AI wins on points",
                RoundResult.LostKo => "You win by knockout",
                RoundResult.LostPoints => "You win on points",
                RoundResult.Draw => "Draw",
                _ => "",
            };
        }

        private static void DrawSide(ICanvas canvas, Boxer boxer, string name, Paint paint)
        {
            bool onRight = boxer.Facing < 0;
            float x = onRight ? Page.Width - Page.Margin - MeterWidth : Page.Margin;
            canvas.Bar(new Area(x, 20, MeterWidth, 26), (float)boxer.Health / Boxer.MaxHealth, paint, onRight);
            canvas.Bar(new Area(x, 50, MeterWidth, 6), (float)boxer.Guard / Boxer.MaxGuard, Paint.Faint, onRight);
            string score = Invariant($"{name}: {boxer.RoundsWon} of {Match.RoundsToWin} rounds");
            canvas.Text(new Area(x, 60, MeterWidth, 24), score, paint, 17, onRight ? Align.Right : Align.Left);
        }
    }
}
