//! Lazarus's appraisal: from what a character knows, and what it has just learned, to the
//! dimensions. `docs/plutchik.md` states each formula.

use super::knowledge::{Goal, Mind, bytes};
use super::record::Note;
use super::{Dimensions, Feeling, ReasonKind, significant};

/// What it costs to change a fact that the character can change, but has no action for.
const UNKNOWN_COST: f32 = 0.5;

/// One number for each fact and then each goal of a mind.
#[derive(Clone, Debug)]
pub(super) struct Scratch {
    /// Belief and progress before the event.
    pub(super) before: Vec<f32>,
    /// Belief and progress after it.
    pub(super) after: Vec<f32>,
    /// How far the goals that moved hinge on it: negative if it stands against them.
    stakes: Vec<f32>,
    /// The same for all goals.
    bearings: Vec<f32>,
}

impl Scratch {
    pub(super) fn new(node_count: usize) -> Self {
        let zeroes = || vec![0.0; node_count];
        Self {
            before: zeroes(),
            after: zeroes(),
            stakes: zeroes(),
            bearings: zeroes(),
        }
    }

    pub(super) fn bytes_in_use(&self) -> usize {
        4 * bytes(&self.before)
    }
}

/// The answer of primary appraisal.
#[derive(Clone, Copy)]
pub(super) struct Concern {
    pub(super) relevance: f32,
    pub(super) desirability: f32,
    agency: f32,
}

/// What a character can do about one fact.
#[derive(Clone, Copy, Default)]
struct Remedy {
    action: Option<u32>,
    chance: f32,
    cost: f32,
}

/// Sums over the facts at stake, each weighted by how much it matters.
#[derive(Default)]
struct Totals {
    weight: f32,
    power: f32,
    reliance: f32,
    cost: f32,
    outlook: f32,
    threat: f32,
    unexpectedness: f32,
    doubt: f32,
}

/// One character's view of one event, whose beliefs the caller has put in the scratch.
pub(super) struct Appraiser<'a> {
    pub(super) own_type: u32,
    pub(super) mind: &'a Mind,
    pub(super) priorities: &'a [f32],
    pub(super) scratch: &'a mut Scratch,
    pub(super) notes: &'a mut Vec<Note>,
}

