//! The one file that the studio writes. Other programs may write it too, and a game reads it.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use thymos_core::Profile;
use thymos_core::limits::MAX_FILE_BYTES;

use crate::failure::Failure;
use crate::profiles;
use crate::replacement::Replacement;
use crate::text::{self, InvalidBytes};

pub(super) struct ProfileFile {
    path: PathBuf,
    /// What the page starts from while there is no file.
    pub(super) first_text: String,
}

pub(super) enum Saving {
    Done,
    /// The file is not as the page last saw it, and was left alone.
    ChangedElsewhere,
}

impl ProfileFile {
    /// A built-in profile is tuned in a new file, which lies with the first of `logs`.
    pub(super) fn open(name_or_file: &Path, logs: &[PathBuf]) -> Result<(Self, Profile), Failure> {
        let profile = profiles::load(name_or_file)?;
        let file = match Profile::built_in_names().find(|&name| name_or_file.as_os_str() == name) {
            Some(name) => Self {
                path: unused_path(logs.first(), name),
                first_text: format!(
                    "# What differs from {name}.\n# `thymos profile {name}` prints the rest.\n\n\
                     version = 1\nextends = \"{name}\"\n"
                ),
            },
            None if name_or_file.is_file() => Self {
                path: name_or_file.to_owned(),
                first_text: profile.text().to_owned(),
            },
            None => {
                let name = text::file_name(name_or_file);
                return Err(Failure::in_file(&name, "is not a file that can be saved"));
            }
        };
        Ok((file, profile))
    }

    pub(super) fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// The text as a browser holds it, or `None` if there is no file.
    pub(super) fn read(&self) -> Result<Option<String>, Failure> {
        let decode = |bytes| text::decode(&self.name(), bytes, InvalidBytes::Refuse);
        self.bytes()?.map(decode).transpose()
    }

    fn bytes(&self) -> Result<Option<Vec<u8>>, Failure> {
        let read = || text::read(&self.path, MAX_FILE_BYTES as u64);
        self.path.exists().then(read).transpose()
    }

    /// Writes `profile`, if the file still holds the text that it `replaces`.
    pub(super) fn save(
        &self,
        profile: &Profile,
        replaces: Option<&str>,
    ) -> Result<Saving, Failure> {
        let unwritable =
            |error| Failure::in_file(&self.name(), format!("cannot be saved: {error}"));
        let old = self.bytes()?;
        if old.is_some() {
            check_writable(&self.path).map_err(unwritable)?;
        }
        let content = in_manner_of(&old.unwrap_or_default(), profile.text());
        let new = Replacement::prepare(&self.path, content.as_bytes()).map_err(unwritable)?;
        // Looked at after the slow part, so that no edit falls between the look and the swap.
        if self.read()?.as_deref() != replaces {
            return Ok(Saving::ChangedElsewhere);
        }
        new.commit().map_err(unwritable)?;
        Ok(Saving::Done)
    }
}

fn unused_path(log: Option<&PathBuf>, base: &str) -> PathBuf {
    let folder = match log {
        Some(folder) if folder.is_dir() => folder,
        log => log.and_then(|it| it.parent()).unwrap_or(Path::new("")),
    };
    let numbers = std::iter::once(String::new()).chain((2u64..).map(|it| format!("-{it}")));
    numbers
        .map(|number| folder.join(format!("my-{base}{number}.thymos")))
        .find(|path| path.symlink_metadata().is_err())
        .expect("a folder holds fewer files than there are numbers")
}

/// A swap asks only the folder's leave, so it would pass over a file that version control locked.
fn check_writable(path: &Path) -> io::Result<()> {
    if fs::metadata(path)?.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    OpenOptions::new().write(true).open(path).map(drop)
}

/// Keeps the old file's line ends and UTF-8 mark, so that a diff shows only the edit.
fn in_manner_of(old: &[u8], text: &str) -> String {
    const MARK: &str = "\u{FEFF}";
    let mark = if old.starts_with(MARK.as_bytes()) {
        MARK
    } else {
        ""
    };
    let line_end = if old.contains(&b'\r') { "\r\n" } else { "\n" };
    let lines = text.trim_start_matches(MARK).replace("\r\n", "\n");
    format!("{mark}{}", lines.replace('\n', line_end))
}
