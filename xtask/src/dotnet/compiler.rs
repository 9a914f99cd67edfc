//! The SDK's C# compiler, run without MSBuild or kept alive for it.

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

use crate::files;
use crate::process::CommandExt;
use crate::tools::DOTNET;

/// `dotnet`, quiet and leaving no build server behind.
pub(crate) fn sdk() -> Result<Command> {
    let mut dotnet = DOTNET.command()?;
    dotnet.envs([
        ("DOTNET_NOLOGO", "1"),
        ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
        ("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1"),
        ("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false"),
        ("MSBUILDDISABLENODEREUSE", "1"),
    ]);
    Ok(dotnet)
}

/// The same, for the SDK's own tools. They end before the JIT's optimising would pay for itself.
pub(crate) fn sdk_tool() -> Result<Command> {
    let mut dotnet = sdk()?;
    dotnet.envs([
        ("DOTNET_TieredPGO", "0"),
        ("DOTNET_TC_CallCountThreshold", "4000"),
        ("DOTNET_gcServer", "0"),
        ("DOTNET_gcConcurrent", "0"),
        ("DOTNET_GCgen0size", "4000000"),
    ]);
    Ok(dotnet)
}

/// Compiles C# 9 against .NET Standard 2.1, as Unity does.
pub(crate) fn csc() -> Result<Command> {
    let packs = root()?.join("packs/NETStandard.Library.Ref");
    let standard = files::sources(&packs, "netstandard.dll")?.pop();
    let standard = standard.context("the SDK has no .NET Standard pack")?;
    let mut csc = sdk_tool()?;
    csc.arg(roslyn()?.join("csc.dll"))
        .args(["-langversion:9", "-nostdlib", "-warnaserror"])
        .arg(format!("-reference:{}", standard.display()));
    Ok(csc)
}

/// One compiler for all the projects of a build: starting it and its analyzers takes longer than
/// compiling most of them. It has a name of its own, so stopping it disturbs no other build.
pub(super) struct Server {
    pub(super) name: String,
    process: Child,
}

impl Server {
    pub(super) fn start() -> Result<Self> {
        let name = format!("thymos-{}", std::process::id());
        let process = sdk_tool()?
            .arg(roslyn()?.join("VBCSCompiler.dll"))
            .arg(format!("-pipename:{name}"))
            .stdout(Stdio::null())
            .spawn()
            .context("cannot start the C# compiler")?;
        Ok(Self { name, process })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn root() -> Result<PathBuf> {
    Ok(DOTNET.path()?.canonicalize()?.with_file_name(""))
}

fn roslyn() -> Result<PathBuf> {
    let version = sdk()?.arg("--version").read()?;
    Ok(root()?.join(format!("sdk/{}/Roslyn/bincore", version.trim())))
}
