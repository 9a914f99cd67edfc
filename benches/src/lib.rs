//! What the benchmarks share.

use std::time::Instant;

use thymos_core::{AgentId, Audience, Belief, Congruence, Goal, GoalId, World};

/// The nanoseconds of the fastest of several rounds, which other work on the machine spoils least.
pub fn fastest(rounds: usize, mut round: impl FnMut() -> f64) -> f64 {
    (0..rounds).map(|_| round()).fold(f64::INFINITY, f64::min)
}

/// The nanoseconds that `work` takes.
pub fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_nanos() as f64
}

/// Whether the command line names this row, or names none.
pub fn is_chosen(name: &str) -> bool {
    let mut words = std::env::args()
        .skip(1)
        .filter(|it| !it.starts_with("--"))
        .peekable();
    words.peek().is_none() || words.any(|word| name.contains(&word))
}

/// Repeatable numbers, from Park and Miller's generator.
pub struct Dice(u64);

impl Default for Dice {
    fn default() -> Self {
        Self(1)
    }
}

impl Dice {
    /// From 0 to 1, without the ends.
    pub fn unit(&mut self) -> f64 {
        self.0 = self.0 * 48_271 % 2_147_483_647;
        self.0 as f64 / 2_147_483_647.0
    }

    /// From -0.9 to 0.9.
    pub fn signed(&mut self) -> f64 {
        self.unit() * 1.8 - 0.9
    }

    /// From 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.unit() * count as f64) as usize
    }
}

/// NPCs with goals of their own, and random beliefs for each, in one world.
pub struct Crowd {
    pub world: World,
    pub agents: Vec<AgentId>,
    beliefs: Vec<(AgentId, Congruence, f64)>,
}

impl Crowd {
    pub fn new(agents: usize, goals_each: usize, beliefs_each: usize) -> Self {
        let (mut world, mut dice) = (World::default(), Dice::default());
        let agents: Vec<_> = (0..agents)
            .map(|_| world.create_agent("").unwrap())
            .collect();
        let mut beliefs = Vec::new();
        for &agent in &agents {
            let mut add_goal = |_| {
                let goal = world
                    .create_goal("", Goal::maintained(dice.signed()))
                    .unwrap();
                world.add_goal(agent, goal).unwrap();
                goal
            };
            let goals: Vec<GoalId> = (0..goals_each).map(&mut add_goal).collect();
            for _ in 0..beliefs_each {
                let about = Congruence::new(goals[dice.below(goals_each)], dice.signed());
                beliefs.push((agent, about, dice.unit()));
            }
        }
        Self {
            world,
            agents,
            beliefs,
        }
    }

    pub fn appraise_all(&mut self) {
        for &(agent, about, likelihood) in &self.beliefs {
            let goals = [about];
            let belief = Belief::new(&goals).with_likelihood(likelihood);
            self.world
                .appraise(&belief, Audience::Agent(agent))
                .unwrap();
        }
    }
}
