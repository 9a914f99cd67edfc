//! Families and factions.

use libc::{c_char, size_t};

use super::ThymosWorld;
use crate::boundary::{arg, change, read};
use crate::ids::{ThymosAgentId, bits, id};
use crate::status::ThymosStatus;

/// A family or faction.
pub type ThymosGroupId = u64;

/// Adds a group with no members. The name must be unique, or "" for none.
/// Errors: THYMOS_CONFLICT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_create_group(
    world: *mut ThymosWorld,
    name: *const c_char,
    group: *mut ThymosGroupId,
) -> ThymosStatus {
    change(world, |world| {
        arg!(group)
            .output()?
            .put(bits(world.create_group(arg!(name).name()?)?))
    })
}

/// The group with this name.
/// Errors: THYMOS_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_find_group(
    world: *const ThymosWorld,
    name: *const c_char,
    group: *mut ThymosGroupId,
) -> ThymosStatus {
    read(world, |world| {
        arg!(group)
            .output()?
            .put(bits(world.find_group(arg!(name).name()?)?))
    })
}

/// The group's name, which may be empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_group_name(
    world: *const ThymosWorld,
    group: ThymosGroupId,
    buffer: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> ThymosStatus {
    read(world, |world| {
        arg!(buffer)
            .buffer(capacity, length)?
            .put_text(world.group_name(id(group))?)
    })
}

/// Lists every group, in id order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_groups(
    world: *const ThymosWorld,
    groups: *mut ThymosGroupId,
    capacity: size_t,
    count: *mut size_t,
) -> ThymosStatus {
    read(world, |world| {
        arg!(groups)
            .list(capacity, count)?
            .put(world.groups().map(bits))
    })
}

/// Puts an agent in a group, or with an `is_member` of 0 takes it out. It can be in several.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_set_membership(
    world: *mut ThymosWorld,
    agent: ThymosAgentId,
    group: ThymosGroupId,
    is_member: u32,
) -> ThymosStatus {
    change(world, |world| {
        Ok(world.set_membership(id(agent), id(group), is_member != 0)?)
    })
}

/// Lists a group's members, in id order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_members_of(
    world: *const ThymosWorld,
    group: ThymosGroupId,
    members: *mut ThymosAgentId,
    capacity: size_t,
    count: *mut size_t,
) -> ThymosStatus {
    read(world, |world| {
        arg!(members)
            .list(capacity, count)?
            .put(world.members_of(id(group))?.map(bits))
    })
}

/// Lists an agent's groups, in id order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_groups_of(
    world: *const ThymosWorld,
    agent: ThymosAgentId,
    groups: *mut ThymosGroupId,
    capacity: size_t,
    count: *mut size_t,
) -> ThymosStatus {
    read(world, |world| {
        arg!(groups)
            .list(capacity, count)?
            .put(world.groups_of(id(agent))?.map(bits))
    })
}

/// Sets how much the members of `from` like those of `to`, from -1 to 1. The two may be one group.
/// An agent's own liking overrides it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_set_group_liking(
    world: *mut ThymosWorld,
    from: ThymosGroupId,
    to: ThymosGroupId,
    liking: f64,
) -> ThymosStatus {
    change(world, |world| {
        Ok(world.set_group_liking(id(from), id(to), liking)?)
    })
}

/// How much the members of `from` like those of `to`. It is 0 until set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_world_group_liking(
    world: *const ThymosWorld,
    from: ThymosGroupId,
    to: ThymosGroupId,
    liking: *mut f64,
) -> ThymosStatus {
    read(world, |world| {
        arg!(liking)
            .output()?
            .put(world.group_liking(id(from), id(to))?)
    })
}
