//! The sink that makes an appraisal happen, and emotions that a script adds directly.

use std::ops::Range;

use super::record::RecordOrigin;
use super::sink::{Basis, Place, RecordDetail, Sink};
use crate::decay::{FAINTEST, settle};
use crate::error::{Result, in_range};
use crate::limits::MAX_INTENSITY;
use crate::storage::NO_SLOT;
use crate::world::World;
use crate::world::agent_row::AgentRow;
use crate::world::agents::intensities::Intensities;
use crate::world::goals::claims::Claims;
use crate::world::rules::log_sum;
use crate::{AgentId, Emotion};

/// What has been added to each of one agent's own raw intensities.
pub(crate) type Rises = [f32; Emotion::COUNT];

/// Likings and moods move only in [`finish`](Self::finish), so that one belief or event is judged
/// throughout by the state that it found.
pub(crate) struct Apply<'a> {
    world: &'a mut World,
    first_drifting: u32,
    first_pulled: u32,
    /// An agent, and what has been added to its own emotions.
    counted: Option<(u32, &'a mut Rises)>,
}

impl<'a> Apply<'a> {
    /// The world must have room for any relation that the appraisal makes.
    #[inline(always)]
    pub(crate) fn new(world: &'a mut World, origin: RecordOrigin) -> Self {
        world.record.begin(origin);
        Self {
            world,
            first_drifting: NO_SLOT,
            first_pulled: NO_SLOT,
            counted: None,
        }
    }

    pub(crate) fn set_origin(&mut self, origin: RecordOrigin) {
        self.world.record.begin(origin);
    }

    pub(crate) fn counting(self, agent: u32, rises: &'a mut Rises) -> Self {
        let counted = Some((agent, rises));
        Self { counted, ..self }
    }

    #[inline(always)]
    pub(crate) fn finish(self) {
        self.world.move_drifting_likings(self.first_drifting);
        if self.first_pulled != NO_SLOT {
            self.world.move_pulled_moods(self.first_pulled);
        }
    }
}

/// An offset above `resting` with `intensity` added to it, the paper's way.
#[cold]
fn log_summed(offset: f32, resting: f32, intensity: f32) -> f32 {
    let level = resting + offset;
    if level == 0.0 || intensity < 0.0 {
        return offset + intensity;
    }
    (log_sum([level, intensity].into_iter()) - resting).max(offset)
}

impl World {
    pub(in crate::world) fn claims_of(&mut self, agent: u32) -> (Claims<'_>, &mut Intensities) {
        let row = &mut self.agents[agent];
        let (totals, holdings) = (&mut row.claim_totals, &mut self.holdings[row.holdings]);
        (Claims { totals, holdings }, &mut self.feelings)
    }

    /// Returns the offset before.
    #[inline(always)]
    fn add_to_own(&mut self, agent: u32, emotion: Emotion, intensity: f32) -> f32 {
        let resting =
            (self.rules.sums_logs()).then(|| self.personality_of(agent).resting[emotion as usize]);
        add(self.feelings.get_mut(agent, emotion), resting, intensity)
    }

    #[inline(always)]
    fn add_to_relation(&mut self, agent: u32, relation: u32, emotion: Emotion, intensity: f32) {
        let stance =
            (self.rules.sums_logs()).then(|| self.personality_of(agent).stance[emotion as usize]);
        add(
            self.social_feelings.get_mut(relation, emotion),
            stance,
            intensity,
        );
    }

    /// Adds to an emotion with no appraisal, threshold or mood bias, as a script might.
    ///
    /// `intensity` is raw. A negative one soothes, down to the resting level. With `toward`, the
    /// emotion is about that agent, and a relation is made if there is none.
    pub fn add_emotion(
        &mut self,
        agent: AgentId,
        emotion: Emotion,
        intensity: f32,
        toward: Option<AgentId>,
    ) -> Result<()> {
        let agent = self.agents.slot(agent)?;
        let limit = f64::from(MAX_INTENSITY);
        in_range("the intensity", intensity, -limit..=limit)?;
        let place = match toward {
            Some(other) => Place::Relation(self.checked_relate(agent, self.agents.slot(other)?)?),
            None => Place::Own,
        };
        if intensity.abs() >= FAINTEST && !self.agents[agent].is(AgentRow::ASLEEP) {
            let mut sink = Apply::new(self, RecordOrigin::NONE);
            sink.feel(
                agent,
                emotion,
                intensity,
                place,
                RecordDetail::without_goal(Basis::Direct, 0.0),
            );
            sink.finish();
        }
        Ok(())
    }
}

