//! What a fighter tells the host: the 11 options of a fuzzy AI.

use libc::{c_char, size_t};
use thymos_core::{AiOption, AiOptions, Style};

use crate::boundary::{Growable, arg, growable, guard, init, name_of};
use crate::status::{Result, ThymosStatus};

/// A style of play: a THYMOS_STYLE constant.
pub type ThymosStyle = u32;
/// The most cautious style.
pub const THYMOS_STYLE_VERY_DEFENSIVE: ThymosStyle = 1;
/// A cautious style.
pub const THYMOS_STYLE_DEFENSIVE: ThymosStyle = 2;
/// The middle style.
pub const THYMOS_STYLE_BALANCED: ThymosStyle = 3;
/// A bold style.
pub const THYMOS_STYLE_AGGRESSIVE: ThymosStyle = 4;
/// The boldest style.
pub const THYMOS_STYLE_VERY_AGGRESSIVE: ThymosStyle = 5;

/// The style's name in files, or NULL if there is no such style. The library owns the text.
#[unsafe(no_mangle)]
pub extern "C" fn thymos_style_name(style: ThymosStyle) -> *const c_char {
    name_of!(Style, style)
}

/// How many options there are.
pub const THYMOS_AI_OPTION_COUNT: u32 = 11;

/// One of the 11 options: a THYMOS_AI_OPTION constant.
pub type ThymosAiOption = u32;
/// Reaction lag, from 0 to 0.5 seconds.
pub const THYMOS_AI_OPTION_TIME_BETWEEN_DECISIONS: ThymosAiOption = 0;
/// The pause after an attack, from 0 to 0.5 seconds.
pub const THYMOS_AI_OPTION_TIME_BETWEEN_ACTIONS: ThymosAiOption = 1;
/// Attacks against moving and blocking, from 0.1 to 0.9.
pub const THYMOS_AI_OPTION_AGGRESSIVENESS: ThymosAiOption = 2;
/// The chance of taking the best move rather than a random one, from 0 to 1.
pub const THYMOS_AI_OPTION_RULE_COMPLIANCE: ThymosAiOption = 3;
/// How often a hit is followed up, from 0 to 1.
pub const THYMOS_AI_OPTION_COMBO_EFFICIENCY: ThymosAiOption = 4;
/// The style of play, from 1 to 5.
pub const THYMOS_AI_OPTION_BEHAVIOR_STYLE: ThymosAiOption = 5;
/// Whether the NPC acts while it is down.
pub const THYMOS_AI_OPTION_INPUT_WHEN_DOWN: ThymosAiOption = 6;
/// Whether the NPC attacks out of a block.
pub const THYMOS_AI_OPTION_INPUT_WHEN_BLOCKING: ThymosAiOption = 7;
/// Whether the NPC acts while it is stunned.
pub const THYMOS_AI_OPTION_INPUT_WHEN_STUNNED: ThymosAiOption = 8;
/// Whether the NPC attacks an opponent who is down.
pub const THYMOS_AI_OPTION_ATTACK_WHEN_ENEMY_IS_DOWN: ThymosAiOption = 9;
/// Whether the NPC attacks an opponent who blocks.
pub const THYMOS_AI_OPTION_ATTACK_WHEN_ENEMY_IS_BLOCKING: ThymosAiOption = 10;

/// The option's name in files, or NULL if there is no such option. The library owns the text.
#[unsafe(no_mangle)]
pub extern "C" fn thymos_ai_option_name(option: ThymosAiOption) -> *const c_char {
    name_of!(AiOption, option)
}

/// The lowest and highest value of an option. A switch goes from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_ai_option_range(
    option: ThymosAiOption,
    low: *mut f32,
    high: *mut f32,
) -> ThymosStatus {
    guard(|| {
        let range = AiOption::try_from(option)?.range();
        let (low, high) = (arg!(low).output()?, arg!(high).output()?);
        low.put(*range.start())?;
        high.put(*range.end())
    })
}

