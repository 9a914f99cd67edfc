//! Goals, and each owner's stake in them.

pub(super) mod claims;
pub(super) mod holdings;
pub(super) mod save;

use bytemuck::{Pod, Zeroable};

use self::holdings::{GoalRow, Holding, first_from, index_among};
use super::World;
use super::rules::Stake;
use crate::error::{Result, ensure, error, in_range};
use crate::id::Id;
use crate::storage::List;
use crate::{AgentId, GoalId};

/// How much a state of the game matters to someone, and how likely it seems.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Goal {
    /// From -1 (dreaded) to 1 (wanted).
    pub utility: f64,
    /// From 0 to 1. Given as `None` it starts at 0.5, or under `paper` as unknown, which also
    /// reads back as `None`.
    pub likelihood: Option<f64>,
    /// A maintenance goal can be won and lost again and again. Any other is an achievement goal,
    /// which beliefs no longer move once it is certain.
    pub maintenance: bool,
    /// Whether good news takes its own size off the fear that this goal has raised, as well as
    /// raising hope. Only the `standard` rules have it.
    pub spends_fear: bool,
}

impl Goal {
    /// An achievement goal with the rules' starting likelihood.
    pub const fn new(utility: f64) -> Self {
        Self {
            utility,
            likelihood: None,
            maintenance: false,
            spends_fear: false,
        }
    }

    /// A maintenance goal with the rules' starting likelihood.
    pub const fn maintained(utility: f64) -> Self {
        Self {
            maintenance: true,
            ..Self::new(utility)
        }
    }

    /// The same goal with this likelihood.
    pub const fn with_likelihood(self, likelihood: f64) -> Self {
        Self {
            likelihood: Some(likelihood),
            ..self
        }
    }
}

/// How a belief bears on one goal. It has the layout of a `u64` and an `f64`.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Congruence {
    /// The goal.
    pub goal: GoalId,
    /// From -1 (rules the goal out) to 1 (brings it about), whether or not it is wanted.
    pub congruence: f64,
}

impl Congruence {
    /// The pair of these two.
    #[inline]
    pub const fn new(goal: GoalId, congruence: f64) -> Self {
        Self { goal, congruence }
    }
}

impl From<Stake> for Goal {
    fn from(stake: Stake) -> Self {
        Self {
            utility: stake.utility,
            likelihood: Some(stake.likelihood).filter(|known| !known.is_nan()),
            maintenance: stake.maintenance,
            spends_fear: stake.spends_fear,
        }
    }
}

impl World {
    /// Defines a goal that any number of agents can hold. A name must be unique, or empty for none.
    pub fn create_goal(&mut self, name: &str, goal: Goal) -> Result<GoalId> {
        let stake = self.checked_stake(goal).map_err(|error| match name {
            "" => error,
            _ => error.within(format_args!("goal `{name}`")),
        })?;
        let row = GoalRow::new(stake, List::default());
        self.goals.insert(&mut self.names, name, row)
    }

    pub(in crate::world) fn checked_stake(&self, goal: Goal) -> Result<Stake> {
        ensure!(
            !goal.spends_fear || self.rules.ends_prospects(),
            InvalidArgument,
            "good news cannot spend fear under `{}`, which does not know what goal a fear is about",
            self.rules
        );
        let likelihood = match goal.likelihood {
            Some(known) => in_range("the likelihood", known, self.rules.goal_likelihood_range())?,
            None => self.rules.first_likelihood(),
        };
        Ok(Stake {
            utility: in_range("the utility", goal.utility, self.rules.utility_range())?,
            likelihood,
            maintenance: goal.maintenance,
            spends_fear: goal.spends_fear,
        })
    }

    /// Removes a goal from the world and from all its owners. The emotions that it raised stay.
    pub fn destroy_goal(&mut self, goal: GoalId) -> Result<()> {
        let goal = self.goals.slot(goal)?;
        for position in self.goals[goal].owners.positions() {
            let owner = *self.owners.at(position);
            if let Some(index) = self.holding_index(owner, goal) {
                self.holdings
                    .remove(&mut self.agents[owner].holdings, index);
            }
        }
        self.owners.clear(&mut self.goals[goal].owners);
        self.goals.remove(goal);
        Ok(())
    }

    /// The goal with this name.
    pub fn find_goal(&self, name: &str) -> Result<GoalId> {
        self.goals.find(&self.names, name)
    }

