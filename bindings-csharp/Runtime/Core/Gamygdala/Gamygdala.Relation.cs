#nullable enable
using System.Collections.Generic;
using static Thymos.Native.Buffers;

namespace Thymos
{
    public sealed partial class Gamygdala
    {
        /// <summary>How much one agent likes another, and what it feels toward them.</summary>
        public sealed class Relation
        {
            /// <summary>A relation that no agent has. To give an agent one, use <see cref="Agent.updateRelation"/>.</summary>
            public Relation(string targetName, double like) : this(new Agent(""), NotNull(targetName, nameof(targetName)))
            {
                this.like = like;
            }

            internal Relation(Agent owner, string targetName)
            {
                (Owner, agentName) = (owner, targetName);
                Feelings = new Feelings(owner, targetName);
            }

            /// <summary>Whom it is toward.</summary>
            public string agentName { get; }

            /// <summary>From -1 to 1, or of any size when not <see cref="strict"/>.</summary>
            public double like
            {
                get => Owner.LikingFor(agentName).GetValueOrDefault();
                set => Owner.updateRelation(agentName, value);
            }

            /// <summary>The raw emotions felt toward them, oldest first. Setting it replaces them all.</summary>
            public IReadOnlyList<Emotion> emotionList
            {
                get => Feelings.List(Scale.Raw);
                set => Feelings.Replace(value);
            }

            internal Agent Owner { get; }

            internal Feelings Feelings { get; }

            /// <summary>Adds to an emotion of this relation, and not to the agent's own state.</summary>
            public void addEmotion(Emotion emotion) => Feelings.Add(emotion);

            /// <summary>Fades this relation alone, by that engine's decay and <see cref="millisPassed"/>.</summary>
            public void decay(Gamygdala gamygdalaInstance) =>
                Feelings.Fade(NotNull(gamygdalaInstance, nameof(gamygdalaInstance)));

            /// <summary>An appraisal adds to the relation's list and to its owner's.</summary>
            internal void Place(Thymos.Emotion kind)
            {
                Feelings.Place(kind);
                Owner.Feelings.Place(kind);
            }
        }
    }
}
