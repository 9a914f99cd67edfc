#nullable enable

namespace Thymos.Sample
{
    /// <summary>A fighting game's AI. All that it learns of Thymos is the 11 options.</summary>
    public interface IAi
    {
        /// <summary>Choices made so far.</summary>
        int ChoicesMade { get; }

        /// <summary>Choices so far that were not the one its rules put first.</summary>
        int Surprises { get; }

        /// <summary>Drops the held input and what it saw of the last round.</summary>
        void BeginRound();

        /// <summary>This frame's input for <see cref="Ring.Npc"/>.</summary>
        Buttons Play(Ring ring, in AiOptions options);
    }
}
