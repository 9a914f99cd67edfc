//! What else a host can tell a fighter: meters, corners, moves, reserves, the score and a name.

use libc::{c_char, size_t};
use thymos_core::{Cornered, MatchContext};

use super::{ThymosAiOptions, ThymosFighter, ThymosObservation};
use crate::boundary::{Growable, arg, change, growable, guard, init, name_of};
use crate::status::{Result, ThymosStatus};

/// Who has their back to the wall: a THYMOS_CORNERED constant.
pub type ThymosCornered = u32;
/// Neither side, or the game has no corners.
pub const THYMOS_CORNERED_NOBODY: ThymosCornered = 0;
/// The NPC.
pub const THYMOS_CORNERED_NPC: ThymosCornered = 1;
/// Its opponent.
pub const THYMOS_CORNERED_OPPONENT: ThymosCornered = 2;

/// The side's name in files, or NULL if there is no such side. The library owns the text.
#[unsafe(no_mangle)]
pub extern "C" fn thymos_cornered_name(side: ThymosCornered) -> *const c_char {
    name_of!(Cornered, side)
}

/// The optional part of a report, sent whole each time. The defaults say nothing.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ThymosMatchContext {
    /// Set by thymos_match_context_init.
    pub struct_size: u32,
    /// The NPC's super meter, from 0 to 1.
    pub npc_meter: f32,
    /// The opponent's super meter.
    pub opponent_meter: f32,
    /// Who is in a corner.
    pub cornered: ThymosCornered,
    /// The move that hurt the NPC in this report: a number of the game's own, or one from
    /// thymos_move_id. 0 is none.
    pub opponent_move: u32,
    /// Whole bars that the NPC has besides the present one, up to THYMOS_MAX_RESERVE: team-mates,
    /// lives or stocks. Lower it at the latest in the report that refills the bar.
    pub npc_reserve: u32,
    /// The opponent's reserve.
    pub opponent_reserve: u32,
    /// The rounds that win the match, up to THYMOS_MAX_ROUNDS_TO_WIN, or 0 if that is not known.
    pub rounds_to_win: u32,
}
growable!(ThymosMatchContext);

/// Gives a context its defaults. `size` is its sizeof.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_match_context_init(
    context: *mut ThymosMatchContext,
    size: size_t,
) -> ThymosStatus {
    init(arg!(context), size)
}

impl Default for ThymosMatchContext {
    fn default() -> Self {
        let context = MatchContext::default();
        Self {
            struct_size: Self::SIZE,
            npc_meter: context.npc_meter,
            opponent_meter: context.opponent_meter,
            cornered: context.cornered as u32,
            opponent_move: context.opponent_move,
            npc_reserve: context.npc_reserve,
            opponent_reserve: context.opponent_reserve,
            rounds_to_win: context.rounds_to_win,
        }
    }
}

impl ThymosMatchContext {
    #[inline]
    pub(crate) fn to_core(self) -> Result<MatchContext> {
        let mut context = MatchContext::default();
        context.npc_meter = self.npc_meter;
        context.opponent_meter = self.opponent_meter;
        context.cornered = self.cornered.try_into()?;
        context.opponent_move = self.opponent_move;
        context.npc_reserve = self.npc_reserve;
        context.opponent_reserve = self.opponent_reserve;
        context.rounds_to_win = self.rounds_to_win;
        Ok(context)
    }
}

/// The number for a move's name: 0 for an empty one, a whole number above 0 for itself, and a hash
/// for any other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_move_id(name: *const c_char, number: *mut u32) -> ThymosStatus {
    guard(|| {
        let found = MatchContext::move_id(arg!(name).name()?);
        arg!(number).output()?.put(found)
    })
}

/// As thymos_fighter_update, with what else the game knows. Allocates nothing.
/// Errors: also THYMOS_INVALID_ARGUMENT for a meter, reserve or number of rounds out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_update_with(
    fighter: *mut ThymosFighter,
    observation: *const ThymosObservation,
    context: *const ThymosMatchContext,
    options: *mut ThymosAiOptions,
) -> ThymosStatus {
    change(fighter, |fighter| {
        let observation = arg!(observation).sized()?.to_core()?;
        let context = arg!(context).sized()?.to_core()?;
        arg!(options)
            .sized_output()?
            .put(fighter.update_with(&observation, &context)?.into())
    })
}

/// As thymos_fighter_reset, against the opponent with this name. A profile with a memory starts the
/// match feeling what it remembers of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_begin_match(
    fighter: *mut ThymosFighter,
    opponent: *const c_char,
) -> ThymosStatus {
    change(fighter, |fighter| {
        Ok(fighter.begin_match(arg!(opponent).name()?)?)
    })
}
