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

        public void BeginRound()
        {
        }

        public void Observe(in Observation observation)
        {
        }

        public void EndRound(RoundResult result)
        {
        }
    }
}
