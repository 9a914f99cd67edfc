#nullable enable
using Thymos.Unity;

namespace Thymos.Sample
{
    /// <summary>Joins the fight to the <see cref="ThymosFighter"/> component. Your game needs no more than this.</summary>
    internal sealed class ComponentMind : IMind
    {
        private readonly ThymosFighter fighter;

        public ComponentMind(ThymosFighter fighter)
        {
            this.fighter = fighter;
        }

        public AiOptions Options => fighter.Options;

        public Mindset Mindset => fighter.Fighter?.Outlook.Mindset ?? Mindset.Calm;

        public void BeginMatch(string opponent) => fighter.BeginMatch();

        public void BeginRound() => fighter.BeginRound();

        public void Observe(in Observation observation, in MatchContext context) => fighter.Report(observation);

        public void EndRound(RoundResult result) => fighter.EndRound(result);
    }
}
