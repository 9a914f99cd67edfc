//! What a witness feels about an event by its own reactions and tastes.

use super::inputs::CheckedEvent;
use super::sink::{Place, RecordDetail, Sink, raise};
use crate::Emotion;
use crate::storage::NO_SLOT;
use crate::world::character::reactions::{Reaction, StoredReaction};
use crate::world::rules::{accountability, fortune_of_other};

/// The emotions that a witness's most specific rule gives, by FAtiMA's formulas.
pub(crate) fn react(sink: &mut impl Sink, witness: u32, event: &CheckedEvent) {
    let world = sink.world();
    let rule = (world.matching_reaction(witness, event.action, event.actor, event.target))
        .map_or_else(Reaction::default, StoredReaction::get);
    let praise = (rule.praiseworthiness).unwrap_or(world.actions[event.action].praiseworthiness);
    let (desirability, for_other) = (rule.desirability, rule.desirability_for_other);
    let (is_good, why) = (desirability > 0.0, RecordDetail::without_goal(desirability));
    let blend = |other: f64| (desirability.abs() + other.abs()) / 2.0;
    let is_other = |&agent: &u32| agent != NO_SLOT && agent != witness;

    let well_being = if is_good {
        Emotion::Joy
    } else {
        Emotion::Distress
    };
    raise(
        sink,
        (witness, Place::Own),
        well_being,
        desirability.abs(),
        why,
    );

    if desirability != 0.0
        && for_other != 0.0
        && let Some(other) = [event.target, event.actor].into_iter().find(is_other)
    {
        let emotion = fortune_of_other(for_other > 0.0, is_good == (for_other > 0.0));
        let place = (witness, Place::Relation(sink.relate(witness, other)));
        raise(sink, place, emotion, blend(for_other), why);
    }

    if event.actor == NO_SLOT || (praise == 0.0 && desirability == 0.0) {
        return;
    }
    let is_own_doing = event.actor == witness;
    let mut place = Place::Own;
    if !is_own_doing {
        let relation = sink.relate(witness, event.actor);
        sink.drift(relation, desirability);
        place = Place::Relation(relation);
    }
    let attribution = match (praise > 0.0, is_own_doing) {
        (true, true) => Emotion::Pride,
        (false, true) => Emotion::Shame,
        (true, false) => Emotion::Admiration,
        (false, false) => Emotion::Reproach,
    };
    raise(sink, (witness, place), attribution, praise.abs(), why);
    if desirability * praise > 0.0 {
        let compound = accountability(is_good, is_own_doing);
        raise(sink, (witness, place), compound, blend(praise), why);
    }
}

/// Love or hate for a thing, which may be `NO_SLOT`.
pub(crate) fn regard(sink: &mut impl Sink, agent: u32, thing: u32) {
    if thing == NO_SLOT || thing == agent {
        return;
    }
    let appeal = sink.world().appeal_of(agent, thing);
    if appeal != 0.0 {
        let emotion = if appeal > 0.0 {
            Emotion::Love
        } else {
            Emotion::Hate
        };
        let place = (agent, Place::Relation(sink.relate(agent, thing)));
        raise(
            sink,
            place,
            emotion,
            appeal.abs(),
            RecordDetail::without_goal(0.0),
        );
    }
}
