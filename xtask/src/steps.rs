//! Tasks made of steps that can be run alone, as `test` and `verify` are.

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::process;
use crate::tools::{self, Tool};

pub(crate) trait Step: ValueEnum + Copy {
    /// The word after `cargo xtask`.
    const TASK: &str;

    fn tools(self) -> &'static [&'static Tool];
    fn run(self) -> Result<()>;

    /// Whether it runs when no step is named.
    fn is_usual(self) -> bool {
        true
    }

    fn usual() -> Vec<Self> {
        let all = Self::value_variants().iter().copied();
        all.filter(|step| step.is_usual()).collect()
    }
}

pub(crate) fn tools(steps: &[impl Step]) -> Vec<&'static Tool> {
    steps
        .iter()
        .flat_map(|step| step.tools())
        .copied()
        .collect()
}

/// Runs the steps, or the usual ones if none is named. A failure does not stop the later ones.
pub(crate) fn run<S: Step>(steps: &[S]) -> Result<()> {
    let steps = match steps {
        [] => &S::usual(),
        named => named,
    };
    tools::require(&tools(steps))?;

    let mut failed = Vec::new();
    for step in steps {
        let value = step.to_possible_value().expect("no step is hidden");
        if let Err(error) = process::stage(value.get_name(), || step.run()) {
            eprintln!("error: {error:#}");
            failed.push(value.get_name().to_owned());
        }
    }
    ensure!(
        failed.is_empty(),
        "some steps failed; repeat them with `cargo xtask {} {}`",
        S::TASK,
        failed.join(" ")
    );
    println!("All steps passed.");
    Ok(())
}
