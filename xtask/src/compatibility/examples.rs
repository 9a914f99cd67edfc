//! The released examples, built as they were and run on today's library.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::cargo::HostBuild;
use crate::dotnet::{self, Runtime};
use crate::files::{self, repo};
use crate::package::archive;
use crate::process::{self, CommandExt};
use crate::test::native::programs;
use crate::tools::{CC, CXX};

/// Committed, so that a checkout without its history can be checked.
const ARCHIVE: &str = "compat/examples.tar.gz";
const TOP: &str = "released";

const HEADERS: &str = "ffi/include";
const C_EXAMPLES: &str = "ffi/examples";
const RUST_EXAMPLES: &str = "core/examples";
const CSHARP_PROJECTS: &str = "bindings-csharp/Dotnet~";

pub(super) fn record() -> Result<()> {
    let mut kept = files::all(&repo(HEADERS))?;
    kept.extend(files::all(&repo(RUST_EXAMPLES))?);
    for extension in ["c", "cpp"] {
        kept.extend(programs(&repo(C_EXAMPLES), extension)?);
    }
    for example in csharp_examples(files::root())? {
        kept.extend(files::sources(&example, ".cs")?);
    }
    let folder = files::scratch(TOP)?;
    for file in kept {
        files::copy(&file, &folder.join(files::relative(&file, files::root())))?;
    }
    archive::write(&folder, TOP, &repo(ARCHIVE))?;
    println!("wrote {ARCHIVE}");
    Ok(())
}

pub(super) fn run_c_and_cpp() -> Result<()> {
    let (release, host) = (unpack()?, HostBuild::for_tests()?);
    let program = release.join("program").with_extension(EXE_EXTENSION);
    for (compiler, standard, extension) in [(CC, "-std=c99", "c"), (CXX, "-std=c++17", "cpp")] {
        for source in programs(&release.join(C_EXAMPLES), extension)? {
            compiler
                .command()?
                .args([standard, "-I"])
                .args([&release.join(HEADERS), &source, &host.library()])
                .args(["-lm", "-o"])
                .arg(&program)
                .run()?;
            run(process::command(&program), &source, &host)?;
        }
    }
    Ok(())
}

pub(super) fn run_rust() -> Result<()> {
    let (release, host) = (unpack()?, HostBuild::for_tests()?);
    let program = release.join("program").with_extension(EXE_EXTENSION);
    let library = host.folder.join("libthymos_core.rlib");
    for source in programs(&release.join(RUST_EXAMPLES), "rs")? {
        process::command("rustc")
            .args(["--edition=2024", "--cap-lints=allow", "--extern"])
            .arg(format!("thymos_core={}", library.display()))
            .arg("-L")
            .args([&host.folder.join("deps"), &source])
            .arg("-o")
            .arg(&program)
            .run()?;
        run(process::command(&program), &source, &host)?;
    }
    Ok(())
}

/// Needs today's `Thymos.dll` to have been built.
pub(super) fn run_csharp() -> Result<()> {
    let (release, host) = (unpack()?, HostBuild::for_tests()?);
    // The examples read Rust's data files, from beside themselves or as resources.
    let folder = release.join(RUST_EXAMPLES);
    let data = files::sources(&folder, ".toml")?;
    files::copy_into(&dotnet::assembly("Thymos"), &folder)?;
    for example in csharp_examples(&release)? {
        dotnet::csc()?
            .current_dir(&folder)
            .args(["-nullable", "-reference:Thymos.dll", "-out:Example.exe"])
            .args(data.iter().map(|it| format!("-resource:{}", it.display())))
            .args(files::sources(&example, ".cs")?)
            .read()?;
        let program = Runtime::Mono.command(&folder.join("Example.exe"))?;
        run(program, &example, &host)?;
    }
    Ok(())
}

fn unpack() -> Result<PathBuf> {
    let folder = files::scratch(TOP)?;
    archive::unpack(&repo(ARCHIVE), &folder)?;
    Ok(folder.join(TOP))
}

fn csharp_examples(root: &Path) -> Result<Vec<PathBuf>> {
    let sources = files::sources(&root.join(CSHARP_PROJECTS), "Program.cs")?;
    let mut folders: Vec<_> = sources.iter().map(|it| it.with_file_name("")).collect();
    folders.retain(|folder| folder.extension().is_some_and(|it| it == "Example"));
    ensure!(!folders.is_empty(), "{} has no examples", root.display());
    Ok(folders)
}

fn run(mut program: Command, source: &Path, host: &HostBuild) -> Result<()> {
    let name = source.file_name().unwrap_or_default().display();
    let output = host.expose_to(&mut program).read()?;
    ensure!(!output.is_empty(), "the released {name} printed nothing");
    println!("ran the released {name}");
    Ok(())
}
