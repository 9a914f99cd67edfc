//! Turns rows of cells into observations, and groups them into rounds.

use std::collections::HashMap;

use thymos_core::{AiOption, AttackResult, FighterState, Observation, RoundResult};

use super::cells::Cells;
use super::columns::Column;
use super::header::{Clock, Header};
use super::numbers::Numbers;
use super::records::Records;
use super::{Event, Extra, MAX_ROWS, MAX_SECONDS, MatchLog, Round, Row, ending};
use crate::failure::Failure;

/// Far more than a profile can define; stops a column of free text from filling memory.
const MAX_EVENT_NAMES: usize = 10_000;

pub(super) fn read(file: &str, text: &str, header: &Header) -> Result<MatchLog, Failure> {
    let mut records = Records::new(&text[header.offset..], header.line, header.separator);
    let mut numbers = Numbers::new(header.separator);
    let mut builder = Builder::default();
    builder.log.name = file.to_owned();
    for warning in &header.warnings {
        builder.warn(header.line, warning);
    }

    let mut read_all = || -> Result<(), String> {
        while records.advance()? {
            builder.add(&mut Cells {
                header,
                record: &records.record,
                numbers: &mut numbers,
                line: records.line,
            })?;
        }
        Ok(())
    };
    read_all().map_err(|cause| Failure::at_line(file, records.line, cause))?;
    if let Some((line, cause)) = numbers.doubt() {
        return Err(Failure::at_line(file, line, cause));
    }

    let mut log = builder.log;
    if log.rows.is_empty() {
        let cause = "there are no rows under the header";
        return Err(Failure::at_line(file, header.line, cause));
    }
    for round in &mut log.rounds {
        let rows = &log.rows[round.rows.clone()];
        round.result = round.result.or_else(|| ending::infer(rows));
    }
    Ok(log)
}

/// The log so far, and the values that an empty cell takes from the rows above.
#[derive(Default)]
struct Builder {
    log: MatchLog,
    /// The NPC's and the opponent's.
    max_health: [Option<f64>; 2],
    max_health_is_stated: [bool; 2],
    time_limit: Option<f64>,
    /// This round's. It stands in for the limit of a log that has `time_left` alone.
    first_time_left: Option<f64>,
    baseline: [Option<f32>; AiOption::ALL.len()],
    event_indices: HashMap<String, u32>,
    seconds: f64,
    warned_of_health: bool,
    warned_of_clock: bool,
}

impl Builder {
    fn add(&mut self, cells: &mut Cells) -> Result<(), String> {
        if self.log.rows.len() == MAX_ROWS {
            return Err(format!("the log is over the limit of {MAX_ROWS} rows"));
        }
        let round_number = cells.round_number()?;
        let result = cells.word(Column::Result, RoundResult::ALL, RoundResult::name)?;
        let mut observation = self.observation(cells)?;
        let rounds_before = self.log.rounds.len();
        self.place_in_round(round_number, &observation, result)?;
        if self.log.rounds.len() > rounds_before && self.first_time_left.take().is_some() {
            [
                observation.time,
                observation.time_limit,
                observation.time_left,
            ] = self.clocks(cells)?;
        }
        self.check_clock(cells, &observation);

        let first_extra = self.log.extras.len() as u32;
        if cells.header.has_baselines() {
            self.add_baselines(cells)?;
        }
        self.add_events(cells)?;
        self.log.rows.push(Row {
            observation,
            line: cells.line,
            round: self.log.rounds.len() as u32 - 1,
            extras: first_extra..self.log.extras.len() as u32,
        });
        Ok(())
    }

