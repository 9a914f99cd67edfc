//! The steps that `rival` adds to the fighter, each of which a profile turns on:
//!
//! ```text
//! report -> SITUATION -> beliefs -> goals -> emotions -> MINDSET -> options, around an EDGE
//!               \-> MOMENTS -/                  \-> CUES        and a MEMORY of each opponent
//! ```

mod context;
mod cue_rules;
mod cues;
mod fairness;
mod feelings;
mod flow;
mod memory;
mod mindset;
mod moments;
mod outlook;
mod score;
mod situation;
mod stored;

pub use context::{Cornered, MatchContext};
pub(super) use cues::CueEvents;
pub use mindset::Mindset;
pub(super) use moments::Detector;
pub use outlook::{Outlook, Rivalry, Why};

use bytemuck::{Pod, Zeroable};
use twox_hash::XxHash64;

use self::cue_rules::CueRules;
use self::cues::Cues;
use self::fairness::{Fairness, FairnessRules};
use self::memory::{Memory, MemoryRules};
use self::mindset::{MindsetRules, Mindsets};
use self::moments::Moments;
use self::score::Score;
use self::situation::{Situation, SituationRules};
use super::profile::BeliefRule;
use crate::Emotion;
use crate::document::Node;
use crate::error::Result;
use crate::storage::{Reader, Writer};

/// What stands for a name in plain data: 0 for the empty one, and otherwise a hash.
fn name_key(name: &str) -> u32 {
    match name {
        "" => 0,
        _ => (XxHash64::oneshot(0, name.as_bytes()) as u32).max(1),
    }
}

/// One entry of a belief's `levels`.
#[derive(Clone, Copy, Debug)]
struct Level {
    belief: usize,
    detector: Detector,
    emotion: Emotion,
    raw: f32,
}

/// What a profile says about these steps.
#[derive(Clone, Debug, Default)]
pub(super) struct RivalRules {
    /// Whether any is used. If none is, a fighter's [`Rival`] stays all zeroes.
    pub(super) is_on: bool,
    pub(super) situation: SituationRules,
    pub(super) mindsets: Option<MindsetRules>,
    pub(super) cues: CueRules,
    memory: Option<MemoryRules>,
    pub(super) fairness: FairnessRules,
    /// In the order of their emotions.
    levels: Vec<Level>,
}

impl RivalRules {
    /// Reads a file whose beliefs have been read.
    pub(super) fn read(&mut self, file: &Node, beliefs: &[BeliefRule]) -> Result<()> {
        file.optional("situation", |node| self.situation.read(node))?;
        file.optional("mindsets", |node| {
            self.mindsets.get_or_insert_default().read(node)
        })?;
        file.optional("memory", |node| {
            self.memory.get_or_insert_default().read(node)
        })?;
        file.optional("fairness", |node| self.fairness.read(node))?;
        self.cues.read(file, beliefs)?;

        self.levels.clear();
        for (belief, rule) in beliefs.iter().enumerate() {
            for &(emotion, raw) in &rule.levels {
                let detector = rule.detector.filter(|_| raw > 0.0);
                self.levels.extend(detector.map(|detector| Level {
                    belief,
                    detector,
                    emotion,
                    raw,
                }));
            }
        }
        (self.levels).sort_unstable_by_key(|level| (level.emotion, level.belief));
        self.is_on = self.situation.is_felt
            || self.mindsets.is_some()
            || self.memory.is_some()
            || self.fairness.target.is_some()
            || !self.cues.each.is_empty()
            || beliefs.iter().any(|belief| belief.detector.is_some());
        Ok(())
    }
}

/// The state of these steps.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Rival {
    pub(super) situation: Situation,
    score: Score,
    moments: Moments,
    pub(super) mindsets: Mindsets,
    pub(super) fairness: Fairness,
    memory: Memory,
    pub(super) cues: Cues,
}

const SECTION: [u8; 4] = *b"RIVL";

impl Rival {
    pub(super) fn write(&self, out: &mut Writer, rules: &RivalRules) {
        if bytemuck::bytes_of(self) == bytemuck::bytes_of(&Self::zeroed()) {
            return;
        }
        let Self {
            situation,
            score,
            moments,
            mindsets,
            fairness,
            memory,
            cues,
        } = self;
        out.section(SECTION, |out| {
            situation.write(out);
            score.write(out);
            moments.write(out);
            mindsets.write(out);
            fairness.write(out);
            memory.write(out);
            cues.write(out, &rules.cues);
        });
    }

    pub(super) fn read(input: &mut Reader, rules: &RivalRules) -> Result<Self> {
        let saved = input.section(SECTION, |input| {
            Ok(Self {
                situation: Situation::read(input)?,
                score: Score::read(input)?,
                moments: Moments::read(input)?,
                mindsets: Mindsets::read(input)?,
                fairness: Fairness::read(input)?,
                memory: Memory::read(input)?,
                cues: Cues::read(input, &rules.cues)?,
            })
        })?;
        Ok(saved.unwrap_or(Self::zeroed()))
    }
}
