#nullable enable
using Thymos.Native;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    /// <summary>
    /// The names that files and the <c>thymos</c> command use, such as "happy-for". Each call makes a string.
    /// </summary>
    public static unsafe class Names
    {
        /// <summary>The name of this emotion.</summary>
        public static string Name(this Emotion emotion) =>
            Buffers.EnumName(value => thymos_emotion_name(value), (uint)emotion, nameof(emotion));

        /// <summary>The name of this rule set.</summary>
        public static string Name(this Rules rules) =>
            Buffers.EnumName(value => thymos_rules_name(value), (uint)rules, nameof(rules));

        /// <summary>The name of this octant.</summary>
        public static string Name(this Octant octant) =>
            Buffers.EnumName(value => thymos_octant_name(value), (uint)octant, nameof(octant));

        /// <summary>The name of this channel.</summary>
        public static string Name(this Channel channel) =>
            Buffers.EnumName(value => thymos_channel_name(value), (uint)channel, nameof(channel));

        /// <summary>The name of this state.</summary>
        public static string Name(this FighterState state) =>
            Buffers.EnumName(value => thymos_fighter_state_name(value), (uint)state, nameof(state));

        /// <summary>The name of this result.</summary>
        public static string Name(this AttackResult result) =>
            Buffers.EnumName(value => thymos_attack_result_name(value), (uint)result, nameof(result));

        /// <summary>The name of this result.</summary>
        public static string Name(this RoundResult result) =>
            Buffers.EnumName(value => thymos_round_result_name(value), (uint)result, nameof(result));

        /// <summary>The name of this mindset.</summary>
        public static string Name(this Mindset mindset) =>
            Buffers.EnumName(value => thymos_mindset_name(value), (uint)mindset, nameof(mindset));

        /// <summary>The name of this side.</summary>
        public static string Name(this Cornered side) =>
            Buffers.EnumName(value => thymos_cornered_name(value), (uint)side, nameof(side));

        /// <summary>The name of this style.</summary>
        public static string Name(this Style style) =>
            Buffers.EnumName(value => thymos_style_name(value), (uint)style, nameof(style));

        /// <summary>The name of this option.</summary>
        public static string Name(this AiOption option) =>
            Buffers.EnumName(value => thymos_ai_option_name(value), (uint)option, nameof(option));
    }
}
