//! How the eleven options are printed, for people and as JSON.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;
use thymos_core::{AiOption, AiOptions, Emotion, Profile, Style};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum OptionKind {
    Number,
    Style,
    Switch,
}

impl OptionKind {
    pub(crate) fn of(option: AiOption) -> Self {
        match option {
            AiOption::TimeBetweenDecisions
            | AiOption::TimeBetweenActions
            | AiOption::Aggressiveness
            | AiOption::RuleCompliance
            | AiOption::ComboEfficiency => Self::Number,
            AiOption::BehaviorStyle => Self::Style,
            _ => Self::Switch,
        }
    }
}

pub(crate) fn is_locked(profile: &Profile, option: AiOption) -> bool {
    profile.setting(&format!("options.{option}.locked")) == Ok(1.0)
}

pub(crate) fn readable(option: AiOption, value: f32) -> String {
    match OptionKind::of(option) {
        OptionKind::Number => format!("{value:.3}"),
        OptionKind::Style => Style::try_from(value as u32)
            .map_or("", Style::name)
            .to_owned(),
        OptionKind::Switch => if value == 0.0 { "off" } else { "on" }.to_owned(),
    }
}

/// Writes the `ai` object. Numbers have the fewest digits that read back as the same `f32`.
pub(crate) fn write_json(out: &mut impl Write, keys: &Keys, options: &AiOptions) -> io::Result<()> {
    for (key, &option) in keys.options.iter().zip(AiOption::ALL) {
        out.write_all(key.as_bytes())?;
        let value = options.get(option);
        match OptionKind::of(option) {
            OptionKind::Number => serde_json::to_writer(&mut *out, &value)?,
            OptionKind::Style => serde_json::to_writer(&mut *out, &(value as u8))?,
            OptionKind::Switch => serde_json::to_writer(&mut *out, &(value != 0.0))?,
        }
    }
    out.write_all(b"}")
}

/// What comes before each value of an object, such as `{"hope":` or `,"fear":`. A row has over
/// thirty keys, so they are put together once.
pub(crate) struct Keys {
    pub(crate) emotions: Vec<String>,
    options: Vec<String>,
}

impl Keys {
    pub(crate) fn new() -> Self {
        fn keys(names: &[impl Display]) -> Vec<String> {
            let openers = std::iter::once('{').chain(std::iter::repeat(','));
            let keys = openers.zip(names);
            keys.map(|(opener, name)| format!("{opener}\"{name}\":"))
                .collect()
        }
        Self {
            emotions: keys(Emotion::ALL),
            options: keys(AiOption::ALL),
        }
    }
}
