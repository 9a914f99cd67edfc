//! The names of a cast's characters, objects and groups.

use std::collections::BTreeMap;

use crate::document::Node;
use crate::error::Result;
use crate::vocabulary::unknown;
use crate::{GroupId, Who, World};

/// Asked before the world, whose failed look-ups search for the nearest name.
pub(super) type Groups<'a> = BTreeMap<&'a str, GroupId>;

/// Words that a rule or tendency uses in place of a name.
const RESERVED: [&str; 5] = ["", "me", "anyone", "nobody", "source"];

pub(super) fn checked_name<'a>(node: &Node, what: &str, name: &'a str) -> Result<&'a str> {
    if RESERVED.contains(&name) {
        return Err(node.refuse(format_args!("a {what} cannot be named \"{name}\"")));
    }
    Ok(name)
}

pub(super) fn agent_or_group(world: &World, groups: &Groups, name: &str) -> Result<Who> {
    if let Some(&group) = groups.get(name) {
        return Ok(Who::Group(group));
    }
    world.find_agent(name).map(Who::Agent).map_err(|error| {
        if groups.is_empty() {
            return error;
        }
        let agents = world.agents().flat_map(|it| world.agent_name(it));
        unknown("agent or group", name, groups.keys().copied().chain(agents))
    })
}
