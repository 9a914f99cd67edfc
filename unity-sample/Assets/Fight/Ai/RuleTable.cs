#nullable enable
using System;

namespace Thymos.Sample
{
    /// <summary>A list of "when this, press that", in which the first rule that fits wins. It has no scores.</summary>
    internal sealed class RuleTable
    {
        /// <summary>Hits first.</summary>
        public static readonly RuleTable Offence = new RuleTable(
            (view => view.EnemyIsOnFloor && view.Distance <= Move.Heavy.Reach, Buttons.Heavy),
            (view => !view.EnemyIsDown && view.Distance <= Move.Light.Reach, Buttons.Light),
            (view => view.EnemyThreatens, Buttons.Block),
            (view => view.EnemyGuards && view.Distance <= Move.Heavy.Reach, Buttons.Heavy),
            (view => view.Distance > view.Spacing - 40, Buttons.Forward));

        /// <summary>Keeps its distance and its guard, and hits only what is open or in reach from there.</summary>
        public static readonly RuleTable Defence = new RuleTable(
            (view => view.EnemyThreatens, Buttons.Block),
            (view => (view.EnemyIsOpen || view.Distance >= view.Spacing) && view.Distance <= Move.Light.Reach, Buttons.Light),
            (view => view.Distance > view.Spacing + 50, Buttons.Forward),
            (view => view.Distance < view.Spacing - 20 && view.HasRoom, Buttons.Back),
            (view => !view.EnemyIsDown && view.Distance <= Move.Heavy.Reach, Buttons.Block));

        private readonly (Func<View, bool> When, Buttons Press)[] rules;

        private RuleTable(params (Func<View, bool> When, Buttons Press)[] rules)
        {
            this.rules = rules;
        }

        /// <summary>What the first rule that fits says, passing over attacks unless they are allowed.</summary>
        public Buttons FirstThatFits(in View view, bool mayAttack)
        {
            foreach ((Func<View, bool> when, Buttons press) in rules)
            {
                if ((mayAttack || (press & Buttons.Attacks) == 0) && when(view))
                {
                    return press;
                }
            }

            return Buttons.None;
        }

        /// <summary>What any one rule says, whether it fits or not.</summary>
        public Buttons Any(Dice dice) => rules[dice.Between(0, rules.Length - 1)].Press;

        /// <summary>What the rules can ask about.</summary>
        internal struct View
        {
            public int Distance;

            /// <summary>The distance that it would like.</summary>
            public int Spacing;
            public bool HasRoom;
            public int EnemyPosition;
            public bool EnemyThreatens;
            public bool EnemyGuards;

            /// <summary>Recovering or stunned.</summary>
            public bool EnemyIsOpen;
            public bool EnemyIsDown;

            /// <summary>Down, and not yet hit there.</summary>
            public bool EnemyIsOnFloor;
        }
    }
}
