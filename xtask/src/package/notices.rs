//! The licences of the crates that are compiled into what we ship.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::files::{self, repo};
use crate::process::CommandExt;
use crate::{cargo, cross};

const HEADING: &str = "# Third-party notices\n\n\
    Thymos contains Rust's standard library (MIT OR Apache-2.0, copyright The Rust Project \
    Contributors) and code from the crates below.\n";

/// A page of Markdown for one of our crates.
pub(super) fn of(package: &str) -> Result<String> {
    let tree = cargo::command()
        .args([
            "tree",
            "--locked",
            "--target=all",
            "--edges=normal,no-proc-macro",
        ])
        .args(["--prefix=none", "--package", package])
        .read()?;
    let used: BTreeSet<_> = tree
        .lines()
        .map(|line| line.trim_end_matches(" (*)"))
        .collect();
    let metadata = cargo::command()
        .args(["metadata", "--locked", "--format-version=1"])
        .read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    // Many crates share one text.
    let mut users: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"]
        .as_array()
        .context("cargo listed no packages")?
    {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if used.contains(name.as_str()) {
            let text = licence(&Path::new(field("manifest_path")).with_file_name(""))?;
            let text = text.unwrap_or_else(|| format!("See {}", field("repository")));
            users
                .entry(text)
                .or_default()
                .push(format!("{name} ({})", field("license")));
        }
    }
    let mut page = HEADING.to_owned();
    for (text, names) in users {
        page += &section(&names.join(", "), &text);
    }
    Ok(page)
}

/// What the libraries that we link ourselves hold besides, to follow [`of`].
pub(super) fn of_runtimes() -> Result<String> {
    let mut page = String::new();
    for (title, licence) in [
        (
            "LLVM's libunwind (Apache-2.0 WITH LLVM-exception), for Android, 32-bit Windows and Windows on Arm",
            cross::unwinder_folder()?.join("LICENSE.TXT"),
        ),
        (
            "The MinGW-w64 runtime, for Windows",
            cross::zig_folder()?.join("lib/libc/mingw/COPYING"),
        ),
    ] {
        page += &section(title, &files::read(&licence)?);
    }
    Ok(page)
}

fn section(title: &str, licence: &str) -> String {
    format!("\n## {title}\n\n````text\n{}\n````\n", licence.trim())
}

/// An empty folder but for our licence and these notices.
pub(super) fn licensed_folder(name: &str, notices: &str) -> Result<PathBuf> {
    let folder = files::scratch(name)?;
    files::copy_into(&repo("LICENSE"), &folder)?;
    files::write(&folder.join("THIRD-PARTY-NOTICES.md"), notices)?;
    Ok(folder)
}

/// Where a crate offers a choice, we take MIT.
fn licence(folder: &Path) -> Result<Option<String>> {
    let mut candidates = files::all(folder)?;
    let name = |file: &Path| files::relative(file, folder).to_uppercase();
    candidates.retain(|file| {
        ["LICEN", "COPYING"]
            .iter()
            .any(|start| name(file).starts_with(start))
    });
    let chosen = candidates
        .iter()
        .min_by_key(|file| !name(file).contains("MIT"));
    chosen.map(|file| files::read(file)).transpose()
}
