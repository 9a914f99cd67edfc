//! Reads the columns that tell of the wider match: meters, corners, reserves, and whom it is against.

use thymos_core::{Cornered, MatchContext};

use super::Match;
use super::cells::Cells;
use super::columns::Column;
use super::decode::Encoding;
use crate::failure::quoted;

/// The values that an empty cell takes from the rows above.
#[derive(Default)]
pub(super) struct Context {
    reserves: [u32; 2],
    rounds_to_win: u32,
    number: Option<u32>,
    opponent: String,
    /// A match was announced, and none of its rows has been played yet.
    is_announced: bool,
}

impl Context {
    /// Takes what holds for a whole match. A countdown's row may be the one to give it.
    pub(super) fn follow(
        &mut self,
        cells: &mut Cells,
        matches: &mut [Match],
    ) -> Result<(), String> {
        if let Some(rounds) = cells.whole_number(Column::RoundsToWin)? {
            self.rounds_to_win = rounds;
        }
        match (cells.whole_number(Column::Match)?, self.number) {
            (Some(number), Some(above)) if number < above => {
                return Err(format!("match goes back from {above} to {number}"));
            }
            (Some(number), above) if Some(number) > above => {
                (self.number, self.is_announced) = (Some(number), true);
                self.opponent.clear();
            }
            _ => {}
        }
        let Some(name) = cells
            .text(Column::OpponentName)
            .filter(|&it| it != self.opponent)
        else {
            return Ok(());
        };
        if self.opponent.is_empty() {
            if let Some(present) = matches.last_mut().filter(|_| !self.is_announced) {
                present.opponent = name.to_owned();
            }
        } else if cells.header.has(Column::Match) && !self.is_announced {
            return Err(format!(
                "opponent_name changes from {} to {} within a match; give the new match a higher \
                 number, or ignore the names with --column opponent_name=",
                quoted(&self.opponent),
                quoted(name)
            ));
        } else {
            self.is_announced = true;
        }
        self.opponent = name.to_owned();
        Ok(())
    }

    pub(super) fn is_between_matches(&self) -> bool {
        self.is_announced
    }

    /// The match that the next row of play starts, if it starts one.
    pub(super) fn take_match(&mut self, matches: &[Match]) -> Option<Match> {
        (std::mem::take(&mut self.is_announced) || matches.is_empty()).then(|| Match {
            number: self.number.unwrap_or(matches.len() as u32 + 1),
            opponent: self.opponent.clone(),
        })
    }

    pub(super) fn read(&mut self, cells: &mut Cells) -> Result<MatchContext, String> {
        for (reserve, column) in self.reserves.iter_mut().zip(Column::RESERVES) {
            let in_play = u32::from(cells.header.encoding(column) == Some(Encoding::Lives));
            if let Some(count) = cells.whole_number(column)? {
                *reserve = count.saturating_sub(in_play);
            }
        }
        let mut context = MatchContext::default();
        [context.npc_reserve, context.opponent_reserve] = self.reserves;
        context.rounds_to_win = self.rounds_to_win;
        context.npc_meter = cells.number(Column::NpcMeter)?.unwrap_or(0.0) as f32;
        context.opponent_meter = cells.number(Column::OpponentMeter)?.unwrap_or(0.0) as f32;
        context.cornered = cells
            .word(Column::Cornered, Cornered::ALL, Cornered::name)?
            .unwrap_or_default();
        context.opponent_move = cells
            .text(Column::OpponentMove)
            .map_or(0, MatchContext::move_id);
        Ok(context)
    }
}
