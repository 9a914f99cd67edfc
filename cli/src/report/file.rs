//! Puts a report in place whole or not at all.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::Failure;
use crate::replacement::Replacement;

/// Every release's page has this title near its start.
const MARK: &str = "<title>Thymos match report</title>";
const MARK_IS_WITHIN_BYTES: u64 = 1024;

/// Guards against `--report match.tsv`, where the output's name was forgotten. An empty file, as
/// `mktemp` makes, has nothing to lose.
pub(crate) fn refuse_overwriting(path: &Path) -> Result<(), Failure> {
    if !path.is_file() {
        return Ok(());
    }
    let refused = |cause: String| Failure::in_file(&path.display().to_string(), cause);
    let mut start = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(MARK_IS_WITHIN_BYTES).read_to_end(&mut start))
        .map_err(|error| refused(format!("cannot be read, to see if it is a report: {error}")))?;
    let start = String::from_utf8_lossy(&start);
    let page = start.trim_start_matches('\u{FEFF}').to_ascii_lowercase();
    if start.is_empty() || page.starts_with("<!doctype html>") && start.contains(MARK) {
        return Ok(());
    }
    Err(refused(
        "is not a report, and --report would overwrite it; name a new .html file".into(),
    ))
}

pub(super) fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    // A pipe or a device must be written to, not replaced.
    if fs::metadata(path).is_ok_and(|it| !it.is_file()) {
        return fs::write(path, content);
    }
    Replacement::prepare(path, content)?.commit()
}
