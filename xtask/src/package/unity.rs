//! The Unity package: `bindings-csharp` with the native libraries and the manual.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::binaries::Binaries;
use super::manual;
use crate::files::{self, repo};
use crate::unity::{self, PACKAGE};

/// Unity imports no folder whose name ends in `~`.
const MANUAL: &str = "Documentation~";
const PLUGINS: &str = "Plugins";
/// The name that Unity's Package Manager looks for.
const NOTICES: &str = "Third Party Notices.md";

/// Returns a folder that holds the whole package.
pub(super) fn assemble(built: &[Binaries], notices: &str) -> Result<PathBuf> {
    let package = files::scratch("unity")?;
    for file in files::all(&repo(PACKAGE))? {
        let name = files::relative(&file, &repo(PACKAGE));
        let hidden = name.split('/').any(|part| part.starts_with('.'));
        if !hidden && !name.starts_with("Dotnet~/") && !name.starts_with(PLUGINS) {
            files::copy(&file, &package.join(name))?;
        }
    }
    files::write(&package.join(NOTICES), notices)?;
    manual::write(&package.join(MANUAL))?;
    write_plugins(&package, built)?;
    unity::check_package(&package)?;
    Ok(package)
}

/// Adds the libraries, and every `.meta` file that the package then lacks.
pub(super) fn write_plugins(package: &Path, built: &[Binaries]) -> Result<()> {
    for binaries in built {
        let platform = binaries.platform;
        let plugin = format!("{PLUGINS}/{}/{}", platform.name(), platform.plugin());
        files::copy(&binaries.library(platform.plugin()), &package.join(&plugin))?;
        let meta = unity::plugin_meta(&plugin, platform);
        files::write(&package.join(format!("{plugin}.meta")), meta)?;
    }
    unity::write_metas(package, PACKAGE)?;
    Ok(())
}
