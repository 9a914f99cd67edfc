#nullable enable
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos.Plutchik
{
    // Finding things by name.
    public sealed unsafe partial class PlutchikWorld
    {
        private static readonly Finder CharacterFinder = (world, name, id) => thymos_plutchik_find_character(world, name, id);
        private static readonly Finder CharacterTypeFinder = (world, name, id) => thymos_plutchik_find_character_type(world, name, id);
        private static readonly Finder FactFinder = (world, name, id) => thymos_plutchik_find_fact(world, name, id);
        private static readonly Finder GoalFinder = (world, name, id) => thymos_plutchik_find_goal(world, name, id);
        private static readonly Finder EventFinder = (world, name, id) => thymos_plutchik_find_event(world, name, id);
        private static readonly Finder CompoundFinder = (world, name, id) => thymos_plutchik_find_compound(world, name, id);
        private static readonly Finder CueFinder = (world, name, id) => thymos_plutchik_find_cue(world, name, id);

        private delegate int Finder(ThymosPlutchikWorld* world, byte* name, ulong* id);

        /// <summary>The character with this name.</summary>
        public CharacterId FindCharacter(string name) => new(Find(name, CharacterFinder, mustExist: true));

        /// <summary>As <see cref="FindCharacter"/>, but false where nothing has the name.</summary>
        public bool TryFindCharacter(string name, out CharacterId character) =>
            (character = new(Find(name, CharacterFinder, mustExist: false))) != default;

        /// <summary>An entry of the file's types, or of its characters, to create more like it.</summary>
        public CharacterTypeId FindCharacterType(string name) => new(Find(name, CharacterTypeFinder, mustExist: true));

        /// <summary>As <see cref="FindCharacterType"/>, but false where nothing has the name.</summary>
        public bool TryFindCharacterType(string name, out CharacterTypeId characterType) =>
            (characterType = new(Find(name, CharacterTypeFinder, mustExist: false))) != default;

        /// <summary>An entry of the file's facts.</summary>
        public FactId FindFact(string name) => new(Find(name, FactFinder, mustExist: true));

        /// <summary>As <see cref="FindFact"/>, but false where nothing has the name.</summary>
        public bool TryFindFact(string name, out FactId fact) =>
            (fact = new(Find(name, FactFinder, mustExist: false))) != default;

        /// <summary>A goal that any character or type in the file has.</summary>
        public CharacterGoalId FindGoal(string name) => new(Find(name, GoalFinder, mustExist: true));

        /// <summary>As <see cref="FindGoal"/>, but false where nothing has the name.</summary>
        public bool TryFindGoal(string name, out CharacterGoalId goal) =>
            (goal = new(Find(name, GoalFinder, mustExist: false))) != default;

        /// <summary>An entry of the file's events.</summary>
        public EventId FindEvent(string name) => new(Find(name, EventFinder, mustExist: true));

        /// <summary>As <see cref="FindEvent"/>, but false where nothing has the name.</summary>
        public bool TryFindEvent(string name, out EventId eventId) =>
            (eventId = new(Find(name, EventFinder, mustExist: false))) != default;

        /// <summary>A built-in compound, such as "hope", or an entry of the file's compounds.</summary>
        public CompoundId FindCompound(string name) => new(Find(name, CompoundFinder, mustExist: true));

        /// <summary>As <see cref="FindCompound"/>, but false where nothing has the name.</summary>
        public bool TryFindCompound(string name, out CompoundId compound) =>
            (compound = new(Find(name, CompoundFinder, mustExist: false))) != default;

        /// <summary>The cue with this name.</summary>
        public CueId FindCue(string name) => new(Find(name, CueFinder, mustExist: true));

        /// <summary>As <see cref="FindCue"/>, but false where nothing has the name.</summary>
        public bool TryFindCue(string name, out CueId cue) =>
            (cue = new(Find(name, CueFinder, mustExist: false))) != default;

        private ulong Find(string name, Finder find, bool mustExist)
        {
            using var world = _handle.Read();
            ulong id = THYMOS_NO_ID;
            fixed (byte* text = Buffers.Name(name, nameof(name)))
            {
                int status = find(world, text, &id);
                if (mustExist || status != THYMOS_NOT_FOUND)
                {
                    Check(status);
                }
            }
            return id;
        }
    }
}
