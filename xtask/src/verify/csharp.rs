//! The C# example, built from nothing but a package.

use std::path::Path;

use anyhow::Result;

use super::{Outside, agree};
use crate::dotnet::{self, Runtime};
use crate::files::{self, repo};
use crate::package::{Download, upm};
use crate::platform::Platform;
use crate::process::CommandExt;
use crate::tools::GIT;

const EXAMPLE: &str = "bindings-csharp/Dotnet~/Thymos.Example";

pub(super) fn unity(outside: &Outside) -> Result<()> {
    let tarball = outside.unpack(Download::UnityTarball)?;
    let assets = outside.unpack(Download::UnityAssets)?;
    upm::new_repository(&outside.path("origin"))?;
    upm::commit(&tarball, &outside.path("origin"))?;
    outside
        .tool(&GIT)?
        .args(["clone", "--no-local", "--branch=upm", "origin", "clone"])
        .read()?;

    let mut runs = Vec::new();
    for (name, package) in [
        ("the .tgz", tarball),
        ("the zip", assets),
        ("the upm branch", outside.path("clone")),
    ] {
        runs.push((
            format!("the example from {name}"),
            run_on_mono(outside, &package)?,
        ));
    }
    agree(&runs)
}

pub(super) fn nuget(outside: &Outside) -> Result<()> {
    let project = outside.path("game");
    let settings = [
        repo("xtask/consumers/nuget/Game.csproj"),
        repo("global.json"),
    ];
    for file in files::sources(&repo(EXAMPLE), ".cs")?
        .iter()
        .chain(&settings)
    {
        files::copy_into(file, &project)?;
    }
    files::copy_into(&Download::Nuget.path(), &outside.path("feed"))?;
    outside
        .start(dotnet::sdk()?)
        .current_dir(&project)
        // The user's own cache may hold an earlier build of this version.
        .env("NUGET_PACKAGES", outside.path("packages"))
        .args(["build", "--output", "built", "--source"])
        .arg(outside.path("feed"))
        .read()?;
    let output = outside
        .start(Runtime::Dotnet.command(&project.join("built/Game.dll"))?)
        .read()?;
    agree(&[("the example from NuGet".to_owned(), output)])
}

/// Compiles the package's source as Unity does, into an assembly apart from the game's.
fn run_on_mono(outside: &Outside, package: &Path) -> Result<String> {
    let compile = |options: &[&str], folder: &Path| -> Result<String> {
        outside
            .start(dotnet::csc()?)
            .args(options)
            .args(files::sources(folder, ".cs")?)
            .read()
    };
    compile(
        &["-target:library", "-unsafe", "-out:Thymos.dll"],
        &package.join("Runtime/Core"),
    )?;
    compile(
        &["-nullable", "-reference:Thymos.dll", "-out:Game.exe"],
        &repo(EXAMPLE),
    )?;
    outside
        .start(Runtime::Mono.command(&outside.path("Game.exe"))?)
        .library_path(&package.join("Plugins").join(Platform::LinuxX64.name()))
        .read()
}
