#nullable enable
using System.Runtime.InteropServices;

namespace Thymos.Plutchik
{
    /// <summary>How a character judges an event. The default is not felt.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Dimensions
    {
        /// <summary>From -1 (ruin) to 1 (all that was wished for).</summary>
        public float Desirability { get; set; }

        /// <summary>From -1 (helpless) to 1. The event is controllable from 0 up.</summary>
        public float Control { get; set; }

        /// <summary>What coping will take, from 0 to 1. It is high from 0.5.</summary>
        public float Effort { get; set; }

        /// <summary>How the future looks, from -1 to 1. It is favourable above 0.</summary>
        public float Expectancy { get; set; }

        /// <summary>How far someone else meant the harm, from 0 to 1. From 0.5, disgust becomes anger.</summary>
        public float Blame { get; set; }

        /// <summary>How far the harm is a danger, from 0 to 1. From 0.5, disgust becomes anger.</summary>
        public float Threat { get; set; }

        /// <summary>From 0 to 1. When it outweighs the loss, sadness becomes surprise.</summary>
        public float Unexpectedness { get; set; }

        /// <summary>How closely the matter needs watching, from 0 to 1. From 0.5 it gives anticipation.</summary>
        public float Attention { get; set; }
    }

    /// <summary>One character's judgement of the last event.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CharacterAppraisal
    {
        // The library writes these, laid out as a ThymosCharacterAppraisal.
        private readonly CharacterId _who;
        private readonly CharacterId _accountable;
        private readonly Stage _stage;
        private readonly float _relevance;
        private readonly Dimensions _dimensions;
        private readonly Feeling _feeling;
        private readonly uint _reserved;

        /// <summary>Who judged it.</summary>
        public CharacterId Who => _who;

        /// <summary>Who is blamed or credited, if anyone. It may be the character itself.</summary>
        public CharacterId? Accountable => _accountable == default ? null : _accountable;

        /// <summary>Where the judgement ended. Before <see cref="Stage.Appraised"/>, the dimensions are 0.</summary>
        public Stage Stage => _stage;

        /// <summary>The highest priority among the goals that it moved; 1 when the game gave the dimensions.</summary>
        public float Relevance => _relevance;

        /// <summary>The dimensions, after the character's modifiers.</summary>
        public Dimensions Dimensions => _dimensions;

        /// <summary>What was added to the character's emotions, if anything.</summary>
        public Feeling? Feeling => _feeling.OrNull();
    }

    /// <summary>A piece of knowledge that shaped an appraisal.</summary>
    public sealed class Reason
    {
        internal Reason(ReasonKind kind, string name, float amount)
        {
            Kind = kind;
            Name = name;
            Amount = amount;
        }

        /// <summary>What is named.</summary>
        public ReasonKind Kind { get; }

        /// <summary>Its name in the knowledge file.</summary>
        public string Name { get; }

        /// <summary>See <see cref="ReasonKind"/>.</summary>
        public float Amount { get; }
    }
}