    fn observation(&mut self, cells: &mut Cells) -> Result<Observation, String> {
        let [time, time_limit, time_left] = self.clocks(cells)?;
        let [npc_health, npc_max_health] = self.health(cells, 0)?;
        let [opponent_health, opponent_max_health] = self.health(cells, 1)?;
        let state = |column| cells.word(column, FighterState::ALL, FighterState::name);
        let attack = cells.word(Column::Attack, AttackResult::ALL, AttackResult::name)?;
        Ok(Observation {
            time,
            npc_health,
            npc_max_health,
            opponent_health,
            opponent_max_health,
            time_limit,
            time_left,
            npc_state: state(Column::NpcState)?.unwrap_or(FighterState::Normal),
            opponent_state: state(Column::OpponentState)?.unwrap_or(FighterState::Normal),
            attack: attack.unwrap_or(AttackResult::None),
        })
    }

    /// The time, the limit and the time left.
    fn clocks(&mut self, cells: &mut Cells) -> Result<[f64; 3], String> {
        self.time_limit = cells.number(Column::TimeLimit)?.or(self.time_limit);
        let limit = self.time_limit.unwrap_or(0.0);
        let time = match cells.header.clock {
            Clock::Time => cells.required_number(Column::Time)?,
            Clock::Frame { fps } => cells.required_number(Column::Frame)? / fps,
            Clock::TimeLeft => {
                let left = cells.required_number(Column::TimeLeft)?;
                let start = match self.time_limit {
                    Some(limit) if limit > 0.0 && left > limit => {
                        return Err(format!("time_left {left} is above time_limit {limit}"));
                    }
                    Some(limit) if limit > 0.0 => limit,
                    _ => *self.first_time_left.get_or_insert(left),
                };
                let limit = self.time_limit.unwrap_or(start);
                return Ok([difference(start, left), limit, left]);
            }
        };
        let left = match cells.number(Column::TimeLeft)? {
            _ if limit == 0.0 => 0.0,
            Some(left) => left,
            None => difference(limit, time),
        };
        Ok([time, limit, left])
    }

    /// One side's health and maximum.
    fn health(&mut self, cells: &mut Cells, side: usize) -> Result<[f64; 2], String> {
        let (column, max_column) = [
            (Column::NpcHealth, Column::NpcMaxHealth),
            (Column::OpponentHealth, Column::OpponentMaxHealth),
        ][side];
        let health = cells.required_number(column)?;
        for source in [max_column, Column::MaxHealth] {
            if let Some(max) = cells.number(source)? {
                if max <= 0.0 {
                    return Err(format!("{source} must be above 0, not {max}"));
                }
                self.max_health[side] = Some(max);
                self.max_health_is_stated[side] = true;
                break;
            }
        }

        let max = *self.max_health[side].get_or_insert(health);
        if max <= 0.0 {
            return Err(format!(
                "{column} starts at {health}, which cannot be its maximum; add a max_health column"
            ));
        }
        if health > max && !self.max_health_is_stated[side] && !self.warned_of_health {
            self.warned_of_health = true;
            let warning = format!(
                "{column} rises above its first value, {max}, which is taken as its maximum; \
                 add a max_health column"
            );
            self.warn(cells.line, &warning);
        }
        Ok([health, max])
    }

