//! The room that an appraisal works in, so that it allocates nothing.

use crate::plutchik::knowledge::bytes;

/// What a character can do about one fact.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Remedy {
    pub(super) action: Option<u32>,
    pub(super) chance: f32,
    pub(super) cost: f32,
    /// Whether it has an action for the change at all, open to it or not.
    pub(super) is_known: bool,
}

/// One entry for each fact and then each goal of a mind.
#[derive(Clone, Debug)]
pub(in crate::plutchik) struct Scratch {
    /// Belief and progress before the event.
    pub(in crate::plutchik) before: Vec<f32>,
    /// Belief and progress after it.
    pub(in crate::plutchik) after: Vec<f32>,
    /// Between the two, where facts that changed together do not hide each other's stakes.
    pub(super) midway: Vec<f32>,
    /// How far the goals that moved hinge on it: negative if it stands against them.
    pub(super) stakes: Vec<f32>,
    /// The same for all goals.
    pub(super) bearings: Vec<f32>,
    pub(super) remedies: Vec<Remedy>,
    /// For each of the mind's subjects, the balance and the sum of what is believed about them.
    pub(super) regards: Vec<[f32; 2]>,
}

impl Scratch {
    pub(in crate::plutchik) fn new(node_count: usize) -> Self {
        let zeroes = || vec![0.0; node_count];
        Self {
            before: zeroes(),
            after: zeroes(),
            midway: zeroes(),
            stakes: zeroes(),
            bearings: zeroes(),
            remedies: vec![Remedy::default(); node_count],
            regards: vec![[0.0; 2]; node_count],
        }
    }

    pub(in crate::plutchik) fn bytes_in_use(&self) -> usize {
        5 * bytes(&self.before) + bytes(&self.remedies) + bytes(&self.regards)
    }
}
