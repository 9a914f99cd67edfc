//! Reading and changing one number of a profile by name, for sliders.

use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::Profile;
use crate::document::{GENERAL_DECAY_KEYS, without_bom};
use crate::error::{Result, ensure, error};
use crate::{AiOption, Decay, Emotion};

#[derive(Clone, Copy)]
enum Key {
    Strength,
    Gain,
    Decay(Option<Emotion>),
    Weight(AiOption, Emotion),
}

impl Key {
    fn parse(key: &str) -> Result<Self> {
        match key.split('.').collect::<Vec<_>>()[..] {
            ["strength"] => Ok(Self::Strength),
            ["gain"] => Ok(Self::Gain),
            ["decay", "all"] => Ok(Self::Decay(None)),
            ["decay", emotion] => Ok(Self::Decay(Some(emotion.parse()?))),
            ["options", option, "weights", emotion] => {
                Ok(Self::Weight(option.parse()?, emotion.parse()?))
            }
            _ => Err(error!(
                NotFound,
                "unknown setting `{key}`; there are `strength`, `gain`, `decay.all`, `decay.EMOTION` and `options.OPTION.weights.EMOTION`"
            )),
        }
    }

    /// The tables that hold the setting, and its own key.
    fn path(self) -> (Vec<&'static str>, &'static str) {
        match self {
            Self::Strength => (vec![], "strength"),
            Self::Gain => (vec![], "gain"),
            Self::Decay(emotion) => (vec!["decay"], emotion.map_or("all", Emotion::name)),
            Self::Weight(option, emotion) => {
                (vec!["options", option.name(), "weights"], emotion.name())
            }
        }
    }
}

impl Profile {
    /// The value of `strength`, `gain`, `decay.all`, `decay.EMOTION` or
    /// `options.OPTION.weights.EMOTION`. A decay reads as the share of an intensity of 1 that is
    /// left after a second.
    pub fn setting(&self, key: &str) -> Result<f64> {
        let settings = self.settings();
        let kept = |decay: Decay| Ok(decay.fade_precisely(1.0, 1.0));
        // Through text, so that 0.3 reads as 0.3 and not as the nearest `f32`.
        let widened = |value: f32| Ok(value.to_string().parse().unwrap_or(value.into()));
        match Key::parse(key)? {
            Key::Strength => widened(settings.strength),
            Key::Gain => widened(settings.gain),
            Key::Decay(None) => kept(settings.decay),
            Key::Decay(Some(emotion)) => {
                kept(settings.decays[emotion as usize].unwrap_or(settings.decay))
            }
            Key::Weight(option, emotion) => {
                widened(settings.weights.always[emotion as usize][option as usize])
            }
        }
    }

    /// This profile with one [`setting`](Self::setting) changed. Its [`text`](Self::text) keeps
    /// the comments and layout.
    pub fn with_setting(&self, key: &str, value: f64) -> Result<Self> {
        let (tables, name) = Key::parse(key)?.path();
        ensure!(
            value.is_finite(),
            InvalidArgument,
            "`{key}` is {value}, but must be finite"
        );
        let body = without_bom(self.text());
        let mut document: DocumentMut = body
            .parse()
            .map_err(|fault| error!(InvalidFile, "{fault}"))?;

        if let (["decay"], Some(decay)) = (&tables[..], document.get_mut("decay")) {
            spell_with_all(decay, name == "all");
        }

        let mut table: &mut dyn TableLike = document.as_table_mut();
        let mut is_inline = false;
        for name in tables {
            let item = table
                .entry(name)
                .or_insert_with(|| new_table(is_inline || name == "weights"));
            is_inline = item.is_inline_table();
            table = item
                .as_table_like_mut()
                .ok_or_else(|| error!(InvalidFile, "`{name}` is not a table"))?;
        }
        set_number(table, name, value);

        let mut text = document.to_string();
        if body.contains("\r\n") {
            text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        text.insert_str(0, &self.text()[..self.text().len() - body.len()]);
        Self::parse(&text)
    }
}

/// Makes `decay` a table in which `all` or an emotion can be set.
fn spell_with_all(decay: &mut Item, replaces_general: bool) {
    match decay.as_table_like_mut() {
        Some(table) if replaces_general => {
            for key in GENERAL_DECAY_KEYS.into_iter().filter(|&it| it != "all") {
                table.remove(key);
            }
        }
        Some(_) => {}
        None => {
            if let Some(share) = decay.as_value_mut() {
                let decor = std::mem::take(share.decor_mut());
                *share = InlineTable::from_iter([("all", share.clone())]).into();
                *share.decor_mut() = decor;
            }
        }
    }
}

fn new_table(is_inline: bool) -> Item {
    if is_inline {
        return Item::Value(InlineTable::new().into());
    }
    let mut table = Table::new();
    table.set_implicit(true);
    Item::Table(table)
}

fn set_number(table: &mut dyn TableLike, name: &str, number: f64) {
    // The file may spell an emotion another way.
    let is_same = |key: &str| key == name || key.parse().is_ok_and(|it: Emotion| it.name() == name);
    let mut value = Value::from(number);
    if let Some((_, item)) = table
        .iter_mut()
        .filter(|(key, _)| is_same(key.get()))
        .last()
    {
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
        return;
    }
    // In an inline table, the space before the closing brace belongs to the last value.
    if let Some(last) = table
        .iter_mut()
        .last()
        .and_then(|(_, item)| item.as_value_mut())
        && last.decor().suffix().and_then(|it| it.as_str()) == Some(" ")
    {
        last.decor_mut().set_suffix("");
    }
    table.insert(name, Item::Value(value));
}
