//! A shortcut for the commonest belief: one heard by a single agent whom nobody watches, and who
//! is awake, in no group, and has no mood or threshold.
//! Nothing outside that agent can change, so its rows are looked up once.
//! The judging is the general walk's, and the results are the same to the bit.

use super::inputs::{CheckedBelief, Goals};
use super::sink::felt;
use super::{Owner, tell_owner};
use crate::Emotion;
use crate::decay::capped;
use crate::id::Id;
use crate::storage::NO_SLOT;
use crate::world::World;
use crate::world::agents::intensities::Row;
use crate::world::goals::claims::Claims;
use crate::world::goals::holdings::index_among;
use crate::world::rules::Rules;

struct OneHearer<'a> {
    rules: Rules,
    feelings: Row<'a>,
    claims: Claims<'a>,
    /// Among the holdings, of the goal being appraised.
    index: usize,
    /// Gratitude and anger toward the cause, if there is one.
    toward_cause: Option<[&'a mut f32; 2]>,
    drift: f64,
}

impl World {
    /// Returns false, having changed nothing, if the shortcut does not apply.
    #[inline(always)]
    pub(in crate::world) fn try_tell_one_hearer(
        &mut self,
        agent: u32,
        belief: CheckedBelief,
    ) -> bool {
        let row = &self.agents[agent];
        if row.watchers.len() > 0 || row.flags != 0 || self.record.is_on() {
            return false;
        }
        // Each of the four calls is compiled for its own case.
        if belief.cause == NO_SLOT || belief.cause == agent {
            return self.try_rules(agent, None, belief);
        }
        match self.relation(agent, belief.cause) {
            Some(relation) => self.try_rules(agent, Some(relation), belief),
            None => false,
        }
    }

    #[inline(always)]
    fn try_rules(&mut self, agent: u32, relation: Option<u32>, belief: CheckedBelief) -> bool {
        match self.rules {
            Rules::Standard => self.tell_one_hearer(Rules::Standard, agent, relation, belief),
            Rules::GamygdalaJs => self.tell_one_hearer(Rules::GamygdalaJs, agent, relation, belief),
            Rules::Paper => return false,
        }
        true
    }

    #[inline(always)]
    fn tell_one_hearer(
        &mut self,
        rules: Rules,
        agent: u32,
        relation: Option<u32>,
        belief: CheckedBelief,
    ) {
        let row = &mut self.agents[agent];
        let mut hearer = OneHearer {
            rules,
            feelings: self.feelings.row(agent, relation.is_some()),
            claims: Claims {
                totals: &mut row.claim_totals,
                holdings: &mut self.holdings[row.holdings],
            },
            index: 0,
            toward_cause: relation.map(|it| self.social_feelings.accounts(it)),
            drift: 0.0,
        };
        for entry in belief.goals.among(&self.congruences) {
            if matches!(belief.goals, Goals::Stored(_)) && !self.goals.contains(entry.goal) {
                continue;
            }
            let Some(index) = index_among(hearer.claims.holdings, entry.goal.slot()) else {
                continue;
            };
            let (stake, likelihood) = if rules.shares_goals() {
                let goal = &mut self.goals[entry.goal.slot()];
                (goal.stake(), &mut goal.likelihood)
            } else {
                let holding = &mut hearer.claims.holdings[index];
                (holding.stake(), &mut holding.likelihood)
            };
            let judgement = rules.judge(stake, belief.on_goal(entry.congruence));
            *likelihood = judgement.likelihood;
            hearer.index = index;
            tell_owner(&mut hearer, rules, judgement);
        }
        let drift = hearer.drift;
        if let Some(relation) = relation.filter(|_| rules.drifts_liking()) {
            self.relations[relation].move_liking(self.settings.0.liking_rate * drift);
        }
    }
}

/// Returns the offset before.
#[inline(always)]
fn add(offset: &mut f32, intensity: f32) -> f32 {
    std::mem::replace(offset, capped(*offset + intensity))
}

/// Choosing rather than indexing lets the pair stay in registers.
#[inline(always)]
fn either<'a>([good, bad]: &'a mut [&mut f32; 2], is_bad: bool) -> &'a mut f32 {
    std::hint::select_unpredictable(is_bad, &mut **bad, &mut **good)
}

impl Owner for OneHearer<'_> {
    #[inline(always)]
    fn expect(&mut self, emotion: Emotion, intensity: f64) {
        if let Some(intensity) = felt(intensity) {
            let is_fear = emotion == Emotion::Fear;
            let before = add(either(&mut self.feelings.prospects, is_fear), intensity);
            if self.rules.ends_prospects() {
                self.claims
                    .add(Some(self.index), is_fear.into(), before, intensity);
            }
        }
    }

    #[inline(always)]
    fn feel(&mut self, emotion: Emotion, intensity: f64) {
        if let Some(intensity) = felt(intensity) {
            add(self.feelings.outcome(emotion), intensity);
        }
    }

    #[inline(always)]
    fn take_heart(&mut self, amount: f64) {
        if self.claims.holdings[self.index].spends_fear != 0 {
            self.claims
                .spend_fear(self.index, amount as f32, self.feelings.prospects[1]);
        }
    }

    #[inline(always)]
    fn end_prospects(&mut self) {
        self.claims.end(self.index, &mut self.feelings.prospects);
    }

    #[inline(always)]
    fn hold_cause_to_account(&mut self, emotion: Emotion, intensity: f64, desirability: f64) {
        self.drift += desirability;
        if let (Some(own), Some(toward)) = (&mut self.feelings.accounts, &mut self.toward_cause)
            && let Some(intensity) = felt(intensity)
        {
            add(either(own, emotion == Emotion::Anger), intensity);
            add(either(toward, emotion == Emotion::Anger), intensity);
        }
    }
}
