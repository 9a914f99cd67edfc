//! A cast's families and factions.

use super::character::checked_name;
use crate::World;
use crate::document::Node;
use crate::error::{Result, SIGNED_UNIT};

/// Makes the groups, so that a type's reactions can name them.
pub(super) fn declare(world: &mut World, file: &Node) -> Result<()> {
    for node in file.entries_of("groups")? {
        node.with_keys(&["members", "liking", "likes"])?;
        node.blame(world.create_group(checked_name(node, "group", node.key())?))?;
    }
    Ok(())
}

/// Comes once every character exists.
pub(super) fn read(world: &mut World, node: &Node) -> Result<()> {
    let (name, group) = (node.key(), world.find_group(node.key())?);
    if world.find_agent(name).is_ok() {
        return Err(node.refuse(format_args!(
            "`{name}` names both a group and a character or object"
        )));
    }
    let in_group = |error: crate::Error| error.within(format_args!("group `{name}`"));
    for item in node.items_of("members")? {
        let member = item.blame(world.find_agent(item.text()?).map_err(in_group))?;
        item.blame(world.set_membership(member, group, true))?;
    }
    node.optional("liking", |it| {
        it.blame(world.set_group_liking(group, group, it.number(SIGNED_UNIT)?))
    })?;
    for entry in node.entries_of("likes")? {
        let other = entry.blame(world.find_group(entry.key()))?;
        if other == group {
            return Err(entry.refuse(format_args!(
                "the liking among the members of `{name}` is its `liking`"
            )));
        }
        entry.blame(world.set_group_liking(group, other, entry.number(SIGNED_UNIT)?))?;
    }
    Ok(())
}
