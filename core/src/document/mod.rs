//! The TOML style that profiles, casts and knowledge files share. Every value knows its line,
//! and a misspelt key is answered with the nearest valid one.

mod decays;
mod node;
mod syntax;
#[cfg(test)]
mod tests;
mod tree;

use crate::error::{Result, ensure};
use crate::limits::MAX_FILE_BYTES;

pub(crate) use decays::GENERAL_DECAY_KEYS;
pub(crate) use node::Node;

/// The newest file format that this build reads. A file without `version` has version 1.
const VERSION: f64 = 1.0;

pub(crate) fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Parses a file and checks its size and `version`, a key that the caller must allow.
pub(crate) fn parse(text: &str) -> Result<Node> {
    ensure!(
        text.len() <= MAX_FILE_BYTES,
        LimitExceeded,
        "a file of {} bytes is beyond the limit of {MAX_FILE_BYTES}",
        text.len()
    );
    let root = syntax::read(without_bom(text))?;
    if let Some(node) = root.get("version") {
        let version = node.number(1.0..=1e9)?;
        if version > VERSION {
            return Err(node.refuse(format_args!(
                "the file has format version {version}, and this Thymos reads up to {VERSION}: it needs a newer Thymos"
            )));
        }
    }
    Ok(root)
}

/// Checks TOML text against the limits of Thymos's own files, for the `thymos` command's scripts.
#[doc(hidden)]
pub fn check_toml(text: &str) -> Result<()> {
    parse(text).map(drop)
}
