//! The OCC model: a world of agents whose goals turn beliefs and events into emotions.
//!
//! Inside this module an agent, goal or relation is passed around as its slot, a `u32` that a
//! public method has already checked.

mod agents;
mod apply;
mod appraisal;
mod batch;
mod beliefs;
mod cues;
mod direct;
mod events;
mod goals;
mod holdings;
mod intensities;
mod loner;
mod mood;
mod natures;
mod news;
mod personality;
mod preview;
mod prospects;
mod reactions;
mod reads;
mod record;
mod relations;
mod rules;
mod save;
mod save_natures;
mod step;
mod tastes;
mod tendencies;

pub(crate) use agents::checked_gain;
pub(crate) use direct::{Prospect, Rises};
pub use events::{Action, Event, HeardBy};
pub use goals::Goal;
pub use mood::{BigFive, Mood};
pub use news::{Audience, Belief, Congruence, News, Subject};
pub use personality::{Disposition, Personality};
pub(crate) use prospects::CLAIM_RANGE;
pub use reactions::{Reaction, Who};
pub use reads::Scale;
pub use record::Appraisal;
pub use rules::{BeliefKind, Rules};
pub use tendencies::{Aim, Candidate, Tendency};

use bytemuck::{Pod, Zeroable};

use crate::cues::Cues;
use crate::decay::StoredDecay;
use crate::error::{Result, UNIT, in_range};
use crate::id::{MoodId, RelationId};
use crate::storage::{
    BLOCK_SLACK, Lists, NO_SLOT, Names, Single, Slots, checked_count, reserve_total, snapshot,
    state,
};
use crate::{ActionId, AgentId, AgentTypeId, BeliefId, Decay, GoalId};

/// Agents with goals, relations and emotions.
///
/// A call that returns an error has changed nothing. Any call refuses an id that is stale or of
/// another kind, a number that is out of range or not finite, and growth beyond
/// [`limits`](crate::limits) or memory. Reads take `&self`, so many threads may read at once.
///
/// ```
/// use thymos_core::{Audience, Belief, Congruence, Emotion, Goal, World};
///
/// let mut world = World::default();
/// let guard = world.create_agent("guard")?;
/// let gate_falls = world.create_goal("gate falls", Goal::new(-0.9))?;
/// world.add_goal(guard, gate_falls)?;
///
/// let ram_sighted = [Congruence::new(gate_falls, 0.6)];
/// world.appraise(&Belief::new(&ram_sighted), Audience::Owners)?;
/// assert_eq!(world.dominant_emotion(guard)?, Some(Emotion::Fear));
/// # Ok::<(), thymos_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct World {
    rules: Rules,
    names: Names,
    record: record::Record,
    scratch: Scratch,

    settings: Single<Settings>,
    agents: Slots<AgentId, agents::AgentRow>,
    // Columns beside `agents`, apart so that a pass over a crowd reads only what it needs.
    gains: Vec<f32>,
    nature_of: Vec<u32>,
    feelings: intensities::Intensities,
    moods: Slots<MoodId, mood::MoodRow>,

    natures: natures::Natures,
    types: Slots<AgentTypeId, agents::TypeRow>,
    type_goals: Lists<agents::TypeGoal>,

    goals: Slots<GoalId, holdings::GoalRow>,
    holdings: Lists<holdings::Holding>,
    owners: Lists<u32>,

    relations: Slots<RelationId, relations::RelationRow>,
    links: Lists<relations::Link>,
    social_feelings: intensities::Intensities,

    beliefs: Slots<BeliefId, beliefs::BeliefRow>,
    congruences: Lists<Congruence>,
    actions: Slots<ActionId, events::ActionRow>,
    cues: Cues<AgentId>,
}

state!(World {
    settings,
    agents,
    gains,
    nature_of,
    feelings,
    moods,
    natures,
    types,
    type_goals,
    goals,
    holdings,
    owners,
    relations,
    links,
    social_feelings,
    beliefs,
    congruences,
    actions,
    cues,
} except { rules, names, record, scratch });

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Settings {
    time: f64,
    liking_rate: f64,
    decay: StoredDecay,
}

/// Buffers that are kept between calls only so that they need not be allocated again.
#[derive(Clone, Debug, Default)]
struct Scratch {
    group: Vec<u32>,
    fades: Vec<step::Fades>,
}

/// How much a [`World`] should hold without growing. Each field is a total, not an addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capacity {
    /// Agents.
    pub agents: usize,
    /// Goals.
    pub goals: usize,
    /// Goals that agents hold: a goal with ten owners counts ten times.
    pub held_goals: usize,
    /// Relations. Each is one agent's view of one other.
    pub relations: usize,
}

