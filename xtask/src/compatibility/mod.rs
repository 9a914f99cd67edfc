//! `cargo xtask released`: anything may be added to the last release, and nothing changed or removed.

pub(crate) mod abi;
mod baseline;
mod examples;
mod members;

use anyhow::Result;
use clap::ValueEnum;

use crate::steps;
use crate::tools::{CC, CROSS_RUST, CXX, DOTNET, MONO, Tool};

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Step {
    /// The C ABI holds, and the released C and C++ examples run with the released headers
    C,
    /// Rust's public members hold, and the released examples run
    Rust,
    /// C#'s public members hold, and the released examples run
    Csharp,
}

impl steps::Step for Step {
    const TASK: &str = "released";

    fn tools(self) -> &'static [&'static Tool] {
        match self {
            Self::C => &[&CC, &CXX],
            Self::Rust => &[&CROSS_RUST],
            Self::Csharp => &[&DOTNET, &MONO],
        }
    }

    fn run(self) -> Result<()> {
        match self {
            Self::C => abi::check().and_then(|()| examples::run_c_and_cpp()),
            Self::Rust => {
                members::RUST.check(&members::of_rust()?)?;
                examples::run_rust()
            }
            Self::Csharp => {
                members::CSHARP.check(&members::of_csharp()?)?;
                examples::run_csharp()
            }
        }
    }
}

/// Makes today's code the release that later code is held to.
pub(crate) fn record() -> Result<()> {
    abi::record()?;
    members::RUST.record(&members::of_rust()?)?;
    members::CSHARP.record(&members::of_csharp()?)?;
    examples::record()
}
