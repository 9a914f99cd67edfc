#nullable enable
using System;
using System.Collections.Generic;

namespace Thymos.Unity
{
    // The profile's own beliefs, which the game raises by name.
    public sealed partial class ThymosFighter
    {
        // As many as the engine takes between two reports.
        private const int MostEarlyBeliefs = 256;

        private readonly Queue<string> earlyBeliefs = new(MostEarlyBeliefs);
        private readonly Dictionary<string, FighterBeliefId> ownBeliefs = new();

        /// <summary>Raises one of the profile's own beliefs. Up to 256 raised before a round's first report wait for it.</summary>
        public void Raise(string belief)
        {
            if (Fighter == null || roundIsOver || belief == null)
            {
                return;
            }
            if (roundHasReports)
            {
                Believe(Fighter, belief);
                Announce();
            }
            else if (earlyBeliefs.Count < MostEarlyBeliefs)
            {
                earlyBeliefs.Enqueue(belief);
            }
            else if (complaints.IsNew(nameof(earlyBeliefs)))
            {
                complaints.Once(nameof(earlyBeliefs), $"\"{name}\" ignored \"{belief}\": {MostEarlyBeliefs} beliefs already wait for the round's first report.", this);
            }
        }

        private void RaiseEarlyBeliefs(Fighter fighter)
        {
            while (earlyBeliefs.Count > 0)
            {
                Believe(fighter, earlyBeliefs.Dequeue());
            }
        }

        private void Believe(Fighter fighter, string belief)
        {
            try
            {
                if (!ownBeliefs.TryGetValue(belief, out FighterBeliefId id))
                {
                    ownBeliefs[belief] = id = fighter.FindBelief(belief);
                }
                fighter.Raise(id);
                RecentBeliefs.Add(id, roundTime);
                recorder.AddEvent(belief);
            }
            catch (Exception exception) when (exception is ThymosException or ArgumentException)
            {
                // The refusal may not last, so the next call asks afresh.
                ownBeliefs.Remove(belief);
                complaints.Once(belief, $"profile \"{profile.Name}\" cannot raise \"{belief}\": {exception.Message}", this);
            }
        }
    }
}
