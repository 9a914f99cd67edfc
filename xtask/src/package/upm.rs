//! The `upm` branch: the built Unity package at the root of a history of its own.

use std::path::Path;

use anyhow::Result;

use super::download::VERSION;
use crate::process::CommandExt;
use crate::tools::GIT;

const BRANCH: &str = "refs/heads/upm";

/// Commits `package` to the branch, leaving the repository's own files and index as they are.
pub(crate) fn commit(package: &Path, repository: &Path) -> Result<()> {
    let index = tempfile::tempdir()?;
    let git = |arguments: &[&str]| -> Result<String> {
        let output = GIT
            .command()?
            .current_dir(repository)
            .env("GIT_INDEX_FILE", index.path().join("index"))
            .env("GIT_WORK_TREE", package)
            .args(["-c", "core.autocrlf=false"])
            .args(arguments)
            .read()?;
        Ok(output.trim().to_owned())
    };
    git(&["add", "--all", "--force"])?;
    let tree = git(&["write-tree"])?;
    // A fresh clone continues the published branch, so that pushing it needs no force.
    let parent = [BRANCH, "refs/remotes/origin/upm"]
        .iter()
        .find_map(|branch| git(&["rev-parse", "--verify", branch]).ok());
    let message = format!("Package Thymos {VERSION}");
    let commit = match parent {
        Some(parent) if git(&["rev-parse", &format!("{parent}^{{tree}}")])? == tree => parent,
        Some(parent) => git(&["commit-tree", &tree, "-m", &message, "-p", &parent])?,
        None => git(&["commit-tree", &tree, "-m", &message])?,
    };
    git(&["update-ref", BRANCH, &commit])?;
    Ok(())
}

/// An empty repository that can be committed to on a machine where git knows no user.
pub(crate) fn new_repository(folder: &Path) -> Result<()> {
    GIT.command()?
        .args(["init", "--quiet"])
        .arg(folder)
        .read()?;
    for setting in [
        ["user.name", "Test"],
        ["user.email", "test@example.invalid"],
    ] {
        GIT.command()?
            .current_dir(folder)
            .arg("config")
            .args(setting)
            .read()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    #[test]
    fn each_new_package_is_one_commit_and_the_checkout_is_untouched() -> Result<()> {
        let (package, repository) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let (package, repository) = (package.path(), repository.path());
        new_repository(repository)?;
        let git = |arguments: &[&str]| {
            GIT.command()?
                .current_dir(repository)
                .args(arguments)
                .read()
        };
        for text in ["first", "second", "second"] {
            files::write(&package.join("Plugins/library"), text)?;
            commit(package, repository)?;
        }
        assert_eq!(git(&["rev-list", "--count", "upm"])?, "2\n");
        assert_eq!(git(&["show", "upm:Plugins/library"])?, "second");
        assert_eq!(git(&["status", "--porcelain"])?, "");
        Ok(())
    }
}
