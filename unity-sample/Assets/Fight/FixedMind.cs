#nullable enable

namespace Thymos.Sample
{
    /// <summary>No feelings: the options never change.</summary>
    public sealed class FixedMind : IMind
    {
        public FixedMind(AiOptions options)
        {
            Options = options;
        }

        public AiOptions Options { get; }

        public Mindset Mindset => Mindset.Calm;

        public void BeginMatch(string opponent)
        {
        }

        public void BeginRound()
        {
        }

        public void Observe(in Observation observation, in MatchContext context)
        {
        }

        public void EndRound(RoundResult result)
        {
        }
    }
}