    /// The goal's name, which may be empty.
    pub fn goal_name(&self, goal: GoalId) -> Result<&str> {
        Ok(self.goals.name(&self.names, self.goals.slot(goal)?))
    }

    /// Every goal, in id order.
    pub fn goals(&self) -> impl Iterator<Item = GoalId> {
        self.goals.ids()
    }

    /// Makes the agent an owner of the goal, as it was defined.
    pub fn add_goal(&mut self, agent: AgentId, goal: GoalId) -> Result<()> {
        let defined = self.goals[self.goals.slot(goal)?].stake();
        self.add_goal_as(agent, goal, defined.into())
    }

    /// Makes the agent an owner of the goal, with a utility, likelihood and kind of its own.
    ///
    /// Under `gamygdala-js` all owners share these, and `own` can only turn maintenance on.
    pub fn add_goal_as(&mut self, agent: AgentId, goal: GoalId, own: Goal) -> Result<()> {
        let (agent, goal) = (self.agents.slot(agent)?, self.goals.slot(goal)?);
        let stake = (self.checked_stake(own)).map_err(|error| self.about_goal(goal, error))?;
        if let Some(position) = self.holding_position(agent, goal) {
            let copies = self.holdings.at(position).extra_copies;
            ensure!(
                self.rules.is_lenient() && copies < u16::MAX,
                Conflict,
                "{} already holds {}",
                self.describe_agent(agent),
                self.describe_goal(goal)
            );
            self.holdings.at_mut(position).extra_copies += 1;
        } else {
            self.insert_holding(agent, Holding::new(goal, stake))?;
        }
        if self.rules.shares_goals() && stake.maintenance {
            self.goals[goal].maintenance = 1;
        }
        Ok(())
    }

    pub(in crate::world) fn insert_holding(&mut self, agent: u32, holding: Holding) -> Result<()> {
        let index = first_from(&self.holdings[self.agents[agent].holdings], holding.goal);
        let owners = &mut self.goals[holding.goal].owners;
        self.owners.make_room(owners, 1)?;
        (self.holdings).insert(&mut self.agents[agent].holdings, index, holding)?;
        let index = self.owners[*owners].partition_point(|&other| other < agent);
        self.owners.insert(owners, index, agent)
    }

    /// Takes a goal from an agent. The emotions that it raised stay.
    pub fn remove_goal(&mut self, agent: AgentId, goal: GoalId) -> Result<()> {
        let (agent, goal) = (self.agents.slot(agent)?, self.goals.slot(goal)?);
        let position = self.required_holding(agent, goal)?;
        let holding = self.holdings.at_mut(position);
        if holding.extra_copies > 0 {
            holding.extra_copies -= 1;
            return Ok(());
        }
        let holdings = &mut self.agents[agent].holdings;
        self.holdings
            .remove(holdings, position - holdings.positions().start);
        self.remove_owner(goal, agent);
        Ok(())
    }

    pub(in crate::world) fn drop_all_goals(&mut self, agent: u32) {
        for position in self.agents[agent].holdings.positions() {
            self.remove_owner(self.holdings.at(position).goal, agent);
        }
        self.holdings.clear(&mut self.agents[agent].holdings);
    }

    fn remove_owner(&mut self, goal: u32, agent: u32) {
        let owners = &mut self.goals[goal].owners;
        if let Ok(index) = self.owners[*owners].binary_search(&agent) {
            self.owners.remove(owners, index);
        }
    }

    /// The goals that the agent holds, in id order.
    pub fn goals_of(&self, agent: AgentId) -> Result<impl Iterator<Item = GoalId>> {
        let holdings = &self.holdings[self.agents[self.agents.slot(agent)?].holdings];
        Ok(holdings.iter().map(|it| self.goals.id_at(it.goal)))
    }

    /// The agents that hold the goal, in id order.
    pub fn owners_of(&self, goal: GoalId) -> Result<impl Iterator<Item = AgentId>> {
        let owners = &self.owners[self.goals[self.goals.slot(goal)?].owners];
        Ok(owners.iter().map(|&owner| self.agents.id_at(owner)))
    }

    /// The goal as an owner has it now or, with no owner, as a new owner would get it.
    pub fn goal(&self, goal: GoalId, owner: Option<AgentId>) -> Result<Goal> {
        let (goal, holding) = self.goal_and_holding(goal, owner)?;
        let stake = holding.map_or(self.goals[goal].stake(), |at| self.holdings.at(at).stake());
        Ok(stake.into())
    }

