#nullable enable

namespace Thymos.Sample
{
    /// <summary>Pokes from the edge of its reach until it leads, then backs off and plays for the clock.</summary>
    public sealed class Runaway : ScriptedPlayer
    {
        private const int SafeDistance = 320;
        private const int CornerRoom = 30;

        public Runaway(Dice dice, double? skill = null)
            : base(dice, skill)
        {
        }

        protected override double FollowUpChance => 0.8;

        protected override double ReversalChance => 0.2;

        protected override Buttons Choose(Ring ring, Sight seen)
        {
            bool cornered = Ring.RoomBehind(ring.Player) < CornerRoom;
            if (seen == Sight.Down)
            {
                // Shoving a fallen opponent is the only way to win back room.
                return Ring.RoomBehind(ring.Player) < Ring.Width / 3 ? Buttons.Forward : Buttons.Back;
            }

            if (ring.Distance > Move.Heavy.Reach)
            {
                bool leads = ring.Player.Health > ring.Npc.Health;
                return !leads ? Buttons.Forward : ring.Distance < SafeDistance ? Buttons.Back : Buttons.None;
            }

            if (seen == Sight.Attacking && Dice.Chance(0.8))
            {
                return Buttons.Block;
            }

            if (Dice.Chance(seen == Sight.Open ? 0.6 : 0.3))
            {
                return ring.Distance <= Move.Light.Reach ? Buttons.Light : Buttons.Heavy;
            }

            return cornered ? Buttons.Block : Buttons.Back;
        }
    }
}
