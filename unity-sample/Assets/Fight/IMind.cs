#nullable enable

namespace Thymos.Sample
{
    /// <summary>Where the AI's options come from: all that the fight needs of Thymos.</summary>
    public interface IMind
    {
        /// <summary>The options to fight with now.</summary>
        AiOptions Options { get; }

        /// <summary>The feeling that leads. It is for those who watch the AI; the AI itself never sees it.</summary>
        Mindset Mindset { get; }

        void BeginMatch(string opponent);

        void BeginRound();

        void Observe(in Observation observation, in MatchContext context);

        void EndRound(RoundResult result);
    }
}
