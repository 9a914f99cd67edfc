//! Events: who did what to whom. Each witness reacts by its own rules, and an event may carry a
//! belief, so that hope and fear come from the same call.

use bytemuck::{Pod, Zeroable};

use crate::error::{Result, SIGNED_UNIT, in_range};
use crate::id::Id;
use crate::storage::NO_SLOT;
use crate::vocabulary::named_enum;
use crate::world::World;
use crate::world::appraisal::apply::Apply;
use crate::world::appraisal::appraise;
use crate::world::appraisal::inputs::{CheckedEvent, Hearers};
use crate::world::appraisal::preview::Preview;
use crate::world::appraisal::record::RecordOrigin;
use crate::world::appraisal::standards::{react, regard};
use crate::{ActionId, AgentId, BeliefId, Emotion};

named_enum! {
    /// Whose goals the belief of an event is about.
    #[non_exhaustive]
    pub enum HeardBy as "hearer" {
        /// Every witness that holds them.
        Witnesses = 0, "witnesses";
        /// The one it is done to.
        Target = 1, "target";
        /// The one who does it.
        Actor = 2, "actor";
    }
}

/// Something that can be done.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Action {
    /// The common standard, from -1 (shameful) to 1 (admirable). A witness's
    /// [`Reaction`](crate::Reaction) may differ from it. Default 0.
    pub praiseworthiness: f64,
    /// What doing it means for goals. The actor is the belief's cause. Default none.
    pub belief: Option<BeliefId>,
    /// Who hears that belief. Default: the witnesses.
    pub heard_by: HeardBy,
}

impl Default for Action {
    fn default() -> Self {
        Self {
            praiseworthiness: 0.0,
            belief: None,
            heard_by: HeardBy::Witnesses,
        }
    }
}

/// An action being done.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// What is done.
    pub action: ActionId,
    /// Who does it. Nobody does a storm.
    pub actor: Option<AgentId>,
    /// To whom.
    pub target: Option<AgentId>,
    /// With what. A witness with a [taste](World::set_appeal) for it feels love or hate.
    pub object: Option<AgentId>,
    /// A belief to carry in place of the action's.
    pub belief: Option<BeliefId>,
    /// A likelihood to use in place of the belief's own.
    pub likelihood: Option<f64>,
}

