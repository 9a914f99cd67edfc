#nullable enable
using System;
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    /// <summary>
    /// Agents with goals, relations and emotions. A call that throws has changed nothing. Many threads may read
    /// at once.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        private readonly Handle<ThymosWorld> _handle;

        /// <summary>An empty world that appraises by these rules.</summary>
        public World(Rules rules = Rules.Standard) : this(Create(rules))
        {
        }

        private World(ThymosWorld* world)
        {
            _handle = new(world, nameof(World), pointer => thymos_world_free((ThymosWorld*)pointer));
        }

        /// <summary>The rules that the world appraises by.</summary>
        public Rules Rules
        {
            get
            {
                using var world = _handle.Read();
                uint rules;
                Check(thymos_world_rules(world, &rules));
                return (Rules)rules;
            }
        }

        /// <summary>The sum of all steps, in seconds.</summary>
        public double Time
        {
            get
            {
                using var world = _handle.Read();
                double seconds;
                Check(thymos_world_time(world, &seconds));
                return seconds;
            }
        }

        /// <summary>How emotions fade where a personality does not say. Default: 0.8 kept a second.</summary>
        public Decay Decay
        {
            get
            {
                using var world = _handle.Read();
                uint kind;
                double number;
                Check(thymos_world_decay(world, &kind, &number));
                return new Decay((DecayKind)kind, number);
            }
            set
            {
                using var world = _handle.Change();
                Check(thymos_world_set_decay(world, (uint)value.Kind, value.Value));
            }
        }

        /// <summary>
        /// How far liking for a belief's cause moves for each unit of desirability. From 0 to 1, default 0.1.
        /// </summary>
        public double LikingRate
        {
            get
            {
                using var world = _handle.Read();
                double rate;
                Check(thymos_world_liking_rate(world, &rate));
                return rate;
            }
            set
            {
                using var world = _handle.Change();
                Check(thymos_world_set_liking_rate(world, value));
            }
        }

        /// <summary>The bytes that the world holds, spare capacity included.</summary>
        public long BytesInUse
        {
            get
            {
                using var world = _handle.Read();
                UIntPtr bytes;
                Check(thymos_world_bytes_in_use(world, &bytes));
                return (long)bytes;
            }
        }

        /// <summary>
        /// A world from the text of a cast file. A fault's <see cref="ThymosException.Line"/> says where it is.
        /// </summary>
        public static World FromCast(string text)
        {
            Require();
            byte[] file = Buffers.File(text, nameof(text));
            ThymosWorld* world;
            fixed (byte* bytes = file)
            {
                Check(thymos_world_from_cast(bytes, (UIntPtr)file.Length, &world));
            }
            return new World(world);
        }

        /// <summary>Lets <c>seconds</c> pass, 0 or more. Then read <see cref="GetCueEvents"/>.</summary>
        public void Step(double seconds)
        {
            using var world = _handle.Change();
            Check(thymos_world_step(world, seconds));
        }

        /// <summary>
        /// Allocates now what would otherwise be allocated during play. Each number is a total. A goal with ten
        /// owners is ten held goals.
        /// </summary>
        public void Reserve(int agents = 0, int goals = 0, int heldGoals = 0, int relations = 0) =>
            Reserve(agents, goals, heldGoals, relations, deeds: 0, memberships: 0);

        /// <summary>The same, for a world with memory or groups. An agent in two groups is two memberships.</summary>
        public void Reserve(int agents, int goals, int heldGoals, int relations, int deeds, int memberships)
        {
            using var world = _handle.Change();
            var capacity = new ThymosCapacity
            {
                struct_size = (uint)sizeof(ThymosCapacity),
                agents = (uint)agents,
                goals = (uint)goals,
                held_goals = (uint)heldGoals,
                relations = (uint)relations,
                deeds = (uint)deeds,
                memberships = (uint)memberships,
            };
            Check(thymos_world_reserve(world, &capacity));
        }

        /// <summary>Frees the native world.</summary>
        public void Dispose() => _handle.Dispose();

        private static ThymosWorld* Create(Rules rules)
        {
            Require();
            ThymosWorld* world;
            Check(thymos_world_new((uint)rules, &world));
            return world;
        }
    }
}
