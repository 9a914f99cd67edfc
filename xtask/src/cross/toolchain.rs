//! The programs and sources of the pinned toolchains.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{self, CommandExt};
use crate::tools::{CROSS_RUST, ZIGBUILD};

/// One of the LLVM programs that come with the cross toolchain, such as `llvm-nm`.
pub(crate) fn llvm(program: &str) -> Result<Command> {
    let folder = rust_prefix()?.join("lib/rustlib/x86_64-unknown-linux-gnu/bin");
    Ok(process::command(folder.join(program)))
}

/// Zig, which compiles C for any platform.
pub(crate) fn zig() -> Result<Command> {
    Ok(process::command(zig_folder()?.join("zig")))
}

/// Holds the program, and under `lib` the headers and runtimes of every platform.
pub(crate) fn zig_folder() -> Result<PathBuf> {
    let folder = process::command(ZIGBUILD.path()?.with_file_name("python"))
        .args(["-c", "import ziglang; print(ziglang.__path__[0])"])
        .read()?;
    Ok(folder.trim().into())
}

/// The source of LLVM's unwinder, as Rust ships it.
pub(crate) fn unwinder_folder() -> Result<PathBuf> {
    Ok(rust_prefix()?.join("lib/rustlib/src/rust/src/llvm-project/libunwind"))
}

pub(super) fn rust_prefix() -> Result<PathBuf> {
    let cargo = CROSS_RUST.path()?;
    let prefix = cargo.ancestors().nth(2);
    Ok(prefix.context("cargo is in a bin folder")?.to_owned())
}