impl Default for World {
    fn default() -> Self {
        Self::new(Rules::Standard)
    }
}

impl World {
    /// An empty world that appraises by these rules.
    pub fn new(rules: Rules) -> Self {
        let mut world = Self::without_natures(rules);
        world.natures.rows = Slots::with_first(natures::Nature::zeroed());
        world
    }

    /// This allocates nothing, so that loading a save can report a lack of memory.
    fn without_natures(rules: Rules) -> Self {
        Self {
            rules,
            names: Names::default(),
            record: record::Record::default(),
            scratch: Scratch::default(),
            settings: Single(Settings {
                time: 0.0,
                liking_rate: 0.1,
                decay: StoredDecay::new(Some(Decay::default())),
            }),
            agents: Slots::default(),
            gains: Vec::new(),
            nature_of: Vec::new(),
            feelings: intensities::Intensities::default(),
            moods: Slots::default(),
            natures: natures::Natures::default(),
            types: Slots::default(),
            type_goals: Lists::default(),
            goals: Slots::default(),
            holdings: Lists::default(),
            owners: Lists::default(),
            relations: Slots::default(),
            links: Lists::default(),
            social_feelings: intensities::Intensities::default(),
            beliefs: Slots::default(),
            congruences: Lists::default(),
            actions: Slots::default(),
            cues: Cues::default(),
        }
    }

    /// The rules that this world appraises by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The sum of all steps, in seconds.
    pub fn time(&self) -> f64 {
        self.settings.0.time
    }

    /// How emotions fade where a [`Personality`] does not say.
    pub fn decay(&self) -> Decay {
        self.settings.0.decay.get().unwrap_or_default()
    }

    /// Sets how emotions fade where a [`Personality`] does not say. Default: 0.8 kept a second.
    pub fn set_decay(&mut self, decay: Decay) -> Result<()> {
        self.settings.0.decay = StoredDecay::new(Some(self.rules.checked_decay(decay)?));
        Ok(())
    }

    /// How far liking for a belief's cause moves for each unit of desirability.
    pub fn liking_rate(&self) -> f64 {
        self.settings.0.liking_rate
    }

    /// Sets the liking rate, from 0 to 1. Default 0.1. `gamygdala-js` keeps liking fixed anyway.
    pub fn set_liking_rate(&mut self, rate: f64) -> Result<()> {
        self.settings.0.liking_rate = in_range("the liking rate", rate, UNIT)?;
        Ok(())
    }

    /// Allocates now what would otherwise be allocated during play.
    pub fn reserve(&mut self, capacity: Capacity) -> Result<()> {
        let agents = checked_count("agent", capacity.agents)?;
        let goals = checked_count("goal", capacity.goals)?;
        let held_goals = checked_count("held goal", capacity.held_goals)?;
        let relations = checked_count("relation", capacity.relations)?;

        self.agents.reserve(agents)?;
        reserve_total(&mut self.gains, agents)?;
        reserve_total(&mut self.nature_of, agents)?;
        self.feelings.reserve(agents)?;
        reserve_total(&mut self.scratch.fades, self.natures.rows.slot_count())?;
        self.goals.reserve(goals)?;
        self.holdings.reserve_for(agents, held_goals)?;
        self.owners.reserve_for(goals, held_goals)?;
        self.relations.reserve(relations)?;
        self.social_feelings.reserve(relations)?;
        // Each relation is in two lists, which grow in any order and leave outgrown blocks.
        self.links.reserve(2 * relations * BLOCK_SLACK)
    }

    /// The bytes that the world holds, spare capacity included.
    pub fn bytes_in_use(&self) -> usize {
        size_of::<Self>()
            + snapshot::bytes_in_use(self)
            + self.names.bytes_in_use()
            + self.record.bytes_in_use()
            + self.cues.event_bytes()
            + self.scratch.group.capacity() * size_of::<u32>()
            + self.scratch.fades.capacity() * size_of::<step::Fades>()
    }

    /// The slot of an agent that may be absent, or `NO_SLOT`.
    #[inline]
    fn optional_slot(&self, agent: Option<AgentId>) -> Result<u32> {
        agent.map_or(Ok(NO_SLOT), |id| self.agents.slot(id))
    }

    fn describe_agent(&self, agent: u32) -> String {
        self.agents.describe(&self.names, agent)
    }

    fn describe_goal(&self, goal: u32) -> String {
        self.goals.describe(&self.names, goal)
    }
}
