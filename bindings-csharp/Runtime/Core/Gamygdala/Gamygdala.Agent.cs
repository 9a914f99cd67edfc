#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using static System.FormattableString;
using static Thymos.Native.Buffers;

namespace Thymos
{
    public sealed partial class Gamygdala
    {
        /// <summary>Someone with goals, relations and emotions.</summary>
        [SuppressMessage("Design", "CA1001", Justification = "Registering disposes the stand-in; else it is finalized.")]
        public sealed class Agent
        {
            private readonly List<Goal> _goals = new();
            private readonly List<Relation> _relations = new();
            private readonly Dictionary<string, Relation> _relationsByName = new();
            private double _gain = 1;
            private AgentId _id;

            // Keeps the feelings of an agent that is used before it is registered.
            private Gamygdala? _standIn;

            /// <summary>An agent that hears no beliefs until it is passed to <see cref="registerAgent"/>.</summary>
            public Agent(string name)
            {
                this.name = NotNull(name, nameof(name));
                Feelings = new Feelings(this, null);
            }

            /// <summary>What beliefs and relations call it.</summary>
            public string name { get; }

            /// <summary>The engine that it is registered with, if any.</summary>
            public Gamygdala? gamygdalaInstance { get; private set; }

            /// <summary>Its goals, oldest first.</summary>
            public IReadOnlyList<Goal> goals => _goals;

            /// <summary>Above 0 and at most 20, default 1. A higher one makes faint emotions show.</summary>
            public double gain
            {
                get => _gain;
                set
                {
                    Home._world.SetGain(Id, (float)value);
                    _gain = value;
                }
            }

            /// <summary>The raw emotions that it feels, oldest first. Setting it replaces them all.</summary>
            public IReadOnlyList<Emotion> internalState
            {
                get => Feelings.List(Scale.Raw);
                set => Feelings.Replace(value);
            }

            /// <summary>Its relations, oldest first, those that blame or thanks have made included.</summary>
            public IReadOnlyList<Relation> currentRelations => _relations.ToArray();

            internal Feelings Feelings { get; }

            /// <summary>How many agents were registered before it.</summary>
            internal int Number { get; private set; }

            internal Gamygdala Home => gamygdalaInstance ?? (_standIn ??= new Gamygdala());

            internal AgentId Id => gamygdalaInstance != null ? _id : Home.IdOf(name);

            /// <summary>Makes it an owner of the goal, which other agents may own too.</summary>
            public void addGoal(Goal goal)
            {
                NotNull(goal, nameof(goal));
                gamygdalaInstance?.Hold(this, _id, goal);
                _goals.Add(goal);
            }

            /// <summary>Takes away its first goal of this name. Returns whether it had one.</summary>
            public bool removeGoal(string goalName)
            {
                Goal? goal = getGoalByName(goalName);
                if (goal == null)
                {
                    return false;
                }
                gamygdalaInstance?.Release(this, goal);
                return _goals.Remove(goal);
            }

            /// <summary>Whether it has a goal of this name.</summary>
            public bool hasGoal(string goalName) => getGoalByName(goalName) != null;

            /// <summary>Its first goal of this name, or null.</summary>
            public Goal? getGoalByName(string goalName)
            {
                NotNull(goalName, nameof(goalName));
                foreach (Goal goal in _goals)
                {
                    if (goal.name == goalName)
                    {
                        return goal;
                    }
                }
                return null;
            }

            /// <summary>Sets <see cref="gain"/>. One out of range is only logged when not <see cref="strict"/>.</summary>
            public void setGain(double gain)
            {
                try
                {
                    this.gain = gain;
                }
                catch (ThymosException refusal) when (refusal.Status == Status.InvalidArgument && !Home.strict)
                {
                    Home.Print(refusal.Message);
                }
            }

            /// <summary>Appraises a belief as the only owner of its goals. Those related to it feel for it.</summary>
            public void appraise(Belief belief)
            {
                Gamygdala engine = gamygdalaInstance
                    ?? throw new ThymosException(Status.WrongState, $"agent `{name}` is not registered");
                engine.appraise(belief, this);
            }

            /// <summary>Adds to one of its emotions, with no appraisal.</summary>
            public void updateEmotionalState(Emotion emotion) => Feelings.Add(emotion);

            /// <summary>The emotions that it feels, oldest first.</summary>
            public Emotion[] getEmotionalState(bool useGain = false) => Feelings.List(ScaleOf(useGain));

