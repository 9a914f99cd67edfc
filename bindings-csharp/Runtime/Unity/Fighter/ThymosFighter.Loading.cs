#nullable enable
using System;

namespace Thymos.Unity
{
    // The native fighter's lifetime and its profile.
    // It exists only between OnEnable and OnDisable. Unity sends OnDisable before it destroys the component, leaves
    // Play mode or reloads scripts, so nothing native outlives any of those.
    public sealed partial class ThymosFighter
    {
        private AiOptions profileBaseline = new()
        {
            // UFE's defaults stand in until a profile has loaded.
            TimeBetweenActions = 0.05f,
            Aggressiveness = 0.5f,
            RuleCompliance = 0.9f,
            ComboEfficiency = 1,
            BehaviorStyle = Style.Balanced,
            InputWhenBlocking = true,
            InputWhenStunned = true,
            AttackWhenEnemyIsBlocking = true,
        };

        private bool isEnabled;
        private ProfileChoice triedProfile;
        private string? triedText;
        private float? triedTarget;
        private byte[]? savedFeelings;

        /// <summary>The personality. Changing it keeps the fighter's feelings.</summary>
        public ProfileChoice Profile
        {
            get => profile;
            set
            {
                profile = value;
                FollowProfile();
            }
        }

        /// <summary>
        /// The share of rounds, from 0 to 1, that the CPU should win. Between rounds its edge then moves toward that.
        /// Null leaves it to the profile, and no built-in one has a target.
        /// </summary>
        public float? FairnessTarget
        {
            get => playsFair ? fairnessTarget : null;
            set
            {
                if (value is float target && target is not (>= 0 and <= 1))
                {
                    complaints.Once(nameof(FairnessTarget), FormattableString.Invariant($"\"{name}\" ignored a FairnessTarget of {target}: it must be from 0 to 1."), this);
                    return;
                }
                (playsFair, fairnessTarget) = (value != null, value ?? fairnessTarget);
                FollowProfile();
            }
        }

        /// <summary>
        /// The engine's fighter, for explanations and snapshots; null while the component is disabled or cannot run.
        /// The component owns it, and does not record changes made through it.
        /// </summary>
        public Fighter? Fighter { get; private set; }

        /// <summary>False while the component is disabled, the profile is broken or the native library is missing.</summary>
        public override bool IsRunning => Fighter != null;

        /// <summary>Why the profile or the library last failed to load; null if all is well.</summary>
        [field: NonSerialized] // A script reload would turn null into an empty error.
        public string? Error { get; private set; }

        /// <summary>The profile in use, with any tuning but without <see cref="FairnessTarget"/>.</summary>
        internal Profile? LiveProfile { get; private set; }

        /// <summary>Loads the chosen profile afresh, dropping any tuning.</summary>
        internal void Reload()
        {
            bool isEdit = Fighter != null && triedProfile.IsSameAs(profile);
            triedProfile = profile;
            triedText = profile.AssetText;
            try
            {
                Use(profile.Load());
                CloseLink();
                HasUnsavedTuning = false;
                Complaints.Shared.Forget(Error ?? "");
                Error = null;
            }
            catch (ThymosException exception)
            {
                Error = exception.Message;

                // The importer has reported a file that broke during Play; its last good version plays on.
                if (!isEdit)
                {
                    Stop();
                    Complaints.Shared.Once(Error, $"\"{name}\" plays without emotions, as profile \"{profile.Name}\" did not load. {Error}", this);
                }
            }
            if (Fighter != null)
            {
                Refresh();
            }
        }

        private void OnEnable()
        {
            isEnabled = true;
            Reload();
        }

        private void Update()
        {
            FollowProfile();
            FollowLink();
        }

        private void OnDisable()
        {
            isEnabled = false;
            Stop();
        }

        // With scene reload off, the next Play session uses this very object.
        private void OnDestroy()
        {
            (savedFeelings, hostBaseline, announcedStyle, Error) = (null, null, null, null);
            (Opponent, announcedMindset, recordingIsDue, matchIsDue) = ("", Mindset.Calm, true, false);
            OpenRound();
            complaints.Forget();
        }

        private void FollowProfile()
        {
            if (isEnabled && !(triedProfile.IsSameAs(profile) && triedText == profile.AssetText))
            {
                Reload();
            }
            else if (LiveProfile != null && !Nullable.Equals(triedTarget, FairnessTarget))
            {
                try
                {
                    Play(LiveProfile);
                }
                catch (ThymosException exception)
                {
                    Refused("a fairness target", exception);
                }
            }
        }

        /// <summary>Takes ownership of the profile, even when it throws.</summary>
        private void Use(Profile next)
        {
            try
            {
                Play(next);
            }
            catch (ThymosException)
            {
                next.Dispose();
                throw;
            }
            LiveProfile?.Dispose();
            LiveProfile = next;
            profileBaseline = next.Baseline;
        }

        private void Play(Profile chosen)
        {
            triedTarget = FairnessTarget;

            // Through decimal, so that a recording's profile says 0.6 and not 0.6000000238418579.
            using Profile? fair = triedTarget is float target and >= 0 and <= 1 ? chosen.WithSetting("fairness.target", (double)(decimal)target) : null;
            if (Fighter == null)
            {
                Begin(new Fighter(fair ?? chosen));
            }
            else
            {
                Fighter.SetProfile(fair ?? chosen);
            }
            RecentBeliefs.Clear();
            ownBeliefs.Clear();
            cues.Learn(Fighter!);
        }

        private void Begin(Fighter fighter)
        {
            Fighter = fighter;
            if (!TryLoad(fighter, savedFeelings))
            {
                OpenRound();
            }
            savedFeelings = null;
            CatchUp();
            if (hostBaseline is AiOptions baseline)
            {
                hostBaseline = null;
                Baseline = baseline;
            }
        }

        private static bool TryLoad(Fighter fighter, byte[]? save)
        {
            if (save is not { Length: > 0 })
            {
                return false;
            }
            try
            {
                fighter.Load(save);
                return true;
            }
            catch (ThymosException)
            {
                // Scripts were reloaded with a release that cannot read it: start calm.
                return false;
            }
        }

        private void Stop()
        {
            if (Fighter == null)
            {
                return;
            }
            if (roundHasReports && !roundIsOver)
            {
                recorder.EndRound(RoundResult.Abandoned);
            }
            recorder.EndMatch();
            recorder.StartAfresh();
            CloseLink();
            for (int i = 0; i < held.Length; i++)
            {
                held[i] = null;
                Fighter.ReleaseEmotion((Emotion)i);
            }
            savedFeelings = Fighter.Save();
            Fighter.Dispose();
            LiveProfile?.Dispose();
            (Fighter, LiveProfile, announcedEmotion) = (null, null, null);
            (options, outlook) = (Baseline, default);
            RecentBeliefs.Clear();
            cues.Read(null);
            cues.Show(this);
        }
    }
}
