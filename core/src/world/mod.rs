//! The OCC model: a world of agents whose goals turn beliefs and events into emotions.
//!
//! Inside this module an agent, goal or relation is passed around as its slot, a `u32` that a
//! public method has already checked.

mod agent_row;
mod agents;
mod appraisal;
mod capacity;
mod character;
mod cues;
mod fades;
mod goals;
mod memory;
mod news;
mod party;
mod patch;
mod relations;
mod rules;
mod save;
mod scale;
mod signals;
mod sleep;
mod step;

pub(crate) use agents::checked_gain;
pub(crate) use agents::direct::Prospect;
pub(crate) use appraisal::apply::Rises;
pub use appraisal::record::Appraisal;
pub use appraisal::sink::Basis;
pub use capacity::Capacity;
pub use character::mood::{BigFive, Mood};
pub use character::personality::{Disposition, Personality};
pub use character::reactions::{Reaction, Who};
pub use character::tendencies::{Aim, Candidate, Tendency};
pub(crate) use goals::claims::CLAIM_RANGE;
pub use goals::{Congruence, Goal};
pub use memory::MemorySettings;
pub use memory::opinions::Memory;
pub use news::actions::{Action, HeardBy};
pub use news::deeds::Deed;
pub use news::events::Event;
pub use news::{Audience, Belief, News, Subject};
pub use patch::{Change, ChangeKind};
pub use rules::{BeliefKind, Rules};
pub use scale::Scale;
pub use signals::Signal;

use bytemuck::{Pod, Zeroable};

use self::agent_row::AgentRow;
use self::agents::intensities::Intensities;
use self::agents::types::{TypeGoal, TypeRow};
use self::appraisal::record::Record;
use self::character::moods::Moods;
use self::character::personalities::Personalities;
use self::character::{Sheet, Sheets};
use self::fades::Fades;
use self::goals::holdings::{GoalRow, Holding};
use self::memory::Memories;
use self::memory::groups::Groups;
use self::news::actions::ActionRow;
use self::news::stored_beliefs::BeliefRow;
use self::patch::written::Written;
use self::relations::{Link, RelationRow};
use self::sleep::Sleepers;
use crate::cues::Cues;
use crate::decay::StoredDecay;
use crate::error::{Result, UNIT, in_range};
use crate::id::RelationId;
use crate::storage::{Lists, NO_SLOT, Names, Single, Slots, state};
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
    written: Written,
    record: Record,
    scratch: Scratch,

    settings: Single<Settings>,
    agents: Slots<AgentId, AgentRow>,
    // Columns beside `agents`, apart so that a pass over a crowd reads only what it needs.
    gains: Vec<f32>,
    sheet_of: Vec<u32>,
    feelings: Intensities,
    moods: Moods,

    sheets: Sheets,
    types: Slots<AgentTypeId, TypeRow>,
    type_goals: Lists<TypeGoal>,

    goals: Slots<GoalId, GoalRow>,
    holdings: Lists<Holding>,
    owners: Lists<u32>,

    relations: Slots<RelationId, RelationRow>,
    links: Lists<Link>,
    social_feelings: Intensities,

    beliefs: Slots<BeliefId, BeliefRow>,
    congruences: Lists<Congruence>,
    actions: Slots<ActionId, ActionRow>,
    cues: Cues<AgentId>,

    groups: Groups,
    memories: Memories,
    sleepers: Sleepers,
}

state!(World {
    settings,
    agents,
    gains,
    sheet_of,
    feelings,
    moods,
    sheets,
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
    groups,
    memories,
    sleepers,
} except { rules, names, written, record, scratch });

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
    fades: Fades,
    /// What was last reserved, which a new type or memory must also have room for.
    reserved: Capacity,
}

impl Default for World {
    fn default() -> Self {
        Self::new(Rules::Standard)
    }
}

impl World {
    /// An empty world that appraises by these rules.
    pub fn new(rules: Rules) -> Self {
        let mut world = Self::without_sheets(rules);
        world.sheets.rows = Slots::with_first(Sheet::zeroed());
        world.sheets.personalities = Personalities::with_default();
        world
    }

    /// This allocates nothing, so that loading a save can report a lack of memory.
    fn without_sheets(rules: Rules) -> Self {
        Self {
            rules,
            names: Names::default(),
            written: Written::default(),
            record: Record::default(),
            scratch: Scratch::default(),
            settings: Single(Settings {
                time: 0.0,
                liking_rate: 0.1,
                decay: StoredDecay::new(Some(Decay::default())),
            }),
            agents: Slots::default(),
            gains: Vec::new(),
            sheet_of: Vec::new(),
            feelings: Intensities::default(),
            moods: Moods::default(),
            sheets: Sheets::default(),
            types: Slots::default(),
            type_goals: Lists::default(),
            goals: Slots::default(),
            holdings: Lists::default(),
            owners: Lists::default(),
            relations: Slots::default(),
            links: Lists::default(),
            social_feelings: Intensities::default(),
            beliefs: Slots::default(),
            congruences: Lists::default(),
            actions: Slots::default(),
            cues: Cues::default(),
            groups: Groups::default(),
            memories: Memories::default(),
            sleepers: Sleepers::default(),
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
        self.scratch.fades.invalidate();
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
