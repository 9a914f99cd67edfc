//! Runs the built command in a folder of its own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const MATCH: &str = include_str!("../../assets/match.csv");

/// A profile with a belief of its own.
pub(crate) const TAUNTED: &str = "extends = \"default\"\n\
    [beliefs.taunt]\n\
    cause = \"opponent\"\n\
    emotions = { anger = 0.3 }\n";

pub(crate) struct Folder(TempDir);

pub(crate) struct Run {
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) errors: String,
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are split at spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_thymos"));
        command.args(arguments.split_whitespace());
        command.current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Run {
        let output = self.command(arguments).output().unwrap();
        Run {
            code: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// A folder with the files of `cli/scenes`.
pub(crate) fn scenes() -> Folder {
    Folder::new()
        .with("village.toml", include_str!("../../scenes/village.toml"))
        .with("murder.toml", include_str!("../../scenes/murder.toml"))
        .with("squad.toml", include_str!("../../scenes/squad.toml"))
        .with("rout.toml", include_str!("../../scenes/rout.toml"))
}

pub(crate) fn thymos(arguments: &str) -> Run {
    Folder::new().run(arguments)
}

/// `fight --json` on a log.
pub(crate) fn play(log: impl AsRef<[u8]>, flags: &str) -> Run {
    let folder = Folder::new().with("log.csv", log);
    folder.run(&format!("fight log.csv --json {flags}"))
}

/// `rows` are separated by spaces.
pub(crate) fn log(header: &str, rows: &str) -> String {
    format!("{header}\n{}\n", rows.replace(' ', "\n"))
}

/// `fight` on such a log.
pub(crate) fn account(header: &str, rows: &str, flags: &str) -> Run {
    let folder = Folder::new().with("log.csv", log(header, rows));
    folder.run(&format!("fight log.csv {flags}"))
}

impl Run {
    #[track_caller]
    pub(crate) fn succeeded(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.out, self.errors);
        self.out
    }

    #[track_caller]
    pub(crate) fn rows(self) -> Vec<Value> {
        let out = self.succeeded();
        let rows = out.lines().map(|line| serde_json::from_str(line).unwrap());
        rows.collect()
    }

    /// How each round of an account ended, as in "won by KO, drawn".
    #[track_caller]
    pub(crate) fn endings(self) -> String {
        let out = self.succeeded();
        let headings = out.lines().filter_map(|line| line.strip_prefix("Round "));
        let endings: Vec<_> = headings.filter_map(|it| it.split(": ").nth(1)).collect();
        endings.join(", ")
    }

    /// Bad input ends with status 2, a message that holds `parts`, and no partial output.
    #[track_caller]
    pub(crate) fn refused(self, parts: &[&str]) {
        assert_eq!(
            (self.code, self.out.as_str()),
            (Some(2), ""),
            "{}",
            self.errors
        );
        for part in parts {
            assert!(self.errors.contains(part), "no {part:?} in {}", self.errors);
        }
    }
}

pub(crate) fn felt(row: &Value, emotion: &str) -> f64 {
    row["emotions"][emotion].as_f64().unwrap()
}

pub(crate) fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}