/// `log_sum_above` is the resting level, where the rules sum logarithms.
#[inline(always)]
pub(crate) fn add(offset: &mut f32, log_sum_above: Option<f32>, intensity: f32) -> f32 {
    let before = *offset;
    *offset = settle(match log_sum_above {
        None => before + intensity,
        Some(resting) => log_summed(before, resting, intensity),
    });
    before
}

impl Sink for Apply<'_> {
    #[inline(always)]
    fn world(&self) -> &World {
        self.world
    }

    #[inline(always)]
    fn watchers(&self, owner: u32) -> Range<usize> {
        self.world.agents[owner].watchers.positions()
    }

    #[inline]
    fn bias(&self, agent: u32, emotion: Emotion, intensity: f64) -> f64 {
        (self.world.bias(agent)).map_or(intensity, |bias| bias.apply(emotion, intensity))
    }

    fn feel(
        &mut self,
        agent: u32,
        emotion: Emotion,
        intensity: f32,
        place: Place,
        why: RecordDetail,
    ) {
        let world = &mut *self.world;
        let (holding, relation) = match place {
            Place::Own => (None, NO_SLOT),
            Place::Prospect(holding) => (Some(holding), NO_SLOT),
            Place::Relation(relation) => (None, relation),
        };
        if relation != NO_SLOT {
            world.add_to_relation(agent, relation, emotion, intensity);
        }
        if relation == NO_SLOT || world.rules.feels_social_emotions() {
            let before = world.add_to_own(agent, emotion, intensity);
            if let Some((_, rises)) = self.counted.as_mut().filter(|it| it.0 == agent) {
                rises[emotion as usize] += match world.rules.sums_logs() {
                    true => world.feelings.get(agent, emotion) - before,
                    false => intensity,
                };
            }
            let is_prospect = matches!(emotion, Emotion::Hope | Emotion::Fear);
            if is_prospect && world.rules.ends_prospects() && intensity > 0.0 {
                let first = world.agents[agent].holdings.positions().start;
                let (mut claims, _) = world.claims_of(agent);
                claims.add(
                    holding.map(|it| it - first),
                    emotion as usize,
                    before,
                    intensity,
                );
            }
        }
        if world.agents[agent].is(AgentRow::BIASED) && intensity > 0.0 {
            world.pull_mood(&mut self.first_pulled, agent, emotion, intensity);
        }
        if world.record.is_on() {
            world.note(agent, emotion, intensity, relation, why);
        }
    }

    #[inline(always)]
    fn relate(&mut self, from: u32, to: u32) -> u32 {
        let known = self.world.relation(from, to);
        known.unwrap_or_else(|| self.world.insert_relation(from, to).unwrap_or(NO_SLOT))
    }

    #[inline(always)]
    fn drift(&mut self, relation: u32, desirability: f64) {
        if self.world.rules.drifts_liking() && relation != NO_SLOT {
            self.world
                .add_drift(&mut self.first_drifting, relation, desirability);
        }
    }

    #[inline(always)]
    fn move_shared_goal(&mut self, goal: u32, likelihood: f64) {
        self.world.goals[goal].likelihood = likelihood;
    }

    #[inline(always)]
    fn move_held_goal(&mut self, holding: usize, likelihood: f64) {
        self.world.holdings.at_mut(holding).likelihood = likelihood;
    }

    fn spend_fear(&mut self, owner: u32, holding: usize, amount: f64) {
        let first = self.world.agents[owner].holdings.positions().start;
        let (mut claims, feelings) = self.world.claims_of(owner);
        claims.spend_fear(
            holding - first,
            amount as f32,
            feelings.get_mut(owner, Emotion::Fear),
        );
    }

    fn end_prospects(&mut self, owner: u32, holding: usize) {
        let first = self.world.agents[owner].holdings.positions().start;
        let (mut claims, feelings) = self.world.claims_of(owner);
        claims.end(holding - first, &mut feelings.row(owner, false).prospects);
    }
}
