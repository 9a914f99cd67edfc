//! `thymos fight`: plays a match log through a fighter.

mod account;
mod json;
pub mod rollback;

use std::io::Write;
use std::path::Path;
use std::{panic, thread};

use crate::arguments::FightArguments;
use crate::failure::{Failure, warn};
use crate::log::{self, MatchLog, ReadOptions};
use crate::replay::Player;
use crate::{profiles, report, text};
use account::Account;
use json::Recording;

const BUILT_IN_MATCH: &[u8] = include_bytes!("../../assets/match.csv");

pub fn run(arguments: &FightArguments, out: &mut impl Write) -> Result<(), Failure> {
    let names = || [&arguments.profile].into_iter().chain(&arguments.compare);
    if let Some(path) = &arguments.report {
        let inputs = names().map(Path::new).chain(arguments.log.as_deref());
        report::refuse_overwriting(path, inputs)?;
    }
    let profiles = names().map(|name| profiles::load(name));
    let profiles = profiles.collect::<Result<Vec<_>, _>>()?;
    let log = read_log(arguments)?;
    log.warnings.iter().for_each(|warning| warn(warning));
    let players: Vec<Player> = names()
        .zip(&profiles)
        .map(|(name, profile)| Player::new(&log, name, profile))
        .collect();
    check_events(&log, &players)?;

    // The match is played through before any output, so a refused row leaves no partial result.
    if arguments.json {
        let recordings = play(arguments, &log, &players, Recording::of)?;
        return Ok(json::write(out, &log, &recordings)?);
    }
    account::write(out, &log, &play(arguments, &log, &players, Account::of)?)?;
    if let Some(path) = &arguments.report {
        writeln!(out, "\nThe report is in {}", path.display())?;
    }
    Ok(())
}

/// Has `follow` play each profile, then does what `--rollback` and `--report` ask.
fn play<'a, T>(
    arguments: &FightArguments,
    log: &MatchLog,
    players: &[Player<'a>],
    follow: fn(Player<'a>) -> Result<T, Failure>,
) -> Result<Vec<T>, Failure> {
    thread::scope(|scope| {
        let report = arguments.report.as_ref();
        let report = report.map(|path| (path, scope.spawn(|| report::page(log, players))));
        let followed = players
            .iter()
            .cloned()
            .map(follow)
            .collect::<Result<_, _>>()?;
        for player in players {
            rollback::rehearse(
                log,
                player.clone(),
                arguments.rollback.unwrap_or(0) as usize,
            )?;
        }
        if let Some((path, page)) = report {
            report::write(
                path,
                &page.join().unwrap_or_else(|it| panic::resume_unwind(it))?,
            )?;
        }
        Ok(followed)
    })
}

fn read_log(arguments: &FightArguments) -> Result<MatchLog, Failure> {
    let options = ReadOptions {
        columns: &arguments.columns,
        fps: arguments.fps,
    };
    match &arguments.log {
        Some(path) => {
            let bytes = text::read(path, log::MAX_BYTES)?;
            MatchLog::parse(&text::file_name(path), bytes, &options)
        }
        None => MatchLog::parse("built-in match", BUILT_IN_MATCH.to_vec(), &options),
    }
}

/// An event that no profile defines is a mistake. One that only one of two defines is part of
/// what is being compared.
fn check_events(log: &MatchLog, players: &[Player]) -> Result<(), Failure> {
    for event in &log.events {
        let lacking: Vec<_> = players
            .iter()
            .filter_map(|player| Some((player, player.fighter.find_belief(&event.name).err()?)))
            .collect();
        let Some((player, error)) = lacking.first() else {
            continue;
        };
        let problem = |cause| Failure::at_line(&log.name, event.first_line, cause);
        if lacking.len() == players.len() {
            return Err(problem(format!(
                "event: {error}. Give a --profile that defines it, or ignore events with \
                 --column event="
            )));
        }
        let (profile, name) = (player.profile_name, &event.name);
        warn(&problem(format!("{profile} has no belief `{name}` and ignores it")).to_string());
    }
    Ok(())
}
