//! "Why does she feel that?": the record of appraisals.

use libc::size_t;
use thymos_core::Appraisal;

use super::{ThymosDeedId, ThymosWorld};
use crate::boundary::{arg, change, read};
use crate::emotion::ThymosEmotion;
use crate::ids::{
    ThymosActionId, ThymosAgentId, ThymosBeliefId, ThymosGoalId, bits, optional_bits,
};
use crate::status::ThymosStatus;

/// One emotion that was raised, and why. Its ids may have gone stale since, and all but `agent` may
/// be THYMOS_NO_ID.
#[repr(C)]
pub struct ThymosAppraisal {
    /// The world's time then, in seconds.
    pub time: f64,
    /// Who felt it.
    pub agent: ThymosAgentId,
    /// What they felt.
    pub emotion: ThymosEmotion,
    /// The raw intensity that was added.
    pub intensity: f32,
    /// Toward whom.
    pub target: ThymosAgentId,
    /// The belief, if it was a stored one.
    pub belief: ThymosBeliefId,
    /// The action, if it was an event.
    pub action: ThymosActionId,
    /// Who brought it about.
    pub cause: ThymosAgentId,
    /// The goal at stake: the agent's own, or that of someone it watches.
    pub goal: ThymosGoalId,
    /// How good it was for the goal's owner, or by the agent's reaction rule.
    pub desirability: f64,
    /// The goal's new likelihood, or 0 with no goal.
    pub likelihood: f64,
    /// How far that likelihood moved.
    pub change: f64,
}

impl From<Appraisal> for ThymosAppraisal {
    fn from(entry: Appraisal) -> Self {
        Self {
            time: entry.time,
            agent: bits(entry.agent),
            emotion: entry.emotion as u32,
            intensity: entry.intensity,
            target: optional_bits(entry.target),
            belief: optional_bits(entry.belief),
            action: optional_bits(entry.action),
            cause: optional_bits(entry.cause),
            goal: optional_bits(entry.goal),
            desirability: entry.desirability,
            likelihood: entry.likelihood,
            change: entry.change,
        }
    }
}

/// Keeps the latest `limit` appraisals from now on. 0, the default, keeps none and is free.
/// Snapshots and saves leave the record out, and restoring one empties it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_set_record_limit(
    world: *mut ThymosWorld,
    limit: size_t,
) -> ThymosStatus {
    change(world, |world| Ok(world.set_record_limit(limit)?))
}

/// Lists the recorded appraisals, oldest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_record(
    world: *const ThymosWorld,
    appraisals: *mut ThymosAppraisal,
    capacity: size_t,
    count: *mut size_t,
) -> ThymosStatus {
    read(world, |world| {
        arg!(appraisals)
            .list(capacity, count)?
            .put(world.record().map(Into::into))
    })
}

/// What an emotion was raised by: a THYMOS_BASIS constant.
pub type ThymosBasis = u32;
/// It was added with no appraisal.
pub const THYMOS_BASIS_DIRECT: ThymosBasis = 0;
/// A belief about a goal.
pub const THYMOS_BASIS_GOAL: ThymosBasis = 1;
/// A reaction rule, or the action's praiseworthiness.
pub const THYMOS_BASIS_REACTION: ThymosBasis = 2;
/// The appeal of someone or something.
pub const THYMOS_BASIS_TASTE: ThymosBasis = 3;
/// A deed's good or harm to the agent, or to someone it likes or dislikes.
pub const THYMOS_BASIS_CARE: ThymosBasis = 4;
/// Meeting someone whose deeds it remembers.
pub const THYMOS_BASIS_RECALL: ThymosBasis = 5;

/// Where a recorded appraisal came from.
#[repr(C)]
pub struct ThymosAppraisalOrigin {
    /// The deed, or THYMOS_NO_ID.
    pub deed: ThymosDeedId,
    /// What raised the emotion.
    pub basis: ThymosBasis,
    /// Unused.
    pub padding: u32,
}

/// Lists the origin of each recorded appraisal, in the order of thymos_world_record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_record_origins(
    world: *const ThymosWorld,
    origins: *mut ThymosAppraisalOrigin,
    capacity: size_t,
    count: *mut size_t,
) -> ThymosStatus {
    read(world, |world| {
        let origin = |entry: Appraisal| ThymosAppraisalOrigin {
            deed: optional_bits(entry.deed),
            basis: entry.basis as u32,
            padding: 0,
        };
        arg!(origins)
            .list(capacity, count)?
            .put(world.record().map(origin))
    })
}

/// Empties the record, and goes on recording.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_clear_record(world: *mut ThymosWorld) -> ThymosStatus {
    change(world, |world| {
        world.clear_record();
        Ok(())
    })
}
