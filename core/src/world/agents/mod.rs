//! Agents coming and going.

pub(super) mod direct;
mod fading;
pub(super) mod intensities;
pub(super) mod reads;
mod reads_of_many;
mod save;
pub(super) mod types;

use super::World;
use super::agent_row::AgentRow;
use super::character::PLAIN;
use crate::AgentId;
use crate::error::{Result, ensure};
use crate::storage::make_room;

const MAX_GAIN: f32 = 20.0;

pub(crate) fn checked_gain(gain: f32) -> Result<f32> {
    ensure!(
        gain > 0.0 && gain <= MAX_GAIN,
        InvalidArgument,
        "the gain is {gain}, but must be above 0 and at most {MAX_GAIN}"
    );
    Ok(gain)
}

impl World {
    /// Adds an agent with no goals or feelings. A name must be unique, or empty for none.
    pub fn create_agent(&mut self, name: &str) -> Result<AgentId> {
        let new_slots = self.agents.make_room(1)?;
        self.make_room_in_columns(new_slots)?;
        let agent = self.agents.insert(&mut self.names, name, AgentRow::new())?;
        self.grow_columns_to(self.agents.slot_count());
        Ok(agent)
    }

    pub(in crate::world) fn make_room_in_columns(&mut self, extra: usize) -> Result<()> {
        make_room(&mut self.gains, extra)?;
        make_room(&mut self.sheet_of, extra)?;
        self.feelings.make_room(extra)
    }

    pub(in crate::world) fn grow_columns_to(&mut self, slot_count: usize) {
        self.gains.resize(slot_count, 1.0);
        self.sheet_of.resize(slot_count, PLAIN);
        self.feelings.grow_to(slot_count);
    }

    /// Removes an agent, with its cue triggers and its memories and every relation to or from it.
    /// Those who remember its deeds still do. To bring it back later, put it [to sleep](Self::set_asleep).
    pub fn destroy_agent(&mut self, agent: AgentId) -> Result<()> {
        let slot = self.agents.slot(agent)?;
        self.leave_figure_behind(slot)?;
        self.forget_all(slot);
        self.drop_all_goals(slot);
        self.drop_all_relations(slot);
        self.cues.forget(agent);
        self.feelings.clear(slot);
        self.gains[slot as usize] = 1.0;
        let sheet = std::mem::replace(&mut self.sheet_of[slot as usize], PLAIN);
        self.sheets.release(sheet);
        self.follow_personality(slot)?;
        self.agents.remove(slot);
        Ok(())
    }

    /// The agent with this name.
    pub fn find_agent(&self, name: &str) -> Result<AgentId> {
        self.agents.find(&self.names, name)
    }

    /// The agent's name, which may be empty.
    pub fn agent_name(&self, agent: AgentId) -> Result<&str> {
        Ok(self.agents.name(&self.names, self.agents.slot(agent)?))
    }

    /// Every agent, in id order.
    pub fn agents(&self) -> impl Iterator<Item = AgentId> {
        self.agents.ids()
    }

    /// The `g` with which the agent's intensities read as `g * x / (g * x + 1)`.
    pub fn gain(&self, agent: AgentId) -> Result<f32> {
        Ok(self.gains[self.agents.slot(agent)? as usize])
    }

    /// Sets the gain: above 0 and at most 20, default 1. A higher one makes faint emotions show.
    pub fn set_gain(&mut self, agent: AgentId, gain: f32) -> Result<()> {
        let agent = self.agents.slot(agent)?;
        self.gains[agent as usize] =
            checked_gain(gain).map_err(|error| error.within(self.describe_agent(agent)))?;
        Ok(())
    }
}
