//! The sample's fight in a window: its C#, on raylib built as a shared library.

use std::path::Path;

use anyhow::Result;

use crate::cargo::{HostBuild, Profile};
use crate::demo;
use crate::dotnet::{self, Runtime};
use crate::files::repo;
use crate::process::{self, CommandExt};
use crate::tools::{self, CC, CMAKE, CXX, DOTNET, X11_HEADERS};

pub(crate) fn build_and_run(args: &[String]) -> Result<()> {
    tools::require(&[&CMAKE, &DOTNET])?;
    // Elsewhere CMake finds the compiler, which may be Visual Studio's, and the window system.
    if cfg!(target_os = "linux") {
        tools::require(&[&CC, &CXX, &X11_HEADERS])?;
    }
    let host = HostBuild::library_only(Profile::Debug)?;
    let raylib = repo("target/play/lib");
    process::stage("build raylib", || build_raylib(&raylib))?;
    process::stage("build the fight", || {
        dotnet::build(&repo("unity-sample/Headless/Sparring"))
    })?;

    let mut game = Runtime::Dotnet.command(&dotnet::assembly("Sparring"))?;
    // Paths among the arguments are relative to where the user stands.
    game.arg("play")
        .args(args)
        .current_dir(std::env::current_dir()?);
    host.expose_to(&mut game).library_path(&raylib).run()
}

/// Unoptimised, it builds several times sooner, and the fight asks little of it.
fn build_raylib(into: &Path) -> Result<()> {
    let build = into.with_file_name("raylib");
    // An expression keeps Visual Studio and Xcode from adding a folder for the configuration.
    let outputs = ["LIBRARY", "RUNTIME"]
        .map(|kind| format!("-DCMAKE_{kind}_OUTPUT_DIRECTORY=$<1:{}>", into.display()));
    CMAKE
        .command()?
        .arg("-S")
        .arg(demo::raylib_source()?)
        .arg("-B")
        .arg(&build)
        .args(["-DCMAKE_BUILD_TYPE=Debug", "-DBUILD_SHARED_LIBS=ON"])
        .arg("-DBUILD_EXAMPLES=OFF")
        .args(outputs)
        .read()?;
    CMAKE
        .command()?
        .arg("--build")
        .arg(&build)
        .args(["--config", "Debug", "--parallel"])
        .read()?;
    Ok(())
}
