//! The columns of a match log, and the flags that name one.

use std::fmt::{self, Display};
use std::str::FromStr;

use thymos_core::AiOption;

use crate::failure::quoted;
use crate::words::key;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Time,
    Frame,
    NpcHealth,
    OpponentHealth,
    Round,
    Attack,
    NpcState,
    OpponentState,
    MaxHealth,
    NpcMaxHealth,
    OpponentMaxHealth,
    TimeLimit,
    TimeLeft,
    Result,
    Event,
    Baseline(AiOption),
}

impl Column {
    pub(super) const PLAIN_COUNT: usize = 15;
    pub(super) const COUNT: usize = Self::PLAIN_COUNT + AiOption::ALL.len();

    /// The NPC's and the opponent's.
    pub(super) const HEALTHS: [Self; 2] = [Self::NpcHealth, Self::OpponentHealth];

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let plain: [Self; Self::PLAIN_COUNT] = [
            Self::Time,
            Self::Frame,
            Self::NpcHealth,
            Self::OpponentHealth,
            Self::Round,
            Self::Attack,
            Self::NpcState,
            Self::OpponentState,
            Self::MaxHealth,
            Self::NpcMaxHealth,
            Self::OpponentMaxHealth,
            Self::TimeLimit,
            Self::TimeLeft,
            Self::Result,
            Self::Event,
        ];
        let baselines = AiOption::ALL.iter().copied().map(Self::Baseline);
        plain.into_iter().chain(baselines)
    }

    /// A place of its own in a table of [`Self::COUNT`] entries, and its name less any prefix.
    fn slot_and_name(self) -> (usize, &'static str) {
        match self {
            Self::Time => (0, "time"),
            Self::Frame => (1, "frame"),
            Self::NpcHealth => (2, "npc_health"),
            Self::OpponentHealth => (3, "opponent_health"),
            Self::Round => (4, "round"),
            Self::Attack => (5, "attack"),
            Self::NpcState => (6, "npc_state"),
            Self::OpponentState => (7, "opponent_state"),
            Self::MaxHealth => (8, "max_health"),
            Self::NpcMaxHealth => (9, "npc_max_health"),
            Self::OpponentMaxHealth => (10, "opponent_max_health"),
            Self::TimeLimit => (11, "time_limit"),
            Self::TimeLeft => (12, "time_left"),
            Self::Result => (13, "result"),
            Self::Event => (14, "event"),
            Self::Baseline(option) => (Self::PLAIN_COUNT + option as usize, option.name()),
        }
    }

    pub(super) fn slot(self) -> usize {
        self.slot_and_name().0
    }

    pub(super) fn key(self) -> String {
        key(&self.to_string())
    }

    pub(super) fn is_number(self) -> bool {
        !matches!(
            self,
            Self::Attack | Self::NpcState | Self::OpponentState | Self::Result | Self::Event
        )
    }

    /// Splits a flag's `COLUMN=TEXT`. `expected` says what the text is.
    pub(super) fn assigned<'a>(flag: &'a str, expected: &str) -> Result<(Self, &'a str), String> {
        let (name, text) = flag
            .split_once('=')
            .ok_or_else(|| format!("expected a column and {expected}"))?;
        match Self::nearest(&key(name)) {
            (column, 0) => Ok((column, text.trim())),
            (nearest, _) => Err(format!(
                "{} is not a column of a match log; the nearest is {nearest}",
                quoted(name)
            )),
        }
    }

    /// The column spelt most like `key`, and how many edits away it is.
    pub(super) fn nearest(key: &str) -> (Self, usize) {
        let start: String = key.chars().take(64).collect();
        Self::all()
            .map(|column| (column, strsim::osa_distance(&start, &column.key())))
            .min_by_key(|&(_, edits)| edits)
            .unwrap_or((Self::Time, usize::MAX))
    }
}

impl Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if matches!(self, Self::Baseline(_)) {
            f.write_str("baseline_")?;
        }
        f.write_str(self.slot_and_name().1)
    }
}

/// One `--column COLUMN=HEADER` or `--set COLUMN=VALUE`.
#[derive(Clone)]
pub struct ColumnMapping {
    pub(super) column: Column,
    /// Empty to ignore the column.
    pub(super) text: String,
}

impl FromStr for ColumnMapping {
    type Err = String;

    fn from_str(flag: &str) -> Result<Self, String> {
        let (column, text) = Column::assigned(flag, "what it is, such as npc_health=p2_health")?;
        Ok(Self {
            column,
            text: text.to_owned(),
        })
    }
}
