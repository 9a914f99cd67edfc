//! The TOML style that profiles, casts and knowledge files share. Every value knows its line,
//! and a misspelt key is answered with the nearest valid one.

mod decays;

use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use toml_edit::{Document, Item, TableLike, Value};

use crate::Thresholds;
use crate::error::{Error, Result, UNIT, ensure, error, in_range};
use crate::limits::MAX_FILE_BYTES;
use crate::vocabulary::unknown;

pub(crate) use decays::GENERAL_DECAY_KEYS;

/// The newest file format that this build reads. A file without `version` has version 1.
const VERSION: f64 = 1.0;

/// A value in a file. The items of a list carry the list's key.
#[derive(Debug)]
pub(crate) struct Node {
    key: String,
    line: u32,
    content: Content,
}

#[derive(Debug)]
enum Content {
    Number(f64),
    Flag(bool),
    Text(String),
    List(Vec<Node>),
    Table(Vec<Node>),
    Date,
}

pub(crate) fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Parses a file and checks its size and `version`, a key that the caller must allow.
pub(crate) fn parse(text: &str) -> Result<Node> {
    ensure!(
        text.len() <= MAX_FILE_BYTES,
        LimitExceeded,
        "a file of {} bytes is beyond the limit of {MAX_FILE_BYTES}",
        text.len()
    );
    let text = without_bom(text);
    let lines = Lines(text.match_indices('\n').map(|(at, _)| at).collect());
    let document = Document::parse(text).map_err(|fault| {
        let line = lines.of(fault.span()).unwrap_or(1);
        error!(InvalidFile, "not valid TOML: {}", fault.message()).at_line(line)
    })?;
    let root = lines.node("the file", 1, document.as_item());
    if let Some(node) = root.get("version") {
        let version = node.number(1.0..=1e9)?;
        if version > VERSION {
            return Err(node.refuse(format_args!(
                "the file has format version {version}, and this Thymos reads up to {VERSION}: it needs a newer Thymos"
            )));
        }
    }
    Ok(root)
}

/// The offset of each line break.
struct Lines(Vec<usize>);

impl Lines {
    fn of(&self, span: Option<Range<usize>>) -> Option<u32> {
        let start = span?.start;
        Some(self.0.partition_point(|&at| at < start) as u32 + 1)
    }

    fn node(&self, key: &str, line: u32, item: &Item) -> Node {
        let content = match item {
            Item::Value(value) => self.value(key, line, value),
            Item::Table(table) => self.table(line, table),
            Item::ArrayOfTables(tables) => self.list(key, line, tables.iter(), |table| {
                (table.span(), self.table(line, table))
            }),
            Item::None => Content::Table(Vec::new()),
        };
        let key = key.to_owned();
        Node { key, line, content }
    }

    fn value(&self, key: &str, line: u32, value: &Value) -> Content {
        match value {
            Value::Integer(number) => Content::Number(*number.value() as f64),
            Value::Float(number) => Content::Number(*number.value()),
            Value::Boolean(flag) => Content::Flag(*flag.value()),
            Value::String(text) => Content::Text(text.value().clone()),
            Value::Datetime(_) => Content::Date,
            Value::InlineTable(table) => self.table(line, table),
            Value::Array(values) => self.list(key, line, values.iter(), |value| {
                (value.span(), self.value(key, line, value))
            }),
        }
    }

    fn list<T>(
        &self,
        key: &str,
        line: u32,
        items: impl Iterator<Item = T>,
        convert: impl Fn(T) -> (Option<Range<usize>>, Content),
    ) -> Content {
        // Cut short, or one huge key over a long list would take memory by their product.
        let key = &key[..key.floor_char_boundary(64)];
        let nodes = items.map(convert).map(|(span, content)| Node {
            key: key.to_owned(),
            line: self.of(span).unwrap_or(line),
            content,
        });
        Content::List(nodes.collect())
    }

    fn table(&self, line: u32, table: &dyn TableLike) -> Content {
        let entry = |(key, item)| {
            let span = table.key(key).and_then(|key| key.span());
            self.node(key, self.of(span).unwrap_or(line), item)
        };
        Content::Table(table.iter().map(entry).collect())
    }
}

// Out of line, since hundreds of calls would each carry their own error paths.
impl Node {
    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    pub(crate) fn line(&self) -> u32 {
        self.line
    }

