//! Tells the user what the reader inferred and what it passed over.

use super::MatchLog;
use crate::words::counted;

/// The rows that were not play.
#[derive(Default)]
pub(super) struct PassedOver {
    pub(super) count: usize,
    first_line: Option<u32>,
}

impl PassedOver {
    pub(super) fn add(&mut self, count: usize, line: u32) {
        self.count += count;
        self.first_line = Some(self.first_line.map_or(line, |first| first.min(line)));
    }
}

pub(super) fn add(log: &mut MatchLog, passed_over: &PassedOver) {
    if let Some(first) = log.rounds.iter().find(|round| round.is_inferred) {
        let count = log.rounds.iter().filter(|round| round.is_inferred).count();
        let note = format!(
            "there is no round column, so a new round starts where both bars refill or the \
                 timer restarts: {}, first here",
            counted(count, "time")
        );
        log.note(log.rows[first.rows.start].line, &note);
    }
    if let Some(line) = passed_over.first_line {
        let rows = counted(passed_over.count, "row");
        log.note(
            line,
            &format!("passed over {rows} of menus and countdowns, first here"),
        );
    }
}
