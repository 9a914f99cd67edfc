//! Installs tools from Debian's packages when run as root, else from conda-forge into the cache.

use std::fmt::Write;

use anyhow::{Result, ensure};

use super::{PYTHON, Tool, cache};
use crate::process::{CommandExt, command};

/// Makes every tool available, or fails with one message that says how to install the rest.
pub(crate) fn require(tools: &[&Tool]) -> Result<()> {
    let mut missing = tools.to_vec();
    missing.sort_by_key(|tool| tool.name);
    missing.dedup_by_key(|tool| tool.name);
    missing.retain(|tool| tool.find().is_none());
    if missing.is_empty() {
        return Ok(());
    }
    println!("{}", plan(&missing));
    for install in [from_apt, from_conda, from_pip] {
        // The next way may still work, and the advice below stands if none does.
        if let Err(error) = install(&missing) {
            eprintln!("warning: {error:#}");
        }
        missing.retain(|tool| tool.find().is_none());
    }
    ensure!(missing.is_empty(), "{}", advice(&missing));
    Ok(())
}

/// All that may be installed, and where, before any of it is.
fn plan(missing: &[&Tool]) -> String {
    let mut text = String::from("These tools are missing, and are about to be installed:");
    for tool in missing {
        let cached = |(folder, packages): (&str, &[&str]), source| {
            let (packages, folder) = (packages.join(" "), cache().join(folder));
            format!("{packages} from {source}, into {}", folder.display())
        };
        let apt = format!("{} with apt-get, for the whole system", tool.apt.join(" "));
        let ways = [
            (!tool.apt.is_empty() && can_use_apt()).then_some(apt),
            tool.conda.map(|it| cached(it, "conda-forge")),
            tool.pip.map(|it| cached(it, "PyPI")),
        ];
        let ways: Vec<_> = ways.into_iter().flatten().collect();
        let _ = match ways[..] {
            [] => write!(text, "\n- {}: only you can install it", tool.name),
            _ => write!(text, "\n- {}: {}", tool.name, ways.join("; or else ")),
        };
    }
    text
}

fn from_apt(tools: &[&Tool]) -> Result<()> {
    let packages: Vec<_> = tools.iter().flat_map(|tool| tool.apt).collect();
    if packages.is_empty() || !can_use_apt() {
        return Ok(());
    }
    println!("installing with apt-get: {packages:?}");
    let patience = ["-oAcquire::Retries=3", "-oDPkg::Lock::Timeout=120"];
    // One unreachable source fails the update, though the others may hold all that we need.
    if let Err(error) = command("apt-get").args(patience).arg("update").read() {
        eprintln!("warning: {error:#}");
    }
    command("apt-get")
        .args(patience)
        .args(["install", "--yes", "--no-install-recommends"])
        .args(packages)
        .env("DEBIAN_FRONTEND", "noninteractive")
        .read()?;
    Ok(())
}

fn from_conda(tools: &[&Tool]) -> Result<()> {
    let clients = ["micromamba", "mamba", "conda"];
    let Some(client) = clients.iter().find_map(|name| which::which(name).ok()) else {
        return Ok(());
    };
    for tool in tools {
        // One environment may bring several tools.
        let Some((folder, packages)) = tool.conda.filter(|_| tool.find().is_none()) else {
            continue;
        };
        let prefix = cache().join(folder);
        println!("installing {} into {}", tool.name, prefix.display());
        command(&client)
            .args(["create", "--yes", "--override-channels"])
            .args(["--channel", "conda-forge", "--prefix"])
            .arg(prefix)
            .args(packages)
            .read()?;
    }
    Ok(())
}

fn from_pip(tools: &[&Tool]) -> Result<()> {
    for (folder, packages) in tools.iter().filter_map(|tool| tool.pip) {
        let prefix = cache().join(folder);
        println!("installing {packages:?} into {}", prefix.display());
        PYTHON.command()?.args(["-m", "venv"]).arg(&prefix).read()?;
        command(prefix.join("bin/pip"))
            .arg("install")
            .args(packages)
            .read()?;
    }
    Ok(())
}

fn can_use_apt() -> bool {
    let user = command("id").arg("-u").read();
    which::which("apt-get").is_ok() && user.is_ok_and(|user| user.trim() == "0")
}

fn advice(missing: &[&Tool]) -> String {
    let mut text = String::from("install these, then run the command again:");
    for tool in missing {
        let mut ways = Vec::new();
        if !tool.apt.is_empty() {
            let packages = tool.apt.join(" ");
            ways.push(format!("`sudo apt-get install {packages}` on Debian"));
        }
        if !tool.by_hand.is_empty() {
            ways.push(tool.by_hand.to_owned());
        }
        if tool.conda.is_some() {
            ways.push("put micromamba on PATH, and it is installed for you".to_owned());
        }
        if tool.pip.is_some() {
            ways.push("put Python 3 on PATH, and it is installed for you".to_owned());
        }
        let _ = write!(text, "\n- {}: {}", tool.name, ways.join("; or "));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plan_says_what_goes_where() {
        let tool = Tool::new("Imaginary", &[]).conda("imaginary-1", &["imaginary=1"]);
        let folder = cache().join("imaginary-1");
        let line = format!(
            "- Imaginary: imaginary=1 from conda-forge, into {}",
            folder.display()
        );
        assert!(plan(&[&tool]).ends_with(&line));
    }

    #[test]
    fn a_tool_that_cannot_be_installed_is_an_error_with_advice() {
        let tool = Tool::new("Imaginary", &["thymos-imaginary-tool"]).by_hand("ask its maker");
        let message = require(&[&tool]).unwrap_err().to_string();
        assert!(message.ends_with("- Imaginary: ask its maker"), "{message}");
    }
}
