//! Agent types: what many agents share.

use bytemuck::{Pod, Zeroable};

use crate::error::Result;
use crate::id::Id;
use crate::storage::List;
use crate::world::World;
use crate::world::goals::holdings::Holding;
use crate::{AgentId, AgentTypeId, GoalId};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct TypeRow {
    pub(crate) goals: List,
    pub(crate) sheet: u32,
    pub(crate) gain: f32,
}

/// A type keeps the goal's whole id, since the goal may be destroyed and its slot used again.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct TypeGoal {
    pub(crate) id: GoalId,
    pub(crate) holding: Holding,
}

/// A type's triggers are kept under its own id, which is no agent's and so never feels anything.
pub(crate) fn holder_for(agent_type: AgentTypeId) -> AgentId {
    AgentId::from_bits(agent_type.to_bits())
}

impl World {
    /// Makes a type from an agent, as a prefab is made from an object.
    ///
    /// The type takes the agent's gain, personality, goals, reactions, tastes, tendencies and cue
    /// triggers as they are now, but not its feelings or relations.
    pub fn create_agent_type(&mut self, name: &str, model: AgentId) -> Result<AgentTypeId> {
        let (model_id, model) = (model, self.agents.slot(model)?);
        self.cues
            .make_room_to_copy(model_id, holder_for(self.types.next_id()))?;
        self.reserve_for_types(self.scratch.reserved, Some(model))?;
        let holdings = self.agents[model].holdings;
        let mut row = TypeRow {
            goals: List::default(),
            sheet: self.sheet_of[model as usize],
            gain: self.gains[model as usize],
        };
        self.type_goals.make_room(&mut row.goals, holdings.len())?;
        for &holding in &self.holdings[holdings] {
            let goal = TypeGoal {
                id: self.goals.id_at(holding.goal),
                holding: holding.without_claims(),
            };
            self.type_goals.push(&mut row.goals, goal)?;
        }
        let id = (self.types.insert(&mut self.names, name, row))
            .inspect_err(|_| self.type_goals.clear(&mut row.goals))?;
        self.sheets.share(row.sheet);
        self.cues.copy_triggers(model_id, holder_for(id))?;
        Ok(id)
    }

    /// Removes a type. The agents made from it stay as they are.
    pub fn destroy_agent_type(&mut self, agent_type: AgentTypeId) -> Result<()> {
        let slot = self.types.slot(agent_type)?;
        self.type_goals.clear(&mut self.types[slot].goals);
        self.sheets.release(self.types[slot].sheet);
        self.cues.forget(holder_for(agent_type));
        self.types.remove(slot);
        Ok(())
    }

    /// The type with this name.
    pub fn find_agent_type(&self, name: &str) -> Result<AgentTypeId> {
        self.types.find(&self.names, name)
    }

    /// The type's name, which may be empty.
    pub fn agent_type_name(&self, agent_type: AgentTypeId) -> Result<&str> {
        Ok(self.types.name(&self.names, self.types.slot(agent_type)?))
    }

    /// Adds an agent of a type. Goals that have been destroyed since are left out.
    pub fn create_agent_of_type(&mut self, name: &str, agent_type: AgentTypeId) -> Result<AgentId> {
        let row = self.types[self.types.slot(agent_type)?];
        let has_mood = self.sheets.personality(row.sheet).mood.get().is_some();
        self.moods.make_room(has_mood.into())?;
        self.cues
            .make_room_to_copy(holder_for(agent_type), self.agents.next_id())?;
        for goal in &self.type_goals[row.goals] {
            if self.goals.contains(goal.id) {
                self.owners
                    .make_room(&mut self.goals[goal.id.slot()].owners, 1)?;
            }
        }
        let mut holdings = List::default();
        self.holdings.make_room(&mut holdings, row.goals.len())?;
        let id = (self.create_agent(name)).inspect_err(|_| self.holdings.clear(&mut holdings))?;

        let agent = id.slot();
        self.agents[agent].holdings = holdings;
        for position in row.goals.positions() {
            let goal = *self.type_goals.at(position);
            if self.goals.contains(goal.id) {
                self.insert_holding(agent, goal.holding)?;
            }
        }
        self.gains[agent as usize] = row.gain;
        self.sheet_of[agent as usize] = row.sheet;
        self.sheets.share(row.sheet);
        self.cues.copy_triggers(holder_for(agent_type), id)?;
        self.follow_personality(agent)?;
        Ok(id)
    }
}
