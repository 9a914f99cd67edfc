#nullable enable
using System;

namespace Thymos.Unity
{
    // What outlasts a match: the record of each opponent, and the edge. These calls also work while disabled.
    public sealed partial class ThymosFighter
    {
        /// <summary>What the fighter remembers of an opponent, for a rematch line; null if they are strangers.</summary>
        public Rivalry? GetRivalry(string opponent) => WithMemory(AsInALog(opponent), static (fighter, name) => fighter.GetRivalry(name));

        /// <summary>Makes an opponent a stranger again.</summary>
        public void Forget(string opponent) => ChangeMemory(fighter => fighter.Forget(AsInALog(opponent)));

        /// <summary>Forgets every opponent and puts the edge back to 0, for a new player.</summary>
        public void ForgetAll() => ChangeMemory(fighter => fighter.ForgetAll());

        /// <summary>The memory and the edge, for your save game; null if the fighter has never run.</summary>
        public byte[]? SaveMemory() => Fighter?.Save() ?? (savedFeelings is { Length: > 0 } ? (byte[])savedFeelings.Clone() : null);

        /// <summary>
        /// Takes on what <see cref="SaveMemory"/> gave, and begins a new match. Returns false, and changes nothing,
        /// if that is refused.
        /// </summary>
        public bool LoadMemory(ReadOnlySpan<byte> save)
        {
            byte[] bytes = save.ToArray();
            bool isLoaded = ChangeMemory(fighter =>
            {
                fighter.Load(bytes);
                KeepOwnSettings(fighter);
            });
            if (isLoaded)
            {
                BeginMatch(Opponent);
            }
            return isLoaded;
        }

        // A log's reader trims a name, and a replay must know the same opponents.
        private static string AsInALog(string? opponent) => opponent?.Trim() ?? "";

        // A save also brings the holds and the baseline of its day.
        private void KeepOwnSettings(Fighter fighter)
        {
            for (var emotion = (Emotion)0; IsKnown(emotion); emotion++)
            {
                fighter.ReleaseEmotion(emotion);
                if (GetHold(emotion) is float intensity)
                {
                    fighter.HoldEmotion(emotion, intensity);
                }
            }
            if (hostBaseline is AiOptions baseline)
            {
                fighter.Baseline = baseline;
            }
            else if (fighter.Baseline != profileBaseline)
            {
                hostBaseline = fighter.Baseline;
            }
        }

        private bool ChangeMemory(Action<Fighter> change)
        {
            return WithMemory(change, (fighter, act) =>
            {
                act(fighter);

                // A log cannot say this, so the next match starts a file of its own.
                recorder.StartAfresh();
                return true;
            });
        }

        /// <summary>Uses the running fighter, or else one made for the moment from the saved feelings.</summary>
        private TResult? WithMemory<T, TResult>(T argument, Func<Fighter, T, TResult> use)
        {
            try
            {
                if (Fighter != null)
                {
                    return use(Fighter, argument);
                }
                using Profile chosen = profile.Load();
                using var sleeper = new Fighter(chosen);
                profileBaseline = chosen.Baseline;
                TryLoad(sleeper, savedFeelings);
                TResult result = use(sleeper, argument);
                savedFeelings = sleeper.Save();
                return result;
            }
            catch (Exception exception) when (Complaints.IsRefusal(exception))
            {
                complaints.Once(exception.Message, $"\"{name}\" left its memory as it was: {exception.Message}", this);
                return default;
            }
        }
    }
}
