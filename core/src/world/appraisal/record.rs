//! The record of appraisals, which answers "why does she feel that?".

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

/// An [`Appraisal`] as it is kept. An absent id is empty.
#[derive(Clone, Copy, Debug)]
struct Entry {
    source: Source,
    agent: AgentId,
    target: AgentId,
    goal: GoalId,
    emotion: Emotion,
    basis: Basis,
    intensity: f32,
    desirability: f64,
    likelihood: f64,
    change: f64,
}

/// What all the entries of one appraisal share.
#[derive(Clone, Copy, Debug, Default)]
struct Source {
    time: f64,
    belief: BeliefId,
    action: ActionId,
    deed: DeedId,
    cause: AgentId,
}

impl Entry {
    fn get(&self) -> Appraisal {
        Appraisal {
            time: self.source.time,
            agent: self.agent,
            emotion: self.emotion,
            intensity: self.intensity,
            target: self.target.non_empty(),
            belief: self.source.belief.non_empty(),
            action: self.source.action.non_empty(),
            deed: self.source.deed.non_empty(),
            basis: self.basis,
            cause: self.source.cause.non_empty(),
            goal: self.goal.non_empty(),
            desirability: self.desirability,
            likelihood: self.likelihood,
            change: self.change,
        }
    }
}

/// A ring, in which each entry past the limit takes the place of the oldest.
#[derive(Debug, Default)]
pub(crate) struct Record {
    entries: Vec<Entry>,
    oldest: usize,
    limit: usize,
    source: Source,
}

// A derived clone would drop the spare capacity, and allocate during play.
impl Clone for Record {
    fn clone(&self) -> Self {
        let mut entries = Vec::with_capacity(self.limit);
        entries.extend(&self.entries);
        Self { entries, ..*self }
    }
}

impl Record {
    #[inline]
    pub(crate) fn is_on(&self) -> bool {
        self.limit > 0
    }

    pub(crate) fn bytes_in_use(&self) -> usize {
        self.entries.capacity() * size_of::<Entry>()
    }

    fn iter(&self) -> impl ExactSizeIterator<Item = &Entry> + DoubleEndedIterator {
        let count = self.entries.len();
        (0..count).map(move |index| &self.entries[(self.oldest + index) % count])
    }
}

impl World {
    /// Keeps the latest `limit` appraisals from now on. 0, the default, keeps none and is free.
    ///
    /// The record is not state: snapshots and saves leave it out, and restoring one empties it.
    pub fn set_record_limit(&mut self, limit: usize) -> Result<()> {
        let (record, mut entries) = (&mut self.record, Vec::new());
        (entries.try_reserve_exact(checked_count("record entry", limit)?))
            .map_err(out_of_memory)?;
        let dropped = record.entries.len().saturating_sub(limit);
        entries.extend(record.iter().skip(dropped));
        (record.entries, record.oldest, record.limit) = (entries, 0, limit);
        Ok(())
    }

    /// The recorded appraisals, oldest first.
    pub fn record(&self) -> impl ExactSizeIterator<Item = Appraisal> + DoubleEndedIterator {
        self.record.iter().map(Entry::get)
    }

    /// Empties the record, and goes on recording.
    pub fn clear_record(&mut self) {
        self.record.entries.clear();
        self.record.oldest = 0;
    }

    #[inline]
    pub(super) fn begin_record(&mut self, origin: RecordOrigin) {
        if self.record.is_on() {
            self.record.source = Source {
                time: self.time(),
                belief: origin.belief,
                action: origin.action,
                deed: origin.deed,
                cause: self.agents.id_or_empty(origin.cause),
            };
        }
    }

    #[inline(always)]
    pub(super) fn note(
        &mut self,
        agent: u32,
        emotion: Emotion,
        intensity: f32,
        target: u32,
        why: RecordDetail,
    ) {
        let record = &mut self.record;
        let entry = Entry {
            source: record.source,
            agent: self.agents.id_at(agent),
            target: self.agents.id_or_empty(target),
            goal: self.goals.id_or_empty(why.goal),
            emotion,
            basis: why.basis,
            intensity,
            desirability: why.desirability,
            likelihood: why.likelihood,
            change: why.change,
        };
        if record.entries.len() < record.limit {
            return record.entries.push(entry);
        }
        record.entries[record.oldest] = entry;
        record.oldest += 1;
        if record.oldest == record.limit {
            record.oldest = 0;
        }
    }
}
