//! `thymos check`: runs scenarios against the appraisal engine.

mod expect;
mod format;
mod keys;
mod stage;

use std::io::Write;

use thymos_core::Rules;

use crate::arguments::CheckArguments;
use crate::failure::{Failure, printable, quoted, warn};
use crate::text::{self, InvalidBytes, MEBIBYTE};
use format::{Case, Step};
use stage::Stage;

pub const MAX_BYTES: u64 = 64 * MEBIBYTE;

pub fn run(arguments: &CheckArguments, out: &mut impl Write) -> Result<(), Failure> {
    let path = &arguments.cases;
    let named_by_file = || path.file_stem()?.to_str()?.parse().ok();
    let rules = arguments.rules.or_else(named_by_file);
    let bytes = text::read(path, MAX_BYTES)?;
    let outcome = check(
        &text::file_name(path),
        bytes,
        rules.unwrap_or(Rules::Standard),
    )?;

    outcome.warnings.iter().for_each(|warning| warn(warning));
    let printed = outcome.write(out);
    // A closed pipe must not turn a failure into a success.
    if outcome.failed > 0 {
        return Err(Failure::CasesFailed);
    }
    Ok(printed?)
}

#[derive(Default)]
pub struct Outcome {
    passed: usize,
    failed: usize,
    mismatches: Vec<String>,
    warnings: Vec<String>,
}

/// Reads every case, then runs each under its own rules, or else under `rules`.
pub fn check(file: &str, bytes: Vec<u8>, rules: Rules) -> Result<Outcome, Failure> {
    let text = text::decode(file, bytes, InvalidBytes::Refuse)?;
    let mut outcome = Outcome::default();
    for case in format::parse(file, &text)? {
        let earlier = outcome.mismatches.len();
        outcome.run(file, &case, case.rules.unwrap_or(rules));
        if outcome.mismatches.len() == earlier {
            outcome.passed += 1;
        } else {
            outcome.failed += 1;
        }
    }
    Ok(outcome)
}

impl Outcome {
    fn run(&mut self, file: &str, case: &Case, rules: Rules) {
        let (line, name) = (case.line, quoted(&case.name));
        if !case.steps.iter().any(|it| matches!(it, Step::Expect(_))) {
            let warning = format!("{file}: line {line}: {name} has no expect step");
            self.warnings.push(warning);
        }
        let mut stage = Stage::new(rules);
        for (step, number) in case.steps.iter().zip(1..) {
            let placed = |cause| format!("{file}: line {line}: step {number}: {name}: {cause}");
            let result = stage.perform(step);
            self.warnings.extend(stage.ignored.drain(..).map(placed));
            match result {
                Ok(mismatches) => self.mismatches.extend(mismatches.into_iter().map(placed)),
                // The steps after a refused one would only repeat its failure.
                Err(refusal) => return self.mismatches.push(placed(refusal.to_string())),
            }
        }
    }

    fn write(&self, out: &mut impl Write) -> std::io::Result<()> {
        for mismatch in &self.mismatches {
            writeln!(out, "{}", printable(mismatch))?;
        }
        writeln!(out, "{} passed, {} failed", self.passed, self.failed)
    }
}