impl Event {
    /// The actor does the action to the target.
    pub const fn new(actor: Option<AgentId>, action: ActionId, target: Option<AgentId>) -> Self {
        Self {
            action,
            actor,
            target,
            object: None,
            belief: None,
            likelihood: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct ActionRow {
    pub(crate) praiseworthiness: f64,
    pub(crate) belief: BeliefId,
    pub(crate) heard_by: u64,
}

impl World {
    /// Defines an action. A name must be unique, or empty for none.
    pub fn create_action(&mut self, name: &str, action: &Action) -> Result<ActionId> {
        action.belief.map(|id| self.beliefs.slot(id)).transpose()?;
        let row = ActionRow {
            praiseworthiness: in_range(
                "the praiseworthiness",
                action.praiseworthiness,
                SIGNED_UNIT,
            )?,
            belief: action.belief.unwrap_or_default(),
            heard_by: action.heard_by as u64,
        };
        self.actions.insert(&mut self.names, name, row)
    }

    /// The action with this name.
    pub fn find_action(&self, name: &str) -> Result<ActionId> {
        self.actions.find(&self.names, name)
    }

    /// The action's name, which may be empty.
    pub fn action_name(&self, action: ActionId) -> Result<&str> {
        Ok(self.actions.name(&self.names, self.actions.slot(action)?))
    }

    /// Has each witness react to the event, then appraises its belief. Only witnesses react, so
    /// list the actor and the target if they notice.
    pub fn appraise_event(&mut self, event: &Event, witnesses: &[AgentId]) -> Result<()> {
        let event = self.checked_event(event)?;
        self.with_sorted(witnesses, &mut |world, witnesses| {
            let cause = event.belief.map_or(event.actor, |(_, belief)| belief.cause);
            let others = [cause, event.target, event.object];
            let mut strangers = 0;
            for &agent in witnesses.iter().chain(&event.hearer) {
                strangers += world.make_room_to_meet(agent, &others)?;
            }
            if strangers > 0 {
                world.make_room_for_watchers(&others, strangers)?;
            }

            let origin = RecordOrigin {
                belief: event.belief.map(|(id, _)| id).unwrap_or_default(),
                action: world.actions.id_at(event.action),
                cause,
            };
            let mut sink = Apply::new(world, origin);
            for &witness in witnesses {
                react(&mut sink, witness, &event);
                regard(&mut sink, witness, event.object);
            }
            if let Some((_, belief)) = event.belief {
                let hearers = event
                    .hearer
                    .map_or(Hearers::Sorted(witnesses), Hearers::One);
                appraise(&mut sink, &belief, hearers);
            }
            sink.finish();
            Ok(())
        })
    }

    /// The raw intensity of each emotion that [`appraise_event`](Self::appraise_event) would raise
    /// in one agent. It changes and allocates nothing. List a crowd of witnesses in id order, which
    /// spares a search for each.
    #[inline]
    pub fn preview_event(
        &self,
        event: &Event,
        witnesses: &[AgentId],
        agent: AgentId,
    ) -> Result<[f32; Emotion::COUNT]> {
        let event = self.checked_event(event)?;
        self.check_group(witnesses)?;
        let mut sink = Preview::new(self, self.agents.slot(agent)?);
        if witnesses.contains(&agent) {
            react(&mut sink, agent.slot(), &event);
            regard(&mut sink, agent.slot(), event.object);
        }
        if let Some((_, belief)) = event.belief {
            let hearers = match (event.hearer, witnesses) {
                (Some(hearer), _) => Hearers::One(hearer),
                (None, [witness]) => Hearers::One(witness.slot()),
                (None, agents) => Hearers::Listed {
                    agents,
                    are_in_order: agents.is_sorted_by(|a, b| a < b),
                },
            };
            appraise(&mut sink, &belief, hearers);
        }
        Ok(sink.intensities)
    }

    /// The agent meets someone or something, and feels love or hate by its appeal.
    pub fn encounter(&mut self, agent: AgentId, thing: AgentId) -> Result<()> {
        let (agent, thing) = self.two_agents(agent, thing)?;
        if self.make_room_to_meet(agent, &[thing])? > 0 {
            self.make_room_for_watchers(&[thing], 1)?;
        }
        let mut sink = Apply::new(self, RecordOrigin::NONE);
        regard(&mut sink, agent, thing);
        sink.finish();
        Ok(())
    }

    #[inline]
    fn checked_event(&self, event: &Event) -> Result<CheckedEvent> {
        let action = self.actions.slot(event.action)?;
        let (actor, target) = (
            self.optional_slot(event.actor)?,
            self.optional_slot(event.target)?,
        );
        (event
            .likelihood
            .map(|it| self.checked_belief_likelihood(it)))
        .transpose()?;

        let row = &self.actions[action];
        let hearer = match HeardBy::ALL[row.heard_by as usize] {
            HeardBy::Witnesses => None,
            HeardBy::Target => Some(target),
            HeardBy::Actor => Some(actor),
        };
        let own_belief = || self.beliefs.contains(row.belief).then_some(row.belief);
        let belief = match event.belief.or_else(own_belief) {
            Some(id) => Some((id, self.stored_belief(id, event.likelihood, event.actor)?)),
            None => None,
        };
        Ok(CheckedEvent {
            action,
            actor,
            target,
            object: self.optional_slot(event.object)?,
            belief: belief.filter(|_| hearer != Some(NO_SLOT)),
            hearer: hearer.filter(|&hearer| hearer != NO_SLOT),
        })
    }
}
