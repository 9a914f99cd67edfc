//! How far goals and conditions are met by a character's beliefs.

use crate::plutchik::knowledge::{Goal, Mind};
use crate::plutchik::significant;

pub(super) fn agreement(belief: f32, wanted: bool) -> f32 {
    if wanted { belief } else { 1.0 - belief }
}

/// How sure the character is of the least sure condition.
pub(super) fn confidence(conditions: &[(u32, bool)], beliefs: &[f32]) -> f32 {
    let agreements = conditions
        .iter()
        .map(|&(fact, wanted)| agreement(beliefs[fact as usize], wanted));
    agreements.fold(1.0, f32::min)
}

/// The weighted share of a goal's requirements that is met, and how sure it is not to have failed.
fn met_and_alive(goal: &Goal, nodes: &[f32]) -> (f32, f32) {
    // Summing what is missing makes a goal with nothing missing exactly 1.
    let missing = goal.requires.iter().fold(0.0, |sum, &(node, share)| {
        sum + share.abs() * agreement(nodes[node as usize], share < 0.0)
    });
    let failures = goal.fails_if.iter().map(|&node| nodes[node as usize]);
    ((1.0 - missing).max(0.0), 1.0 - failures.fold(0.0, f32::max))
}

pub(super) fn progress(goal: &Goal, nodes: &[f32]) -> f32 {
    let (met, alive) = met_and_alive(goal, nodes);
    significant(met * alive)
}

/// Passes each goal's stake down to what it rests on, and so in the end to facts.
pub(super) fn pass_down(mind: &Mind, nodes: &[f32], stakes: &mut [f32]) {
    // Goals that many others share could otherwise multiply a stake without bound.
    let add = |stake: &mut f32, more: f32| *stake = significant(*stake + more).clamp(-1e6, 1e6);
    for (index, goal) in mind.goals.iter().enumerate().rev() {
        let stake = stakes[mind.facts.len() + index];
        let (met, alive) = met_and_alive(goal, nodes);
        for &(node, share) in &goal.requires {
            add(&mut stakes[node as usize], stake * share * alive);
        }
        for &node in &goal.fails_if {
            add(&mut stakes[node as usize], -stake * met);
        }
    }
}
