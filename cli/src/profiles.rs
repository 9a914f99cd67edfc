//! `thymos profile`, and the `NAME|FILE` arguments of the other commands.

use std::io::Write;
use std::path::Path;

use thymos_core::Profile;
use thymos_core::limits::MAX_FILE_BYTES;

use crate::failure::Failure;
use crate::text::{self, InvalidBytes};

pub fn run(name: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    if let Some(name) = name {
        out.write_all(load(name)?.text().as_bytes())?;
        return Ok(());
    }
    for name in Profile::built_in_names() {
        writeln!(out, "{name:<9} {}", summary(&Profile::built_in(name)?))?;
    }
    Ok(())
}

/// A built-in name wins over a file of that name, which `./name` still reaches.
pub(crate) fn load(path: &Path) -> Result<Profile, Failure> {
    let name_or_file = path.to_string_lossy();
    let unknown_name = match Profile::built_in(&name_or_file) {
        Ok(profile) => return Ok(profile),
        Err(error) => error,
    };
    if !path.exists() && !name_or_file.contains(['.', '/', '\\']) {
        return Err(unknown_name.into());
    }
    parse(&name_or_file, text::read(path, MAX_FILE_BYTES as u64)?)
}

pub fn parse(file: &str, bytes: Vec<u8>) -> Result<Profile, Failure> {
    let text = text::decode(file, bytes, InvalidBytes::Refuse)?;
    Profile::parse(&text).map_err(|error| Failure::in_file(file, error))
}

/// The first sentence of the comment that opens a profile.
fn summary(profile: &Profile) -> String {
    let lines = profile.text().lines();
    let comment: Vec<&str> = lines.map_while(|line| line.strip_prefix("# ")).collect();
    let comment = comment.join(" ");
    let sentence = comment.split_inclusive(". ").next();
    sentence.unwrap_or_default().trim().to_owned()
}
