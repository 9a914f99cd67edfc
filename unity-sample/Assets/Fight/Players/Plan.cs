#nullable enable

namespace Thymos.Sample
{
    /// <summary>The ways in which a <see cref="Reader"/> can fight.</summary>
    public enum Plan
    {
        /// <summary>Walks in and jabs, with no thought of defence.</summary>
        Press,

        /// <summary>Throws heavies from the edge of their reach, which wear a guard down.</summary>
        Batter,

        /// <summary>Stays close behind its guard, and hits what it has blocked.</summary>
        Punish,

        /// <summary>Stays close behind its guard, and answers each blocked hit with a reversal.</summary>
        Reverse,

        /// <summary>Stands just out of reach, and hits whoever misses or walks in.</summary>
        Bait,
    }
}
