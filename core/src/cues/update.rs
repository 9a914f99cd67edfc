//! Cues starting and stopping as their levels move.

use super::table::{Cues, Trigger};
use super::{Channel, CueChoice, CueEvent};
use crate::id::Id;

/// The lead that ousts a playing cue where the strongest plays, so that near equals do not flicker.
const LEAD: f32 = 0.05;

impl<Who: Id> Cues<Who> {
    /// Whether [`update`](Self::update) has nothing to do.
    pub(crate) fn is_idle(&self) -> bool {
        self.trigger_count.0 == 0 && self.events.is_empty()
    }

    /// Replaces the events with those that the present levels cause. It needs
    /// [`make_room_for_events`](Self::make_room_for_events) first.
    pub(crate) fn update(&mut self, level: impl Fn(Who, u32) -> f32) {
        self.events.clear();
        for slot in self.active.iter() {
            let holder = self.holders[0][slot];
            let who = Who::from_parts(slot, holder.tag);
            for rivals in self.triggers[holder.triggers].chunk_by_mut(|a, b| a.channel == b.channel)
            {
                let channel = usize::from(rivals[0].channel);
                let by_strength = self.choices.0[channel] == CueChoice::Strongest as u32;
                let playing = rivals.iter().position(|it| it.playing == 1);
                let winner = arm(rivals, by_strength, |signal| level(who, signal));
                if playing == winner {
                    continue;
                }
                for (position, started) in [(playing, false), (winner, true)] {
                    if let Some(trigger) = position.map(|at| &mut rivals[at]) {
                        trigger.playing = started.into();
                        let (cue, channel) = (trigger.cue, Channel::ALL[channel]);
                        self.events.push(CueEvent {
                            who,
                            cue,
                            channel,
                            started,
                        });
                    }
                }
            }
        }
    }

    pub(crate) fn events(&self) -> &[CueEvent<Who>] {
        &self.events
    }

    /// For after a restore, when the last step's events no longer describe the state.
    pub(crate) fn clear_events(&mut self) {
        self.events.clear();
    }
}

/// Arms and disarms the triggers of one channel, and returns the one that should play.
#[inline]
fn arm(rivals: &mut [Trigger], by_strength: bool, level: impl Fn(u32) -> f32) -> Option<usize> {
    // The lead belongs to the signal, so that one emotion can still climb from cue to cue.
    let leading = rivals
        .iter()
        .find(|it| by_strength && it.playing == 1)
        .map(|it| it.signal);
    let (mut winner, mut best) = (None, -1.0);
    for (index, trigger) in rivals.iter_mut().enumerate() {
        let level = level(trigger.signal);
        let stays = trigger.armed == 1 && level > trigger.stop;
        trigger.armed = u8::from(stays || level >= trigger.start);
        let score = match (by_strength, leading == Some(trigger.signal)) {
            (false, _) => 0.0,
            (true, false) => level,
            (true, true) => level + LEAD,
        };
        if trigger.armed == 1 && score > best {
            (winner, best) = (Some(index), score);
        }
    }
    winner
}
