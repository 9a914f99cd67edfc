#nullable enable
using System;
using System.Collections.Generic;

namespace Thymos.Unity
{
    /// <summary>A component that is in its world while both are enabled.</summary>
    /// <typeparam name="TId">The model's id for a character.</typeparam>
    public abstract class WorldMember<TId> : CueSource where TId : unmanaged, IEquatable<TId>
    {
        private protected WorldMember()
        {
        }

        /// <inheritdoc/>
        public override bool IsRunning => Home is not null;

        /// <summary>Its id in the engine's world; the default while it is not running.</summary>
        public TId Id { get; internal set; }

        /// <summary>Enabled members with no world. Each leaves in OnDisable, so the list needs no reset between sessions.</summary>
        internal static List<WorldMember<TId>> Waiting { get; } = new();

        private protected WorldHost<TId>? Home { get; private set; }

        /// <summary>The world set in the Inspector, or null for any.</summary>
        private protected abstract WorldHost<TId>? ChosenWorld { get; }

        /// <summary>Raises the member's events for what has changed.</summary>
        internal abstract void Announce();

        internal override void CheckCue(string cue) => Home?.CheckCue(cue, this);

        internal void JoinIfChosen(WorldHost<TId> world)
        {
            if (Home is not null || !world.IsRunning || (ChosenWorld != null && ChosenWorld != world))
            {
                return;
            }
            Waiting.Remove(this);
            Home = world;
            try
            {
                Id = Create();
                world.Admit(this);
                Furnish();
            }
            catch (Exception exception) when (Complaints.IsRefusal(exception))
            {
                Leave(waits: false);
                world.NoteRefused(this);
                Complaints.Shared.Once(exception.Message, $"\"{name}\" has no emotions. {exception.Message}", this);
            }
        }

        internal void Leave(bool waits)
        {
            if (Home is not null && Home.Dismiss(this))
            {
                Remove();
            }
            (Home, Id) = (null, default);
            if (waits)
            {
                Waiting.Add(this);
            }
            StopCues();
        }

        private protected abstract TId Create();

        /// <summary>Gives the new character what the Inspector lists.</summary>
        private protected abstract void Furnish();

        /// <summary>Undoes <see cref="Create"/>.</summary>
        private protected abstract void Remove();

        private protected void OnEnable()
        {
            Waiting.Add(this);
            for (int i = 0; i < WorldHost<TId>.Enabled.Count && Waiting.Count > 0 && Waiting[^1] == this; i++)
            {
                JoinIfChosen(WorldHost<TId>.Enabled[i]);
            }
        }

        private protected void Start()
        {
            if (ChosenWorld == null && WorldHost<TId>.Enabled.Count == 0)
            {
                Complaints.Shared.Once(GetType().Name, $"\"{name}\" has no emotions until the scene has a world for its {GetType().Name}.", this);
            }
        }

        private protected void OnDisable()
        {
            Waiting.Remove(this);
            Leave(waits: false);
        }
    }
}
