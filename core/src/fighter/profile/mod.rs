//! Profiles: every number that makes one fighter differ from another, read from TOML.

mod edit;
mod read;
pub(super) mod values;

use std::fmt::Write;
use std::hash::Hasher;
use std::sync::{Arc, OnceLock};

use twox_hash::XxHash64;

use super::options::Values;
use super::rival::{Detector, RivalRules};
use super::round::Standing;
use super::vocabulary::{Cooling, FightGoal, GOALS, Party};
use super::{AiOption, AiOptions, FighterState};
use crate::error::{Result, error};
use crate::id::Id;
use crate::vocabulary::unknown;
use crate::{BeliefKind, Decay, Emotion, FighterBeliefId, Goal, Rules, document};

const BUILT_IN: [(&str, &str); 11] = [
    ("default", include_str!("../profiles/default.thymos")),
    ("thesis", include_str!("../profiles/thesis.thymos")),
    ("hothead", include_str!("../profiles/hothead.thymos")),
    ("timid", include_str!("../profiles/timid.thymos")),
    ("stoic", include_str!("../profiles/stoic.thymos")),
    ("showman", include_str!("../profiles/showman.thymos")),
    ("rival", include_str!("../profiles/rival.thymos")),
    ("brawler", include_str!("../profiles/brawler.thymos")),
    ("rookie", include_str!("../profiles/rookie.thymos")),
    ("veteran", include_str!("../profiles/veteran.thymos")),
    ("showboat", include_str!("../profiles/showboat.thymos")),
];

/// A fighter's personality. It never changes, and cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Profile(Arc<Parsed>);

#[derive(Debug)]
struct Parsed {
    text: String,
    fingerprint: u64,
    settings: Settings,
    /// Kept once a setting is asked for by name.
    files: OnceLock<Vec<document::Node>>,
}

/// What a profile says. `profiles/default.thymos` explains each value.
#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub(super) rules: Rules,
    pub(super) strength: f32,
    pub(super) gain: f32,
    pub(super) cooling: Cooling,
    pub(super) decay: Decay,
    pub(super) decays: [Option<Decay>; Emotion::COUNT],
    pub(super) resolves_goals: bool,
    pub(super) keeps_emotions: bool,
    pub(super) rest_seconds: f64,
    pub(super) goals: [GoalRule; GOALS],
    /// The built-in ones in their order, then the profile's own.
    pub(super) beliefs: Vec<BeliefRule>,
    /// What a failed counterattack adds, then a landed one.
    pub(super) counterattack: [Vec<(Emotion, f32)>; 2],
    pub(super) triggers: Triggers,
    pub(super) steadiness: Steadiness,
    pub(super) baseline: Values,
    pub(super) options: [OptionRule; AiOption::COUNT],
    pub(super) weights: Box<Weights>,
    pub(super) rival: RivalRules,
}

impl Settings {
    pub(super) fn decay_of(&self, emotion: Emotion) -> Decay {
        self.decays[emotion as usize].unwrap_or(self.decay)
    }

