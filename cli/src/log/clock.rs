//! Works out a row's time and timer from whichever clock the log has.

use super::cells::Cells;
use super::columns::Column;
use super::decode::BcdSigns;
use super::header::TimeSource;

/// What many games write for an endless round.
const NO_TIMER: f64 = -1.0;

/// A row's clocks as the log gives them.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading {
    /// In seconds, from `time` or `frame`.
    elapsed: Option<f64>,
    left: Option<f64>,
}

impl Reading {
    pub(super) fn is_countdown(self) -> bool {
        self.elapsed.is_some_and(|elapsed| elapsed < 0.0)
    }
}

/// How the timer moved since the row above.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Timer {
    RanOn,
    Rose,
    /// It rose to where the round began, or beyond.
    Restarted,
}

pub(super) struct Clock {
    source: TimeSource,
    limit: Option<f64>,
    /// The first of this round. Its timer stands in for a limit that the log does not give.
    first: Reading,
    above: Reading,
    /// Taken off a clock that runs on through an inferred round.
    origin: f64,
    rows_in_round: u32,
    pub(super) bcd_signs: BcdSigns,
}

impl Clock {
    pub(super) fn new(source: TimeSource) -> Self {
        Self {
            source,
            limit: None,
            first: Reading::default(),
            above: Reading::default(),
            origin: 0.0,
            rows_in_round: 0,
            bcd_signs: BcdSigns::default(),
        }
    }

    pub(super) fn read(&mut self, cells: &mut Cells) -> Result<Reading, String> {
        if let Some(limit) = cells.number(Column::TimeLimit)? {
            self.limit = Some(if limit == NO_TIMER { 0.0 } else { limit });
        }
        let left = cells.number(Column::TimeLeft)?;
        if let Some(left) = left.filter(|_| cells.header.encoding(Column::TimeLeft).is_none()) {
            self.bcd_signs.see(left);
        }
        let elapsed = match self.source {
            TimeSource::Time => cells.number(Column::Time)?,
            TimeSource::Frame { fps } => cells.number(Column::Frame)?.map(|frame| frame / fps),
            TimeSource::Rows { .. } | TimeSource::TimeLeft => None,
        };
        Ok(Reading { elapsed, left })
    }

    /// The time, the limit and the time left, for the next row of the present round.
    pub(super) fn times(&self, reading: Reading) -> Result<[f64; 3], String> {
        let required =
            |value: Option<f64>, column| value.ok_or_else(|| format!("{column} is empty"));
        let elapsed = |column| {
            let elapsed = required(reading.elapsed, column)?;
            Ok::<_, String>(if self.origin == 0.0 {
                elapsed
            } else {
                difference(elapsed, self.origin)
            })
        };
        let first_left = self.first.left.or(reading.left);
        let (time, limit) = match self.source {
            TimeSource::Time => (elapsed(Column::Time)?, self.limit),
            TimeSource::Frame { .. } => (elapsed(Column::Frame)?, self.limit),
            TimeSource::Rows { fps } => (
                f64::from(self.rows_in_round) / fps,
                self.limit.or(first_left),
            ),
            TimeSource::TimeLeft => {
                let left = required(reading.left, Column::TimeLeft)?;
                let start = match self.limit {
                    Some(limit) if limit > 0.0 && left > limit => {
                        return Err(format!("time_left {left} is above time_limit {limit}"));
                    }
                    Some(limit) if limit > 0.0 => limit,
                    _ => first_left.unwrap_or(left),
                };
                return Ok([
                    difference(start, left),
                    self.limit.unwrap_or(start.max(0.0)),
                    left,
                ]);
            }
        };
        Ok(match limit.filter(|&limit| limit != 0.0) {
            Some(limit) => [
                time,
                limit,
                reading.left.unwrap_or_else(|| difference(limit, time)),
            ],
            None => [time, 0.0, 0.0],
        })
    }

    pub(super) fn timer(&self, reading: Reading) -> Timer {
        // Beside a clock of its own, `time_left` is a timer only if there is a limit.
        let has_own_clock = matches!(self.source, TimeSource::Time | TimeSource::Frame { .. });
        if has_own_clock && self.limit.is_none_or(|limit| limit == 0.0) {
            return Timer::RanOn;
        }
        match (self.above.left, reading.left) {
            (Some(above), Some(left)) if left > above => match self.first.left {
                Some(first) if left >= first => Timer::Restarted,
                _ => Timer::Rose,
            },
            _ => Timer::RanOn,
        }
    }

    /// In a round that the log does not mark, a clock that runs on counts from the round's start.
    pub(super) fn start_round(&mut self, reading: Reading, is_inferred: bool) {
        let runs_on = is_inferred && reading.elapsed >= self.above.elapsed;
        self.origin = reading.elapsed.filter(|_| runs_on).unwrap_or(0.0);
        self.first = reading;
        self.rows_in_round = 0;
    }

    pub(super) fn count(&mut self, reading: Reading) {
        self.above = reading;
        self.rows_in_round += 1;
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
