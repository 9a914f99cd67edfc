//! What the host tells a fighter.

use libc::{c_char, size_t};
use thymos_core::{AttackResult, FighterState, Observation, RoundResult};

use crate::boundary::{Growable, arg, growable, init, name_of};
use crate::status::{Result, ThymosStatus};

/// What a fighter is doing: a THYMOS_FIGHTER_STATE constant.
pub type ThymosFighterState = u32;
/// None of the others.
pub const THYMOS_FIGHTER_STATE_NORMAL: ThymosFighterState = 0;
/// Knocked down.
pub const THYMOS_FIGHTER_STATE_DOWN: ThymosFighterState = 1;
/// In block stun: a hit has just struck its guard. A guard that is only held is normal.
pub const THYMOS_FIGHTER_STATE_BLOCKING: ThymosFighterState = 2;
/// Stunned.
pub const THYMOS_FIGHTER_STATE_STUNNED: ThymosFighterState = 3;

/// The state's name in files, or NULL if there is no such state. The library owns the text.
#[unsafe(no_mangle)]
pub extern "C" fn thymos_fighter_state_name(state: ThymosFighterState) -> *const c_char {
    name_of!(FighterState, state)
}

/// How an attack of the NPC turned out: a THYMOS_ATTACK_RESULT constant.
pub type ThymosAttackResult = u32;
/// No attack was decided in this frame.
pub const THYMOS_ATTACK_RESULT_NONE: ThymosAttackResult = 0;
/// It hit.
pub const THYMOS_ATTACK_RESULT_LANDED: ThymosAttackResult = 1;
/// It was blocked.
pub const THYMOS_ATTACK_RESULT_BLOCKED: ThymosAttackResult = 2;
/// It hit nothing.
pub const THYMOS_ATTACK_RESULT_MISSED: ThymosAttackResult = 3;

/// The result's name in files, or NULL if there is no such result. The library owns the text.
#[unsafe(no_mangle)]
pub extern "C" fn thymos_attack_result_name(result: ThymosAttackResult) -> *const c_char {
    name_of!(AttackResult, result)
}

/// How a round ended for the NPC: a THYMOS_ROUND_RESULT constant.
pub type ThymosRoundResult = u32;
/// It won by knock-out.
pub const THYMOS_ROUND_RESULT_WON_KO: ThymosRoundResult = 0;
/// It won on points.
pub const THYMOS_ROUND_RESULT_WON_POINTS: ThymosRoundResult = 1;
/// It lost by knock-out.
pub const THYMOS_ROUND_RESULT_LOST_KO: ThymosRoundResult = 2;
/// It lost on points.
pub const THYMOS_ROUND_RESULT_LOST_POINTS: ThymosRoundResult = 3;
/// Neither side won.
pub const THYMOS_ROUND_RESULT_DRAW: ThymosRoundResult = 4;
/// The round was not finished.
pub const THYMOS_ROUND_RESULT_ABANDONED: ThymosRoundResult = 5;

/// The result's name in files, or NULL if there is no such result. The library owns the text.
#[unsafe(no_mangle)]
pub extern "C" fn thymos_round_result_name(result: ThymosRoundResult) -> *const c_char {
    name_of!(RoundResult, result)
}

/// One frame of a fight, as the host sees it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ThymosObservation {
    /// Set by thymos_observation_init.
    pub struct_size: u32,
    /// What the NPC is doing.
    pub npc_state: ThymosFighterState,
    /// What its opponent is doing.
    pub opponent_state: ThymosFighterState,
    /// The result of an attack of the NPC, in the one frame in which it becomes known.
    pub attack: ThymosAttackResult,
    /// Seconds of play in this round. It never goes back.
    pub time: f64,
    /// The NPC's health, in the game's own unit. It may be below 0 or above the maximum.
    pub npc_health: f64,
    /// The NPC's full health, above 0.
    pub npc_max_health: f64,
    /// The opponent's health.
    pub opponent_health: f64,
    /// The opponent's full health, above 0.
    pub opponent_max_health: f64,
    /// What the round timer starts at, or 0 if there is none.
    pub time_limit: f64,
    /// What the round timer shows. It may freeze or run at another speed than `time`.
    pub time_left: f64,
}
growable!(ThymosObservation);

/// Gives an observation its defaults. `size` is its sizeof.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_observation_init(
    observation: *mut ThymosObservation,
    size: size_t,
) -> ThymosStatus {
    init(arg!(observation), size)
}

impl Default for ThymosObservation {
    fn default() -> Self {
        let seen = Observation::default();
        Self {
            struct_size: Self::SIZE,
            npc_state: seen.npc_state as u32,
            opponent_state: seen.opponent_state as u32,
            attack: seen.attack as u32,
            time: seen.time,
            npc_health: seen.npc_health,
            npc_max_health: seen.npc_max_health,
            opponent_health: seen.opponent_health,
            opponent_max_health: seen.opponent_max_health,
            time_limit: seen.time_limit,
            time_left: seen.time_left,
        }
    }
}

impl ThymosObservation {
    #[inline]
    pub(crate) fn to_core(self) -> Result<Observation> {
        Ok(Observation {
            time: self.time,
            npc_health: self.npc_health,
            npc_max_health: self.npc_max_health,
            opponent_health: self.opponent_health,
            opponent_max_health: self.opponent_max_health,
            time_limit: self.time_limit,
            time_left: self.time_left,
            npc_state: self.npc_state.try_into()?,
            opponent_state: self.opponent_state.try_into()?,
            attack: self.attack.try_into()?,
        })
    }
}
