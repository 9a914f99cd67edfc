#nullable enable
using System;
using static System.FormattableString;
using static Thymos.Native.Buffers;

namespace Thymos
{
    // Beliefs, turned from names into ids.
    public sealed partial class Gamygdala
    {
        /// <summary>Has every owner appraise the <see cref="Belief"/> with these parts.</summary>
        public void appraiseBelief(
            double likelihood, string? causalAgentName, string[] affectedGoalNames, double[] goalCongruences,
            bool isIncremental = false) =>
            Tell(null, likelihood, causalAgentName, affectedGoalNames, goalCongruences, isIncremental);

        /// <summary>
        /// Has every owner of the registered goals appraise a belief or, if one is given, that agent alone with its
        /// own goals. Returns false if the belief was passed over.
        /// </summary>
        public bool appraise(Belief belief, Agent? affectedAgent = null)
        {
            NotNull(belief, nameof(belief));
            if (affectedAgent != null && affectedAgent.gamygdalaInstance != this)
            {
                throw new ThymosException(
                    Status.NotFound, $"agent `{affectedAgent.name}` is not registered with this engine");
            }
            return Tell(
                affectedAgent, belief.likelihood, belief.causalAgentName, belief.affectedGoalNames,
                belief.goalCongruences, belief.isIncremental);
        }

        private static string Describe(string[] goalNames) => $"the belief about `{string.Join("`, `", goalNames)}`";

        private bool Tell(
            Agent? hearer, double likelihood, string? causeName, string[] affectedGoalNames, double[] goalCongruences,
            bool isIncremental)
        {
            int length = NotNull(affectedGoalNames, nameof(affectedGoalNames)).Length;
            if (NotNull(goalCongruences, nameof(goalCongruences)).Length != length)
            {
                string counts = Invariant($"{length} goals, but {goalCongruences.Length} congruences");
                Complain(Status.InvalidArgument, $"{Describe(affectedGoalNames)} has {counts}");
                return false;
            }

            Span<Congruence> entries =
                length <= Limits.MaxBeliefGoals ? stackalloc Congruence[length] : new Congruence[length];
            int count = 0;
            for (int index = 0; index < length; index++)
            {
                if (GoalOf(hearer, affectedGoalNames[index]) is Goal goal)
                {
                    entries[count++] = new Congruence(goal.Id, goalCongruences[index]);
                }
            }
            if (hearer == null && _goals.Count == 0)
            {
                Print("a belief was passed over, since no goal is registered");
                return false;
            }

            AgentId? cause = string.IsNullOrEmpty(causeName) ? null : IdOf(causeName);
            BeliefKind kind = isIncremental ? BeliefKind.Incremental : BeliefKind.Absolute;
            var belief = new Thymos.Belief(entries.Slice(0, count), likelihood, cause, kind);
            TellGoalByGoal(hearer, causeName, belief, affectedGoalNames, goalCongruences);

            if (debug)
            {
                Print(Invariant($"appraised {Describe(affectedGoalNames)} with likelihood {likelihood}"));
                printAllEmotions();
            }
            return true;
        }

        // A goal's function may read what the belief has done to the goals before its own, and the lists' order follows them.
        private void TellGoalByGoal(Agent? hearer, string? causeName, in Thymos.Belief belief, string[] names, double[] congruences)
        {
            // Told to nobody, the belief is checked whole and changes nothing.
            UpToDate().Appraise(belief, ReadOnlySpan<AgentId>.Empty);
            Span<Congruence> entry = stackalloc Congruence[1];
            for (int index = 0; index < names.Length; index++)
            {
                if (GoalOf(hearer, names[index]) is not Goal goal)
                {
                    continue;
                }
                Func<double>? function = goal.calculateLikelyhood;
                entry[0] = new Congruence(goal.Id, function != null ? function() : congruences[index]);
                Thymos.Belief part = function != null
                    ? new Thymos.Belief(entry, 1, belief.Cause, BeliefKind.SetLikelihood)
                    : new Thymos.Belief(entry, belief.Likelihood, belief.Cause, belief.Kind);
                double before = goal.likelihood;
                if (hearer == null)
                {
                    _world.Appraise(part);
                }
                else
                {
                    _world.Appraise(part, hearer.Id);
                }
                PlaceArrivals(hearer, causeName, goal, before);
            }
        }

        private Goal? GoalOf(Agent? hearer, string name)
        {
            if (hearer != null)
            {
                return hearer.getGoalByName(name)
                    ?? throw new ThymosException(Status.NotFound, $"agent `{hearer.name}` has no goal named `{name}`");
            }
            Goal? goal = getGoalByName(name);
            return goal != null || !strict
                ? goal
                : throw new ThymosException(Status.NotFound, $"no registered goal is named `{name}`");
        }
    }
}