impl Appraiser<'_> {
    fn note(&mut self, kind: ReasonKind, subject: u32, amount: f32) {
        self.notes.push(Note {
            kind,
            subject,
            amount,
        });
    }

    fn change(&self, node: usize) -> f32 {
        significant(self.scratch.after[node] - self.scratch.before[node])
    }

    /// Relevance and congruence. `None` ends the appraisal.
    pub(super) fn primary(&mut self) -> Option<Concern> {
        let facts = self.mind.facts.len();
        let first_note = self.notes.len();
        for fact in 0..facts {
            self.scratch.stakes[fact] = 0.0;
            if self.change(fact) != 0.0 {
                self.note(ReasonKind::Fact, fact as u32, self.change(fact));
            }
        }
        if self.notes.len() == first_note {
            return None;
        }
        let (mut relevance, mut desirability, mut agency, mut movement) = (0.0, 0.0, 0.0, 0.0);
        for (index, goal) in self.mind.goals.iter().enumerate() {
            let (node, priority) = (facts + index, self.priorities[index]);
            let before = progress(goal, &self.scratch.before);
            self.scratch.before[node] = before;
            self.scratch.after[node] = progress(goal, &self.scratch.after);
            self.scratch.stakes[node] = 0.0;
            let change = self.change(node);
            if change == 0.0 || priority == 0.0 {
                continue;
            }
            // A step counts for more as it nears the goal's success or failure.
            let room = if change > 0.0 { 1.0 - before } else { before };
            let part = priority * change / libm::sqrtf(room);
            self.note(ReasonKind::Goal, index as u32, part);
            self.scratch.stakes[node] = priority;
            relevance = priority.max(relevance);
            desirability += part;
            agency += goal.agency * part.abs();
            movement += part.abs();
        }
        let desirability = significant(f32::clamp(desirability, -1.0, 1.0));
        (desirability != 0.0).then(|| Concern {
            relevance,
            desirability,
            agency: agency / movement,
        })
    }

    /// Works out what the goals hinge on. It comes between the two appraisals.
    pub(super) fn weigh(&mut self) {
        let (mind, scratch) = (self.mind, &mut *self.scratch);
        let facts = mind.facts.len();
        scratch.bearings[..facts].fill(0.0);
        scratch.bearings[facts..mind.node_count()].copy_from_slice(self.priorities);
        pass_down(mind, &scratch.after, &mut scratch.stakes);
        pass_down(mind, &scratch.after, &mut scratch.bearings);
    }

    /// Who could have made the change that mattered most, and is thought the kind to do so.
    pub(super) fn suspect(&self, concern: Concern) -> Option<u32> {
        let facts = &self.mind.facts;
        let fact = heaviest(facts.len(), |fact| self.impact(fact, concern))?;
        let people = &facts[fact].changed_by;
        let motive = |index: usize| match people[index] {
            person if person == self.own_type => 0.0,
            person => self.regard(person) * concern.desirability.signum(),
        };
        heaviest(people.len(), motive).map(|index| people[index])
    }

    /// How much of the event's good or harm came through this fact.
    fn impact(&self, fact: usize, concern: Concern) -> f32 {
        let change = self.change(fact);
        let impact = self.scratch.stakes[fact] * change * concern.desirability.signum();
        // Facts that fail a goal together hide each other's stake, so each change keeps a trace.
        impact.max(change.abs() * 1e-9)
    }

    /// Control, effort, expectancy and the rest. `other` is the type of whoever else is accountable.
    pub(super) fn secondary(
        &mut self,
        concern: Concern,
        other: Option<u32>,
        accidental: bool,
    ) -> Dimensions {
        let is_good = concern.desirability > 0.0;
        let culprit = other.filter(|_| !is_good);
        let totals = self.weigh_what_is_at_stake(concern, culprit);
        let mean = |sum: f32| if sum == 0.0 { 0.0 } else { sum / totals.weight };
        let power = if !is_good {
            mean(totals.power)
        } else if totals.power + totals.reliance > 0.0 {
            totals.power / (totals.power + totals.reliance)
        } else {
            // Nothing more is up to anyone, so what counts is who brought it about.
            f32::from(other.is_none())
        };
        let if_bad = |sum| if is_good { 0.0 } else { mean(sum) };
        let dimensions = Dimensions {
            desirability: concern.desirability,
            control: power * (1.0 + concern.agency) / 2.0 - (1.0 - power),
            effort: mean(totals.cost).max(if_bad(totals.threat)),
            expectancy: concern.desirability.signum() + 2.0 * mean(totals.outlook),
            blame: f32::from(culprit.is_some() && !accidental),
            threat: if_bad(totals.threat),
            unexpectedness: if_bad(totals.unexpectedness),
            attention: if_bad(totals.doubt),
        };
        dimensions.shifted(Default::default())
    }

    /// How much a fact is at stake, and the value that the character wants it to have. After
    /// harm that is what was harmed; after a gain it is what is still missing.
    fn at_stake(&self, fact: usize, concern: Concern) -> (f32, bool) {
        if concern.desirability < 0.0 {
            return (self.impact(fact, concern), self.change(fact) < 0.0);
        }
        let stake = self.scratch.stakes[fact];
        let missing = 1.0 - agreement(self.scratch.after[fact], stake > 0.0);
        (significant(stake.abs() * missing), stake > 0.0)
    }

    fn weigh_what_is_at_stake(&mut self, concern: Concern, culprit: Option<u32>) -> Totals {
        let mut totals = Totals::default();
        let (mut action, mut influence) = ((0.0, None), (0.0, None));
        for (index, fact) in self.mind.facts.iter().enumerate() {
            let (weight, wanted) = self.at_stake(index, concern);
            if weight == 0.0 {
                continue;
            }
            let remedy = self.remedy(index, wanted);
            let ally = self.best_regarded(&fact.changed_by, culprit);
            let belief = self.scratch.after[index];
            totals.weight += weight;
            totals.power += weight * remedy.chance;
            totals.cost += weight * remedy.cost;
            totals.threat += weight * f32::from(fact.threat);
            totals.unexpectedness += weight * self.change(index).abs() * (1.0 - fact.expected);
            totals.doubt += weight * 4.0 * belief * (1.0 - belief);
            if let Some((_, regard)) = ally {
                totals.reliance += weight * (1.0 - remedy.chance);
                totals.outlook += weight * regard;
            }
            if weight > action.0 && remedy.action.is_some() {
                action = (weight, remedy.action.map(|it| (it, remedy.chance)));
            }
            if weight > influence.0 && ally.is_some() {
                influence = (weight, ally);
            }
        }
        if let Some((action, chance)) = action.1 {
            self.note(ReasonKind::Action, action, chance);
        }
        if let Some((person, regard)) = influence.1 {
            self.note(ReasonKind::Influence, person, regard);
        }
        totals
    }

    /// The action whose chance most exceeds its cost, among those open to the character.
    fn remedy(&self, fact: usize, wanted: bool) -> Remedy {
        let mut best: Option<Remedy> = None;
        let mut knows_an_action = false;
        for (index, action) in (0..).zip(&self.mind.actions) {
            if !action.makes.contains(&(fact as u32, wanted)) {
                continue;
            }
            knows_an_action = true;
            let chance = significant(action.chance * confidence(&action.when, &self.scratch.after));
            let is_better = best.is_none_or(|it| chance - action.cost > it.chance - it.cost);
            if chance > 0.0 && is_better {
                best = Some(Remedy {
                    action: Some(index),
                    chance,
                    cost: action.cost,
                });
            }
        }
        let fact = &self.mind.facts[fact];
        if !knows_an_action && (fact.changed_by_self || fact.changed_by.contains(&self.own_type)) {
            return Remedy {
                action: None,
                chance: 1.0,
                cost: UNKNOWN_COST,
            };
        }
        best.unwrap_or_default()
    }

    fn best_regarded(&self, people: &[u32], culprit: Option<u32>) -> Option<(u32, f32)> {
        people
            .iter()
            .filter(|&&person| person != self.own_type && Some(person) != culprit)
            .map(|&person| (person, self.regard(person)))
            .reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    /// From -1 to 1: whether what is believed about someone serves the character's goals.
    fn regard(&self, person: u32) -> f32 {
        let (mut balance, mut believed) = (0.0, 0.0);
        for (index, fact) in self.mind.facts.iter().enumerate() {
            let (bearing, belief) = (self.scratch.bearings[index], self.scratch.after[index]);
            if fact.about == Some(person) && bearing != 0.0 {
                balance += belief.copysign(bearing);
                believed += belief;
            }
        }
        significant(balance / believed.max(1.0))
    }
}

