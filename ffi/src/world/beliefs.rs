//! Beliefs, one at a time or in a batch.

use libc::{c_char, size_t};
use thymos_core::{Audience, Belief, BeliefKind, Congruence, News, Subject};

use super::{ThymosWorld, owner_or_all};
use crate::boundary::{Growable, arg, change, growable, init, read};
use crate::emotion::ThymosEmotion;
use crate::ids::{
    THYMOS_NO_ID, ThymosAgentId, ThymosBeliefId, ThymosGoalId, bits, id, optional_bits, optional_id,
};
use crate::status::{Result, ThymosStatus, refuse};

/// How a belief of likelihood l and congruence c changes a goal's likelihood L: a THYMOS_BELIEF_KIND constant.
pub type ThymosBeliefKind = u32;
/// The whole picture: L = (c * l + 1) / 2.
pub const THYMOS_BELIEF_KIND_ABSOLUTE: ThymosBeliefKind = 0;
/// One more piece of evidence: L += c * l.
pub const THYMOS_BELIEF_KIND_INCREMENTAL: ThymosBeliefKind = 1;
/// The host knows L, and gives it in place of c: L += l * (c - L).
pub const THYMOS_BELIEF_KIND_SET_LIKELIHOOD: ThymosBeliefKind = 2;

/// How a belief bears on one goal.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct ThymosCongruence {
    /// The goal.
    pub goal: ThymosGoalId,
    /// From -1 (rules the goal out) to 1 (brings it about), whether or not it is wanted.
    pub congruence: f64,
}

/// Something that agents come to think has happened.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ThymosBelief {
    /// Set by thymos_belief_init.
    pub struct_size: u32,
    /// How it changes the goals' likelihoods. Default absolute.
    pub kind: ThymosBeliefKind,
    /// How sure the hearer is, from 0 to 1. Default 1.
    pub likelihood: f64,
    /// Who brought it about, and so is thanked or blamed. Default THYMOS_NO_ID.
    pub cause: ThymosAgentId,
    /// The goals that it bears on, each at most once.
    pub goals: *const ThymosCongruence,
    /// How many those are.
    pub goal_count: size_t,
}
growable!(ThymosBelief);

/// Gives a belief its defaults. `size` is its sizeof.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_belief_init(
    belief: *mut ThymosBelief,
    size: size_t,
) -> ThymosStatus {
    init(arg!(belief), size)
}

impl Default for ThymosBelief {
    fn default() -> Self {
        let belief = Belief::new(&[]);
        Self {
            struct_size: Self::SIZE,
            kind: belief.kind as u32,
            likelihood: belief.likelihood,
            cause: optional_bits(belief.cause),
            goals: std::ptr::null(),
            goal_count: 0,
        }
    }
}

#[inline(always)]
unsafe fn to_core<'a>(belief: *const ThymosBelief) -> Result<Belief<'a>> {
    let belief = arg!(belief).sized()?;
    let mut core = Belief::new(arg!(belief.goals).slice_as(belief.goal_count)?);
    core.likelihood = belief.likelihood;
    core.cause = optional_id(belief.cause);
    core.kind = belief.kind.try_into()?;
    Ok(core)
}

#[inline]
fn audience(hearer: ThymosAgentId) -> Audience<'static> {
    owner_or_all(hearer).map_or(Audience::Owners, Audience::Agent)
}

/// Has one agent, or THYMOS_EVERY_OWNER, appraise a belief. A hearer ignores goals that it does not
/// hold, and whoever has a relation to a hearer feels for them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_appraise(
    world: *mut ThymosWorld,
    belief: *const ThymosBelief,
    hearer: ThymosAgentId,
) -> ThymosStatus {
    change(world, |world| {
        Ok(world.appraise(&to_core(belief)?, audience(hearer))?)
    })
}

/// Has a group appraise a belief. List each hearer once, in any order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_appraise_group(
    world: *mut ThymosWorld,
    belief: *const ThymosBelief,
    hearers: *const ThymosAgentId,
    count: size_t,
) -> ThymosStatus {
    change(world, |world| {
        let group = Audience::Group(arg!(hearers).slice_as(count)?);
        Ok(world.appraise(&to_core(belief)?, group)?)
    })
}

/// Stores a belief to raise by id. The name must be unique, or "" for none.
/// Errors: THYMOS_CONFLICT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_create_belief(
    world: *mut ThymosWorld,
    name: *const c_char,
    definition: *const ThymosBelief,
    belief: *mut ThymosBeliefId,
) -> ThymosStatus {
    change(world, |world| {
        let definition = to_core(definition)?;
        arg!(belief)
            .output()?
            .put(bits(world.create_belief(arg!(name).name()?, &definition)?))
    })
}

/// Removes a stored belief. An action that carried it goes on without it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_destroy_belief(
    world: *mut ThymosWorld,
    belief: ThymosBeliefId,
) -> ThymosStatus {
    change(world, |world| Ok(world.destroy_belief(id(belief))?))
}

