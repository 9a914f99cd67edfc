//! Builds with the Rust toolchain that started this program.

use std::env;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::files;
use crate::process::{self, CommandExt};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Profile {
    Debug,
    Release,
    /// Linked as a release is, and not optimised.
    Draft,
}

impl Profile {
    pub(crate) fn flag(self) -> &'static str {
        match self {
            Self::Debug => "--profile=dev",
            Self::Release => "--profile=release",
            Self::Draft => "--profile=draft",
        }
    }

    pub(crate) fn folder(self) -> &'static str {
        match self {
            Self::Debug => "debug",
            Self::Release => "release",
            Self::Draft => "draft",
        }
    }
}

/// `cargo`, writing to the checkout's `target`, where the C and C# builds look.
pub(crate) fn command() -> Command {
    let mut cargo = process::command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.env("CARGO_TARGET_DIR", files::repo("target"));
    cargo
}

/// The native library and the `thymos` command, built for this machine.
pub(crate) struct HostBuild {
    pub(crate) folder: PathBuf,
}

impl HostBuild {
    pub(crate) fn new(profile: Profile) -> Result<Self> {
        Self::of(profile, &[])
    }

    pub(crate) fn library_only(profile: Profile) -> Result<Self> {
        Self::of(profile, &["--package=thymos-ffi"])
    }

    /// From what `cargo test` has compiled, whose core is optimised a little. Naming the tests
    /// gives the dependencies the same features, so none is compiled again.
    pub(crate) fn for_tests() -> Result<Self> {
        command()
            .args(["build", "--quiet", "--profile=test", "--workspace"])
            .args(["--lib", "--tests", "--bin=thymos"])
            .run()?;
        let folder = files::repo("target").join(Profile::Debug.folder());
        Ok(Self { folder })
    }

    fn of(profile: Profile, packages: &[&str]) -> Result<Self> {
        command()
            .args(["build", profile.flag()])
            .args(packages)
            .run()?;
        let folder = files::repo("target").join(profile.folder());
        Ok(Self { folder })
    }

    pub(crate) fn library(&self) -> PathBuf {
        let name = format!("{DLL_PREFIX}thymos_native{DLL_SUFFIX}");
        self.folder.join(name)
    }

    /// Lets a test program find the library and the command.
    pub(crate) fn expose_to<'a>(&self, program: &'a mut Command) -> &'a mut Command {
        program.library_path(&self.folder).env(
            "THYMOS_CLI",
            self.folder.join(format!("thymos{EXE_SUFFIX}")),
        )
    }
}
