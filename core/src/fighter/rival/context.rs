//! What else a host can tell a fighter about the match.

use super::name_key;
use crate::error::{Result, UNIT, in_range};
use crate::limits::{MAX_RESERVE, MAX_ROUNDS_TO_WIN};
use crate::vocabulary::named_enum;

named_enum! {
    /// Who has their back to the wall.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Cornered as "cornered side" {
        /// Neither side, or the game has no corners.
        #[default]
        Nobody = 0, "none";
        /// The NPC.
        Npc = 1, "npc";
        /// Its opponent.
        Opponent = 2, "opponent";
    }
}

/// The optional part of a report, sent whole each time. The default says nothing, and a profile
/// that does not [use it](crate::Profile::uses_context) only checks it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MatchContext {
    /// The NPC's super meter, from 0 to 1.
    pub npc_meter: f32,
    /// The opponent's.
    pub opponent_meter: f32,
    /// Who is in a corner.
    pub cornered: Cornered,
    /// The move that hurt the NPC in this report, as a number of the game's own or from
    /// [`move_id`](Self::move_id). 0 is none.
    pub opponent_move: u32,
    /// Whole bars that the NPC has besides the present one: team-mates, lives or stocks. Lower it
    /// when a bar is lost, at the latest in the report that refills the bar.
    pub npc_reserve: u32,
    /// The opponent's.
    pub opponent_reserve: u32,
    /// The rounds that win the match, or 0 if that is not known. The fighter keeps the score.
    pub rounds_to_win: u32,
}

impl MatchContext {
    /// The number for a move's name: 0 for an empty one, a whole number above 0 for itself, and a
    /// hash for any other.
    pub fn move_id(name: &str) -> u32 {
        match name.parse() {
            Ok(number @ 1..) => number,
            _ => name_key(name),
        }
    }

    pub(in crate::fighter) fn check(&self) -> Result<()> {
        let reserves = 0.0..=MAX_RESERVE.into();
        in_range("npc_meter", self.npc_meter, UNIT)?;
        in_range("opponent_meter", self.opponent_meter, UNIT)?;
        in_range("npc_reserve", self.npc_reserve, reserves.clone())?;
        in_range("opponent_reserve", self.opponent_reserve, reserves)?;
        let rounds = 0.0..=MAX_ROUNDS_TO_WIN.into();
        in_range("rounds_to_win", self.rounds_to_win, rounds).map(drop)
    }
}
