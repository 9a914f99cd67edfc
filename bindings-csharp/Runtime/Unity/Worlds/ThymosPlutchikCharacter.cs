#nullable enable
using Thymos.Plutchik;
using UnityEngine;
using UnityEngine.Events;

namespace Thymos.Unity
{
    /// <summary>One character of a <see cref="ThymosPlutchikWorld"/>.</summary>
    [AddComponentMenu("Thymos/Thymos Plutchik Character")]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(-100)] // Ready before the Awake of a script that uses it.
    public sealed class ThymosPlutchikCharacter : WorldMember<CharacterId>
    {
        [SerializeField, Tooltip("If empty, the one that is running.")]
        private ThymosPlutchikWorld? world;

        [SerializeField, Tooltip("The name of a character or type in the knowledge file.")]
        private string entry = "";

        [SerializeField, Tooltip("Make a new character like that entry, as a type or a prefab needs. Otherwise this is the file's own character.")]
        private bool isCopy;

        [SerializeField]
        private UnityEvent<Primary> dominantEmotionChanged = new();

        [SerializeField]
        private UnityEvent calmed = new();

        private Primary? announced;

        /// <summary>Invoked, after a step, with the new strongest emotion.</summary>
        public UnityEvent<Primary> DominantEmotionChanged => dominantEmotionChanged;

        /// <summary>Invoked when there stops being a dominant emotion.</summary>
        public UnityEvent Calmed => calmed;

        /// <summary>The strongest emotion with its level, or null when the character is calm.</summary>
        public Feeling? DominantEmotion => Engine?.GetDominantEmotion(Id);

        /// <inheritdoc/>
        public override Pad Pad => Engine?.GetPad(Id) ?? default;

        private protected override WorldHost<CharacterId>? ChosenWorld => world;

        private ThymosPlutchikWorld? Host => Home as ThymosPlutchikWorld;

        private PlutchikWorld? Engine => Host?.World;

        /// <summary>One emotion's intensity, from 0 to 1.</summary>
        public float GetEmotion(Primary emotion) => Engine?.GetEmotion(Id, emotion) ?? 0;

        /// <summary>Has one of the file's events happen through this character's doing.</summary>
        public void RaiseAsCause(string eventName) => Host?.Raise(eventName, Id);

        internal override void Announce() => Listeners.NotifyOfChange(ref announced, DominantEmotion?.Emotion, dominantEmotionChanged, calmed, this);

        private protected override CharacterId Create()
        {
            return isCopy ? Engine!.CreateCharacter("", Engine.FindCharacterType(entry)) : Engine!.FindCharacter(entry);
        }

        // The file's own character lives on while its component is disabled, and may be in the middle of a cue.
        private protected override void Furnish() => Home!.ShowCues(this);

        private protected override void Remove()
        {
            if (isCopy)
            {
                Engine!.DestroyCharacter(Id);
            }
        }

        // With scene reload off, the next Play session uses this very object.
        private void OnDestroy() => announced = null;
    }
}
