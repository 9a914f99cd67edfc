//! `cargo xtask test`: everything that can be checked on this machine without cross tools.

mod csharp;
mod docs;
pub(crate) mod native;
mod report;
mod rust;

use anyhow::Result;
use clap::ValueEnum;

use crate::compatibility::abi;
use crate::tools::{CC, CHROMIUM, CXX, DOTNET, MONO, NODE, NPM, Tool, VALGRIND};
use crate::{bindings, steps};

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Step {
    /// rustfmt, clippy and rustdoc
    Lint,
    /// The generated header and C# imports are current
    Bindings,
    /// The C ABI differs from its baseline only by additions
    Abi,
    /// The manual's links resolve and its excerpts match their sources
    Docs,
    /// Rust tests, doctests and examples
    Rust,
    /// C tests, under a memory checker, and examples
    C,
    /// C++ tests and examples
    Cpp,
    /// C# tests and examples, on Mono and on .NET
    Csharp,
    /// dotnet format
    CsharpFormat,
    /// The C# wrapper with no JIT, as under IL2CPP
    Aot,
    /// The HTML report's types, and its test in Chromium
    Report,
}

impl steps::Step for Step {
    const TASK: &str = "test";

    fn tools(self) -> &'static [&'static Tool] {
        match self {
            Self::Lint | Self::Bindings | Self::Abi | Self::Docs | Self::Rust => &[],
            Self::C if native::USES_VALGRIND => &[&CC, &VALGRIND],
            Self::C => &[&CC],
            Self::Cpp if native::USES_VALGRIND => &[&CXX, &VALGRIND],
            Self::Cpp => &[&CXX],
            Self::Csharp => &[&DOTNET, &MONO],
            Self::CsharpFormat => &[&DOTNET],
            Self::Aot => &[&DOTNET, &MONO, &CC],
            Self::Report => &[&NODE, &NPM, &CHROMIUM],
        }
    }

    fn run(self) -> Result<()> {
        match self {
            Self::Lint => rust::lint(),
            Self::Bindings => bindings::check(),
            Self::Abi => abi::check(),
            Self::Docs => docs::check(),
            Self::Rust => rust::test(),
            Self::C => native::test_c(),
            Self::Cpp => native::test_cpp(),
            Self::Csharp => csharp::test(),
            Self::CsharpFormat => csharp::check_format(),
            Self::Aot => csharp::test_without_jit(),
            Self::Report => report::test(),
        }
    }
}
