//! What a fighter feels and why, and the two ways a host can add to it.

use libc::{c_char, size_t};
use thymos_core::FighterBeliefId;

use super::{ThymosAiOption, ThymosFighter};
use crate::boundary::{arg, change, read};
use crate::emotion::{ThymosEmotion, emotion_or_none};
use crate::ids::ThymosFighterBeliefId;
use crate::status::ThymosStatus;

/// How much of an emotion that a fighter now feels is owed to one belief.
#[repr(C)]
pub struct ThymosCause {
    /// The belief, or one of "counterattack", "round-end", "earlier" and "held".
    pub belief: ThymosFighterBeliefId,
    /// The emotion.
    pub emotion: ThymosEmotion,
    /// The belief's part of the gained intensity.
    pub intensity: f32,
}

/// The gained intensity of each emotion, from 0 to 1.
/// Errors: THYMOS_BUFFER_TOO_SMALL if `capacity` is below THYMOS_EMOTION_COUNT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_emotions(
    fighter: *const ThymosFighter,
    intensities: *mut f32,
    capacity: size_t,
) -> ThymosStatus {
    read(fighter, |fighter| {
        arg!(intensities)
            .array_output(capacity)?
            .put(fighter.emotions())
    })
}

/// The strongest emotion, or THYMOS_NONE when calm.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_dominant_emotion(
    fighter: *const ThymosFighter,
    emotion: *mut ThymosEmotion,
) -> ThymosStatus {
    read(fighter, |fighter| {
        arg!(emotion)
            .output()?
            .put(emotion_or_none(fighter.dominant_emotion()))
    })
}

/// Lists the beliefs raised by the latest update, and by thymos_fighter_raise and the end of the
/// round since.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_beliefs(
    fighter: *const ThymosFighter,
    beliefs: *mut ThymosFighterBeliefId,
    capacity: size_t,
    count: *mut size_t,
) -> ThymosStatus {
    read(fighter, |fighter| {
        arg!(beliefs)
            .list(capacity, count)?
            .put(fighter.beliefs().map(FighterBeliefId::to_bits))
    })
}

/// The id of a built-in belief or of one that the profile adds.
/// Errors: THYMOS_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_find_belief(
    fighter: *const ThymosFighter,
    name: *const c_char,
    belief: *mut ThymosFighterBeliefId,
) -> ThymosStatus {
    read(fighter, |fighter| {
        let found = fighter.find_belief(arg!(name).name()?)?;
        arg!(belief).output()?.put(found.to_bits())
    })
}

/// A belief's name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_belief_name(
    fighter: *const ThymosFighter,
    belief: ThymosFighterBeliefId,
    buffer: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> ThymosStatus {
    read(fighter, |fighter| {
        let name = fighter.belief_name(FighterBeliefId::from_bits(belief))?;
        arg!(buffer).buffer(capacity, length)?.put_text(name)
    })
}

/// Raises one of the profile's beliefs, such as a taunt. Call it after that frame's update.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_raise(
    fighter: *mut ThymosFighter,
    belief: ThymosFighterBeliefId,
) -> ThymosStatus {
    change(fighter, |fighter| {
        Ok(fighter.raise(FighterBeliefId::from_bits(belief))?)
    })
}

/// Holds an emotion at a gained intensity from 0 to 1, to see what it does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_hold_emotion(
    fighter: *mut ThymosFighter,
    emotion: ThymosEmotion,
    intensity: f32,
) -> ThymosStatus {
    change(fighter, |fighter| {
        Ok(fighter.hold_emotion(emotion.try_into()?, intensity)?)
    })
}

/// Lets a held emotion follow the fight again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_release_emotion(
    fighter: *mut ThymosFighter,
    emotion: ThymosEmotion,
) -> ThymosStatus {
    change(fighter, |fighter| {
        fighter.release_emotion(emotion.try_into()?);
        Ok(())
    })
}

/// Lists which beliefs the present emotions are owed to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_causes(
    fighter: *const ThymosFighter,
    causes: *mut ThymosCause,
    capacity: size_t,
    count: *mut size_t,
) -> ThymosStatus {
    read(fighter, |fighter| {
        let all = fighter.causes().map(|cause| ThymosCause {
            belief: cause.belief.to_bits(),
            emotion: cause.emotion as u32,
            intensity: cause.intensity,
        });
        arg!(causes).list(capacity, count)?.put(all)
    })
}

/// How far each emotion now moves an option, in that option's unit.
/// Errors: THYMOS_BUFFER_TOO_SMALL if `capacity` is below THYMOS_EMOTION_COUNT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_fighter_influences(
    fighter: *const ThymosFighter,
    option: ThymosAiOption,
    influences: *mut f32,
    capacity: size_t,
) -> ThymosStatus {
    read(fighter, |fighter| {
        arg!(influences)
            .array_output(capacity)?
            .put(fighter.influences(option.try_into()?))
    })
}
