//! The calls that the page makes. `report/studio/data.d.ts` declares the same shapes.
//!
//! No call takes a path: a log is chosen by its name among those on the shelf.

use std::sync::{Mutex, PoisonError};

use oxhttp::model::{Method, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use thymos_core::Profile;

use super::gate::{Answer, Call, Refusal};
use super::parsed::ParsedProfiles;
use super::profile_file::{ProfileFile, Saving};
use super::shelf::Shelf;
use super::sliders;
use crate::failure::Failure;
use crate::replay::Player;
use crate::report::{self, Detail};
use crate::stats::{self, Tally};

/// Fewer than a report's, so that a drag stays smooth. A screen has no more pixels for them.
const MAX_MOMENTS: usize = 1_200;

pub(super) struct Studio {
    page: String,
    /// Locked, so that two pages cannot both save over the same text.
    file: Mutex<ProfileFile>,
    shelf: Shelf,
    parsed: ParsedProfiles,
}

#[derive(Deserialize)]
struct Edit {
    text: String,
    /// Keys and their new values.
    settings: Vec<(String, f64)>,
}

#[derive(Deserialize)]
struct Replay {
    /// The name and the text of each: the one being edited, and perhaps the saved one.
    profiles: Vec<(String, String)>,
    log: String,
    /// That of the row to explain.
    line: Option<u32>,
}

#[derive(Deserialize)]
struct SumUp {
    text: String,
}

#[derive(Deserialize)]
struct Save {
    text: String,
    /// The file's text as the page last saw it, or `None` if there was no file.
    replaces: Option<String>,
}

impl Studio {
    pub(super) fn new(page: String, file: ProfileFile, shelf: Shelf) -> Self {
        Self {
            page,
            file: Mutex::new(file),
            shelf,
            parsed: ParsedProfiles::default(),
        }
    }

    pub(super) fn answer(&self, call: &Call) -> Result<Answer, Refusal> {
        match (call.method, call.path) {
            (&Method::GET, "/") => Ok(Answer::Page(self.page.clone())),
            (&Method::GET, "/files") => self.files(),
            (&Method::POST, "/edit") => self.edit(asked(call)?),
            (&Method::POST, "/replay") => self.replay(&asked(call)?),
            (&Method::POST, "/explain") => self.explain(&asked(call)?),
            (&Method::POST, "/summary") => self.sum_up(asked(call)?),
            (&Method::POST, "/save") => self.save(asked(call)?),
            _ => Err(Refusal(StatusCode::NOT_FOUND, "no such call".to_owned())),
        }
    }

    /// The profile's text, and for each log a stamp that changes with it.
    fn files(&self) -> Result<Answer, Refusal> {
        let entries = self.shelf.entries()?;
        let newest = entries
            .iter()
            .max_by_key(|it| it.stamp.map(|it| it.modified));
        let newest = newest.filter(|_| self.shelf.follows_a_folder());
        let logs = entries.iter();
        let logs = logs.map(|it| json!({ "name": it.name, "stamp": format!("{:?}", it.stamp) }));
        let file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let text = file.read();
        answer(&json!({
            "profile": {
                "name": file.name(),
                "text": text.as_ref().ok(),
                "first_text": file.first_text,
                "problem": text.as_ref().err().map(Failure::to_string),
            },
            "logs": logs.collect::<Vec<_>>(),
            "newest": newest.map(|it| &it.name),
        }))
    }

    /// Checks a text and moves its sliders. A fault is an answer, and leaves the text as it was.
    fn edit(&self, asked: Edit) -> Result<Answer, Refusal> {
        let edited = self.parsed.of(&asked.text).and_then(|profile| {
            let mut settings = asked.settings.iter();
            settings.try_fold(profile, |it, (key, value)| it.with_setting(key, *value))
        });
        answer(&match edited {
            Ok(profile) => {
                self.parsed.keep(&profile);
                json!({ "text": profile.text(), "fault": null, "sliders": sliders::of(&profile) })
            }
            Err(fault) => json!({
                "text": asked.text,
                "fault": { "line": fault.line(), "message": fault.to_string() },
                "sliders": [],
            }),
        })
    }

    fn replay(&self, asked: &Replay) -> Result<Answer, Refusal> {
        self.with_players(asked, |players| {
            let (log, warnings) = (players[0].log, stats::doubts(&players[0]));
            let mut report = report::record(log, players, MAX_MOMENTS, Detail::Only(asked.line))?;
            report.warnings = warnings;
            answer(&report)
        })
    }

    fn explain(&self, asked: &Replay) -> Result<Answer, Refusal> {
        self.with_players(asked, |players| {
            answer(&report::explain(players, asked.line.unwrap_or_default())?)
        })
    }

    fn with_players(
        &self,
        asked: &Replay,
        play: impl FnOnce(Vec<Player>) -> Result<Answer, Refusal>,
    ) -> Result<Answer, Refusal> {
        if !(1..=2).contains(&asked.profiles.len()) {
            return Err(Failure::Input("a replay takes one profile or two".to_owned()).into());
        }
        let profiles = asked.profiles.iter().map(|(_, text)| self.parse(text));
        let profiles = profiles.collect::<Result<Vec<_>, _>>()?;
        let entries = self.shelf.entries()?;
        let entry = entries.iter().find(|entry| entry.name == asked.log);
        let entry = entry.ok_or_else(|| Failure::in_file(&asked.log, "is not among the logs"))?;
        let reader = profiles.iter().find(|it| it.uses_context());
        let log = self.shelf.read(entry, reader.unwrap_or(&profiles[0]))?;

        let players = asked.profiles.iter().zip(&profiles);
        let players = players.map(|((name, _), profile)| Player::new(&log, name, profile));
        play(players.collect())
    }

    fn parse(&self, text: &str) -> Result<Profile, Failure> {
        Ok(self.parsed.of(text)?)
    }

    fn sum_up(&self, asked: SumUp) -> Result<Answer, Refusal> {
        let profile = self.parse(&asked.text)?;
        let mut tally = Tally::new(&profile);
        for entry in self.shelf.entries()? {
            let log = self.shelf.read(&entry, &profile);
            if let Err(failure) = log.and_then(|log| tally.add(&log)) {
                tally.leave_out(&failure);
            }
        }
        answer(&tally.summary()?)
    }

    /// A text with a fault is never saved, since a running game may pick the file up.
    fn save(&self, asked: Save) -> Result<Answer, Refusal> {
        let file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let profile = Profile::parse(&asked.text)
            .map_err(|fault| Failure::in_file(&file.name(), format!("not saved: {fault}")))?;
        let saving = file.save(&profile, asked.replaces.as_deref())?;
        answer(&json!({ "is_saved": matches!(saving, Saving::Done) }))
    }
}

fn asked<T: DeserializeOwned>(call: &Call) -> Result<T, Refusal> {
    serde_json::from_slice(call.body)
        .map_err(|error| Refusal(StatusCode::BAD_REQUEST, error.to_string()))
}

fn answer(value: &impl Serialize) -> Result<Answer, Refusal> {
    serde_json::to_string(value)
        .map(Answer::Json)
        .map_err(|error| Refusal(StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))
}
