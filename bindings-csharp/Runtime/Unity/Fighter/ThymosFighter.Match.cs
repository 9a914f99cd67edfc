#nullable enable
using System;

namespace Thymos.Unity
{
    // Matches, rounds and reports.
    public sealed partial class ThymosFighter
    {
        private bool roundHasReports;
        private bool roundIsOver;
        private double roundTime;

        // What happened while the component could not run.
        private bool matchIsDue;
        private bool roundIsDue;
        private bool isResuming;

        /// <summary>Whom the match is against, or an empty string for a stranger.</summary>
        public string Opponent { get; private set; } = "";

        /// <summary>Starts a new match against a stranger. Feelings are forgotten; the memory and the edge stay.</summary>
        public void BeginMatch() => BeginMatch("");

        /// <summary>Starts a new match against a named opponent, whom a profile with a memory will know again.</summary>
        public void BeginMatch(string opponent)
        {
            Opponent = AsInALog(opponent);
            NextMatch();
            Refresh();
        }

        /// <summary>Starts the next round, in which the observation's time begins again.</summary>
        public void BeginRound()
        {
            NextRound();
            Refresh();
        }

        /// <summary>Takes one frame of the fight and returns the options. Reports between rounds are ignored.</summary>
        public AiOptions Report(in Observation observation) => Report(observation, default);

        /// <summary>The same, with what else the game knows: meters, corners, the move that hit, reserves and the match's length.</summary>
        public AiOptions Report(in Observation observation, in MatchContext context)
        {
            FollowProfile();
            if (Fighter != null && isResuming)
            {
                Resume(observation.Time);
            }
            if (Fighter == null || roundIsOver)
            {
                return Options;
            }
            try
            {
                options = Fighter.Update(observation, context);
            }
            catch (ThymosException exception)
            {
                Refused("a report", exception);
                return Options;
            }
            Record(observation, context);
            (roundHasReports, roundTime) = (true, observation.Time);

            outlook = Fighter.Outlook;
            NoteBeliefs(Fighter, from: 0, outlook.BeliefCount);
            if (outlook.CueEventCount > 0)
            {
                cues.NoteEvents(Fighter);
                cues.Read(Fighter);
            }
            if (earlyBeliefs.Count > 0)
            {
                RaiseEarlyBeliefs(Fighter);
                Refresh();
            }
            else
            {
                Announce();
            }
            return options;
        }

        /// <summary>Ends the round and returns the options. A second ending, or one before any report, is ignored.</summary>
        public AiOptions EndRound(RoundResult result)
        {
            CloseRound(result);
            Refresh();
            return options;
        }

        /// <summary>Abandons any unfinished round and finishes the recording. Feelings stay, for a victory screen.</summary>
        public void EndMatch()
        {
            CloseRound(RoundResult.Abandoned);
            recorder.EndMatch();
            Refresh();
        }

        private void NextMatch()
        {
            recorder.EndMatch();
            (recordingIsDue, matchIsDue) = (true, Fighter == null);
            RecentBeliefs.Clear();
            OpenRound();
            try
            {
                Fighter?.BeginMatch(Opponent);
            }
            catch (Exception exception) when (Complaints.IsRefusal(exception))
            {
                Refused("an opponent's name", exception);
                Fighter?.BeginMatch(Opponent = "");
            }
        }

        private void NextRound()
        {
            if (Fighter == null)
            {
                roundIsDue = true;
                return;
            }

            // A round without reports is not in a recording, so it must not count here either.
            if (roundHasReports)
            {
                CloseRound(RoundResult.Abandoned);
                Fighter.BeginRound();
            }
            OpenRound();
        }

        private void OpenRound()
        {
            roundHasReports = roundIsOver = roundIsDue = isResuming = false;
            earlyBeliefs.Clear();
        }

        private void CloseRound(RoundResult result)
        {
            if (Fighter == null || roundIsOver || !roundHasReports)
            {
                return;
            }
            try
            {
                int earlierBeliefs = Fighter.Outlook.BeliefCount;
                Fighter.EndRound(result);
                recorder.EndRound(result);
                (roundIsOver, isResuming) = (true, false);
                NoteBeliefs(Fighter, earlierBeliefs, Fighter.Outlook.BeliefCount);
                cues.NoteEvents(Fighter);
            }
            catch (ThymosException exception)
            {
                Refused("a round's result", exception);
            }
        }

        /// <summary>Brings a fighter that has just been restored up to date with the calls that it missed.</summary>
        private void CatchUp()
        {
            isResuming = roundHasReports;
            if (matchIsDue)
            {
                NextMatch();
            }
            else if (roundIsDue)
            {
                NextRound();
            }
        }

        // Rounds may have come and gone untold while the component was disabled. If the clock allows, the old one goes on.
        private void Resume(double time)
        {
            isResuming = false;
            if (roundIsOver || time < roundTime || time > roundTime + Limits.MaxReportGapSeconds)
            {
                NextRound();
            }
        }
    }
}
