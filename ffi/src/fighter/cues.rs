//! The faces, barks and taunts that a fighter's profile starts and stops.

use libc::{c_char, size_t};

use super::ThymosFighter;
use crate::boundary::{arg, read};
use crate::cues::{ThymosChannel, ThymosCueEvent};
use crate::ids::{THYMOS_NO_ID, ThymosCueId, id, optional_bits};
use crate::status::ThymosStatus;

/// Lists the cues that started or stopped in the latest update, raise, end of a round or start of
/// a match: at most a stop and then a start on each channel. Their `who` is THYMOS_NO_ID.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_cue_events(
    fighter: *const ThymosFighter,
    events: *mut ThymosCueEvent,
    capacity: size_t,
    count: *mut size_t,
) -> ThymosStatus {
    read(fighter, |fighter| {
        let all = fighter.cue_events().map(|event| ThymosCueEvent {
            who: THYMOS_NO_ID,
            cue: event.cue.to_bits(),
            channel: event.channel as u32,
            started: event.started.into(),
        });
        arg!(events).list(capacity, count)?.put(all)
    })
}

/// The cue that plays on a channel, or THYMOS_NO_ID. Ask it after a restore, a load or a change of
/// profile, which have no events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_playing_cue(
    fighter: *const ThymosFighter,
    channel: ThymosChannel,
    cue: *mut ThymosCueId,
) -> ThymosStatus {
    read(fighter, |fighter| {
        let playing = fighter.playing_cue(channel.try_into()?);
        arg!(cue).output()?.put(optional_bits(playing))
    })
}

/// Lists every cue of the profile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_cues(
    fighter: *const ThymosFighter,
    cues: *mut ThymosCueId,
    capacity: size_t,
    count: *mut size_t,
) -> ThymosStatus {
    read(fighter, |fighter| {
        arg!(cues)
            .list(capacity, count)?
            .put(fighter.cues().map(|cue| cue.to_bits()))
    })
}

/// The profile's cue with this name.
/// Errors: THYMOS_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_find_cue(
    fighter: *const ThymosFighter,
    name: *const c_char,
    cue: *mut ThymosCueId,
) -> ThymosStatus {
    read(fighter, |fighter| {
        let found = fighter.find_cue(arg!(name).name()?)?;
        arg!(cue).output()?.put(found.to_bits())
    })
}

/// A cue's name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_cue_name(
    fighter: *const ThymosFighter,
    cue: ThymosCueId,
    buffer: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> ThymosStatus {
    read(fighter, |fighter| {
        let name = fighter.cue_name(id(cue))?;
        arg!(buffer).buffer(capacity, length)?.put_text(name)
    })
}
