//! What a designer changes most. Anything else is changed in the profile's text.

use serde::Serialize;
use thymos_core::Profile;

#[derive(Clone, Copy, Serialize)]
pub(super) struct Slider {
    key: &'static str,
    label: &'static str,
    words: &'static str,
    range: [f64; 2],
    step: f64,
    /// The lane of the chart that it moves most.
    lane: &'static str,
    value: f64,
}

/// A key, a label, the usual range and step, a lane, and a line of plain words.
type Row = (
    &'static str,
    &'static str,
    [f64; 3],
    &'static str,
    &'static str,
);

#[rustfmt::skip]
const WITH_MINDSETS: [Row; 12] = [
    ("situation.nerve", "Nerve", [-1.0, 1.0, 0.05], "mindset",
        "Low, a hit frightens it. High, a hit angers it."),
    ("mindsets.least_stay", "Least stay", [0.0, 15.0, 0.5], "mindset",
        "Seconds that a mindset lasts before another may take over."),
    STRENGTH,
    ("mindsets.furious.led_by.anger", "Temper", [0.0, 3.0, 0.05], "mindset",
        "How readily anger makes it furious."),
    ("mindsets.afraid.led_by.fear", "Timidity", [0.0, 3.0, 0.05], "mindset",
        "How readily fear makes it afraid."),
    ("mindsets.cocky.led_by.joy", "Vanity", [0.0, 3.0, 0.05], "mindset",
        "How readily a big lead makes it cocky."),
    ("mindsets.frustrated.led_by.disappointment", "Impatience", [0.0, 3.0, 0.05], "mindset",
        "How readily misses and a lost lead frustrate it."),
    ("mindsets.calm_below", "Composure", [0.02, 1.0, 0.01], "mindset",
        "It stays calm until a feeling is this strong."),
    ("mindsets.weariness", "Weariness", [0.0, 1.0, 0.05], "mindset",
        "How much a long mindset tires, and so gives way."),
    ("decay.anger", "Anger lingers", [0.0, 0.99, 0.01], "anger",
        "The share of its anger that is left after a second."),
    ("decay.fear", "Fear lingers", [0.0, 0.99, 0.01], "fear",
        "The share of its fear that is left after a second."),
    ("pacing.audio", "Quiet between barks", [0.0, 30.0, 0.5], "barks",
        "The least number of seconds from one bark to the next."),
];

#[rustfmt::skip]
const WITHOUT_MINDSETS: [Row; 7] = [
    STRENGTH,
    ("gain", "Sensitivity", [0.5, 20.0, 0.5], "fear",
        "Low, only disasters move it. High, every scratch does."),
    ("decay.all", "Feelings linger", [0.0, 0.99, 0.01], "anger",
        "The share of a feeling that is left after a second."),
    ("options.aggressiveness.weights.anger", "Anger attacks", [-3.0, 3.0, 0.05], "aggressiveness",
        "Above 0, anger makes it attack. Below, hold back."),
    ("options.aggressiveness.weights.fear", "Fear attacks", [-3.0, 3.0, 0.05], "aggressiveness",
        "Above 0, fear makes it lash out. Below, back off."),
    ("options.aggressiveness.weights.hope", "Hope attacks", [-3.0, 3.0, 0.05], "aggressiveness",
        "Above 0, it presses a lead. Below, it sits on one."),
    ("steadiness.style_seconds", "Style lasts", [0.0, 15.0, 0.5], "behavior_style",
        "The least number of seconds between changes of style."),
];

#[rustfmt::skip]
const STRENGTH: Row = ("strength", "Strength", [0.0, 3.0, 0.05], "aggressiveness",
    "How much feelings change its play. At 0 it is the game's own AI.");

#[rustfmt::skip]
const TARGET: Row = ("fairness.target", "Should win", [0.0, 1.0, 0.05], "edge",
    "The share of rounds that the edge steers it toward winning.");

/// Those whose setting the profile has.
pub(super) fn of(profile: &Profile) -> Vec<Slider> {
    let rows: &[Row] = match profile.has_mindsets() {
        true => &WITH_MINDSETS,
        false => &WITHOUT_MINDSETS,
    };
    let slider = |&(key, label, [min, max, step], lane, words): &Row| {
        Some(Slider {
            key,
            label,
            words,
            range: [min, max],
            step,
            lane,
            value: profile.setting(key).ok()?,
        })
    };
    rows.iter().chain([&TARGET]).filter_map(slider).collect()
}
