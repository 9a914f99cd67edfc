//! Why a command failed, and how users' text is shown in messages.

use std::fmt::{self, Display};
use std::io::{self, Write};

#[derive(Debug)]
pub enum Failure {
    /// A file or an argument was refused.
    Input(String),
    /// A replay after a rollback differed from the plain run.
    Desync(String),
    /// `check` found mismatches, and has printed them.
    CasesFailed,
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    pub fn in_file(file: &str, cause: impl Display) -> Self {
        Self::Input(format!("{file}: {cause}"))
    }

    pub fn at_line(file: &str, line: u32, cause: impl Display) -> Self {
        Self::Input(format!("{file}: line {line}: {cause}"))
    }

    /// 1 when a comparison failed, 2 when the work could not be done.
    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Desync(_) | Self::CasesFailed => 1,
            Self::Input(_) | Self::Output(_) => 2,
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(message) | Self::Desync(message) => f.write_str(&printable(message)),
            Self::CasesFailed => f.write_str("some cases failed"),
            Self::Output(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<thymos_core::Error> for Failure {
    fn from(error: thymos_core::Error) -> Self {
        Self::Input(error.to_string())
    }
}

/// Tells the user of something doubtful that does not stop the command.
pub(crate) fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "warning: {}", printable(message));
}

/// Tells the user how their input was read, where that is not plain from the output.
pub(crate) fn note(message: &str) {
    let _ = writeln!(io::stderr(), "note: {}", printable(message));
}

/// Spells out control characters, so that a name cannot drive the terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A user's text in quotes, cut to a length that suits a message.
pub(crate) fn quoted(text: &str) -> String {
    const MAX_CHARACTERS: usize = 60;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("\"{}...\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