            /// <summary>Its pleasure, arousal and dominance, in that order.</summary>
            public double[] getPADState(bool useGain = false)
            {
                Pad pad = Home.UpToDate().GetPad(Id, ScaleOf(useGain));
                return new double[] { pad.Pleasure, pad.Arousal, pad.Dominance };
            }

            /// <summary>Prints its emotions, if it feels any.</summary>
            public void printEmotionalState(bool useGain = false) => Feelings.Print(ScaleOf(useGain));

            /// <summary>
            /// Sets how much it likes someone, registered or not, making the relation if there is none. A liking beyond
            /// -1 or 1 is refused when <see cref="strict"/>.
            /// </summary>
            public void updateRelation(string agentName, double like)
            {
                CheckLiking(gamygdalaInstance, NotNull(agentName, nameof(agentName)), like);
                Home._world.SetLiking(Id, Home.IdOf(agentName), like);
                RelationTo(agentName);
            }

            /// <summary>Whether it has a relation to them.</summary>
            public bool hasRelationWith(string agentName) => LikingFor(agentName) != null;

            /// <summary>Its relation to them, or null.</summary>
            public Relation? getRelation(string agentName) => hasRelationWith(agentName) ? RelationTo(agentName) : null;

            /// <summary>Prints what it feels toward one agent, or with none given toward each.</summary>
            public void printRelations(string? agentName = null)
            {
                foreach (Relation relation in currentRelations.Where(it => agentName == null || it.agentName == agentName))
                {
                    relation.Feelings.Print(Scale.Raw);
                }
            }

            /// <summary>Fades this agent alone, by that engine's decay and <see cref="millisPassed"/>.</summary>
            public void decay(Gamygdala gamygdalaInstance)
            {
                Feelings.Fade(NotNull(gamygdalaInstance, nameof(gamygdalaInstance)));
                foreach (Relation relation in currentRelations)
                {
                    relation.decay(gamygdalaInstance);
                }
            }

            internal void DropSpent(World world)
            {
                Feelings.DropSpent(world);
                foreach (Relation relation in _relations)
                {
                    relation.Feelings.DropSpent(world);
                }
            }

            /// <summary>The object for a relation that the world has.</summary>
            internal Relation RelationTo(string agentName)
            {
                if (!_relationsByName.TryGetValue(agentName, out Relation? relation))
                {
                    relation = new Relation(this, agentName);
                    _relationsByName.Add(agentName, relation);
                    _relations.Add(relation);
                    ListOf(Home._watchers, agentName).Add(relation);
                }
                return relation;
            }

            internal double? LikingFor(string agentName) =>
                Home._ids.TryGetValue(NotNull(agentName, nameof(agentName)), out AgentId other)
                    ? Home._world.GetLiking(Id, other)
                    : null;

            internal void Join(Gamygdala engine)
            {
                // All that can be refused comes first.
                World world = engine.UpToDate();
                AgentId id = engine.IdOf(name);
                _relations.ForEach(relation => CheckLiking(engine, relation.agentName, relation.like));
                _goals.ForEach(goal => goal.Join(engine));

                Number = engine._agents.Count;
                _relations.ForEach(relation => ListOf(engine._watchers, relation.agentName).Add(relation));
                _goals.ForEach(goal => engine.Hold(this, id, goal));
                if (_standIn != null)
                {
                    CopyFromStandIn(engine, world, id);
                    _standIn.Dispose();
                }
                (gamygdalaInstance, _id, _standIn) = (engine, id, null);
            }

            private static Scale ScaleOf(bool useGain) => useGain ? Scale.Gained : Scale.Raw;

            // An agent that is not registered cannot know yet whether its engine is strict.
            private void CheckLiking(Gamygdala? engine, string agentName, double like)
            {
                if (engine is { strict: true } && Math.Abs(like) > 1)
                {
                    throw new ThymosException(
                        Status.InvalidArgument,
                        Invariant($"the liking of `{name}` for `{agentName}` is {like}, but must be from -1 to 1 unless `strict` is false"));
                }
            }

            private void CopyFromStandIn(Gamygdala engine, World world, AgentId id)
            {
                world.SetGain(id, (float)_gain);
                foreach (Relation relation in currentRelations)
                {
                    AgentId other = engine.IdOf(relation.agentName);
                    world.SetLiking(id, other, relation.like);
                    foreach (Emotion emotion in relation.emotionList)
                    {
                        world.AddEmotion(id, emotion.Kind, (float)emotion.intensity, other);
                    }
                }
                for (Thymos.Emotion kind = 0; (int)kind < Emotions.Count; kind++)
                {
                    Feelings.Overwrite(world, id, kind, Feelings.Get(kind));
                }
            }
        }
    }
}
