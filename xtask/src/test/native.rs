//! The C and C++ tests and examples. Each file is a program that exits with 0.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use goblin::Object;
use goblin::mach::Mach;

use crate::cargo::{HostBuild, Profile};
use crate::compatibility::abi;
use crate::files::{self, repo};
use crate::process::{self, CommandExt};
use crate::tools::{CC, CXX, Tool, VALGRIND};

/// macOS has no Valgrind and uses AddressSanitizer.
pub(super) const USES_VALGRIND: bool = cfg!(target_os = "linux");

pub(crate) const WARNINGS: [&str; 4] = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"];

pub(super) fn test_c() -> Result<()> {
    build_and_run(&CC, &["-std=c99"], "c")?;
    // The benchmarks only have to compile here.
    crate::bench::compile(&HostBuild::new(Profile::Debug)?).map(drop)
}

pub(super) fn test_cpp() -> Result<()> {
    let programs = build_and_run(&CXX, &["-std=c++17", "-fno-exceptions", "-fno-rtti"], "cpp")?;
    // The wrappers are inline, so a program imports only the functions of those that it calls.
    let mut unreached = abi::declared_functions();
    for program in programs {
        let imports = imports(&files::read_bytes(&program)?)?;
        unreached.retain(|name| !imports.contains(name));
    }
    ensure!(
        unreached.is_empty(),
        "no C++ test calls the wrapper of {}",
        unreached.join(", ")
    );
    Ok(())
}

fn imports(program: &[u8]) -> Result<Vec<String>> {
    Ok(match Object::parse(program)? {
        Object::Elf(elf) => elf
            .dynstrtab
            .to_vec()?
            .into_iter()
            .map(String::from)
            .collect(),
        Object::PE(pe) => pe.imports.iter().map(|it| it.name.to_string()).collect(),
        Object::Mach(Mach::Binary(mach)) => {
            let names = mach.symbols().flatten().map(|(name, _)| name);
            names
                .map(|name| name.trim_start_matches('_').to_owned())
                .collect()
        }
        _ => bail!("the compiler wrote no program"),
    })
}

/// Returns the compiled programs.
fn build_and_run(compiler: &Tool, flags: &[&str], extension: &str) -> Result<Vec<PathBuf>> {
    let mut built = Vec::new();
    // Not the tests' build: in optimised Rust, Valgrind takes an empty `Option` for a fault.
    let host = HostBuild::new(Profile::Debug)?;
    let output = files::scratch(extension)?;
    for folder in [repo("ffi/tests").join(extension), repo("ffi/examples")] {
        for source in programs(&folder, extension)? {
            let program = output
                .join(files::stem(&source))
                .with_extension(EXE_EXTENSION);
            let mut compile = compiler.command()?;
            compile
                .args(flags)
                .args(WARNINGS)
                .args(["-g", "-Iffi/include"]);
            if cfg!(target_os = "macos") {
                compile.arg("-fsanitize=address");
            }
            compile.arg(&source).arg(host.library());
            compile
                .args(["-lm", "-pthread", "-o"])
                .arg(&program)
                .run()?;
            run_checked(&program, &host)?;
            println!("ran {}", files::relative(&source, files::root()));
            built.push(program);
        }
    }
    Ok(built)
}

/// The programs directly in `folder`. Its subfolders hold what they share, and demos.
pub(crate) fn programs(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut sources = files::sources(folder, &format!(".{extension}"))?;
    sources.retain(|source| source.parent() == Some(folder));
    ensure!(!sources.is_empty(), "no programs in {}", folder.display());
    Ok(sources)
}

fn run_checked(program: &Path, host: &HostBuild) -> Result<()> {
    host.expose_to(&mut process::command(program)).read()?;
    if USES_VALGRIND {
        host.expose_to(&mut VALGRIND.command()?)
            .args(["--quiet", "--leak-check=full", "--error-exitcode=99"])
            .arg("--errors-for-leak-kinds=definite,indirect")
            .arg(program)
            .read()?;
    }
    Ok(())
}
