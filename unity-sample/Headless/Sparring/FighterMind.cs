using System;

namespace Thymos.Sample
{
    /// <summary>A Thymos fighter as the AI's mind, writing what it is told to a log if given one.</summary>
    public sealed class FighterMind : IMind, IDisposable
    {
        private readonly Fighter fighter;
        private readonly MatchLogWriter? log;

        public FighterMind(Profile profile, MatchLogWriter? log = null)
        {
            fighter = new Fighter(profile);
            Options = fighter.Options;
            this.log = log;
        }

        public AiOptions Options { get; private set; }

        public Mindset Mindset { get; private set; }

        public void BeginRound()
        {
            fighter.BeginRound();
            log?.BeginRound();
        }

        public void Observe(in Observation observation)
        {
            Options = fighter.Update(observation);
            Mindset = MindsetOf.Dominant(fighter.DominantEmotion);
            log?.Write(observation);
        }

        public void EndRound(RoundResult result)
        {
            Options = fighter.EndRound(result);
            log?.EndRound(result);
        }

        public void Dispose() => fighter.Dispose();
    }
}
