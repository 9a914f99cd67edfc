//! The raylib sandbox. raylib's source comes from the crate that carries it, which is never built.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::cargo;
use crate::files::{self, repo};
use crate::process::{self, CommandExt};
use crate::test::native::WARNINGS;
use crate::tools::{self, CC, CMAKE, CXX, X11_HEADERS};

const SANDBOX: &str = "ffi/examples/sandbox";

/// A package of its own keeps raylib out of the workspace's lock file.
const FETCHER: &str = r#"
package = { name = "fetcher", edition = "2024" }
lib = { path = "unused.rs" }
dependencies = { raylib-sys = { version = "=6.0.0", default-features = false } }
workspace = {}
"#;

/// Compiles the sandbox's own code, which needs neither a display nor a build of raylib.
pub(crate) fn check() -> Result<()> {
    CXX.command()?
        .args(WARNINGS)
        .args(["-std=c++17", "-fsyntax-only", "-Iffi/include", "-isystem"])
        .arg(raylib_source()?.join("src"))
        .arg(repo(SANDBOX).join("main.cpp"))
        .run()
}

pub(crate) fn build_and_run() -> Result<()> {
    tools::require(&[&CMAKE])?;
    // Elsewhere CMake finds the compiler, which may be Visual Studio's, and the window system.
    if cfg!(target_os = "linux") {
        tools::require(&[&CC, &CXX, &X11_HEADERS])?;
    }
    let build = repo("target/demo");
    process::stage("build the sandbox", || {
        CMAKE
            .command()?
            .args(["-S", SANDBOX, "-DCMAKE_BUILD_TYPE=Release"])
            .arg(format!("-DRAYLIB_SOURCE={}", raylib_source()?.display()))
            .arg("-B")
            .arg(&build)
            .read()?;
        CMAKE
            .command()?
            .arg("--build")
            .arg(&build)
            .args(["--config", "Release", "--parallel"])
            .run()
    })?;
    process::command(build.join("sandbox").with_extension(EXE_EXTENSION)).run()
}

pub(crate) fn raylib_source() -> Result<PathBuf> {
    let manifest = repo("target/xtask/raylib/Cargo.toml");
    files::write(&manifest, FETCHER)?;
    let metadata = cargo::command()
        .args(["metadata", "--format-version=1", "--manifest-path"])
        .arg(manifest)
        .read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let carrier = packages
        .find(|package| package["name"] == "raylib-sys")
        .and_then(|package| package["manifest_path"].as_str())
        .context("cargo did not fetch raylib-sys")?;
    Ok(Path::new(carrier).with_file_name("raylib"))
}
