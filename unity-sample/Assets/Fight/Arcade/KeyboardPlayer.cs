#nullable enable

namespace Thymos.Sample
{
    /// <summary>The person at the keyboard. The screen and the fight run at different rates, so a press waits for the fight.</summary>
    internal sealed class KeyboardPlayer : IPlayer
    {
        private Buttons held;
        private Buttons pressed;

        public string Name => "you";

        public void Read(IControls controls)
        {
            held = (controls.IsHeld(Control.Back) ? Buttons.Back : 0)
                | (controls.IsHeld(Control.Forward) ? Buttons.Forward : 0)
                | (controls.IsHeld(Control.Block) ? Buttons.Block : 0);
            pressed |= (controls.WasPressed(Control.Light) ? Buttons.Light : 0)
                | (controls.WasPressed(Control.Heavy) ? Buttons.Heavy : 0);
        }

        public void DropPresses() => pressed = Buttons.None;

        public Buttons Play(Ring ring)
        {
            Buttons buttons = held | pressed;
            DropPresses();
            return buttons;
        }
    }
}