    /// Whether damage is read as the thesis reads it, even where that makes a hit good news.
    pub(super) fn is_literal(&self) -> bool {
        self.rules == Rules::GamygdalaJs
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct GoalRule {
    pub(super) goal: Goal,
    pub(super) half_life: Option<f64>,
}

#[derive(Clone, Debug)]
pub(super) struct BeliefRule {
    pub(super) name: String,
    pub(super) id: FighterBeliefId,
    pub(super) cause: Party,
    pub(super) kind: BeliefKind,
    pub(super) congruences: [Option<f64>; GOALS],
    pub(super) emotions: Vec<(Emotion, f32)>,
    pub(super) spends: Vec<(Emotion, f32)>,
    pub(super) detector: Option<Detector>,
    pub(super) levels: Vec<(Emotion, f32)>,
}

impl BeliefRule {
    fn new(index: usize, name: &str) -> Self {
        // The name stands in for a generation, so that an id from another profile is refused
        // unless it means the same belief.
        let generation = XxHash64::oneshot(0, name.as_bytes()) as u32;
        let tag = generation << 8 | u32::from(FighterBeliefId::KIND);
        Self {
            name: name.to_owned(),
            id: FighterBeliefId::from_parts(index as u32, tag),
            cause: Party::Nobody,
            kind: BeliefKind::Incremental,
            congruences: [None; GOALS],
            emotions: Vec::new(),
            spends: Vec::new(),
            detector: None,
            levels: Vec::new(),
        }
    }

    /// Each goal that it bears on and that does not rest, with its congruence and its measure.
    pub(super) fn measures(
        &self,
        standing: Standing,
    ) -> impl Iterator<Item = (FightGoal, f64, f64)> {
        (FightGoal::ALL.iter().zip(self.congruences))
            .filter_map(move |(&goal, it)| Some((goal, it?, standing.measure(goal)?)))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Triggers {
    pub(super) landed_in_a_row: u32,
    pub(super) failed_in_a_row: u32,
    pub(super) unanswered_hits: u32,
    pub(super) same_hit_seconds: f64,
    pub(super) quiet_seconds: f64,
    pub(super) counterattack_seconds: f64,
    pub(super) low_health: f64,
    pub(super) healing: f64,
    pub(super) time_left: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Steadiness {
    pub(super) style_margin: f32,
    pub(super) style_seconds: f64,
    pub(super) style_agrees: bool,
    pub(super) switch_at: f32,
    pub(super) switch_back_at: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct OptionRule {
    pub(super) min: f32,
    pub(super) max: f32,
    pub(super) locked: bool,
}

impl OptionRule {
    /// How low and how high the option may go. A bound never moves the baseline.
    pub(super) fn bounds_around(&self, baseline: f32) -> (f32, f32) {
        match self.locked {
            true => (baseline, baseline),
            false => (
                if baseline < self.min {
                    baseline
                } else {
                    self.min
                },
                if baseline > self.max {
                    baseline
                } else {
                    self.max
                },
            ),
        }
    }
}

/// Each emotion's weight on each option.
pub(super) type WeightTable = [Values; Emotion::COUNT];

#[derive(Clone, Debug, Default)]
pub(super) struct Weights {
    pub(super) always: WeightTable,
    /// Added while a side is in the state with that number.
    pub(super) while_npc: [WeightTable; FighterState::ALL.len()],
    pub(super) while_opponent: [WeightTable; FighterState::ALL.len()],
}

fn built_in_text(name: &str) -> Result<&'static str> {
    let found = BUILT_IN.iter().find(|(known, _)| *known == name);
    found
        .map(|&(_, text)| text)
        .ok_or_else(|| unknown("profile", name, Profile::built_in_names()))
}

/// The text of the built-in profile that a file is read over; none for `default` itself.
fn base_of(text: &str, file: &document::Node) -> Result<Option<&'static str>> {
    match file.get("extends") {
        Some(base) => base.blame(built_in_text(base.text()?)).map(Some),
        None => Ok((text != BUILT_IN[0].1).then_some(BUILT_IN[0].1)),
    }
}

fn settings_of(text: &str) -> Result<Settings> {
    let file = document::parse(text)?;
    let mut settings = base_of(text, &file)?.map_or_else(|| Ok(Settings::blank()), settings_of)?;
    settings.read(&file)?;
    Ok(settings)
}

impl Profile {
    /// One of [`built_in_names`](Self::built_in_names).
    pub fn built_in(name: &str) -> Result<Self> {
        Self::parse(built_in_text(name)?)
    }

    /// The names of the profiles that come with Thymos, `default` first.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    /// Reads a `.thymos` file. What it does not state comes from the built-in profile that it
    /// `extends`, or from `default`. An error names the line, and for a misspelt name the nearest.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self(Arc::new(Parsed {
            settings: settings_of(text)?,
            fingerprint: XxHash64::oneshot(0, text.as_bytes()),
            text: text.to_owned(),
            files: OnceLock::new(),
        })))
    }

    /// The text that the profile was read from.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The options of a calm fighter, unless the host sets its own.
    pub fn baseline(&self) -> AiOptions {
        AiOptions::from_values(self.settings().baseline)
    }

    /// Whether it has any of the steps of `rival`, and so takes notice of a
    /// [`MatchContext`](crate::MatchContext) and of an opponent's name.
    #[inline]
    pub fn uses_context(&self) -> bool {
        self.settings().rival.is_on
    }

    /// Whether one [`Mindset`](crate::Mindset) leads at a time.
    pub fn has_mindsets(&self) -> bool {
        self.settings().rival.mindsets.is_some()
    }

    /// A hash of what the profile says, for peers on one version of Thymos to compare before a
    /// match. Comments, layout and line endings make no difference.
    pub fn checksum(&self) -> u64 {
        struct Hashed(XxHash64);
        impl Write for Hashed {
            fn write_str(&mut self, text: &str) -> std::fmt::Result {
                self.0.write(text.as_bytes());
                Ok(())
            }
        }
        // The derived form names every setting, so that a new one cannot be left out.
        let mut out = Hashed(XxHash64::with_seed(0));
        write!(out, "{:?}", self.settings()).unwrap_or_default();
        out.0.finish()
    }

    #[inline]
    pub(super) fn settings(&self) -> &Settings {
        &self.0.settings
    }

    pub(super) fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }

    pub(super) fn find_belief(&self, name: &str) -> Result<FighterBeliefId> {
        let beliefs = self.settings().beliefs.iter();
        let found = beliefs.clone().find(|belief| belief.name == name);
        found
            .map(|belief| belief.id)
            .ok_or_else(|| unknown("belief", name, beliefs.map(|it| it.name.as_str())))
    }

    pub(super) fn belief_index(&self, id: FighterBeliefId) -> Result<usize> {
        let index = id.slot() as usize;
        match self.settings().beliefs.get(index) {
            Some(belief) if belief.id == id => Ok(index),
            _ => Err(error!(
                InvalidId,
                "the {} id {:#x} is not of this profile",
                FighterBeliefId::WHAT,
                id.bits()
            )),
        }
    }
}