/// The 11 options. The last five are flags.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(C)]
pub struct ThymosAiOptions {
    /// Set by thymos_ai_options_init.
    pub struct_size: u32,
    /// Reaction lag, from 0 to 0.5 seconds.
    pub time_between_decisions: f32,
    /// The pause after an attack, from 0 to 0.5 seconds.
    pub time_between_actions: f32,
    /// Attacks against moving and blocking, from 0.1 to 0.9.
    pub aggressiveness: f32,
    /// The chance of taking the best move rather than a random one, from 0 to 1.
    pub rule_compliance: f32,
    /// How often a hit is followed up, from 0 to 1.
    pub combo_efficiency: f32,
    /// The style of play, from 1 to 5.
    pub behavior_style: ThymosStyle,
    /// Whether the NPC acts while it is down.
    pub input_when_down: u32,
    /// Whether the NPC attacks out of a block.
    pub input_when_blocking: u32,
    /// Whether the NPC acts while it is stunned.
    pub input_when_stunned: u32,
    /// Whether the NPC attacks an opponent who is down.
    pub attack_when_enemy_is_down: u32,
    /// Whether the NPC attacks an opponent who blocks.
    pub attack_when_enemy_is_blocking: u32,
}
growable!(ThymosAiOptions);

/// Sets each number and the style to its middle, and each switch off. `size` is their sizeof.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_ai_options_init(
    options: *mut ThymosAiOptions,
    size: size_t,
) -> ThymosStatus {
    init(arg!(options), size)
}

/// One option as a number: a style is 1 to 5, and a switch 0 or 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_ai_options_get(
    options: *const ThymosAiOptions,
    option: ThymosAiOption,
    value: *mut f32,
) -> ThymosStatus {
    guard(|| {
        let options = arg!(options).sized()?.to_core()?;
        arg!(value).output()?.put(options.get(option.try_into()?))
    })
}

/// Sets one option from a number in its range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_ai_options_set(
    options: *mut ThymosAiOptions,
    option: ThymosAiOption,
    value: f32,
) -> ThymosStatus {
    guard(|| {
        let mut changed = arg!(options).as_const().sized()?.to_core()?;
        changed.set(option.try_into()?, value)?;
        arg!(options).output()?.put(changed.into())
    })
}

impl Default for ThymosAiOptions {
    fn default() -> Self {
        let middle = |option: AiOption| option.range().start().midpoint(*option.range().end());
        Self {
            struct_size: Self::SIZE,
            time_between_decisions: middle(AiOption::TimeBetweenDecisions),
            time_between_actions: middle(AiOption::TimeBetweenActions),
            aggressiveness: middle(AiOption::Aggressiveness),
            rule_compliance: middle(AiOption::RuleCompliance),
            combo_efficiency: middle(AiOption::ComboEfficiency),
            behavior_style: THYMOS_STYLE_BALANCED,
            ..bytemuck::Zeroable::zeroed()
        }
    }
}

impl From<AiOptions> for ThymosAiOptions {
    #[inline]
    fn from(options: AiOptions) -> Self {
        Self {
            struct_size: Self::SIZE,
            time_between_decisions: options.time_between_decisions,
            time_between_actions: options.time_between_actions,
            aggressiveness: options.aggressiveness,
            rule_compliance: options.rule_compliance,
            combo_efficiency: options.combo_efficiency,
            behavior_style: options.behavior_style as u32,
            input_when_down: options.input_when_down.into(),
            input_when_blocking: options.input_when_blocking.into(),
            input_when_stunned: options.input_when_stunned.into(),
            attack_when_enemy_is_down: options.attack_when_enemy_is_down.into(),
            attack_when_enemy_is_blocking: options.attack_when_enemy_is_blocking.into(),
        }
    }
}

impl ThymosAiOptions {
    pub(crate) fn to_core(self) -> Result<AiOptions> {
        Ok(AiOptions {
            time_between_decisions: self.time_between_decisions,
            time_between_actions: self.time_between_actions,
            aggressiveness: self.aggressiveness,
            rule_compliance: self.rule_compliance,
            combo_efficiency: self.combo_efficiency,
            behavior_style: self.behavior_style.try_into()?,
            input_when_down: self.input_when_down != 0,
            input_when_blocking: self.input_when_blocking != 0,
            input_when_stunned: self.input_when_stunned != 0,
            attack_when_enemy_is_down: self.attack_when_enemy_is_down != 0,
            attack_when_enemy_is_blocking: self.attack_when_enemy_is_blocking != 0,
        })
    }
}