    /// Adds the row about to be pushed to the present round, or starts a new one with it.
    fn place_in_round(
        &mut self,
        number: Option<u32>,
        seen: &Observation,
        result: Option<RoundResult>,
    ) -> Result<(), String> {
        let (index, time) = (self.log.rows.len(), seen.time);
        let (Some(round), Some(above)) = (self.log.rounds.last_mut(), self.log.rows.last()) else {
            self.start_round(number.unwrap_or(1), result);
            return Ok(());
        };
        let (present, step) = (round.number, time - above.observation.time);
        // A result may be repeated on every row of its round, as a spreadsheet fills down.
        let has_ended = round.result.is_some() && (result != round.result || step < 0.0);
        // Without either sign, rows after a result may be just the last frames of that round.
        let starts_afresh = step < 0.0
            || seen.npc_health > above.observation.npc_health
            || seen.opponent_health > above.observation.opponent_health;
        match number {
            Some(number) if number > present => self.start_round(number, result),
            Some(number) if number < present => {
                return Err(format!(
                    "round goes back from {present} to {number}; a log holds one match, in order"
                ));
            }
            None if has_ended && starts_afresh => {
                self.start_round(present.saturating_add(1), result)
            }
            _ if has_ended => {
                return Err(format!(
                    "round {present} goes on after its result on line {}; put the result on the \
                     round's last row, or number the new round in a round column",
                    above.line
                ));
            }
            _ if step < 0.0 => {
                return Err(format!(
                    "time goes back from {} to {time}; if a new round starts here, number it in a \
                     round column",
                    above.observation.time
                ));
            }
            _ => {
                round.rows.end = index + 1;
                round.result = result;
                self.seconds += step;
            }
        }
        if self.seconds > MAX_SECONDS {
            return Err(format!(
                "the log is over the limit of {MAX_SECONDS} seconds of play"
            ));
        }
        Ok(())
    }

    fn start_round(&mut self, number: u32, result: Option<RoundResult>) {
        let index = self.log.rows.len();
        self.log.rounds.push(Round {
            number,
            rows: index..index + 1,
            result,
        });
    }

    /// A timer worked out from the time is wrong if that is not in seconds since the round began.
    fn check_clock(&mut self, cells: &Cells, seen: &Observation) {
        if self.warned_of_clock || seen.time_limit == 0.0 || cells.header.has(Column::TimeLeft) {
            return;
        }
        let round = self.log.rounds.len() as u32 - 1;
        let runs_on = self.log.rows.last().is_some_and(|above| {
            above.round != round && seen.time > 0.0 && seen.time >= above.observation.time
        });
        let doubt = if runs_on {
            "time does not start again with this round"
        } else if seen.time > 2.0 * seen.time_limit {
            "time is over twice time_limit"
        } else {
            return;
        };
        self.warned_of_clock = true;
        let warning = format!("{doubt}; it is read as seconds since the round began");
        self.warn(cells.line, &warning);
    }

    fn add_baselines(&mut self, cells: &mut Cells) -> Result<(), String> {
        for (&option, above) in AiOption::ALL.iter().zip(&mut self.baseline) {
            if let Some(value) = cells.baseline(option)?
                && above.replace(value) != Some(value)
            {
                self.log.extras.push(Extra::Baseline(option, value));
            }
        }
        Ok(())
    }

    fn add_events(&mut self, cells: &Cells) -> Result<(), String> {
        let Some(names) = cells.text(Column::Event) else {
            return Ok(());
        };
        for name in names.split('|').map(str::trim) {
            if name.is_empty() {
                continue;
            }
            let index = match self.event_indices.get(name) {
                Some(&index) => index,
                None => self.add_event_name(name, cells.line)?,
            };
            self.log.extras.push(Extra::Event(index));
        }
        Ok(())
    }

    fn add_event_name(&mut self, name: &str, first_line: u32) -> Result<u32, String> {
        if self.log.events.len() == MAX_EVENT_NAMES {
            return Err(format!(
                "the log is over the limit of {MAX_EVENT_NAMES} different events"
            ));
        }
        let (index, name) = (self.log.events.len() as u32, name.to_owned());
        self.event_indices.insert(name.clone(), index);
        self.log.events.push(Event { name, first_line });
        Ok(index)
    }

    fn warn(&mut self, line: u32, warning: &str) {
        let warning = format!("{}: line {line}: {warning}", self.log.name);
        self.log.warnings.push(warning);
    }
}

/// `a - b`, without the rounding error that would put 64.1 - 63.1 short of a whole second.
fn difference(a: f64, b: f64) -> f64 {
    let exact = a - b;
    let to_the_microsecond = (exact * 1e6).round() / 1e6;
    if (exact - to_the_microsecond).abs() < 1e-11 {
        to_the_microsecond
    } else {
        exact
    }
}
