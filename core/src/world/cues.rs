//! The world's side of cues: an agent's gained emotions start and stop them.

use super::World;
use super::signals::Signal;
use crate::error::Result;
use crate::id::Id;
use crate::{AgentId, Channel, CueChoice, CueEvent, CueId, Emotion, Thresholds};

impl World {
    /// Defines a behaviour, animation or sound. A name must be unique, or empty for none.
    pub fn create_cue(&mut self, name: &str, channel: Channel) -> Result<CueId> {
        self.cues.create(&mut self.names, name, channel)
    }

    /// The cue with this name.
    pub fn find_cue(&self, name: &str) -> Result<CueId> {
        self.cues.find(&self.names, name)
    }

    /// The cue's name, which may be empty.
    pub fn cue_name(&self, cue: CueId) -> Result<&str> {
        self.cues.name(&self.names, cue)
    }

    /// Has the gained intensity of one of the agent's emotions play a cue, from the next step on.
    /// When several cues of one channel could play, its [`CueChoice`] says which does.
    pub fn set_cue_trigger(
        &mut self,
        agent: AgentId,
        cue: CueId,
        emotion: Emotion,
        thresholds: Thresholds,
    ) -> Result<()> {
        self.set_cue_signal(agent, cue, Signal::Emotions(&[emotion]), thresholds)
    }

    /// The same, for several emotions, the PAD or the mood.
    pub fn set_cue_signal(
        &mut self,
        agent: AgentId,
        cue: CueId,
        signal: Signal,
        thresholds: Thresholds,
    ) -> Result<()> {
        self.agents.slot(agent)?;
        self.cues
            .set_trigger(agent, cue, signal.to_number()?, thresholds)
    }

    /// Sets, for every agent, which cue plays when several on the channel could.
    pub fn set_cue_choice(&mut self, channel: Channel, choice: CueChoice) {
        self.cues.set_choice(channel, choice);
    }

    /// Which cue plays when several on the channel could.
    pub fn cue_choice(&self, channel: Channel) -> CueChoice {
        self.cues.choice(channel)
    }

    /// Takes a trigger away. If its cue is playing, no stop event follows.
    pub fn remove_cue_trigger(&mut self, agent: AgentId, cue: CueId) -> Result<()> {
        self.agents.slot(agent)?;
        self.cues.remove_trigger(agent, cue)
    }

    /// The cue that the agent is playing on a channel.
    pub fn playing_cue(&self, agent: AgentId, channel: Channel) -> Result<Option<CueId>> {
        self.agents.slot(agent)?;
        Ok(self.cues.playing(agent, channel))
    }

    /// The cues that started or stopped in the last step, in agent order.
    pub fn cue_events(&self) -> &[CueEvent<AgentId>] {
        self.cues.events()
    }

    pub(super) fn update_cues(&mut self) {
        if self.cues.is_idle() {
            return;
        }
        let mut cues = std::mem::take(&mut self.cues);
        cues.update(|agent, signal| self.level_of(agent.slot(), signal));
        self.cues = cues;
    }
}