/// The stored belief with this name.
/// Errors: THYMOS_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_find_belief(
    world: *const ThymosWorld,
    name: *const c_char,
    belief: *mut ThymosBeliefId,
) -> ThymosStatus {
    read(world, |world| {
        arg!(belief)
            .output()?
            .put(bits(world.find_belief(arg!(name).name()?)?))
    })
}

/// The stored belief's name, which may be empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_belief_name(
    world: *const ThymosWorld,
    belief: ThymosBeliefId,
    buffer: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> ThymosStatus {
    read(world, |world| {
        arg!(buffer)
            .buffer(capacity, length)?
            .put_text(world.belief_name(id(belief))?)
    })
}

/// Has one agent, or THYMOS_EVERY_OWNER, appraise a stored belief with a new likelihood. A `cause`
/// of THYMOS_NO_ID keeps the belief's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_raise(
    world: *mut ThymosWorld,
    belief: ThymosBeliefId,
    likelihood: f64,
    cause: ThymosAgentId,
    hearer: ThymosAgentId,
) -> ThymosStatus {
    change(world, |world| {
        Ok(world.raise(id(belief), likelihood, optional_id(cause), audience(hearer))?)
    })
}

/// The same as thymos_world_raise, for a group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_raise_group(
    world: *mut ThymosWorld,
    belief: ThymosBeliefId,
    likelihood: f64,
    cause: ThymosAgentId,
    hearers: *const ThymosAgentId,
    count: size_t,
) -> ThymosStatus {
    change(world, |world| {
        let group = Audience::Group(arg!(hearers).slice_as(count)?);
        Ok(world.raise(id(belief), likelihood, optional_id(cause), group)?)
    })
}

/// One belief in a batch: a stored one, or one about a single goal.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ThymosNews {
    /// A stored belief, or THYMOS_NO_ID.
    pub belief: ThymosBeliefId,
    /// The goal, or THYMOS_NO_ID with a stored belief.
    pub goal: ThymosGoalId,
    /// How it bears on that goal, from -1 to 1.
    pub congruence: f64,
    /// How sure the hearer is, from 0 to 1.
    pub likelihood: f64,
    /// Who brought it about. THYMOS_NO_ID is a stored belief's own cause, or else nobody.
    pub cause: ThymosAgentId,
    /// Who hears it: an agent, or THYMOS_EVERY_OWNER.
    pub hearer: ThymosAgentId,
    /// How it changes that goal's likelihood.
    pub kind: ThymosBeliefKind,
    /// Unused. Leave it 0.
    pub padding: u32,
}

impl ThymosNews {
    #[inline(always)]
    fn subject(&self) -> Option<Subject> {
        if self.belief != THYMOS_NO_ID {
            return (self.goal == THYMOS_NO_ID).then(|| Subject::Belief(id(self.belief)));
        }
        let kind = *BeliefKind::ALL.get(self.kind as usize)?;
        Some(Subject::Goal(
            Congruence::new(id(self.goal), self.congruence),
            kind,
        ))
    }

    /// A malformed entry becomes one that core refuses, which saves a pass over the batch.
    #[inline(always)]
    fn to_core(self) -> News {
        let subject = self.subject().unwrap_or(Subject::Belief(id(THYMOS_NO_ID)));
        let mut news = News::new(subject, self.likelihood);
        news.cause = optional_id(self.cause);
        news.hearer = owner_or_all(self.hearer);
        news
    }
}

/// Appraises many beliefs in order. If one is bad, the message gives its index and none is applied;
/// only running out of memory for a new relation can stop the batch part way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_appraise_many(
    world: *mut ThymosWorld,
    batch: *const ThymosNews,
    count: size_t,
) -> ThymosStatus {
    change(world, |world| {
        let batch = arg!(batch).slice(count)?;
        let outcome = world.appraise_many(batch.iter().map(|news| news.to_core()));
        if outcome.is_err()
            && let Some(index) = batch.iter().position(|news| news.subject().is_none())
        {
            refuse!(
                THYMOS_INVALID_ARGUMENT,
                "news {index} needs either a belief, or a goal and a kind that exists"
            );
        }
        Ok(outcome?)
    })
}

/// Adds a raw intensity to an emotion with no appraisal, threshold or mood bias, as a script might.
/// A negative one soothes, down to the resting level. Unless `toward` is THYMOS_NO_ID, the emotion
/// is about that agent, and a relation is made if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_add_emotion(
    world: *mut ThymosWorld,
    agent: ThymosAgentId,
    emotion: ThymosEmotion,
    intensity: f32,
    toward: ThymosAgentId,
) -> ThymosStatus {
    change(world, |world| {
        Ok(world.add_emotion(
            id(agent),
            emotion.try_into()?,
            intensity,
            optional_id(toward),
        )?)
    })
}
