//! The keys of a character or type that make up its personality.

use crate::document::Node;
use crate::error::{Result, SIGNED_UNIT, UNIT};
use crate::limits::MAX_INTENSITY;
use crate::{BigFive, Disposition, Emotion, Mood, Pad, Personality};

pub(super) fn read_personality(node: &Node, mut personality: Personality) -> Result<Personality> {
    node.optional("decay", |it| read_decays(it, &mut personality))?;
    let mut read_levels = |key, field: fn(&mut Disposition) -> &mut f32| {
        node.entries_of(key)?
            .iter()
            .try_for_each(|entry| -> Result<()> {
                let level = entry.number(0.0..=MAX_INTENSITY.into())? as f32;
                *field(&mut personality[entry.key_choice::<Emotion>()?]) = level;
                Ok(())
            })
    };
    read_levels("resting", |it| &mut it.resting)?;
    read_levels("stance", |it| &mut it.stance)?;
    read_levels("threshold", |it| &mut it.threshold)?;

    if let Some(resting) = node.optional("big_five", read_big_five)? {
        personality.mood.get_or_insert_default().resting = resting;
    }
    if let Some(table) = node.get("mood") {
        if table.get("resting").is_some() && node.get("big_five").is_some() {
            return Err(table.refuse(format_args!(
                "`big_five` sets the resting mood: give it or `resting`, not both"
            )));
        }
        read_mood(table, personality.mood.get_or_insert_default())?;
    }
    Ok(personality)
}

fn read_decays(node: &Node, personality: &mut Personality) -> Result<()> {
    let parts: Vec<_> = (Emotion::ALL.iter().map(|it| it.name()).chain(["social"])).collect();
    let general = node.decays(&parts, &mut |key, decay| {
        match key.parse::<Emotion>() {
            Ok(emotion) => personality[emotion].decay = Some(decay),
            Err(_) if key == "social" => personality.social_decay = Some(decay),
            Err(_) => return false,
        }
        true
    })?;
    personality.decay = general.or(personality.decay);
    Ok(())
}

/// The numbers under these keys, each from -1 to 1, and 0 where absent.
fn read_signed<const N: usize>(node: &Node, keys: [&str; N]) -> Result<[f32; N]> {
    node.with_keys(&keys)?;
    let mut numbers = [0.0; N];
    for (number, key) in numbers.iter_mut().zip(keys) {
        node.update(key, number, |it| Ok(it.number(SIGNED_UNIT)? as f32))?;
    }
    Ok(numbers)
}

pub(super) fn read_pad(node: &Node) -> Result<Pad> {
    read_signed(node, ["pleasure", "arousal", "dominance"]).map(Pad::from_array)
}

fn read_big_five(node: &Node) -> Result<Pad> {
    let keys = [
        "openness",
        "conscientiousness",
        "extraversion",
        "agreeableness",
        "neuroticism",
    ];
    let [
        openness,
        conscientiousness,
        extraversion,
        agreeableness,
        neuroticism,
    ] = read_signed(node, keys)?;
    BigFive {
        openness,
        conscientiousness,
        extraversion,
        agreeableness,
        neuroticism,
    }
    .resting_mood()
}

fn read_mood(node: &Node, mood: &mut Mood) -> Result<()> {
    let unit = |node: &Node| Ok(node.number(UNIT)? as f32);
    node.with_keys(&["resting", "sensitivity", "influence", "decay"])?;
    node.update("resting", &mut mood.resting, read_pad)?;
    node.update("sensitivity", &mut mood.sensitivity, unit)?;
    node.update("influence", &mut mood.influence, unit)?;
    node.update("decay", &mut mood.decay, Node::decay)
}
