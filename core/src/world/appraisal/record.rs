//! The record of appraisals, which answers "why does she feel that?".

use std::collections::VecDeque;

use super::sink::{Basis, RecordDetail};
use crate::error::{Result, out_of_memory};
use crate::id::Id;
use crate::storage::{NO_SLOT, checked_count};
use crate::world::World;
use crate::{ActionId, AgentId, BeliefId, DeedId, Emotion, GoalId};

/// One emotion that was raised, and why. Its ids may have gone stale since.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Appraisal {
    /// The world's [`time`](World::time) then.
    pub time: f64,
    /// Who felt it.
    pub agent: AgentId,
    /// What they felt.
    pub emotion: Emotion,
    /// The raw intensity that was added.
    pub intensity: f32,
    /// Toward whom.
    pub target: Option<AgentId>,
    /// The belief, if it was a stored one.
    pub belief: Option<BeliefId>,
    /// The action, if it was an event.
    pub action: Option<ActionId>,
    /// The deed, if the world has memory.
    pub deed: Option<DeedId>,
    /// What raised it.
    pub basis: Basis,
    /// Who brought it about.
    pub cause: Option<AgentId>,
    /// The goal at stake: the agent's own, or that of someone it watches.
    pub goal: Option<GoalId>,
    /// How good it was for the goal's owner, or by the agent's reaction rule.
    pub desirability: f64,
    /// The goal's new likelihood, or 0 with no goal.
    pub likelihood: f64,
    /// How far that likelihood moved.
    pub change: f64,
}

/// What is being appraised. An absent id is empty, and an absent cause `NO_SLOT`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RecordOrigin {
    pub(crate) belief: BeliefId,
    pub(crate) action: ActionId,
    pub(crate) deed: DeedId,
    pub(crate) cause: u32,
}

impl RecordOrigin {
    pub(crate) const NONE: Self = Self {
        belief: BeliefId::from_bits(0),
        action: ActionId::from_bits(0),
        deed: DeedId::from_bits(0),
        cause: NO_SLOT,
    };
}

#[derive(Debug)]
pub(crate) struct Record {
    entries: VecDeque<Appraisal>,
    limit: usize,
    origin: RecordOrigin,
}

impl Default for Record {
    fn default() -> Self {
        Self {
            entries: VecDeque::new(),
            limit: 0,
            origin: RecordOrigin::NONE,
        }
    }
}

// A derived clone would drop the spare capacity, and allocate during play.
impl Clone for Record {
    fn clone(&self) -> Self {
        let mut entries = VecDeque::with_capacity(self.limit);
        entries.extend(&self.entries);
        Self { entries, ..*self }
    }
}

impl Record {
    #[inline(always)]
    pub(crate) fn is_on(&self) -> bool {
        self.limit > 0
    }

    #[inline(always)]
    pub(crate) fn begin(&mut self, origin: RecordOrigin) {
        if self.is_on() {
            self.origin = origin;
        }
    }

    pub(crate) fn bytes_in_use(&self) -> usize {
        self.entries.capacity() * size_of::<Appraisal>()
    }
}

impl World {
    /// Keeps the latest `limit` appraisals from now on. 0, the default, keeps none and is free.
    ///
    /// The record is not state: snapshots and saves leave it out, and restoring one empties it.
    pub fn set_record_limit(&mut self, limit: usize) -> Result<()> {
        let mut entries = VecDeque::new();
        (entries.try_reserve_exact(checked_count("record entry", limit)?))
            .map_err(out_of_memory)?;
        let dropped = self.record.entries.len().saturating_sub(limit);
        entries.extend(self.record.entries.range(dropped..));
        (self.record.entries, self.record.limit) = (entries, limit);
        Ok(())
    }

    /// The recorded appraisals, oldest first.
    pub fn record(&self) -> impl ExactSizeIterator<Item = Appraisal> + DoubleEndedIterator {
        self.record.entries.iter().copied()
    }

    /// Empties the record, and goes on recording.
    pub fn clear_record(&mut self) {
        self.record.entries.clear();
    }

    pub(in crate::world) fn note(
        &mut self,
        agent: u32,
        emotion: Emotion,
        intensity: f32,
        relation: u32,
        why: RecordDetail,
    ) {
        let present = |slot: u32| (slot != NO_SLOT).then_some(slot);
        let origin = self.record.origin;
        let entry = Appraisal {
            time: self.time(),
            agent: self.agents.id_at(agent),
            emotion,
            intensity,
            target: present(relation).map(|slot| self.agents.id_at(self.relations[slot].to)),
            belief: origin.belief.non_empty(),
            action: origin.action.non_empty(),
            deed: origin.deed.non_empty(),
            basis: why.basis,
            cause: present(origin.cause).map(|slot| self.agents.id_at(slot)),
            goal: present(why.goal).map(|slot| self.goals.id_at(slot)),
            desirability: why.desirability,
            likelihood: why.likelihood,
            change: why.change,
        };
        if self.record.entries.len() == self.record.limit {
            self.record.entries.pop_front();
        }
        self.record.entries.push_back(entry);
    }
}
