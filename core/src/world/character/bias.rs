//! How emotions pull a mood, and how a mood and thresholds bias what an agent feels.

use super::personality::StoredPersonality;
use crate::error::Result;
use crate::storage::NO_SLOT;
use crate::world::World;
use crate::world::agent_row::AgentRow;
use crate::{AgentId, Emotion, Pad};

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
                self.moods.offset(row),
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
            self.agents[agent].mood = self.moods.insert(agent)?;
        } else if !has_mood && row != NO_SLOT {
            self.moods.remove(row);
            self.agents[agent].mood = NO_SLOT;
        }
        if has_mood {
            self.moods.rows[self.agents[agent].mood].decay = self.personality_of(agent).mood.decay;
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

    #[inline(never)]
    pub(in crate::world) fn biased(&self, agent: u32, emotion: Emotion, intensity: f64) -> f64 {
        (self.bias(agent)).map_or(intensity, |bias| bias.apply(emotion, intensity))
    }

    /// Adds an emotion's pull, and the agent's mood to the chain that starts at `first_pulled`.
    /// Returns where the chain starts now.
    #[inline(never)]
    pub(in crate::world) fn pull_mood(
        &mut self,
        first_pulled: u32,
        agent: u32,
        emotion: Emotion,
        intensity: f32,
    ) -> u32 {
        let slot = self.agents[agent].mood;
        let strength =
            f64::from(self.personality_of(agent).mood.sensitivity) * f64::from(intensity);
        let row = &mut self.moods.rows[slot];
        for (pull, weight) in row.pull.iter_mut().zip(emotion.pad().to_array()) {
            *pull += strength * f64::from(weight);
        }
        if row.is_pulled == 1 {
            return first_pulled;
        }
        (row.is_pulled, row.next_pulled) = (1, first_pulled);
        slot
    }

    pub(in crate::world) fn move_pulled_moods(&mut self, mut slot: u32) {
        while slot != NO_SLOT {
            let (row, offset) = (self.moods.rows[slot], self.moods.offset(slot));
            let resting = self.personality_of(row.agent).mood.resting.map(f64::from);
            let moved = std::array::from_fn(|axis| {
                (offset[axis] + row.pull[axis]).clamp(-1.0 - resting[axis], 1.0 - resting[axis])
            });
            self.moods.set_offset(slot, moved);
            let done = &mut self.moods.rows[slot];
            (done.pull, done.is_pulled, done.next_pulled) = Default::default();
            slot = row.next_pulled;
        }
    }
}
