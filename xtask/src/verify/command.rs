//! The `thymos` command, as a designer downloads it and as a Rust user installs it.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::machine::Machine;
use super::{Outside, agree};
use crate::package::Download;
use crate::platform::Platform;
use crate::process::CommandExt;
use crate::{cargo, files};

pub(super) fn downloaded(outside: &Outside) -> Result<()> {
    let platforms = [Platform::LinuxX64, Platform::LinuxArm64, Platform::Windows];
    let runs: Result<Vec<_>> = platforms
        .iter()
        .map(|&platform| play_download(outside, platform))
        .collect();
    agree(&runs?)
}

pub(super) fn installed(outside: &Outside) -> Result<()> {
    let (url, commit) = super::repository()?;
    outside
        .start(cargo::command())
        .env_remove("CARGO_TARGET_DIR")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .args([
            "install",
            "--locked",
            "--debug",
            "--git",
            &url,
            "--rev",
            &commit,
            "thymos-cli",
        ])
        .arg("--root")
        .arg(outside.path("cargo"))
        .read()?;
    let output = play(
        outside,
        Platform::LinuxX64,
        &outside.path("cargo/bin/thymos"),
    )?;
    agree(&[
        play_download(outside, Platform::LinuxX64)?,
        ("the installed thymos".to_owned(), output),
    ])
}

fn play_download(outside: &Outside, platform: Platform) -> Result<(String, String)> {
    let name = platform
        .command()
        .context("only desktops have the command")?;
    let program = outside.unpack(Download::Command(platform))?.join(name);
    Ok((
        format!("{name} for {}", platform.name()),
        play(outside, platform, &program)?,
    ))
}

/// Returns every row of the built-in match, then its report.
fn play(outside: &Outside, platform: Platform, program: &Path) -> Result<String> {
    let machine = Machine::start(platform, outside)?;
    let rows = machine
        .command(program, None)?
        .args(["fight", "--json"])
        .read()?;
    ensure!(
        rows.contains("\"aggressiveness\""),
        "the match has no options"
    );
    machine
        .command(program, None)?
        .args(["fight", "--report", "report.html"])
        .read()?;
    let report = files::read(&outside.path("report.html"))?;
    std::fs::remove_file(outside.path("report.html"))?;
    ensure!(report.contains("</html>"), "the report is not a whole page");
    Ok(rows + &report)
}
