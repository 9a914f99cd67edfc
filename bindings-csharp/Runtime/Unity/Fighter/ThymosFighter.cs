#nullable enable
using System;
using UnityEngine;
using UnityEngine.Events;

namespace Thymos.Unity
{
    /// <summary>
    /// A fighter with feelings. Call <see cref="Report"/> on each frame of play and hand the options to your AI.
    /// It never throws into the game: a problem is one Console message, and while the component is disabled or
    /// cannot run, the options are the <see cref="Baseline"/>.
    /// </summary>
    [AddComponentMenu("Thymos/Thymos Fighter")]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(-100)] // Ready before the Awake of a script that feeds it.
    public sealed partial class ThymosFighter : MonoBehaviour
    {
        [SerializeField, Tooltip("The personality: a built-in one, or a .thymos asset.")]
        private ProfileChoice profile;

        [SerializeField, Tooltip("Write each match to a CSV file for `thymos fight`. Starts with the next match.")]
        private bool recordMatches;

        [SerializeField, Tooltip("Where recordings go. A relative path starts at Application.persistentDataPath.")]
        private string recordingFolder = "Thymos";

        [SerializeField]
        private UnityEvent<Emotion> dominantEmotionChanged = new();

        [SerializeField]
        private UnityEvent calmed = new();

        [SerializeField]
        private UnityEvent<Style> styleChanged = new();

        private readonly Complaints complaints = new();
        private readonly MatchRecorder recorder = new();
        private readonly FighterBeliefId[] raised = new FighterBeliefId[32];
        private AiOptions? hostBaseline;
        private Emotion? dominantEmotion;
        private Style? announcedStyle;
        private bool matchHasReports;
        private bool roundHasReports;
        private bool roundIsOver;
        private bool roundIsDue;
        private bool isResuming;
        private double roundTime;

        /// <summary>Invoked with the new strongest emotion.</summary>
        public UnityEvent<Emotion> DominantEmotionChanged => dominantEmotionChanged;

        /// <summary>Invoked when there stops being a dominant emotion.</summary>
        public UnityEvent Calmed => calmed;

        /// <summary>Invoked with the new behaviour style.</summary>
        public UnityEvent<Style> StyleChanged => styleChanged;

        /// <summary>Whether each match is written to a file. A change takes effect at a match's first report.</summary>
        public bool RecordMatches
        {
            get => recordMatches;
            set => recordMatches = value;
        }

        /// <summary>Where recordings go. A relative path starts at <c>Application.persistentDataPath</c>.</summary>
        public string RecordingFolder
        {
            get => recordingFolder;
            set => recordingFolder = value;
        }

        /// <summary>The file of the latest recording, or null. It is complete after <see cref="EndMatch"/>.</summary>
        public string? RecordingPath => recorder.Path;

        /// <summary>The 11 options as they stand.</summary>
        public AiOptions Options => Fighter?.Options ?? Baseline;

        /// <summary>The options of a calm fighter: the profile's, until you set your game's own.</summary>
        public AiOptions Baseline
        {
            get => hostBaseline ?? profileBaseline;
            set
            {
                try
                {
                    if (Fighter != null && hostBaseline != value)
                    {
                        Fighter.Baseline = value;
                    }
                    hostBaseline = value;
                }
                catch (ThymosException exception)
                {
                    Refused("a baseline", exception);
                }
            }
        }

        /// <summary>The strongest emotion, or null when the fighter is calm.</summary>
        public Emotion? DominantEmotion => dominantEmotion;

        internal RecentBeliefs RecentBeliefs { get; } = new();

        /// <summary>One emotion's intensity, from 0 to 1.</summary>
        public float GetEmotion(Emotion emotion) => IsKnown(emotion) ? Fighter?.GetEmotion(emotion) ?? 0 : 0;

        /// <summary>Fills as much of the span as there are emotions, in the order of <see cref="Emotion"/>.</summary>
        public void GetEmotions(Span<float> intensities)
        {
            Span<float> all = stackalloc float[Emotions.Count];
            all.Clear();
            Fighter?.GetEmotions(all);
            all.Slice(0, Math.Min(all.Length, intensities.Length)).CopyTo(intensities);
        }

        /// <summary>Starts a new match: feelings are forgotten and the fighter is ready for its first round.</summary>
        public void BeginMatch()
        {
            recorder.Dispose();
            matchHasReports = false;
            savedFeelings = null;
            Fighter?.Reset();
            RecentBeliefs.Clear();
            OpenRound();
            Announce();
        }

        /// <summary>Starts the next round, in which the observation's time begins again.</summary>
        public void BeginRound()
        {
            NextRound();
            Announce();
        }

        /// <summary>Takes one frame of the fight and returns the options. Reports between rounds are ignored.</summary>
        public AiOptions Report(in Observation observation)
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
                Fighter.Update(observation);
            }
            catch (ThymosException exception)
            {
                Refused("a report", exception);
                return Options;
            }
            Record(observation);
            matchHasReports = roundHasReports = true;
            roundTime = observation.Time;
            int count = Math.Min(Fighter.GetBeliefs(raised), raised.Length);
            for (int i = 0; i < count; i++)
            {
                RecentBeliefs.Add(raised[i], roundTime);
            }
            RaiseEarlyBeliefs(Fighter);
            Announce();
            return Options;
        }

        /// <summary>Ends the round and returns the options. A second ending, or one before any report, is ignored.</summary>
        public AiOptions EndRound(RoundResult result)
        {
            CloseRound(result);
            Announce();
            return Options;
        }

        /// <summary>Abandons any unfinished round and finishes the recording. Feelings stay, for a victory screen.</summary>
        public void EndMatch()
        {
            EndRound(RoundResult.Abandoned);
            recorder.Dispose();
        }

        private static bool IsKnown(Emotion emotion) => (uint)emotion < Emotions.Count;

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
                Fighter.EndRound(result);
                recorder.EndRound(result);
                (roundIsOver, isResuming) = (true, false);
            }
            catch (ThymosException exception)
            {
                Refused("a round's result", exception);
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

        // Rounds may have come and gone while the component was disabled. If the clock allows, the old one goes on.
        private void Resume(double time)
        {
            isResuming = false;
            if (roundIsOver || time < roundTime || time > roundTime + Limits.MaxReportGapSeconds)
            {
                NextRound();
            }
        }

        private void Record(in Observation observation)
        {
            if (recordMatches && !matchHasReports)
            {
                recorder.Start(Application.persistentDataPath, recordingFolder, name, LiveProfile!.Text);
            }
            recorder.Write(observation, Baseline, beginsRound: !roundHasReports);
        }

        private void Refused(string what, ThymosException exception)
        {
            complaints.Once(what, $"\"{name}\" ignored {what}: {exception.Message}", this);
        }

        // Always a caller's last step: a listener may call back in, or disable the component.
        private void Announce()
        {
            Listeners.NotifyOfChange(ref dominantEmotion, Fighter?.DominantEmotion, dominantEmotionChanged, calmed, this);

            Style style = Options.BehaviorStyle;
            Style previous = announcedStyle ?? Baseline.BehaviorStyle;
            announcedStyle = style;
            if (style != previous)
            {
                Listeners.Notify(styleChanged, style, this);
            }
        }
    }
}
