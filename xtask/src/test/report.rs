//! The HTML report's own npm tests: `tsc`, then a real browser.

use anyhow::Result;

use crate::cargo::HostBuild;
use crate::files::repo;
use crate::process::CommandExt;
use crate::tools::{CHROMIUM, NPM};

pub(super) fn test() -> Result<()> {
    let host = HostBuild::for_tests()?;
    let package = repo("cli/report");
    NPM.command()?
        .args(["ci", "--no-audit", "--no-fund"])
        .current_dir(&package)
        .run()?;
    // The benchmarks' one script borrows this package's compiler.
    NPM.command()?
        .args(["exec", "--no", "--", "tsc", "--project"])
        .arg(repo("benches/compare"))
        .current_dir(&package)
        .run()?;
    host.expose_to(&mut NPM.command()?)
        .arg("test")
        .env("CHROMIUM", CHROMIUM.path()?)
        .current_dir(&package)
        .run()
}
