//! Reads a mind's goals, and orders them so that each comes after all that it requires.

use std::collections::BTreeMap;

use super::known_facts::KnownFacts;
use super::shared::File;
use super::values::{at_most, entries, name_of, number, unit_or};
use crate::document::Node;
use crate::error::{Error, Result, SIGNED_UNIT};
use crate::id::Id;
use crate::limits::MAX_KNOWLEDGE_ENTRIES;
use crate::plutchik::knowledge::{Goal, Knowledge};
use crate::plutchik::significant;
use crate::vocabulary::unknown;

#[derive(Clone, Copy)]
enum Target {
    Fact(u32),
    /// By its place in the file.
    Goal(usize),
}

/// An entry of `requires`, or without a weight, of `fails_if`.
struct Link<'a> {
    node: &'a Node,
    target: Target,
    weight: Option<f32>,
}

pub(super) fn read(file: &mut File, known: &mut KnownFacts, nodes: &[Node]) -> Result<Vec<Goal>> {
    let places: BTreeMap<_, _> = nodes.iter().map(Node::key).zip(0..).collect();
    let mut links = Vec::new();
    for node in nodes {
        links.push(read_links(file, known, &places, node)?);
    }
    let order = sorted(nodes, &links)?;

    let mut node_of_place = vec![0; nodes.len()];
    let mut is_required = vec![false; nodes.len()];
    for (node, &place) in (known.facts.len() as u32..).zip(&order) {
        node_of_place[place] = node;
    }
    for link in links.iter().flatten() {
        if let Target::Goal(place) = link.target {
            is_required[place] = true;
        }
    }
    let node_of = |link: &Link| match link.target {
        Target::Fact(index) => index,
        Target::Goal(place) => node_of_place[place],
    };
    let goal = |&place: &usize| {
        let (node, links) = (&nodes[place], &links[place]);
        let total: f32 = links.iter().filter_map(|it| it.weight).map(f32::abs).sum();
        let requirement = |it: &Link| Some((node_of(it), significant(it.weight? / total)));
        let failures = links.iter().filter(|it| it.weight.is_none());
        let default_priority = if is_required[place] { 0.0 } else { 0.5 };
        Ok(Goal {
            slot: declare(&mut file.knowledge, node)?,
            first_priority: unit_or(node, "priority", default_priority)?,
            agency: unit_or(node, "agency", 0.5)?,
            requires: links.iter().filter_map(requirement).collect(),
            fails_if: failures.map(node_of).collect(),
        })
    };
    order.iter().map(goal).collect()
}

fn declare(knowledge: &mut Knowledge, node: &Node) -> Result<u32> {
    let (name, names) = (name_of(node)?, &mut knowledge.names);
    if knowledge.fact_ids.slot_named(names, name).is_some() {
        return Err(node.refuse(format_args!("`{name}` is both a goal and a fact")));
    }
    match knowledge.goal_ids.slot_named(names, name) {
        Some(slot) => Ok(slot),
        None => Ok(node
            .blame(knowledge.goal_ids.insert(names, name, 0))?
            .slot()),
    }
}

fn read_links<'a>(
    file: &File,
    known: &mut KnownFacts,
    places: &BTreeMap<&str, usize>,
    goal: &'a Node,
) -> Result<Vec<Link<'a>>> {
    goal.with_keys(&["priority", "agency", "requires", "fails_if"])?;
    let Knowledge {
        fact_ids, names, ..
    } = &file.knowledge;
    let mut link = |node: &'a Node, name: &str, weight| {
        let target = if fact_ids.slot_named(names, name).is_some() {
            Target::Fact(known.learn(file, node, name)?)
        } else if let Some(&place) = places.get(name) {
            Target::Goal(place)
        } else {
            let facts = fact_ids.live_slots().map(|slot| fact_ids.name(names, slot));
            let known = places.keys().copied().chain(facts);
            return node.blame(Err(unknown("fact or goal", name, known)));
        };
        Ok(Link {
            node,
            target,
            weight,
        })
    };
    let mut links = Vec::new();
    for node in entries(goal, "requires")? {
        links.push(link(node, node.key(), Some(weight(node)?))?);
    }
    for node in at_most(MAX_KNOWLEDGE_ENTRIES, goal.items_of("fails_if")?)? {
        links.push(link(node, node.text()?, None)?);
    }
    if links.is_empty() {
        let name = goal.key();
        return Err(goal.refuse(format_args!("`{name}` needs `requires` or `fails_if`")));
    }
    Ok(links)
}

/// A signed weight, or `true` and `false` for 1 and -1.
fn weight(node: &Node) -> Result<f32> {
    let weight = match node.flag() {
        Ok(true) => 1.0,
        Ok(false) => -1.0,
        Err(_) => number(node, SIGNED_UNIT)?,
    };
    if weight == 0.0 {
        let name = node.key();
        return Err(node.refuse(format_args!(
            "`{name}` has a weight of 0: make it negative for what must not hold"
        )));
    }
    Ok(weight)
}

/// A depth-first walk with its own stack, since a chain of goals may be long.
fn sorted(nodes: &[Node], links: &[Vec<Link>]) -> Result<Vec<usize>> {
    let mut order = Vec::new();
    let (mut is_seen, mut is_done) = (vec![false; nodes.len()], vec![false; nodes.len()]);
    for root in 0..nodes.len() {
        if std::mem::replace(&mut is_seen[root], true) {
            continue;
        }
        let mut path = vec![(root, links[root].iter())];
        while let Some((place, rest)) = path.last_mut() {
            let Some(link) = rest.next() else {
                is_done[*place] = true;
                order.push(*place);
                path.pop();
                continue;
            };
            match link.target {
                Target::Goal(next) if !is_seen[next] => {
                    is_seen[next] = true;
                    path.push((next, links[next].iter()));
                }
                Target::Goal(next) if !is_done[next] => {
                    let places = path.iter().map(|it| it.0).skip_while(|&it| it != next);
                    return Err(cycle(link, places.chain([next]).map(|it| nodes[it].key())));
                }
                _ => {}
            }
        }
    }
    Ok(order)
}

fn cycle<'a>(closing: &Link, goals: impl Iterator<Item = &'a str>) -> Error {
    let goals = goals.collect::<Vec<_>>().join(" -> ");
    closing
        .node
        .refuse(format_args!("the requirements form a cycle: {goals}"))
}
