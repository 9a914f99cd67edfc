//! The NuGet package, for plain .NET and Godot.

use anyhow::Result;

use super::binaries::Binaries;
use super::download::VERSION;
use super::notices;
use crate::dotnet;
use crate::files::{self, repo};
use crate::platform::Platform;
use crate::process::CommandExt;

pub(super) fn write(built: &[Binaries], notices: &str) -> Result<()> {
    let contents = notices::licensed_folder("nuget", notices)?;
    files::copy_into(&repo("packaging/nuget/README.md"), &contents)?;
    for binaries in built {
        if let Some(runtime) = runtime_identifier(binaries.platform) {
            let library = binaries.library(binaries.platform.plugin());
            files::copy_into(
                &library,
                &contents.join(format!("runtimes/{runtime}/native")),
            )?;
        }
    }
    // A build of its own, since only this one carries the version.
    let build = files::scratch("nuget-build")?;
    let (contents, build) = (contents.display(), build.display());
    dotnet::sdk()?
        .args([
            "pack",
            "bindings-csharp/Dotnet~/Thymos/Thymos.csproj",
            "--output",
            "dist",
        ])
        .arg(format!("-p:Version={VERSION}"))
        .arg(format!("-p:ArtifactsPath={build}"))
        .arg(format!("-p:PathMap={}=.", files::root().display()))
        .arg(format!(
            "-p:NuspecFile={}",
            repo("packaging/nuget/Thymos.nuspec").display()
        ))
        .env(
            "NuspecProperties",
            format!("version={VERSION};contents={contents};build={build}"),
        )
        .read()?;
    Ok(())
}

/// .NET's name for a platform where it loads a shared library.
fn runtime_identifier(platform: Platform) -> Option<&'static str> {
    match platform {
        Platform::Windows => Some("win-x64"),
        Platform::WindowsX86 => Some("win-x86"),
        Platform::WindowsArm64 => Some("win-arm64"),
        Platform::Macos => Some("osx"),
        Platform::AndroidArmv7 => Some("android-arm"),
        Platform::LinuxX64
        | Platform::LinuxArm64
        | Platform::AndroidArm64
        | Platform::AndroidX64 => Some(platform.name()),
        Platform::Ios | Platform::IosSimulator | Platform::Webgl => None,
    }
}
