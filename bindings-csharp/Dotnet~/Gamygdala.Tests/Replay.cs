using System;
using System.Collections.Generic;
using System.Linq;
using TestKit;

namespace Thymos.Tests
{
    /// <summary>Plays one recorded case with the calls that recorded it.</summary>
    internal sealed class Replay : IDisposable
    {
        private const double Tolerance = 1e-4;

        private readonly Gamygdala _engine;
        private readonly bool _isInOrder;
        private double _millis;

        private Replay(bool isInOrder)
        {
            _engine = new Gamygdala(() => _millis) { log = null, strict = !isInOrder };
            _isInOrder = isInOrder;
        }

        public static void Run(string line) => Run(line, isInOrder: false);

        /// <param name="isInOrder">The case's tables are in the order of the JS's lists, and its likings of any size.</param>
        public static void Run(string line, bool isInOrder)
        {
            Json scenario = Json.Parse(line);
            using var replay = new Replay(isInOrder);
            int number = 0;
            try
            {
                foreach (Json step in scenario["steps"].Items)
                {
                    number++;
                    replay.Play(step);
                }
            }
            catch (Exception failure) when (failure is CheckFailedException or ThymosException)
            {
                throw new CheckFailedException($"{scenario["name"].Text}, step {number}: {failure.Message}");
            }
        }

        public void Dispose() => _engine.Dispose();

        private void ExpectOrder(Json expected, string[] names)
        {
            if (_isInOrder)
            {
                Check.SequenceEqual(expected.Items.Select(it => it.Key).Intersect(names), names, "the order");
            }
        }

        private void ExpectEmotions(Json expected, IReadOnlyList<Gamygdala.Emotion> felt)
        {
            Dictionary<string, double> table = expected.Items.ToDictionary(it => it.Key, it => it.Number);
            foreach (string name in table.Keys.Union(felt.Select(it => it.name)))
            {
                double actual = felt.SingleOrDefault(it => it.name == name)?.intensity ?? 0;
                Check.Near(table.GetValueOrDefault(name), actual, Tolerance, name);
            }
            ExpectOrder(expected, felt.Select(it => it.name).ToArray());
        }

        private void ExpectRelations(Json expected, Gamygdala.Agent agent)
        {
            Check.SequenceEqual(
                expected.Items.Select(it => it.Key).OrderBy(name => name),
                agent.currentRelations.Select(it => it.agentName).OrderBy(name => name));
            ExpectOrder(expected, agent.currentRelations.Select(it => it.agentName).ToArray());
            foreach (Json entry in expected.Items)
            {
                Gamygdala.Relation relation = agent.getRelation(entry.Key)!;
                Check.Near(entry["like"].Number, relation.like, Tolerance, $"liking for {entry.Key}");
                ExpectEmotions(entry["emotions"], relation.emotionList);
            }
        }

        private void Expect(Json expected, Gamygdala.Agent agent)
        {
            switch (expected.Key)
            {
                case "emotions" or "gained":
                    ExpectEmotions(expected, agent.getEmotionalState(expected.Key == "gained"));
                    break;
                case "pad" or "pad_gained":
                    double[] pad = agent.getPADState(expected.Key == "pad_gained");
                    for (int axis = 0; axis < 3; axis++)
                    {
                        Check.Near(expected.Items[axis].Number, pad[axis], Tolerance, expected.Key);
                    }
                    break;
                case "relations":
                    ExpectRelations(expected, agent);
                    break;
                default:
                    throw new CheckFailedException($"nothing checks {expected.Key}");
            }
        }

        private Gamygdala.Agent Agent(string name) => _engine.getAgentByName(name)!;

        private Gamygdala.Goal Goal(string name) => _engine.getGoalByName(name)!;

        private void Play(Json step)
        {
            switch (step["op"].Text)
            {
                case "agent":
                    _engine.createAgent(step["name"].Text);
                    break;
                case "goal":
                    _engine.createGoalForAgent(
                        step["agent"].Text, step["name"].Text, step["utility"].Number, step["maintenance"].Flag);
                    break;
                case "relation":
                    _engine.createRelation(step["from"].Text, step["to"].Text, step["like"].Number);
                    break;
                case "update_relation":
                    Agent(step["from"].Text).updateRelation(step["to"].Text, step["like"].Number);
                    break;
                case "gain":
                    Agent(step["agent"].Text).setGain(step["gain"].Number);
                    break;
                case "set_decay" when step["kind"].Text == "linear":
                    _engine.setDecay(step["factor"].Number, _engine.linearDecay);
                    break;
                case "set_decay":
                    _engine.setDecay(step["factor"].Number, _engine.exponentialDecay);
                    break;
                case "appraise":
                    Appraise(step);
                    break;
                case "decay":
                    _millis += step["seconds"].Number * 1000;
                    _engine.decayAll();
                    break;
                case "remove_goal":
                    Agent(step["agent"].Text).removeGoal(step["name"].Text);
                    break;
                case "set_likelihood":
                    Goal(step["goal"].Text).likelihood = step["likelihood"].Number;
                    break;
                case "set_utility":
                    Goal(step["goal"].Text).utility = step["utility"].Number;
                    break;
                case "expect":
                    Expect(step);
                    break;
                default:
                    throw new CheckFailedException($"nothing plays {step["op"].Text}");
            }
        }

        private void Appraise(Json step)
        {
            double likelihood = step["likelihood"].Number;
            string? cause = step.Find("cause")?.Text;
            string[] goals = Array.ConvertAll(step["goals"].Items, it => it.Text);
            double[] congruences = Array.ConvertAll(step["congruences"].Items, it => it.Number);
            bool isIncremental = step["incremental"].Flag;
            if (step.Find("agent") is Json hearer)
            {
                Agent(hearer.Text).appraise(new Gamygdala.Belief(likelihood, cause, goals, congruences, isIncremental));
            }
            else
            {
                _engine.appraiseBelief(likelihood, cause, goals, congruences, isIncremental);
            }
        }

        private void Expect(Json step)
        {
            foreach (Json agent in step["agents"].Items)
            {
                Array.ForEach(agent.Items, expected => Expect(expected, Agent(agent.Key)));
            }
            foreach (Json goal in step["goals"].Items)
            {
                Check.Near(goal.Number, Goal(goal.Key).likelihood, Tolerance, goal.Key);
            }
        }
    }
}
