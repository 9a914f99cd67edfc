//! The rules that agents judge events by.

use libc::size_t;
use thymos_core::{Reaction, Who, World};

use super::{ThymosEvent, ThymosWorld};
use crate::boundary::{Growable, arg, change, growable, init, read};
use crate::ids::{
    THYMOS_NO_ID, THYMOS_UNSET, THYMOS_WHO_ME, ThymosActionId, ThymosAgentId, bits, id,
    optional_bits, optional_id, optional_number,
};
use crate::status::ThymosStatus;

/// How an agent judges the events that match a pattern. The default matches every event.
/// Of the rules that match, the one that names most parts wins. Among those, naming the action
/// counts most, then the target, then the actor; and an agent counts more than THYMOS_WHO_ME.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(C)]
pub struct ThymosReaction {
    /// Set by thymos_reaction_init.
    pub struct_size: u32,
    /// Unused. Leave it 0.
    pub padding: u32,
    /// Who does it: an agent, a group, THYMOS_WHO_ME, or THYMOS_NO_ID for anyone.
    pub actor: ThymosAgentId,
    /// What is done, or THYMOS_NO_ID for any action.
    pub action: ThymosActionId,
    /// To whom, in the same way as `actor`.
    pub target: ThymosAgentId,
    /// How good it is for the agent, from -1 to 1: joy or distress. Default 0.
    pub desirability: f64,
    /// How good it is for the target (for the actor, if there is no other target), from -1 to 1.
    /// With the desirability it gives happy-for, pity, gloating or resentment. Default 0.
    pub desirability_for_other: f64,
    /// How right it is, from -1 to 1: pride, shame, admiration or reproach. The default,
    /// THYMOS_UNSET, is the action's.
    pub praiseworthiness: f64,
}
growable!(ThymosReaction);

/// Gives a reaction its defaults. `size` is its sizeof.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_reaction_init(
    reaction: *mut ThymosReaction,
    size: size_t,
) -> ThymosStatus {
    init(arg!(reaction), size)
}

impl Default for ThymosReaction {
    fn default() -> Self {
        Self {
            struct_size: Self::SIZE,
            praiseworthiness: THYMOS_UNSET,
            ..bytemuck::Zeroable::zeroed()
        }
    }
}

impl ThymosReaction {
    /// Only the world can tell a group's id from an agent's.
    fn in_world(self, world: &World) -> Reaction {
        let who = |bits| match bits {
            THYMOS_NO_ID => Who::Anyone,
            THYMOS_WHO_ME => Who::Me,
            _ if world.groups().any(|it| it == id(bits)) => Who::Group(id(bits)),
            _ => Who::Agent(id(bits)),
        };
        let mut rule = Reaction::default();
        rule.actor = who(self.actor);
        rule.action = optional_id(self.action);
        rule.target = who(self.target);
        rule.desirability = self.desirability;
        rule.desirability_for_other = self.desirability_for_other;
        rule.praiseworthiness = optional_number(self.praiseworthiness);
        rule
    }
}

impl From<Reaction> for ThymosReaction {
    fn from(rule: Reaction) -> Self {
        let who = |who| match who {
            Who::Me => THYMOS_WHO_ME,
            Who::Agent(agent) => bits(agent),
            Who::Group(group) => bits(group),
            _ => THYMOS_NO_ID,
        };
        Self {
            actor: who(rule.actor),
            action: optional_bits(rule.action),
            target: who(rule.target),
            desirability: rule.desirability,
            desirability_for_other: rule.desirability_for_other,
            praiseworthiness: rule.praiseworthiness.unwrap_or(THYMOS_UNSET),
            ..Self::default()
        }
    }
}

/// Gives the agent a reaction rule.
/// Errors: THYMOS_CONFLICT if it has one with the same pattern.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_add_reaction(
    world: *mut ThymosWorld,
    agent: ThymosAgentId,
    rule: *const ThymosReaction,
) -> ThymosStatus {
    change(world, |world| {
        Ok(world.add_reaction(id(agent), &arg!(rule).sized()?.in_world(world))?)
    })
}

/// Takes away the agent's rule with the same actor, action and target as this one.
/// Errors: THYMOS_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_remove_reaction(
    world: *mut ThymosWorld,
    agent: ThymosAgentId,
    rule: *const ThymosReaction,
) -> ThymosStatus {
    change(world, |world| {
        Ok(world.remove_reaction(id(agent), &arg!(rule).sized()?.in_world(world))?)
    })
}

/// The rule that the witness would judge the event by. `is_found` is 0 if none matches, and then
/// `rule` has its defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_reaction_to(
    world: *const ThymosWorld,
    witness: ThymosAgentId,
    event: *const ThymosEvent,
    rule: *mut ThymosReaction,
    is_found: *mut u32,
) -> ThymosStatus {
    read(world, |world| {
        let (rule, is_found) = (arg!(rule).sized_output()?, arg!(is_found).output()?);
        let found = world.reaction_to(id(witness), &arg!(event).sized()?.into())?;
        is_found.put(found.is_some().into())?;
        rule.put(found.unwrap_or_default().into())
    })
}
