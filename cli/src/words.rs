//! Reads names and words in any case and with any word breaks: `won-ko`, `Won KO` or `WonKo`.

use serde::{Serialize, Serializer};

use crate::failure::quoted;

/// A name without its case and word breaks.
pub(crate) fn key(name: &str) -> String {
    key_characters(name).collect()
}

fn key_characters(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .filter(|&character| !character.is_whitespace() && !matches!(character, '_' | '-'))
        .flat_map(char::to_lowercase)
}

/// The error lists every choice, since the nearest spelling can be the opposite in meaning.
pub(crate) fn choose<T: Copy>(
    text: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let choices = || choices.iter().copied();
    let exact = choices().find(|&choice| name(choice) == text);
    exact
        .or_else(|| choices().find(|&choice| key_characters(name(choice)).eq(key_characters(text))))
        .ok_or_else(|| {
            let names: Vec<_> = choices().map(name).collect();
            format!("{} is not one of {}", quoted(text), names.join(", "))
        })
}

/// "1 row" or "2 rows".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// An object whose keys stay in the order given.
pub(crate) fn by_name<S: Serializer>(
    entries: &[(impl ToString, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(name, it)| (name.to_string(), it)))
}
