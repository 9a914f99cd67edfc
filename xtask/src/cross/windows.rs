//! Windows' import libraries, and the DLLs that MinGW's x86-64 linker cannot make.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::toolchain::{llvm, zig};
use crate::compatibility::abi;
use crate::files;
use crate::platform::Platform;
use crate::process::CommandExt;

/// The processor's name for Zig, and for Microsoft's linker.
fn processor(platform: Platform) -> (&'static str, &'static str) {
    match platform {
        Platform::WindowsX86 => ("x86", "x86"),
        Platform::WindowsArm64 => ("aarch64", "arm64"),
        _ => ("x86_64", "x64"),
    }
}

/// Makes the DLL `output` of Rust's static library.
pub(super) fn link(platform: Platform, archive: &Path, output: &Path) -> Result<()> {
    zig()?
        .args(["cc", "-shared", "-s", "-O2", "-target"])
        .arg(format!("{}-windows-gnu", processor(platform).0))
        .args([&definition()?, archive])
        .args(["-lunwind", "-lws2_32", "-luserenv", "-lntdll", "-ldbghelp"])
        .arg("-o")
        .arg(output)
        .run()
}

/// In Microsoft's own format, which MinGW's is not.
pub(crate) fn write_import_library(platform: Platform, path: &Path) -> Result<()> {
    llvm("rust-lld")?
        .args(["-flavor", "link"])
        .arg(format!("/machine:{}", processor(platform).1))
        .arg(format!("/def:{}", definition()?.display()))
        .arg(format!("/out:{}", path.display()))
        .run()
}

fn definition() -> Result<PathBuf> {
    let functions = abi::declared_functions().join("\n");
    let path = files::scratch("import")?.join("thymos_native.def");
    files::write(
        &path,
        format!("LIBRARY thymos_native.dll\nEXPORTS\n{functions}\n"),
    )?;
    Ok(path)
}
