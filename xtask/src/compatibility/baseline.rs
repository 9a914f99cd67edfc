//! A released API as facts, one to a line. Every one must still be true.

use anyhow::{Result, ensure};

use crate::files::{self, repo};

/// A committed file of facts.
pub(super) struct Baseline {
    pub(super) path: &'static str,
    /// Such as "C ABI".
    pub(super) what: &'static str,
}

impl Baseline {
    pub(super) fn facts(&self) -> Result<Vec<String>> {
        let text = files::read(&repo(self.path))?;
        let lines = text.lines().filter(|line| !line.starts_with("# "));
        let facts: Vec<_> = lines.map(String::from).collect();
        ensure!(!facts.is_empty(), "{} is empty", self.path);
        Ok(facts)
    }

    pub(super) fn check(&self, today: &[String]) -> Result<()> {
        let (released, what) = (self.facts()?, self.what);
        let broken = absent(&released, today);
        ensure!(
            broken.is_empty(),
            "programs that use the released {what} would break, as these lines of {} no longer \
             hold:\n{}",
            self.path,
            broken.join("\n")
        );
        let (held, added) = (released.len(), absent(today, &released).len());
        println!("{what}: {held} released facts hold, and {added} are new");
        Ok(())
    }

    pub(super) fn record(&self, today: &[String]) -> Result<()> {
        let (what, facts) = (self.what, today.join("\n"));
        let text =
            format!("# The released {what}. `cargo xtask released --record` writes it.\n{facts}\n");
        files::write(&repo(self.path), text)?;
        println!("wrote {}", self.path);
        Ok(())
    }
}

pub(super) fn absent<'a>(facts: &'a [String], from: &[String]) -> Vec<&'a str> {
    let absent = facts.iter().filter(|fact| !from.contains(fact));
    absent.map(String::as_str).collect()
}
