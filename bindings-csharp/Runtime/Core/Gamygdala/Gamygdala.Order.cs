#nullable enable
using System.Collections.Generic;
using Kind = Thymos.Emotion;

namespace Thymos
{
    // Gamygdala.js lists emotions and relations as they arrived, and a game that shows the first of the strongest
    // depends on that. The world keeps no order, so this follows each appraisal and gives each newcomer its place.
    // No intensity comes from here. The JS also gives a place to some emotions of 0, so the world's record would not do.
    public sealed partial class Gamygdala
    {
        // By the goal's name, each in the order of registration.
        private readonly Dictionary<string, List<Agent>> _owners = new();

        // By the name that they are toward.
        private readonly Dictionary<string, List<Relation>> _watchers = new();

        private static List<T> ListOf<T>(Dictionary<string, List<T>> lists, string name)
        {
            if (!lists.TryGetValue(name, out List<T>? list))
            {
                lists.Add(name, list = new List<T>());
            }
            return list;
        }

        private static void PlaceOwn(Feelings own, bool isWanted, double change, double likelihood)
        {
            if (likelihood is > 0 and < 1)
            {
                own.Place(isWanted == change > 0 ? Kind.Hope : Kind.Fear);
            }
            else if (likelihood is 0 or 1)
            {
                bool isGood = isWanted == (likelihood == 1);
                if (likelihood == 1 && change < 0.5)
                {
                    own.Place(isGood ? Kind.Satisfaction : Kind.FearsConfirmed);
                }
                else if (likelihood == 0 && change > 0.5)
                {
                    own.Place(isGood ? Kind.Relief : Kind.Disappointment);
                }
                own.Place(isGood ? Kind.Joy : Kind.Distress);
            }
        }

        private void NoteOwner(Agent agent, string goalName)
        {
            List<Agent> owners = ListOf(_owners, goalName);
            int index = owners.Count;
            while (index > 0 && owners[index - 1].Number > agent.Number)
            {
                index--;
            }
            owners.Insert(index, agent);
        }

        private void PlaceArrivals(Agent? hearer, string? cause, Goal goal, double likelihoodBefore)
        {
            (double utility, double likelihood) = (goal.utility, goal.likelihood);
            if (hearer != null)
            {
                PlaceArrivals(hearer, cause, utility, likelihood - likelihoodBefore, likelihood);
                return;
            }
            foreach (Agent owner in ListOf(_owners, goal.name))
            {
                PlaceArrivals(owner, cause, utility, likelihood - likelihoodBefore, likelihood);
            }
        }

        private void PlaceArrivals(Agent owner, string? cause, double utility, double change, double likelihood)
        {
            double desirability = utility * change;
            bool isGood = desirability >= 0;
            if (desirability != 0)
            {
                PlaceOwn(owner.Feelings, utility >= 0, change, likelihood);
            }
            if (!string.IsNullOrEmpty(cause) && cause != owner.name)
            {
                owner.RelationTo(cause).Place(isGood ? Kind.Gratitude : Kind.Anger);
            }
            foreach (Relation watcher in ListOf(_watchers, owner.name))
            {
                double liking = watcher.like;
                if (desirability * liking != 0)
                {
                    watcher.Place(liking > 0 ? (isGood ? Kind.HappyFor : Kind.Pity) : (isGood ? Kind.Resentment : Kind.Gloating));
                }
                if (watcher.Owner.name == cause && cause != owner.name && liking >= 0)
                {
                    watcher.Place(isGood ? Kind.Gratification : Kind.Remorse);
                }
            }
        }
    }
}
