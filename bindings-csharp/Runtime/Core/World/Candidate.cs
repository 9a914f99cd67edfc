#nullable enable
using Thymos.Native;

namespace Thymos
{
    /// <summary>
    /// Something that an agent might do: a proposal of its emotions, or an intention of the host's planner
    /// given as the action that achieves it.
    /// </summary>
    public readonly struct Candidate
    {
        private readonly ThymosCandidate _candidate;

        /// <summary>The action, done to the target, wanted this much.</summary>
        public Candidate(ActionId action, AgentId? target, float urge, AgentId? thing = null)
        {
            _candidate = new ThymosCandidate
            {
                action = action.Bits,
                target = target.GetValueOrDefault().Bits,
                @object = thing.GetValueOrDefault().Bits,
                urge = urge,
            };
        }

        /// <summary>What to do.</summary>
        public ActionId Action => new(_candidate.action);

        /// <summary>To whom.</summary>
        public AgentId? Target => Optional.Agent(_candidate.target);

        /// <summary>With what.</summary>
        public AgentId? Thing => Optional.Agent(_candidate.@object);

        /// <summary>How much the agent wants to, 0 or more.</summary>
        public float Urge => _candidate.urge;
    }

    /// <summary>What one candidate would do. Impact is a stand-in for dramatic interest, not a measure of it.</summary>
    public readonly struct Impact
    {
#pragma warning disable CS0649 // The library fills it.
        private readonly ThymosImpact _impact;
#pragma warning restore CS0649

        /// <summary>The raw intensity of the strongest emotion raised, or under single appraisal the urge.</summary>
        public float Score => _impact.score;

        /// <summary>That emotion, if there is one.</summary>
        public Emotion? Emotion => Emotions.OrNull(_impact.emotion);

        /// <summary>Who would feel it.</summary>
        public AgentId? FeltBy => Optional.Agent(_impact.felt_by);
    }
}
