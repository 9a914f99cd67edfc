//! Beliefs that are defined once, to be raised by id.

use bytemuck::{Pod, Zeroable};

use super::{Audience, Belief};
use crate::error::Result;
use crate::storage::{List, Reader, Writer};
use crate::world::World;
use crate::world::appraisal::inputs::{CheckedBelief, Goals};
use crate::world::goals::Congruence;
use crate::world::rules::BeliefKind;
use crate::{AgentId, BeliefId, GoalId};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct BeliefRow {
    pub(crate) goals: List,
    pub(crate) likelihood: f64,
    pub(crate) cause: AgentId,
    pub(crate) kind: u64,
}

impl World {
    /// Stores a belief to [`raise`](Self::raise) by id. A name must be unique, or empty for none.
    ///
    /// If one of its goals or its cause is destroyed later, the belief goes on without it. It may
    /// not name a goal twice, under any rules.
    pub fn create_belief(&mut self, name: &str, belief: &Belief) -> Result<BeliefId> {
        self.checked_belief(belief)?;
        self.check_goals(belief.goals, belief.kind, false)?;
        let mut row = BeliefRow {
            goals: List::default(),
            likelihood: belief.likelihood,
            cause: belief.cause.unwrap_or_default(),
            kind: belief.kind as u64,
        };
        self.congruences
            .make_room(&mut row.goals, belief.goals.len())?;
        for &entry in belief.goals {
            self.congruences.push(&mut row.goals, entry)?;
        }
        (self.beliefs.insert(&mut self.names, name, row))
            .inspect_err(|_| self.congruences.clear(&mut row.goals))
    }

    /// Removes a stored belief. An action that carried it goes on without it.
    pub fn destroy_belief(&mut self, belief: BeliefId) -> Result<()> {
        let slot = self.beliefs.slot(belief)?;
        self.congruences.clear(&mut self.beliefs[slot].goals);
        self.beliefs.remove(slot);
        Ok(())
    }

    /// The stored belief with this name.
    pub fn find_belief(&self, name: &str) -> Result<BeliefId> {
        self.beliefs.find(&self.names, name)
    }

    /// The stored belief's name, which may be empty.
    pub fn belief_name(&self, belief: BeliefId) -> Result<&str> {
        Ok(self.beliefs.name(&self.names, self.beliefs.slot(belief)?))
    }

    /// Has the audience appraise a stored belief, with a new likelihood and, if given, a new cause.
    pub fn raise(
        &mut self,
        belief: BeliefId,
        likelihood: f64,
        cause: Option<AgentId>,
        audience: Audience,
    ) -> Result<()> {
        let checked = self.stored_belief(belief, Some(likelihood), cause)?;
        self.deliver(checked, belief, audience)
    }

    #[inline]
    pub(in crate::world) fn stored_belief(
        &self,
        belief: BeliefId,
        likelihood: Option<f64>,
        cause: Option<AgentId>,
    ) -> Result<CheckedBelief<'static>> {
        let row = &self.beliefs[self.beliefs.slot(belief)?];
        let own_cause = || self.agents.contains(row.cause).then_some(row.cause);
        Ok(CheckedBelief {
            goals: Goals::Stored(row.goals),
            kind: BeliefKind::ALL[row.kind as usize],
            likelihood: self.checked_belief_likelihood(likelihood.unwrap_or(row.likelihood))?,
            cause: self.optional_slot(cause.or_else(own_cause))?,
        })
    }

    pub(in crate::world) fn write_belief(&self, out: &mut Writer, belief: u32) {
        let BeliefRow {
            goals,
            likelihood,
            cause,
            kind,
        } = self.beliefs[belief];
        out.u32(kind as u32);
        out.f64(likelihood);
        out.u64(cause.to_bits());
        out.list(&self.congruences[goals], |out, entry| {
            out.u64(entry.goal.to_bits());
            out.f64(entry.congruence);
        });
    }

    pub(in crate::world) fn read_belief(&mut self, input: &mut Reader) -> Result<BeliefRow> {
        let kind: BeliefKind = input.choice()?;
        let mut row = BeliefRow {
            kind: kind as u64,
            likelihood: input.f64(self.rules.belief_likelihood_range())?,
            cause: AgentId::from_bits(input.u64()?),
            goals: List::default(),
        };
        for _ in 0..input.count()? {
            let goal = GoalId::from_bits(input.u64()?);
            let congruence = input.f64(self.rules.congruence_range(kind))?;
            self.congruences
                .push(&mut row.goals, Congruence { goal, congruence })?;
        }
        Ok(row)
    }
}
