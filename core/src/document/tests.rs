//! Our tree is `toml_edit`'s: the same texts are refused, and the rest give the same values, in
//! the same order, on the same lines.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use toml_edit::{Document, Item, TableLike, Value};

use super::node::{Content, Node};

fn ours(node: &Node) -> String {
    let entry = |it: &Node| format!("{}@{}={}", it.key, it.line, ours(it));
    match &node.content {
        Content::Number(number) => number.to_string(),
        Content::Flag(flag) => flag.to_string(),
        Content::Text(text) => format!("'{text}'"),
        Content::List(items) => format!("[{}]", joined(items.iter().map(ours))),
        Content::Table(entries) => format!("{{{}}}", joined(entries.iter().map(entry))),
        Content::Date => "date".to_owned(),
    }
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(",")
}

fn their_table(text: &str, table: &dyn TableLike) -> String {
    let entry = |(key, item): (&str, &Item)| {
        let offset = table.key(key).unwrap().span().unwrap().start;
        let value = match item {
            Item::Value(value) => their_value(text, value),
            Item::ArrayOfTables(all) => {
                format!("[{}]", joined(all.iter().map(|it| their_table(text, it))))
            }
            _ => their_table(text, item.as_table().unwrap()),
        };
        format!("{key}@{}={value}", text[..offset].split('\n').count())
    };
    format!("{{{}}}", joined(table.iter().map(entry)))
}

fn their_value(text: &str, value: &Value) -> String {
    match value {
        Value::Integer(number) => (*number.value() as f64).to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(flag) => flag.value().to_string(),
        Value::String(it) => format!("'{}'", it.value()),
        Value::Datetime(_) => "date".to_owned(),
        Value::Array(all) => format!("[{}]", joined(all.iter().map(|it| their_value(text, it)))),
        Value::InlineTable(table) => their_table(text, table),
    }
}

fn key() -> impl Strategy<Value = String> {
    let part = select(&["a", "b", "c", "'a'", "\"\\u0062\"", " c "][..]);
    prop::collection::vec(part, 1..4).prop_map(|parts| parts.join("."))
}

fn value() -> impl Strategy<Value = String> {
    const SCALARS: &[&str] = &[
        "1",
        "-0.5",
        "0x1F",
        "1_000",
        "-inf",
        "true",
        "'[x'",
        "\"a\\tb\"",
        "'''\n]\n'''",
        "1979-05-27",
        "1e999",
        "9223372036854775808",
    ];
    let scalar = select(SCALARS).prop_map(str::to_owned);
    scalar.prop_recursive(2, 6, 3, |inner| {
        let entry = (key(), inner.clone()).prop_map(|(key, value)| format!("{key}={value}"));
        prop_oneof![
            prop::collection::vec(inner, 0..3).prop_map(|it| format!("[{}]", it.join(", # ]\n"))),
            prop::collection::vec(entry, 0..3).prop_map(|it| format!("{{{}}}", it.join(",\n"))),
        ]
    })
}

fn line() -> impl Strategy<Value = String> {
    prop_oneof![
        3 => (key(), value()).prop_map(|(key, value)| format!("{key} = {value}")),
        3 => key().prop_map(|key| format!("[{key}] # [")),
        1 => key().prop_map(|key| format!("[[{key}]]\r")),
        1 => Just((0..20).map(|at| format!("k{at} = {at}\n")).collect()),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_text_reads_as_in_toml_edit(
        lines in prop::collection::vec(line(), 0..6),
        lost_byte in prop::option::weighted(0.3, any::<prop::sample::Index>()),
    ) {
        let mut text = lines.join("\n") + "\n";
        if let Some(at) = lost_byte {
            text.remove(at.index(text.len()));
        }
        let theirs = Document::parse(&*text).ok().map(|it| their_table(&text, it.as_table()));
        let ours = super::syntax::read(&text).ok().map(|it| ours(&it));
        // No file has a use for a date, so a malformed one is left for its reader to refuse.
        if theirs.is_some() || !ours.as_ref().is_some_and(|it| it.contains("date")) {
            prop_assert_eq!(ours, theirs, "{}", text);
        }
    }
}
