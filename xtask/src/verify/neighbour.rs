//! Thymos shares a program with another static library that was written in Rust.

use std::path::Path;

use anyhow::{Context, Result};

use super::Outside;
use crate::files::repo;
use crate::process::{self, CommandExt};
use crate::tools::{CROSS_RUST, GCC};

/// Links `library` before and after the other, and runs each program.
pub(super) fn link_beside(outside: &Outside, library: &Path) -> Result<()> {
    let (other, program) = (outside.path("libneighbour.a"), outside.path("neighbour"));
    // The same Rust as the SDK's has the same names, and another has the same personality routine.
    let same = CROSS_RUST.path()?.with_file_name("rustc");
    for (rustc, lto) in [(&*same, "-Clto=fat"), (Path::new("rustc"), "-Clto=off")] {
        process::command(rustc)
            .args(["--edition=2024", "--crate-type=staticlib", lto])
            .args(["xtask/consumers/neighbour.rs", "-o"])
            .arg(&other)
            .read()?;
        for libraries in [[library, &other], [&other, library]] {
            outside
                .tool(&GCC)?
                .arg("-I")
                .args([repo("ffi/include"), repo("xtask/consumers/neighbour.c")])
                .args(libraries)
                .args(["-pthread", "-ldl", "-lm", "-o"])
                .arg(&program)
                .read()?;
            outside
                .start(process::command(&program))
                .library_path(library.parent().context("a file has a folder")?)
                .read()?;
        }
    }
    let name = library.file_name().unwrap_or_default().display();
    println!("{name} runs beside another Rust library");
    Ok(())
}
