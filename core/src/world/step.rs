//! Time passing: emotions and moods fade, and cues start and stop.

use super::World;
use crate::decay::{Fade, checked_step};
use crate::error::Result;
use crate::storage::{SlotSet, bits_of, make_room};
use crate::world::character::personality::StoredPersonality;
use crate::{Decay, Emotion};

/// What this step does to one sheet's emotion. It is kept for the next emotion, which most
/// often decays alike, since working out a fade takes a power.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fades {
    decay: Decay,
    fade: Fade,
}

impl World {
    /// Lets `seconds` pass, 0 or more. Then read the [`cue_events`](Self::cue_events).
    pub fn step(&mut self, seconds: f64) -> Result<()> {
        let seconds = checked_step(seconds)?;
        let sheets = self.sheets.rows.slot_count();
        self.make_room_to_step(0)?;
        let (decay, fade) = (self.decay(), self.decay().fade(seconds));
        self.scratch.fades.clear();
        self.scratch.fades.resize(sheets, Fades { decay, fade });
        if seconds > 0.0 {
            self.settings.0.time += seconds;
            self.fade_own_emotions(seconds);
            self.fade_social_emotions(seconds);
            self.fade_moods(seconds);
        }
        self.update_cues();
        Ok(())
    }

    /// Makes sure that a step needs no memory, even with `new_sheets` more.
    pub(super) fn make_room_to_step(&mut self, new_sheets: usize) -> Result<()> {
        let more =
            (self.sheets.rows.slot_count() + new_sheets).saturating_sub(self.scratch.fades.len());
        make_room(&mut self.scratch.fades, more)?;
        self.cues.make_room_for_events(0)
    }

    /// Lets time pass for one agent alone.
    pub(super) fn age(&mut self, agent: u32, seconds: f64) {
        let personality = &self.sheets.rows[self.sheet_of[agent as usize]].personality;
        let world_decay = self.decay();
        let fade = |decay: Option<Decay>| decay.unwrap_or(world_decay).fade(seconds);
        self.feelings
            .fade_one(agent, |it| fade(own_decay(personality, it)));
        for link in &self.links[self.agents[agent].relations] {
            self.social_feelings
                .fade_one(link.relation, |it| fade(social_decay(personality, it)));
        }
        self.fade_mood(self.agents[agent].mood, seconds);
    }

    fn fade_moods(&mut self, seconds: f64) {
        let (moods, agents) = (self.moods.slot_count(), self.agents.slot_count());
        if moods == 0 || self.feelings.frozen().is_none() {
            return (0..moods as u32).for_each(|mood| self.fade_mood(mood, seconds));
        }
        for word in 0..agents.div_ceil(SlotSet::WORD) {
            let asleep = self.feelings.frozen().map_or(0, |it| it.word(word));
            for agent in bits_of(!asleep).map(|bit| (word * SlotSet::WORD) as u32 + bit) {
                if self.agents.is_live(agent) {
                    self.fade_mood(self.agents[agent].mood, seconds);
                }
            }
        }
    }

    fn fade_own_emotions(&mut self, seconds: f64) {
        for emotion in self.feelings.fading() {
            match self.prepare_fades(seconds, |personality| own_decay(personality, emotion)) {
                Some(fade) => self.feelings.fade_all(emotion, fade),
                None => self.feelings.fade_each(emotion, |agent| {
                    self.scratch.fades[self.sheet_of[agent as usize] as usize].fade
                }),
            }
        }
    }

    fn fade_social_emotions(&mut self, seconds: f64) {
        for emotion in self.social_feelings.fading() {
            match self.prepare_fades(seconds, |it| social_decay(it, emotion)) {
                Some(fade) => self.social_feelings.fade_all(emotion, fade),
                None => self.social_feelings.fade_each(emotion, |relation| {
                    let agent = self.relations[relation].from;
                    self.scratch.fades[self.sheet_of[agent as usize] as usize].fade
                }),
            }
        }
    }

    /// Works out each sheet's fade. Returns it if they are all the same.
    fn prepare_fades(
        &mut self,
        seconds: f64,
        decay_of: impl Fn(&StoredPersonality) -> Option<Decay>,
    ) -> Option<Fade> {
        let (world_decay, mut are_alike) = (self.decay(), true);
        // The first sheet has the world's decay, and so keeps the fade that it began with.
        let common = self.scratch.fades[0].fade;
        for sheet in self.sheets.rows.live_slots() {
            let decay = decay_of(&self.sheets.rows[sheet].personality).unwrap_or(world_decay);
            let fades = &mut self.scratch.fades[sheet as usize];
            if fades.decay != decay {
                let fade = if decay == world_decay {
                    common
                } else {
                    decay.fade(seconds)
                };
                *fades = Fades { decay, fade };
            }
            are_alike &= fades.fade == common;
        }
        are_alike.then_some(common)
    }
}

fn own_decay(personality: &StoredPersonality, emotion: Emotion) -> Option<Decay> {
    personality.decays[emotion as usize]
        .get()
        .or(personality.decay.get())
}

fn social_decay(personality: &StoredPersonality, emotion: Emotion) -> Option<Decay> {
    personality
        .social_decay
        .get()
        .or(own_decay(personality, emotion))
}