    #[inline(never)]
    pub(crate) fn refuse(&self, message: std::fmt::Arguments) -> Error {
        error!(InvalidFile, "{message}").at_line(self.line)
    }

    /// Blames this value's line for an error.
    pub(crate) fn blame<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| error.at_line(self.line))
    }

    fn is_not(&self, expected: &str) -> Error {
        self.refuse(format_args!("`{}` must be {expected}", self.key))
    }

    /// The entries of a table whose keys are the user's own, in the file's order.
    #[inline(never)]
    pub(crate) fn entries(&self) -> Result<&[Self]> {
        match &self.content {
            Content::Table(entries) => Ok(entries),
            _ => Err(self.is_not("a table")),
        }
    }

    /// Checks that this is a table with none but these keys.
    #[inline(never)]
    pub(crate) fn with_keys(&self, keys: &[&str]) -> Result<&Self> {
        for entry in self.entries()? {
            if !keys.contains(&entry.key()) {
                return entry.blame(Err(unknown("key", &entry.key, keys.iter().copied())));
            }
        }
        Ok(self)
    }

    #[inline(never)]
    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.entries().ok()?.iter().find(|entry| entry.key == key)
    }

    #[inline(never)]
    pub(crate) fn require(&self, key: &str) -> Result<&Self> {
        self.get(key)
            .ok_or_else(|| self.refuse(format_args!("`{}` needs `{key}`", self.key)))
    }

    /// Reads the value under `key`, if there is one.
    pub(crate) fn optional<'a, T>(
        &'a self,
        key: &str,
        read: impl FnOnce(&'a Self) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Replaces `setting` with the value under `key`, if there is one.
    pub(crate) fn update<T>(
        &self,
        key: &str,
        setting: &mut T,
        read: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<()> {
        if let Some(value) = self.optional(key, read)? {
            *setting = value;
        }
        Ok(())
    }

    /// The entries of the table under `key`; none if it is absent.
    #[inline(never)]
    pub(crate) fn entries_of(&self, key: &str) -> Result<&[Self]> {
        Ok(self.optional(key, Self::entries)?.unwrap_or_default())
    }

    /// The items of the list under `key`; none if it is absent.
    #[inline(never)]
    pub(crate) fn items_of(&self, key: &str) -> Result<&[Self]> {
        match self.get(key).map(|node| (node, &node.content)) {
            None => Ok(&[]),
            Some((_, Content::List(items))) => Ok(items),
            Some((node, _)) => Err(node.is_not("a list")),
        }
    }

    pub(crate) fn is_table(&self) -> bool {
        matches!(self.content, Content::Table(_))
    }

    #[inline(never)]
    pub(crate) fn number(&self, range: RangeInclusive<f64>) -> Result<f64> {
        match self.content {
            Content::Number(number) if range.contains(&number) => Ok(number),
            Content::Number(number) => {
                self.blame(in_range(&format!("`{}`", self.key), number, range))
            }
            _ => Err(self.is_not("a number")),
        }
    }

    #[inline(never)]
    pub(crate) fn flag(&self) -> Result<bool> {
        match self.content {
            Content::Flag(flag) => Ok(flag),
            _ => Err(self.is_not("true or false")),
        }
    }

    #[inline(never)]
    pub(crate) fn text(&self) -> Result<&str> {
        match &self.content {
            Content::Text(text) => Ok(text),
            _ => Err(self.is_not("text in quotes")),
        }
    }

    /// The value as the name of an enum's variant.
    pub(crate) fn choice<T: FromStr<Err = Error>>(&self) -> Result<T> {
        self.blame(self.text()?.parse())
    }

    /// The key as the name of an enum's variant.
    pub(crate) fn key_choice<T: FromStr<Err = Error>>(&self) -> Result<T> {
        self.blame(self.key.parse())
    }

    /// The `start` and optional `stop` of a cue.
    #[inline(never)]
    pub(crate) fn thresholds(&self) -> Result<Thresholds> {
        let mut thresholds = Thresholds::at(self.require("start")?.number(UNIT)? as f32);
        self.update("stop", &mut thresholds.stop, |it| {
            Ok(it.number(UNIT)? as f32)
        })?;
        Ok(thresholds)
    }
}
