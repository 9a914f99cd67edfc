//! Tastes: the appeal of people and things, which gives love and hate.

use bytemuck::{Pod, Zeroable};

use crate::AgentId;
use crate::error::{Result, SIGNED_UNIT, ensure, in_range};
use crate::id::Id;
use crate::world::World;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Taste {
    pub(crate) thing: AgentId,
    pub(crate) appeal: f64,
}

impl World {
    /// Sets how much someone or something appeals to the agent, from -1 to 1. An object is an
    /// agent without goals.
    pub fn set_appeal(&mut self, agent: AgentId, thing: AgentId, appeal: f64) -> Result<()> {
        let (agent, _) = self.two_agents(agent, thing)?;
        self.store_taste(agent, thing, appeal)
    }

    pub(in crate::world) fn store_taste(
        &mut self,
        agent: u32,
        thing: AgentId,
        appeal: f64,
    ) -> Result<()> {
        let taste = Taste {
            thing,
            appeal: in_range("the appeal", appeal, SIGNED_UNIT)?,
        };
        self.edit_sheet(agent, |sheets, sheet| {
            let tastes = &mut sheet.tastes;
            // By slot, so that a taste for someone who is gone gives way to their successor's.
            match sheets.tastes[*tastes].binary_search_by_key(&thing.slot(), |it| it.thing.slot()) {
                Ok(index) => sheets.tastes[*tastes][index] = taste,
                Err(index) => sheets.tastes.insert(tastes, index, taste)?,
            }
            Ok(())
        })
    }

    /// How much someone or something appeals to the agent. It is 0 until set.
    pub fn appeal(&self, agent: AgentId, thing: AgentId) -> Result<f64> {
        Ok(self.appeal_of(self.agents.slot(agent)?, self.agents.slot(thing)?))
    }

    pub(in crate::world) fn two_agents(
        &self,
        agent: AgentId,
        other: AgentId,
    ) -> Result<(u32, u32)> {
        let (agent, other) = (self.agents.slot(agent)?, self.agents.slot(other)?);
        ensure!(
            agent != other,
            InvalidArgument,
            "{} cannot have a taste for itself",
            self.describe_agent(agent)
        );
        Ok((agent, other))
    }

    pub(in crate::world) fn appeal_of(&self, agent: u32, thing: u32) -> f64 {
        let tastes = &self.sheets.tastes[self.sheet(agent).tastes];
        let index = tastes.binary_search_by_key(&self.agents.id_at(thing), |it| it.thing);
        index.map_or(0.0, |index| tastes[index].appeal)
    }
}
