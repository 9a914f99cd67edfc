//! Cues: behaviours, animations and sounds that start and stop as an intensity crosses thresholds.
//! Both emotion models own one [`Cues`] and tell it what their characters feel.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::CueId;
use crate::error::{Result, UNIT, ensure, error, in_range};
use crate::id::Id;
use crate::storage::{Names, Reader, Slots, Writer, checked_count, make_room, state};
use crate::vocabulary::named_enum;

named_enum! {
    /// One way of showing a feeling. A character plays one cue at a time on each channel.
    #[non_exhaustive]
    pub enum Channel as "channel" {
        /// What the character does.
        Behavior = 0, "behavior" | "behaviour";
        /// How the character looks.
        Animation = 1, "animation";
        /// How the character sounds.
        Audio = 2, "audio";
    }
}

/// When a cue plays for one character. The gap between the two keeps it from flickering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thresholds {
    /// The cue starts when the intensity reaches this. Above 0, at most 1.
    pub start: f32,
    /// It stops when the intensity falls to this. From 0, below `start`.
    pub stop: f32,
}

impl Thresholds {
    /// Starts at `start` and stops at four fifths of it.
    pub fn at(start: f32) -> Self {
        Self {
            start,
            stop: start * 0.8,
        }
    }

    pub(crate) fn checked(self) -> Result<Self> {
        let start = in_range("a cue's start threshold", self.start, UNIT)?;
        let stop = in_range("a cue's stop threshold", self.stop, UNIT)?;
        ensure!(
            stop < start,
            InvalidArgument,
            "a cue's stop threshold ({stop}) must be below its start threshold ({start})"
        );
        Ok(self)
    }
}

/// A cue that started or stopped in the last step. `Who` is the model's id for a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CueEvent<Who> {
    /// Whose cue it is.
    pub who: Who,
    /// Which cue.
    pub cue: CueId,
    /// The cue's channel.
    pub channel: Channel,
    /// True for a start, false for a stop. On one channel, a stop comes before the next start.
    pub started: bool,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Trigger {
    who: u64,
    cue: CueId,
    /// The model's own number for the intensity that is watched.
    signal: u32,
    start: f32,
    stop: f32,
    channel: u16,
    /// 1 from reaching `start` until falling to `stop`.
    armed: u8,
    /// 1 for the armed trigger that holds the channel.
    playing: u8,
}

impl Trigger {
    /// Within a channel, the highest start threshold comes first and wins.
    fn order(&self) -> impl Ord + use<> {
        (self.who, self.channel, !self.start.to_bits(), self.cue)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cues<Who> {
    /// The channel of each cue.
    defined: Slots<CueId, u32>,
    triggers: Vec<Trigger>,
    events: Vec<CueEvent<Who>>,
}

state!([Who] Cues<Who> { defined, triggers } except { events });

impl<Who: Id> Cues<Who> {
    pub(crate) fn create(
        &mut self,
        names: &mut Names,
        name: &str,
        channel: Channel,
    ) -> Result<CueId> {
        self.defined.insert(names, name, channel as u32)
    }

    pub(crate) fn find(&self, names: &Names, name: &str) -> Result<CueId> {
        self.defined.find(names, name)
    }

    pub(crate) fn name<'a>(&self, names: &'a Names, cue: CueId) -> Result<&'a str> {
        Ok(self.defined.name(names, self.defined.slot(cue)?))
    }

    pub(crate) fn has(&self, names: &Names, name: &str) -> bool {
        self.defined.slot_named(names, name).is_some()
    }

    /// Makes sure that `extra` more triggers can be set, and that a step has room for their events.
    pub(crate) fn make_room(&mut self, extra: usize) -> Result<()> {
        let count = checked_count("cue trigger", self.triggers.len().saturating_add(extra))?;
        let more_events = count.saturating_sub(self.events.len());
        make_room(&mut self.triggers, extra)?;
        make_room(&mut self.events, more_events)
    }

    /// The heap bytes of the events, which are no part of the state.
    pub(crate) fn event_bytes(&self) -> usize {
        self.events.capacity() * size_of::<CueEvent<Who>>()
    }

    fn range_of(&self, who: Who) -> Range<usize> {
        let first = self.triggers.partition_point(|it| it.who < who.bits());
        first..self.triggers.partition_point(|it| it.who <= who.bits())
    }

    fn position_of(&self, who: Who, cue: CueId) -> Option<usize> {
        self.range_of(who).find(|&at| self.triggers[at].cue == cue)
    }

    /// Adds a trigger, or changes the one that `who` has for this cue without restarting it.
    pub(crate) fn set_trigger(
        &mut self,
        who: Who,
        cue: CueId,
        signal: u32,
        thresholds: Thresholds,
    ) -> Result<()> {
        let channel = self.defined[self.defined.slot(cue)?] as u16;
        let Thresholds { start, stop } = thresholds.checked()?;
        self.make_room(1)?;

        let before = self.position_of(who, cue);
        let trigger = Trigger {
            who: who.bits(),
            cue,
            signal,
            start,
            stop,
            channel,
            ..before.map_or(Trigger::zeroed(), |at| self.triggers.remove(at))
        };
        let at = self
            .triggers
            .partition_point(|it| it.order() < trigger.order());
        self.triggers.insert(at, trigger);
        Ok(())
    }

