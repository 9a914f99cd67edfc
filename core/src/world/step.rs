//! Time passing: emotions and moods fade, and cues start and stop.

use super::World;
use super::fades::{Lanes, Span};
use crate::decay::{Fade, PreciseFade, StoredDecay, checked_step};
use crate::error::Result;
use crate::storage::SlotSet;
use crate::world::agents::intensities::Intensities;
use crate::world::character::moods::Moods;
use crate::world::character::personality::StoredPersonality;
use crate::{Decay, Emotion};

/// The lanes of the emotions that no personality gives a decay of their own.
const GENERAL: usize = Emotion::COUNT;

impl World {
    /// Lets `seconds` pass, 0 or more. Then read the [`cue_events`](Self::cue_events).
    pub fn step(&mut self, seconds: f64) -> Result<()> {
        let span = Span {
            from: self.time(),
            seconds: checked_step(seconds)?,
        };
        self.make_room_to_step(None)?;
        if span.seconds > 0.0 {
            self.settings.0.time += span.seconds;
            let common = self.decay().fade_from(span.from, span.seconds);
            self.scratch.fades.drop_stale_lanes();
            self.fade_own_emotions(span, common);
            self.fade_social_emotions(span, common);
            self.fade_moods(span.seconds);
        }
        self.update_cues();
        Ok(())
    }

    /// Makes sure that a step needs no memory, even with a new personality.
    pub(super) fn make_room_to_step(&mut self, new: Option<&StoredPersonality>) -> Result<()> {
        let personalities = &self.sheets.personalities;
        if new.is_some() || !personalities.are_all_default() {
            let own = &personalities.own_decays.0;
            let has_lanes = |lanes: usize| match lanes {
                GENERAL => own.general > 0 || new.is_some_and(|it| it.decay.get().is_some()),
                _ => {
                    own.of_emotion[lanes] > 0
                        || new.is_some_and(|it| it.decays[lanes].get().is_some())
                }
            };
            let count = personalities.slot_count() + usize::from(new.is_some());
            let agents = self.agents.slot_count().max(self.scratch.reserved.agents);
            let has_moods = own.mood > 0 || new.is_some_and(|it| it.mood.get().is_some());
            (self.scratch.fades).make_room(count, agents, has_moods, has_lanes)?;
        }
        self.cues.make_room_for_events(0)
    }

    /// Lets time pass for one agent alone.
    pub(super) fn age(&mut self, agent: u32, span: Span) {
        let personality = self.sheets.personality(self.sheet_of[agent as usize]);
        let world_decay = self.decay();
        let fade = |decay: Option<Decay>| {
            decay
                .unwrap_or(world_decay)
                .fade_from(span.from, span.seconds)
        };
        self.feelings
            .fade_one(agent, |it| fade(personality.decay_of(it)));
        for link in &self.links[self.agents[agent].relations] {
            self.social_feelings
                .fade_one(link.relation, |it| fade(personality.social_decay_of(it)));
        }
        self.moods.fade_one(self.agents[agent].mood, span.seconds);
    }

    fn fade_own_emotions(&mut self, span: Span, common: Fade) {
        let (own, world_decay) = (&self.sheets.personalities.own_decays.0, self.decay());
        let fades = &mut self.scratch.fades;
        for emotion in self.feelings.fading() {
            let lanes = match (own.of_emotion[emotion as usize], own.general) {
                (0, 0) => {
                    self.feelings.fade_all(emotion, common);
                    continue;
                }
                (0, _) => &mut fades.lanes[GENERAL],
                _ => &mut fades.lanes[emotion as usize],
            };
            fades.of_personality.begin_pass();
            let mut fade_of = |agent: u32| {
                let personality = self.sheets.rows[self.sheet_of[agent as usize]].personality;
                let decay = || self.sheets.personalities.get(personality).decay_of(emotion);
                fades
                    .of_personality
                    .get(personality, span, || decay().unwrap_or(world_decay))
            };
            if !self.feelings.is_mostly_frozen()
                && fill_lanes(lanes, &self.feelings, span, &mut fade_of)
            {
                self.feelings.fade_by_shares(emotion, &lanes.shares);
            } else {
                self.feelings.fade_each(emotion, fade_of);
            }
        }
    }

    fn fade_social_emotions(&mut self, span: Span, common: Fade) {
        let (own, world_decay) = (&self.sheets.personalities.own_decays.0, self.decay());
        for emotion in self.social_feelings.fading() {
            if own.social + own.general + own.of_emotion[emotion as usize] == 0 {
                self.social_feelings.fade_all(emotion, common);
                continue;
            }
            let fades = &mut self.scratch.fades.of_personality;
            fades.begin_pass();
            self.social_feelings.fade_each(emotion, |relation| {
                let sheet = self.sheet_of[self.relations[relation].from as usize];
                let decay = || self.sheets.personality(sheet).social_decay_of(emotion);
                fades.get(self.sheets.rows[sheet].personality, span, || {
                    decay().unwrap_or(world_decay)
                })
            });
        }
    }

    fn fade_moods(&mut self, seconds: f64) {
        if self.moods.rows.len() == 0 {
            return;
        }
        let lanes = &mut self.scratch.fades.moods;
        let shared = *(lanes.shared).get_or_insert_with(|| self.moods.shared_decay());
        match (self.feelings.frozen(), shared) {
            (None, Some(decay)) => self.moods.fade_all(decay.precise_fade(seconds)),
            (Some(asleep), _) if self.feelings.is_mostly_frozen() => {
                for agent in asleep.others(self.agents.slot_count()) {
                    if self.agents.is_live(agent) {
                        self.moods.fade_one(self.agents[agent].mood, seconds);
                    }
                }
            }
            (asleep, _) => {
                if lanes.made_for.replace(seconds) != Some(seconds) {
                    fill_mood_lanes(&mut lanes.fades, &self.moods, asleep, seconds);
                }
                self.moods.fade_each(&lanes.fades);
            }
        }
    }
}

fn fill_mood_lanes(
    fades: &mut Vec<PreciseFade>,
    moods: &Moods,
    asleep: Option<&SlotSet>,
    seconds: f64,
) {
    // The next mood usually has the decay of the last.
    let mut latest = (StoredDecay::new(None), PreciseFade::NONE);
    fades.clear();
    fades.extend((0..moods.rows.slot_count() as u32).map(|slot| {
        let row = &moods.rows[slot];
        if !moods.rows.is_live(slot) || asleep.is_some_and(|it| it.contains(row.agent)) {
            return PreciseFade::NONE;
        }
        if row.decay != latest.0 {
            latest = (row.decay, row.decay.precise_fade(seconds));
        }
        latest.1
    }));
}

/// Returns whether the lanes hold every agent's fade, which they cannot if one is not a plain share.
fn fill_lanes(
    lanes: &mut Lanes,
    feelings: &Intensities,
    span: Span,
    mut fade_of: impl FnMut(u32) -> Fade,
) -> bool {
    let count = feelings.slot_count();
    if let Some((_, are_whole)) = lanes
        .made_for
        .filter(|it| it.0 == span.seconds && lanes.shares.len() == count)
    {
        return are_whole;
    }
    lanes.shares.resize(count, 0.0);
    let are_whole = (0..).zip(&mut lanes.shares).all(|(agent, lane)| {
        let Fade::Share(share) = fade_of(agent) else {
            return false;
        };
        *lane = share;
        true
    });
    for sleeper in feelings.frozen().into_iter().flat_map(SlotSet::iter) {
        lanes.shares[sleeper as usize] = 0.0;
    }
    lanes.made_for = Some((span.seconds, are_whole));
    are_whole
}
