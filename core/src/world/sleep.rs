//! Sleep: an agent that is streamed out keeps all that it has, and ages when it wakes.

use super::World;
use super::agent_row::AgentRow;
use super::fades::Span;
use crate::AgentId;
use crate::error::Result;
use crate::storage::{Column, Reader, Tag, Writer, state};

#[derive(Clone, Debug, Default)]
pub(super) struct Sleepers {
    /// The world's time when each fell asleep.
    since: Column<f64>,
}

state!(Sleepers { since });

const SECTION: Tag = *b"SLEP";

impl Sleepers {
    pub(super) fn reserve(&mut self, agents: usize) -> Result<()> {
        self.since.reserve(agents)
    }
}

impl World {
    /// Puts an agent to sleep, or wakes it.
    ///
    /// A sleeper keeps its goals, relations and memories, and its emotions stand still.
    /// Steps pass it by, and so does all news: it hears, sees and feels nothing. Its cues end with
    /// no event. On waking, its emotions and mood have faded by the time that passed.
    pub fn set_asleep(&mut self, agent: AgentId, is_asleep: bool) -> Result<()> {
        let slot = self.agents.slot(agent)?;
        if self.agents[slot].is(AgentRow::ASLEEP) == is_asleep {
            return Ok(());
        }
        if is_asleep {
            return self.put_to_sleep(slot, self.time());
        }
        let from = self.sleepers.since.take(slot);
        self.mark_asleep(slot, false);
        self.age(
            slot,
            Span {
                from,
                seconds: self.time() - from,
            },
        );
        Ok(())
    }

    /// Whether the agent is asleep.
    pub fn is_asleep(&self, agent: AgentId) -> Result<bool> {
        Ok(self.agents[self.agents.slot(agent)?].is(AgentRow::ASLEEP))
    }

    pub(super) fn asleep_since(&self, agent: u32) -> Option<f64> {
        self.agents[agent]
            .is(AgentRow::ASLEEP)
            .then(|| self.sleepers.since.get(agent))
    }

    pub(super) fn put_to_sleep(&mut self, agent: u32, since: f64) -> Result<()> {
        self.sleepers.since.cover(agent as usize + 1)?;
        self.feelings.make_room_to_freeze()?;
        self.social_feelings.make_room_to_freeze()?;
        self.cues.make_room_for_holders(agent as usize + 1)?;
        self.sleepers.since[agent] = since;
        // Drops what is too faint now, since a step that passes over the sleeper would.
        self.moods.fade_one(self.agents[agent].mood, 0.0);
        self.mark_asleep(agent, true);
        Ok(())
    }

    fn mark_asleep(&mut self, agent: u32, is_asleep: bool) {
        self.agents[agent].set(AgentRow::ASLEEP, is_asleep);
        self.feelings.set_frozen(agent, is_asleep);
        for link in &self.links[self.agents[agent].relations] {
            self.social_feelings.set_frozen(link.relation, is_asleep);
        }
        self.scratch.fades.invalidate();
        self.cues.set_paused(self.agents.id_at(agent), is_asleep);
    }

    pub(super) fn write_sleepers(&self, out: &mut Writer) {
        let Sleepers { since } = &self.sleepers;
        if let Some(asleep) = self.feelings.frozen() {
            out.section(SECTION, |out| {
                out.count(asleep.iter().count());
                for agent in asleep.iter() {
                    out.u32(agent);
                    out.f64(since.get(agent));
                }
            });
        }
    }

    pub(super) fn read_sleepers(&mut self, input: &mut Reader) -> Result<()> {
        let read = |input: &mut Reader| {
            (0..input.count()?).try_for_each(|_| {
                let agent = self.agents.read_slot(input)?;
                self.put_to_sleep(agent, input.f64(0.0..=self.time())?)
            })
        };
        input.section(SECTION, read).map(drop)
    }
}
