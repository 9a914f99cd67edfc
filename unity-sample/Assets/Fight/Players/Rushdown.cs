#nullable enable

namespace Thymos.Sample
{
    /// <summary>Walks in and keeps swinging. Seldom blocks.</summary>
    public sealed class Rushdown : ScriptedPlayer
    {
        public Rushdown(Dice dice, double? skill = null)
            : base(dice, skill)
        {
        }

        protected override double FollowUpChance => 0.8;

        protected override double ReversalChance => 0.15;

        protected override Buttons Choose(Ring ring, Sight seen)
        {
            if (seen == Sight.Attacking && Dice.Chance(0.4))
            {
                return Buttons.Block;
            }

            if (ring.Distance > Move.Light.Reach)
            {
                return ring.Distance <= Move.Heavy.Reach && Dice.Chance(0.2) ? Buttons.Heavy : Buttons.Forward;
            }

            if (seen == Sight.Down)
            {
                return Dice.Chance(0.15) ? Buttons.Heavy : Buttons.None;
            }

            return Dice.Chance(0.5) ? Buttons.Light : Dice.Chance(0.2) ? Buttons.Heavy : Buttons.Forward;
        }
    }
}
