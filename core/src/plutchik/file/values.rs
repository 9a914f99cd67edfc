//! The kinds of value in a knowledge file.

use std::ops::RangeInclusive;

use crate::document::Node;
use crate::error::{Result, UNIT};
use crate::limits::MAX_KNOWLEDGE_ENTRIES;
use crate::plutchik::significant;
use crate::storage::checked_name;

pub(super) fn name_of(node: &Node) -> Result<&str> {
    if node.key().is_empty() {
        return Err(node.refuse(format_args!("a name must not be empty")));
    }
    node.blame(checked_name(node.key()))
}

pub(super) fn at_most(limit: usize, nodes: &[Node]) -> Result<&[Node]> {
    match nodes.get(limit) {
        Some(node) => Err(node.refuse(format_args!(
            "{} entries are beyond the limit of {limit}",
            nodes.len()
        ))),
        None => Ok(nodes),
    }
}

pub(super) fn entries<'a>(node: &'a Node, key: &str) -> Result<&'a [Node]> {
    at_most(MAX_KNOWLEDGE_ENTRIES, node.entries_of(key)?)
}

pub(super) fn number(node: &Node, range: RangeInclusive<f64>) -> Result<f32> {
    Ok(significant(node.number(range)? as f32))
}

pub(super) fn unit_or(node: &Node, key: &str, default: f32) -> Result<f32> {
    let value = node.optional(key, |it| number(it, UNIT))?;
    Ok(value.unwrap_or(default))
}

/// `true`, `false`, or how likely it is.
pub(super) fn likelihood(node: &Node) -> Result<f32> {
    let value = node.flag().map(f32::from).or_else(|_| number(node, UNIT));
    value.map_err(|_| {
        let key = node.key();
        node.refuse(format_args!(
            "`{key}` must be true, false or a number from 0 to 1"
        ))
    })
}

pub(super) fn each<T>(
    node: &Node,
    key: &str,
    read: impl FnMut(&Node) -> Result<T>,
) -> Result<Vec<T>> {
    entries(node, key)?.iter().map(read).collect()
}
