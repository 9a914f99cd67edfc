#nullable enable
using System;

namespace Thymos.Unity
{
    // The native fighter's lifetime, its profile, and tuning during Play.
    // It exists only between OnEnable and OnDisable. Unity sends OnDisable before it destroys the component, leaves
    // Play mode or reloads scripts, so nothing native outlives any of those.
    public sealed partial class ThymosFighter
    {
        private readonly float?[] held = new float?[Emotions.Count];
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
        /// The engine's fighter, for explanations and snapshots; null while the component is disabled or cannot run.
        /// The component owns it, and does not record changes made through it.
        /// </summary>
        public Fighter? Fighter { get; private set; }

        /// <summary>False while the component is disabled, the profile is broken or the native library is missing.</summary>
        public bool IsRunning => Fighter != null;

        /// <summary>Why the profile or the library last failed to load; null if all is well.</summary>
        [field: NonSerialized] // A script reload would turn null into an empty error.
        public string? Error { get; private set; }

        /// <summary>The profile in use, with any tuning.</summary>
        internal Profile? LiveProfile { get; private set; }

        internal bool HasUnsavedTuning { get; private set; }

        /// <summary>Holds an emotion at an intensity from 0 to 1, to see what it does. Holds are not recorded.</summary>
        public void HoldEmotion(Emotion emotion, float intensity)
        {
            if (Fighter == null)
            {
                return;
            }
            try
            {
                Fighter.HoldEmotion(emotion, intensity);
                held[(int)emotion] = intensity;
            }
            catch (ThymosException exception)
            {
                Refused("a hold", exception);
            }
            Announce();
        }

        /// <summary>Lets a held emotion move again.</summary>
        public void ReleaseEmotion(Emotion emotion)
        {
            if (IsKnown(emotion) && held[(int)emotion] != null)
            {
                held[(int)emotion] = null;
                Fighter?.ReleaseEmotion(emotion);
                Announce();
            }
        }

        internal float? GetHold(Emotion emotion) => held[(int)emotion];

        /// <summary>Changes one setting of the live profile. Throws, for the Inspector to show, if it is refused.</summary>
        internal void Tune(string key, double value)
        {
            if (LiveProfile != null)
            {
                Use(LiveProfile.WithSetting(key, value));
                HasUnsavedTuning = true;
            }
        }

        /// <summary>Loads the chosen profile afresh, dropping any tuning.</summary>
        internal void Reload()
        {
            bool isEdit = Fighter != null && triedProfile.IsSameAs(profile);
            triedProfile = profile;
            triedText = profile.AssetText;
            try
            {
                Use(profile.Load());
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
        }

        private void OnEnable()
        {
            isEnabled = true;
            Reload();
        }

        private void Update() => FollowProfile();

        private void OnDisable()
        {
            isEnabled = false;
            Stop();
        }

        // With scene reload off, the next Play session uses this very object.
        private void OnDestroy()
        {
            (savedFeelings, hostBaseline, announcedStyle, Error) = (null, null, null, null);
            matchHasReports = false;
            complaints.Forget();
        }

        private void FollowProfile()
        {
            if (isEnabled && !(triedProfile.IsSameAs(profile) && triedText == profile.AssetText))
            {
                Reload();
            }
        }

        /// <summary>Takes ownership of the profile, even when it throws.</summary>
        private void Use(Profile next)
        {
            try
            {
                if (Fighter == null)
                {
                    Begin(new Fighter(next));
                }
                else
                {
                    Fighter.SetProfile(next);
                }
            }
            catch (ThymosException)
            {
                next.Dispose();
                throw;
            }
            LiveProfile?.Dispose();
            LiveProfile = next;
            profileBaseline = next.Baseline;
            RecentBeliefs.Clear();
            ownBeliefs.Clear();
        }

        private void Begin(Fighter fighter)
        {
            Fighter = fighter;
            bool isRestored = savedFeelings is { Length: > 0 } && TryLoad(fighter, savedFeelings);
            savedFeelings = null;
            isResuming = roundHasReports;
            if (!isRestored)
            {
                OpenRound();
            }
            else if (roundIsDue)
            {
                NextRound();
            }
            if (hostBaseline is AiOptions baseline)
            {
                hostBaseline = null;
                Baseline = baseline;
            }
        }

        private static bool TryLoad(Fighter fighter, byte[] save)
        {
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
            recorder.Dispose();
            for (int i = 0; i < held.Length; i++)
            {
                held[i] = null;
                Fighter.ReleaseEmotion((Emotion)i);
            }
            savedFeelings = Fighter.Save();
            Fighter.Dispose();
            LiveProfile?.Dispose();
            (Fighter, LiveProfile, dominantEmotion) = (null, null, null);
            RecentBeliefs.Clear();
        }
    }
}
