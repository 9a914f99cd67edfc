//! Records a fighter's calls as the text of a match log.

use libc::{c_char, c_void, size_t};
use thymos_core::MatchLogWriter;

use crate::boundary::{arg, change, free, guard, object};
use crate::fighter::{ThymosAiOptions, ThymosMatchContext, ThymosObservation, ThymosRoundResult};
use crate::status::{ThymosStatus, refuse};

/// Which columns a match log has: a THYMOS_LOG_COLUMNS constant.
pub type ThymosLogColumns = u32;
/// The round, the observation, events and the result.
pub const THYMOS_LOG_COLUMNS_BASIC: ThymosLogColumns = 0;
/// Also the host's baseline, whose cells are empty until it sets one.
pub const THYMOS_LOG_COLUMNS_WITH_BASELINE: ThymosLogColumns = 1;
/// Also the match, the opponent's name and the context.
pub const THYMOS_LOG_COLUMNS_ALL: ThymosLogColumns = 2;

/// Makes the text of a match log, which `thymos fight` replays and `thymos studio` follows. Repeat
/// on it each call that the fighter accepts.
pub struct ThymosMatchLog;
object!(ThymosMatchLog, MatchLogWriter, b"mlog", "match log");

/// Makes an empty log, in its first match and round. Free it with thymos_match_log_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_match_log_new(
    columns: ThymosLogColumns,
    log: *mut *mut ThymosMatchLog,
) -> ThymosStatus {
    guard(|| {
        arg!(log)
            .output()?
            .give(MatchLogWriter::new(columns.try_into()?))
    })
}

/// Frees a log, with any text that was not taken. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_match_log_free(log: *mut ThymosMatchLog) {
    free(log)
}

/// Starts a match against this opponent, or against a stranger if the name is empty.
/// Errors: THYMOS_WRONG_STATE for a second match in a log without THYMOS_LOG_COLUMNS_ALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_match_log_begin_match(
    log: *mut ThymosMatchLog,
    opponent: *const c_char,
) -> ThymosStatus {
    change(log, |log| Ok(log.begin_match(arg!(opponent).name()?)?))
}

/// Starts the next round. Optional before the first; a round left open counts as abandoned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_match_log_begin_round(log: *mut ThymosMatchLog) -> ThymosStatus {
    change(log, |log| Ok(log.begin_round()?))
}

/// Notes the host's baseline on the rows to come. Until then, a replay uses its profile's.
/// Errors: THYMOS_WRONG_STATE in a log with THYMOS_LOG_COLUMNS_BASIC.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_match_log_set_baseline(
    log: *mut ThymosMatchLog,
    baseline: *const ThymosAiOptions,
) -> ThymosStatus {
    change(log, |log| {
        Ok(log.set_baseline(&arg!(baseline).sized()?.to_core()?)?)
    })
}

/// Adds a row for one update. Its text is ready once the next row or the round's end has come.
/// Allocates nothing if the text is taken after each row.
/// Errors: THYMOS_WRONG_STATE between rounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_match_log_write(
    log: *mut ThymosMatchLog,
    observation: *const ThymosObservation,
    context: *const ThymosMatchContext,
) -> ThymosStatus {
    change(log, |log| {
        let observation = arg!(observation).sized()?.to_core()?;
        Ok(log.write(&observation, &arg!(context).sized()?.to_core()?)?)
    })
}

/// Notes on the latest row that the host raised the belief of this name.
/// Errors: THYMOS_WRONG_STATE before a round's first row or after its end; THYMOS_INVALID_ARGUMENT
/// if the name is empty, or holds | or a line break.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_match_log_add_event(
    log: *mut ThymosMatchLog,
    belief: *const c_char,
) -> ThymosStatus {
    change(log, |log| Ok(log.add_event(arg!(belief).name()?)?))
}

/// Notes the result on the latest row. A round with no rows leaves no trace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_match_log_end_round(
    log: *mut ThymosMatchLog,
    result: ThymosRoundResult,
) -> ThymosStatus {
    change(log, |log| Ok(log.end_round(result.try_into()?)?))
}

/// Finishes the latest row with no result, for a log that stops in mid-round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_match_log_finish(log: *mut ThymosMatchLog) -> ThymosStatus {
    change(log, |log| Ok(log.finish()?))
}

/// Moves as much of the ready text as fits into the buffer, as whole UTF-8 characters with no NUL.
/// Append it to the file, and call again until the length is 0. With no buffer, this only gives
/// the length of all that is ready.
/// Errors: THYMOS_BUFFER_TOO_SMALL for a capacity below 4, the longest character.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thymos_match_log_take(
    log: *mut ThymosMatchLog,
    buffer: *mut c_void,
    capacity: size_t,
    length: *mut size_t,
) -> ThymosStatus {
    change(log, |log| {
        let output = arg!(buffer).buffer(capacity, length)?;
        if !buffer.is_null() && capacity < 4 {
            refuse!(
                THYMOS_BUFFER_TOO_SMALL,
                "the buffer holds {capacity} bytes, but a character can need 4"
            );
        }
        let (ready, fits) = (log.text().len(), log.text().floor_char_boundary(capacity));
        output.put_with(
            || ready,
            |bytes| {
                bytes[..fits].copy_from_slice(&log.text().as_bytes()[..fits]);
                log.consume(fits);
                Ok(fits)
            },
        )
    })
}
