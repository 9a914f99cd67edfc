//! How goals, and each owner's hold on them, are stored.

use bytemuck::{Pod, Zeroable};

use crate::storage::List;
use crate::world::rules::Stake;

/// What a new owner starts from or, where the rules share goals, what all owners have now.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct GoalRow {
    pub(crate) utility: f64,
    pub(crate) likelihood: f64,
    /// In `owners`, in order.
    pub(crate) owners: List,
    pub(crate) maintenance: u32,
    spends_fear: u32,
}

impl GoalRow {
    pub(crate) fn new(stake: Stake, owners: List) -> Self {
        Self {
            utility: stake.utility,
            likelihood: stake.likelihood,
            owners,
            maintenance: stake.maintenance.into(),
            spends_fear: stake.spends_fear.into(),
        }
    }

    #[inline]
    pub(crate) fn stake(&self) -> Stake {
        Stake {
            utility: self.utility,
            likelihood: self.likelihood,
            maintenance: self.maintenance != 0,
            spends_fear: self.spends_fear != 0,
        }
    }
}

/// One agent's hold on one goal.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Holding {
    pub(crate) utility: f64,
    pub(crate) likelihood: f64,
    /// This goal's claims on the agent's hope and fear.
    pub(crate) claims: [f32; 2],
    pub(crate) goal: u32,
    pub(crate) maintenance: u8,
    pub(crate) spends_fear: u8,
    /// Gamygdala.js lets an agent hold a goal again, and then lose it one copy at a time.
    pub(crate) extra_copies: u16,
}

impl Holding {
    pub(crate) fn new(goal: u32, stake: Stake) -> Self {
        let mut holding = Self {
            goal,
            ..Self::zeroed()
        };
        holding.set_stake(stake);
        holding
    }

    #[inline]
    pub(crate) fn stake(&self) -> Stake {
        Stake {
            utility: self.utility,
            likelihood: self.likelihood,
            maintenance: self.maintenance != 0,
            spends_fear: self.spends_fear != 0,
        }
    }

    fn set_stake(&mut self, stake: Stake) {
        self.utility = stake.utility;
        self.likelihood = stake.likelihood;
        self.maintenance = stake.maintenance.into();
        self.spends_fear = stake.spends_fear.into();
    }

    pub(crate) fn without_claims(self) -> Self {
        Self {
            claims: [0.0; 2],
            ..self
        }
    }
}

/// Where the goal is among one agent's holdings.
#[inline(always)]
pub(crate) fn index_among(holdings: &[Holding], goal: u32) -> Option<usize> {
    // An agent's goals are usually made one after another, which puts each at a known place.
    let guess = goal.wrapping_sub(holdings.first()?.goal) as usize;
    if holdings.get(guess).is_some_and(|it| it.goal == goal) {
        return Some(guess);
    }
    let index = first_from(holdings, goal);
    (holdings.get(index)?.goal == goal).then_some(index)
}

#[cold]
#[inline(never)]
pub(crate) fn first_from(holdings: &[Holding], goal: u32) -> usize {
    holdings.partition_point(|it| it.goal < goal)
}
