//! Emotion-focused coping.

use super::progress::confidence;
use crate::plutchik::knowledge::Mind;
use crate::plutchik::record::Note;
use crate::plutchik::{Dimensions, Feeling, ReasonKind, significant};

/// Applies each modifier that suits the first reaction.
pub(in crate::plutchik) fn regulate(
    mind: &Mind,
    beliefs: &[f32],
    mut dimensions: Dimensions,
    feeling_of: impl Fn(Dimensions) -> Option<Feeling>,
    notes: &mut Vec<Note>,
) -> (Dimensions, Option<Feeling>) {
    let reaction = feeling_of(dimensions).map(|feeling| feeling.emotion);
    let mut factor = 1.0;
    for (subject, modifier) in (0..).zip(&mind.modifiers) {
        let suits = modifier.emotion.is_none() || modifier.emotion == reaction;
        if suits && confidence(&modifier.when, beliefs) >= 0.5 {
            dimensions = dimensions.shifted(modifier.shifts);
            factor = significant(factor * modifier.intensity).min(1e6);
            notes.push(Note {
                kind: ReasonKind::Modifier,
                subject,
                amount: modifier.intensity,
            });
        }
    }
    let feeling = feeling_of(dimensions).map(|feeling| Feeling {
        intensity: significant(feeling.intensity * factor).min(1.0),
        ..feeling
    });
    (dimensions, feeling.filter(|it| it.intensity > 0.0))
}
