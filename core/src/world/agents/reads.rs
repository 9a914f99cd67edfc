//! Reading one agent's emotions and PAD.

use crate::error::Result;
use crate::world::World;
use crate::world::character::personalities::DEFAULT_PERSONALITY;
use crate::world::rules::log_sum;
use crate::world::scale::Scale;
use crate::{AgentId, Emotion, Pad};

impl World {
    /// The intensity of one of the agent's emotions.
    #[inline]
    pub fn emotion(&self, agent: AgentId, emotion: Emotion, scale: Scale) -> Result<f32> {
        Ok(self.intensity(self.agents.slot(agent)?, emotion, scale))
    }

    /// The intensity of each of the agent's emotions.
    #[inline(always)]
    pub fn emotions(&self, agent: AgentId, scale: Scale) -> Result<[f32; Emotion::COUNT]> {
        Ok(self.intensities(self.agents.slot(agent)?, scale))
    }

    /// What `from` feels toward `to`: all zeroes if it has no relation to them.
    pub fn emotions_toward(
        &self,
        from: AgentId,
        to: AgentId,
        scale: Scale,
    ) -> Result<[f32; Emotion::COUNT]> {
        let (from, to) = (self.agents.slot(from)?, self.agents.slot(to)?);
        Ok(std::array::from_fn(|at| {
            self.intensity_toward(from, to, Emotion::ALL[at], scale)
        }))
    }

    /// The agent's strongest emotion, the lowest-numbered of equals, or `None` if it feels none.
    pub fn dominant_emotion(&self, agent: AgentId) -> Result<Option<Emotion>> {
        let intensities = self.emotions(agent, Scale::Raw)?;
        Ok(Emotion::strongest(&intensities).map(|(emotion, _)| emotion))
    }

    /// The agent's emotions as one point in the PAD space.
    pub fn pad(&self, agent: AgentId, scale: Scale) -> Result<Pad> {
        Ok(self.pad_of(self.agents.slot(agent)?, scale))
    }

    #[inline]
    pub(in crate::world) fn intensity(&self, agent: u32, emotion: Emotion, scale: Scale) -> f32 {
        let raw = self.personality_of(agent).resting[emotion as usize]
            + self.feelings.get(agent, emotion);
        scale.apply(raw, self.gains[agent as usize])
    }

    #[inline(always)]
    fn intensities(&self, agent: u32, scale: Scale) -> [f32; Emotion::COUNT] {
        let mut intensities = [0.0; Emotion::COUNT];
        self.write_intensities(agent, scale, &mut intensities);
        intensities
    }

    #[inline(always)]
    pub(in crate::world) fn write_intensities(
        &self,
        agent: u32,
        scale: Scale,
        out: &mut [f32; Emotion::COUNT],
    ) {
        let gain = self.gains[agent as usize];
        if self.sheet(agent).personality == DEFAULT_PERSONALITY {
            *out = [0.0; Emotion::COUNT];
            for emotion in self.feelings.felt() {
                out[emotion as usize] = scale.apply(self.feelings.get(agent, emotion), gain);
            }
        } else {
            let mut raw = self.personality_of(agent).resting;
            for emotion in self.feelings.felt() {
                raw[emotion as usize] += self.feelings.get(agent, emotion);
            }
            *out = raw.map(|raw| scale.apply(raw, gain));
        }
    }

    pub(in crate::world) fn intensity_toward(
        &self,
        from: u32,
        to: u32,
        emotion: Emotion,
        scale: Scale,
    ) -> f32 {
        self.relation(from, to).map_or(0.0, |relation| {
            let stance = self.personality_of(from).stance[emotion as usize];
            let raw = stance + self.social_feelings.get(relation, emotion);
            scale.apply(raw, self.gains[from as usize])
        })
    }

    pub(in crate::world) fn pad_of(&self, agent: u32, scale: Scale) -> Pad {
        let mut pad = [0.0; 3];
        if self.rules.sums_logs() {
            let intensities = self.intensities(agent, Scale::Raw);
            let felt = (Emotion::ALL.iter().zip(intensities)).filter(|&(_, level)| level > 0.0);
            for (axis, sum) in pad.iter_mut().enumerate() {
                *sum = log_sum(
                    felt.clone()
                        .map(|(it, level)| it.pad().to_array()[axis] * level),
                );
            }
        } else {
            // The batch read adds in this same order, so the two agree to the bit.
            pad.copy_from_slice(&self.personality_of(agent).resting_pad[..3]);
            for emotion in self.feelings.felt() {
                let offset = self.feelings.get(agent, emotion);
                for (sum, weight) in pad.iter_mut().zip(emotion.pad().to_array()) {
                    *sum += offset * weight;
                }
            }
        }
        Pad::from_array(pad.map(|axis| scale.apply(axis, self.gains[agent as usize])))
    }
}
