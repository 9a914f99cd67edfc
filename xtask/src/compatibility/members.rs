//! The public members of Rust and C#, as facts.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;

use super::baseline::Baseline;
use crate::dotnet::{self, Runtime};
use crate::files::repo;
use crate::process::CommandExt;
use crate::tools::CROSS_RUST;

pub(super) const RUST: Baseline = Baseline {
    path: "compat/api/rust.txt",
    what: "Rust API",
};
pub(super) const CSHARP: Baseline = Baseline {
    path: "compat/api/csharp.txt",
    what: "C# API",
};

pub(super) fn of_csharp() -> Result<Vec<String>> {
    dotnet::build(&repo("compat/ListApi"))?;
    let mut program = Runtime::Dotnet.command(&dotnet::assembly("ListApi"))?;
    let facts: BTreeSet<_> = program.read()?.lines().map(String::from).collect();
    Ok(facts.into_iter().collect())
}

pub(super) fn of_rust() -> Result<Vec<String>> {
    // The pinned toolchain, since the form of rustdoc's JSON changes between versions.
    let output = repo("target/cross");
    CROSS_RUST
        .command()?
        .args(["rustdoc", "--quiet", "--locked", "--package=thymos-core"])
        .args(["--", "-Zunstable-options", "--output-format=json"])
        .env("CARGO_TARGET_DIR", &output)
        .env("RUSTC_BOOTSTRAP", "1")
        .run()?;
    let api = public_api::Builder::from_rustdoc_json(output.join("doc/thymos_core.json"))
        .omit_blanket_impls(true)
        .build()?;

    let lines: HashMap<_, _> = api.items().map(|it| (it.id(), it.to_string())).collect();
    let mut facts = BTreeSet::new();
    for item in api.items() {
        let line = item.to_string();
        let parent = item.parent_id().and_then(|id| lines.get(&id));
        // A trait fixes its methods' signatures.
        let is_of_trait = parent.is_some_and(|it| it.starts_with("impl") && it.contains(" for "));
        if is_promise(&line) && !(is_of_trait && line.contains("fn ")) {
            facts.insert(line.replace("thymos_core::", ""));
        }
    }
    let closed: Vec<_> = facts.iter().filter_map(|it| closure(it, &facts)).collect();
    facts.extend(closed);
    Ok(facts.into_iter().collect())
}

/// Leaves out the traits that are the compiler's own business, and those that a type lacks.
fn is_promise(line: &str) -> bool {
    let incidental = ["Freeze for", "UnwindSafe for", "Unpin for", "!core::"];
    !incidental.iter().any(|words| line.contains(words))
}

/// Users match and build such a type whole, so one more variant or field would break them.
fn closure(line: &str, facts: &BTreeSet<String>) -> Option<String> {
    let (attributes, name) = (line.split_once("pub enum ")).or(line.split_once("pub struct "))?;
    let name = name.split(['<', '(']).next()?;
    let prefix = format!("pub {name}::");
    let parts = facts.iter().filter(|it| it.starts_with(&prefix)).count();
    let is_closed = parts > 0 && !attributes.contains("non_exhaustive");
    is_closed.then(|| format!("{name} has exactly {parts} variants or fields"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_exhaustive_type_is_closed() {
        let facts = ["pub A::X", "pub A::Y(u8)", "pub AB::z: u8", "pub fn A::f()"];
        let facts = facts.map(String::from).into();
        assert_eq!(
            closure("#[repr(u8)] pub enum A", &facts).unwrap(),
            "A has exactly 2 variants or fields"
        );
        assert_eq!(closure("#[non_exhaustive] pub struct AB", &facts), None);
        assert_eq!(closure("pub struct Opaque", &facts), None);
    }
}
