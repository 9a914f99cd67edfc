#nullable enable

namespace Thymos
{
    /// <summary>An event that someone remembers.</summary>
    public readonly struct Deed
    {
        internal Deed(WorldEvent happening, double time) => (Event, Time) = (happening, time);

        /// <summary>What happened. The id of an agent who has been destroyed since is stale.</summary>
        public WorldEvent Event { get; }

        /// <summary>The world's time then, in seconds.</summary>
        public double Time { get; }
    }
}
