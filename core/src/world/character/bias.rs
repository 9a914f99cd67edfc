//! Moods in play, and how a mood and thresholds bias what an agent feels.

use bytemuck::{Pod, Zeroable};

use super::personality::StoredPersonality;
use crate::decay::StoredDecay;
use crate::error::Result;
use crate::id::Id;
use crate::storage::NO_SLOT;
use crate::world::World;
use crate::world::agent_row::AgentRow;
use crate::{AgentId, Emotion, Pad};

/// Only an agent with a mood has a row.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct MoodRow {
    pub(crate) offset: [f64; 3],
    /// What the appraisal under way will add once it is over, so that it cannot tilt itself.
    pull: [f64; 3],
    /// The personality's, kept here so that a step need not look for it.
    pub(crate) decay: StoredDecay,
    agent: u32,
    is_pulled: u32,
    next_pulled: u32,
    padding: u32,
}

/// What stands between an appraised intensity and a felt one.
#[derive(Clone, Copy)]
pub(crate) struct Bias<'a> {
    mood: Option<[f64; 3]>,
    personality: &'a StoredPersonality,
}

impl Bias<'_> {
    #[inline]
    pub(crate) fn apply(&self, emotion: Emotion, mut intensity: f64) -> f64 {
        if let Some(mood) = self.mood {
            let point = emotion.pad().to_array().map(f64::from);
            let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
            let agreement = dot(mood, point) / dot(point, point).sqrt();
            intensity *=
                1.0 + f64::from(self.personality.mood.influence) * agreement.clamp(-1.0, 1.0);
        }
        intensity - f64::from(self.personality.thresholds[emotion as usize])
    }
}

impl World {
    /// The agent's mood, each axis from -1 to 1. It is neutral if the personality has none.
    pub fn mood(&self, agent: AgentId) -> Result<Pad> {
        let agent = self.agents.slot(agent)?;
        let mood = self.mood_point(agent).unwrap_or_default();
        Ok(Pad::from_array(mood.map(|axis| axis as f32)))
    }

    pub(in crate::world) fn mood_point(&self, agent: u32) -> Option<[f64; 3]> {
        let row = self.agents[agent].mood;
        (row != NO_SLOT).then(|| {
            let (resting, offset) = (
                self.personality_of(agent).mood.resting,
                self.moods[row].offset,
            );
            std::array::from_fn(|axis| (f64::from(resting[axis]) + offset[axis]).clamp(-1.0, 1.0))
        })
    }

    /// Brings the agent's row and mood in line with its personality. Cannot fail if `moods` has
    /// room for one more.
    pub(in crate::world) fn follow_personality(&mut self, agent: u32) -> Result<()> {
        let has_mood = self.personality_of(agent).mood.get().is_some();
        let has_threshold = self.personality_of(agent).thresholds != [0.0; Emotion::COUNT];
        self.agents[agent].set(AgentRow::BIASED, has_mood || has_threshold);
        let row = self.agents[agent].mood;
        if has_mood && row == NO_SLOT {
            let row = MoodRow {
                agent,
                ..MoodRow::zeroed()
            };
            self.agents[agent].mood = self.moods.insert(&mut self.names, "", row)?.slot();
        } else if !has_mood && row != NO_SLOT {
            self.moods.remove(row);
            self.agents[agent].mood = NO_SLOT;
        }
        if has_mood {
            self.moods[self.agents[agent].mood].decay = self.personality_of(agent).mood.decay;
        }
        self.scratch.fades.invalidate();
        Ok(())
    }

    /// The agent's mood and thresholds as they are now, if it has either.
    #[inline]
    pub(in crate::world) fn bias(&self, agent: u32) -> Option<Bias<'_>> {
        self.agents[agent].is(AgentRow::BIASED).then(|| Bias {
            mood: self.mood_point(agent),
            personality: self.personality_of(agent),
        })
    }

    /// Adds an emotion's pull, and the agent's mood to the chain that starts at `first_pulled`.
    pub(in crate::world) fn pull_mood(
        &mut self,
        first_pulled: &mut u32,
        agent: u32,
        emotion: Emotion,
        intensity: f32,
    ) {
        let slot = self.agents[agent].mood;
        if slot == NO_SLOT {
            return;
        }
        let strength =
            f64::from(self.personality_of(agent).mood.sensitivity) * f64::from(intensity);
        let row = &mut self.moods[slot];
        for (pull, weight) in row.pull.iter_mut().zip(emotion.pad().to_array()) {
            *pull += strength * f64::from(weight);
        }
        if row.is_pulled == 0 {
            row.is_pulled = 1;
            row.next_pulled = std::mem::replace(first_pulled, slot);
        }
    }

    pub(in crate::world) fn move_pulled_moods(&mut self, mut slot: u32) {
        while slot != NO_SLOT {
            let row = self.moods[slot];
            let resting = self.personality_of(row.agent).mood.resting.map(f64::from);
            self.moods[slot] = MoodRow {
                offset: std::array::from_fn(|axis| {
                    let moved = row.offset[axis] + row.pull[axis];
                    moved.clamp(-1.0 - resting[axis], 1.0 - resting[axis])
                }),
                agent: row.agent,
                decay: row.decay,
                ..MoodRow::zeroed()
            };
            slot = row.next_pulled;
        }
    }
}
