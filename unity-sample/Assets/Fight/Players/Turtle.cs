#nullable enable

namespace Thymos.Sample
{
    /// <summary>Stands its ground behind its guard, and punishes what it blocks.</summary>
    public sealed class Turtle : ScriptedPlayer
    {
        private const int GuardRange = 240;

        public Turtle(Dice dice, double? skill = null)
            : base(dice, skill)
        {
        }

        protected override double FollowUpChance => 0.8;

        protected override double ReversalChance => 0.1;

        protected override Buttons Choose(Ring ring, Sight seen)
        {
            if (ring.Distance > GuardRange)
            {
                return ring.Player.Health < ring.Npc.Health ? Buttons.Forward : Buttons.None;
            }

            if (seen == Sight.Down)
            {
                return Buttons.None;
            }

            bool inReach = ring.Distance <= Move.Light.Reach;
            if (seen == Sight.Open && Dice.Chance(0.7))
            {
                return inReach ? Buttons.Light : Buttons.Forward;
            }

            if (seen != Sight.Attacking && ring.Distance <= Move.Heavy.Reach && Dice.Chance(0.12))
            {
                return inReach ? Buttons.Light : Buttons.Heavy;
            }

            return Buttons.Block;
        }
    }
}