/// Emotion-focused coping: applies each modifier that suits the first reaction.
pub(super) fn regulate(
    mind: &Mind,
    beliefs: &[f32],
    mut dimensions: Dimensions,
    notes: &mut Vec<Note>,
) -> (Dimensions, Option<Feeling>) {
    let reaction = dimensions.feeling().map(|feeling| feeling.emotion);
    let mut factor = 1.0;
    for (subject, modifier) in (0..).zip(&mind.modifiers) {
        let suits = modifier.emotion.is_none() || modifier.emotion == reaction;
        if suits && confidence(&modifier.when, beliefs) >= 0.5 {
            dimensions = dimensions.shifted(modifier.shifts);
            factor = significant(factor * modifier.intensity).min(1e6);
            notes.push(Note {
                kind: ReasonKind::Modifier,
                subject,
                amount: modifier.intensity,
            });
        }
    }
    let feeling = dimensions.feeling().map(|feeling| Feeling {
        intensity: significant(feeling.intensity * factor).min(1.0),
        ..feeling
    });
    (dimensions, feeling.filter(|it| it.intensity > 0.0))
}

fn agreement(belief: f32, wanted: bool) -> f32 {
    if wanted { belief } else { 1.0 - belief }
}

/// How sure the character is of the least sure condition.
fn confidence(conditions: &[(u32, bool)], beliefs: &[f32]) -> f32 {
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

fn progress(goal: &Goal, nodes: &[f32]) -> f32 {
    let (met, alive) = met_and_alive(goal, nodes);
    significant(met * alive)
}

/// Passes each goal's stake down to what it rests on, and so in the end to facts.
fn pass_down(mind: &Mind, nodes: &[f32], stakes: &mut [f32]) {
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

/// The first index with the greatest weight above 0.
fn heaviest(count: usize, weight: impl Fn(usize) -> f32) -> Option<usize> {
    let weights = (0..count).map(|index| (Some(index), weight(index)));
    let heavier = |best: (_, f32), next: (_, f32)| if next.1 > best.1 { next } else { best };
    weights.fold((None, 0.0), heavier).0
}