    pub(crate) fn remove_trigger(&mut self, who: Who, cue: CueId) -> Result<()> {
        self.defined.slot(cue)?;
        let at = self
            .position_of(who, cue)
            .ok_or_else(|| error!(NotFound, "the {} has no trigger for that cue", Who::WHAT))?;
        self.triggers.remove(at);
        Ok(())
    }

    pub(crate) fn make_room_to_copy(&mut self, from: Who) -> Result<()> {
        self.make_room(self.range_of(from).len())
    }

    /// Gives `to`, who has no triggers, those of `from`, none of them playing. It needs
    /// [`make_room_to_copy`](Self::make_room_to_copy) first.
    pub(crate) fn copy_triggers(&mut self, from: Who, to: Who) {
        let (source, at) = (self.range_of(from), self.range_of(to).start);
        let count = source.len();
        self.triggers.extend_from_within(source);
        self.triggers[at..].rotate_right(count);
        for trigger in &mut self.triggers[at..][..count] {
            (trigger.who, trigger.armed, trigger.playing) = (to.bits(), 0, 0);
        }
    }

    /// Drops every trigger of a character who is leaving.
    pub(crate) fn forget(&mut self, who: Who) {
        self.triggers.drain(self.range_of(who));
    }

    pub(crate) fn playing(&self, who: Who, channel: Channel) -> Option<CueId> {
        self.triggers[self.range_of(who)]
            .iter()
            .find(|it| it.channel == channel as u16 && it.playing == 1)
            .map(|it| it.cue)
    }

    /// Whether [`update`](Self::update) has nothing to do.
    pub(crate) fn is_idle(&self) -> bool {
        self.triggers.is_empty() && self.events.is_empty()
    }

    /// Replaces the events with those that the present intensities cause.
    pub(crate) fn update(&mut self, intensity: impl Fn(Who, u32) -> f32) {
        self.events.clear();
        let same_channel = |a: &Trigger, b: &Trigger| (a.who, a.channel) == (b.who, b.channel);
        for group in self.triggers.chunk_by_mut(same_channel) {
            let who = Who::from_parts((group[0].who >> 32) as u32, group[0].who as u32);
            for trigger in group.iter_mut() {
                let level = intensity(who, trigger.signal);
                let stays = trigger.armed == 1 && level > trigger.stop;
                trigger.armed = u8::from(stays || level >= trigger.start);
            }
            let playing = group.iter().position(|it| it.playing == 1);
            let winner = group.iter().position(|it| it.armed == 1);
            if playing == winner {
                continue;
            }
            for (position, started) in [(playing, false), (winner, true)] {
                if let Some(trigger) = position.map(|at| &mut group[at]) {
                    trigger.playing = started.into();
                    self.events.push(CueEvent {
                        who,
                        cue: trigger.cue,
                        channel: Channel::ALL[usize::from(trigger.channel)],
                        started,
                    });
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

    pub(crate) fn write(&self, out: &mut Writer, names: &Names) {
        let Self {
            defined,
            triggers,
            events: _,
        } = self;
        defined.write(out, names, |out, slot| out.u32(defined[slot]));
        out.list(triggers, |out, &trigger| {
            let Trigger {
                who,
                cue,
                signal,
                start,
                stop,
                channel: _,
                armed,
                playing,
            } = trigger;
            out.u64(who);
            out.u64(cue.to_bits());
            out.u32(signal);
            out.f32(start);
            out.f32(stop);
            out.flag(armed == 1);
            out.flag(playing == 1);
        });
    }

    /// `check` refuses a character or signal that the model does not have.
    pub(crate) fn read(
        input: &mut Reader,
        names: &mut Names,
        check: impl Fn(Who, u32) -> Result<()>,
    ) -> Result<Self> {
        let mut cues = Self {
            defined: Slots::read(input, names, |input, _| {
                Ok(input.choice::<Channel>()? as u32)
            })?,
            triggers: Vec::new(),
            events: Vec::new(),
        };
        for count in 1..=input.count()? {
            let (tag, slot) = (input.u32()?, input.u32()?);
            let who = Who::from_parts(slot, tag);
            let (cue, signal) = (CueId::from_bits(input.u64()?), input.u32()?);
            let (start, stop) = (input.f32(UNIT)?, input.f32(UNIT)?);
            check(who, signal)?;
            cues.set_trigger(who, cue, signal, Thresholds { start, stop })?;
            let is_last = cues.position_of(who, cue) == Some(count - 1);
            ensure!(is_last, InvalidData, "cue triggers are out of order");
            cues.triggers[count - 1].armed = input.flag()?.into();
            cues.triggers[count - 1].playing = input.flag()?.into();
        }
        Ok(cues)
    }
}
