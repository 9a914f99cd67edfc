//! Finds, builds and runs the C# projects.

mod compiler;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

pub(crate) use self::compiler::{csc, sdk, sdk_tool};
use crate::cargo::{HostBuild, Profile};
use crate::files::{self, repo};
use crate::process::CommandExt;
use crate::tools::{self, DOTNET, MONO};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Runtime {
    Mono,
    Dotnet,
}

impl Runtime {
    /// The command that runs a compiled program.
    pub(crate) fn command(self, program: &Path) -> Result<Command> {
        let mut command = match self {
            Self::Mono => MONO.command()?,
            Self::Dotnet => sdk()?,
        };
        command.arg(program);
        Ok(command)
    }
}

/// Every project of ours. Those that Unity generates in the root of its project are not.
pub(crate) fn projects() -> Result<Vec<PathBuf>> {
    let mut projects = files::sources(files::root(), ".csproj")?;
    projects.retain(|project| {
        project.parent() != Some(&repo("unity-sample")) && !project.starts_with(repo("xtask"))
    });
    Ok(projects)
}

/// Builds a project or a solution.
pub(crate) fn build(project: &Path) -> Result<()> {
    let server = compiler::Server::start()?;
    sdk_tool()?
        .arg("build")
        .arg(project)
        .args(["--configuration=Release", "--verbosity=quiet"])
        .args(["-maxCpuCount:1", "-p:UseSharedCompilation=true"])
        .arg(format!("-p:SharedCompilationId={}", server.name))
        .read()?;
    Ok(())
}

/// Where the build puts the project called `name`.
pub(crate) fn assembly(name: &str) -> PathBuf {
    repo(format!("target/dotnet/bin/{name}/release/{name}.dll"))
}

pub(crate) fn build_and_run(
    name: &str,
    runtime: Runtime,
    profile: Profile,
    args: &[String],
) -> Result<()> {
    let projects = projects()?;
    let Some(project) = projects.iter().find(|path| files::stem(path) == name) else {
        let names: Vec<_> = projects.iter().map(|path| files::stem(path)).collect();
        bail!(
            "no C# project is called {name}; there are {}",
            names.join(", ")
        );
    };
    tools::require(&[&DOTNET])?;
    let host = HostBuild::new(profile)?;
    build(project)?;
    let mut program = runtime.command(&assembly(name))?;
    // Paths among the arguments are relative to where the user stands.
    program.args(args).current_dir(std::env::current_dir()?);
    host.expose_to(&mut program).run()
}
