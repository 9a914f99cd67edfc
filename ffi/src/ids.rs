//! Ids, each one integer that holds a slot, a generation and a kind; and how to say "none".

/// Stands for no agent, goal or other thing. It is never a valid id.
pub const THYMOS_NO_ID: u64 = 0;
/// Stands for no emotion, octant or other enum value.
pub const THYMOS_NONE: u32 = 255;
/// Stands for no number, in the few places that say so.
pub const THYMOS_UNSET: f64 = 1e12;

/// In place of a hearer or an owner: every owner of the goal. It is not 0, so that a forgotten id
/// is refused rather than broadcast.
pub const THYMOS_EVERY_OWNER: ThymosAgentId = 1;
/// In a reaction's pattern: the agent that is reacting.
pub const THYMOS_WHO_ME: ThymosAgentId = 2;
/// As a tendency's aim: each agent present whom the emotion is felt toward.
pub const THYMOS_AIM_SOURCE: ThymosAgentId = 3;

/// Someone in a world who can feel.
pub type ThymosAgentId = u64;
/// A state of the game that agents want or dread.
pub type ThymosGoalId = u64;
/// A belief defined once, to be raised many times.
pub type ThymosBeliefId = u64;
/// A personality and goals that many agents share.
pub type ThymosAgentTypeId = u64;
/// Something that one character can do to another.
pub type ThymosActionId = u64;
/// A behaviour, animation or sound that an emotion can start.
pub type ThymosCueId = u64;
/// A belief of a fighter's profile.
pub type ThymosFighterBeliefId = u64;

/// One of core's id types, all of which have the layout of a `u64` and default to 0.
pub(crate) trait Id: bytemuck::Pod + Default {}
impl<T: bytemuck::Pod + Default> Id for T {}

#[inline]
pub(crate) fn id<T: Id>(bits: u64) -> T {
    bytemuck::must_cast(bits)
}

#[inline]
pub(crate) fn optional_id<T: Id>(bits: u64) -> Option<T> {
    (bits != THYMOS_NO_ID).then(|| id(bits))
}

#[inline]
pub(crate) fn bits<T: Id>(id: T) -> u64 {
    bytemuck::must_cast(id)
}

#[inline]
pub(crate) fn optional_bits<T: Id>(id: Option<T>) -> u64 {
    id.map_or(THYMOS_NO_ID, bits)
}

#[inline]
pub(crate) fn optional_number(number: f64) -> Option<f64> {
    (number != THYMOS_UNSET).then_some(number)
}
