//! Time passing: emotions and moods fade, and cues start and stop.

use super::World;
use crate::decay::{Fade, checked_step};
use crate::error::Result;
use crate::storage::reserve_total;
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
        reserve_total(&mut self.scratch.fades, sheets)?;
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

    fn fade_own_emotions(&mut self, seconds: f64) {
        for emotion in self.feelings.felt() {
            match self.prepare_fades(seconds, |personality| own_decay(personality, emotion)) {
                Some(fade) => self.feelings.fade_all(emotion, fade),
                None => self.feelings.fade_each(emotion, |agent| {
                    self.scratch.fades[self.sheet_of[agent as usize] as usize].fade
                }),
            }
        }
    }

    fn fade_social_emotions(&mut self, seconds: f64) {
        for emotion in self.social_feelings.felt() {
            let decay_of = |personality: &StoredPersonality| {
                personality
                    .social_decay
                    .get()
                    .or(own_decay(personality, emotion))
            };
            match self.prepare_fades(seconds, decay_of) {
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