    /// Sets a goal's utility for one owner, or for all present and future ones. Nobody feels it.
    pub fn set_utility(
        &mut self,
        goal: GoalId,
        owner: Option<AgentId>,
        utility: f64,
    ) -> Result<()> {
        let (goal, holding) = self.goal_and_holding(goal, owner)?;
        in_range("the utility", utility, self.rules.utility_range())
            .map_err(|error| self.about_goal(goal, error))?;
        if holding.is_none() {
            self.goals[goal].utility = utility;
        }
        self.change_holdings(goal, holding, |it| it.utility = utility);
        Ok(())
    }

    /// Makes a goal a maintenance goal or not, for one owner or for all present and future ones.
    pub fn set_maintenance(
        &mut self,
        goal: GoalId,
        owner: Option<AgentId>,
        maintenance: bool,
    ) -> Result<()> {
        let (goal, holding) = self.goal_and_holding(goal, owner)?;
        if holding.is_none() {
            self.goals[goal].maintenance = maintenance.into();
        }
        self.change_holdings(goal, holding, |it| it.maintenance = maintenance.into());
        Ok(())
    }

    /// Sets a goal's likelihood for one owner, or for all present ones. Nobody feels it: for
    /// that, appraise a belief of the kind [`SetLikelihood`](crate::BeliefKind::SetLikelihood).
    pub fn set_likelihood(
        &mut self,
        goal: GoalId,
        owner: Option<AgentId>,
        likelihood: f64,
    ) -> Result<()> {
        let (goal, holding) = self.goal_and_holding(goal, owner)?;
        in_range(
            "the likelihood",
            likelihood,
            self.rules.goal_likelihood_range(),
        )
        .map_err(|error| self.about_goal(goal, error))?;
        if self.rules.shares_goals() {
            self.goals[goal].likelihood = likelihood;
        }
        self.change_holdings(goal, holding, |it| it.likelihood = likelihood);
        Ok(())
    }

    /// Puts a goal back at the likelihood that it was created with (under `gamygdala-js`, at 0.5),
    /// for one owner or all. The hope and fear that it has raised stay, and no longer end with it.
    pub fn reset_goal(&mut self, goal: GoalId, owner: Option<AgentId>) -> Result<()> {
        let (goal, holding) = self.goal_and_holding(goal, owner)?;
        if self.rules.shares_goals() {
            self.goals[goal].likelihood = self.rules.first_likelihood();
        }
        let likelihood = self.goals[goal].likelihood;
        self.change_holdings(goal, holding, |it| {
            *it = it.without_claims();
            it.likelihood = likelihood;
        });
        Ok(())
    }

    /// The goal's slot, and the position of the owner's holding unless the rules share goals.
    fn goal_and_holding(
        &self,
        goal: GoalId,
        owner: Option<AgentId>,
    ) -> Result<(u32, Option<usize>)> {
        let goal = self.goals.slot(goal)?;
        let holding = owner.map(|owner| self.required_holding(self.agents.slot(owner)?, goal));
        let holding = holding.transpose()?;
        Ok((goal, holding.filter(|_| !self.rules.shares_goals())))
    }

    /// Changes one holding, or with none given, every owner's.
    fn change_holdings(&mut self, goal: u32, only: Option<usize>, change: impl Fn(&mut Holding)) {
        if let Some(position) = only {
            return change(self.holdings.at_mut(position));
        }
        for position in self.goals[goal].owners.positions() {
            if let Some(position) = self.holding_position(*self.owners.at(position), goal) {
                change(self.holdings.at_mut(position));
            }
        }
    }

    #[inline]
    fn holding_index(&self, agent: u32, goal: u32) -> Option<usize> {
        index_among(&self.holdings[self.agents[agent].holdings], goal)
    }

    #[inline]
    pub(in crate::world) fn holding_position(&self, agent: u32, goal: u32) -> Option<usize> {
        let index = self.holding_index(agent, goal)?;
        Some(self.agents[agent].holdings.positions().start + index)
    }

    /// The same, for a goal that may have been destroyed.
    pub(in crate::world) fn holding_of_id(&self, agent: u32, goal: GoalId) -> Option<usize> {
        self.goals
            .contains(goal)
            .then(|| self.holding_position(agent, goal.slot()))?
    }

    fn required_holding(&self, agent: u32, goal: u32) -> Result<usize> {
        self.holding_position(agent, goal).ok_or_else(|| {
            let (agent, goal) = (self.describe_agent(agent), self.describe_goal(goal));
            error!(NotFound, "{agent} does not hold {goal}")
        })
    }
}
