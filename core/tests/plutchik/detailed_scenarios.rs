//! The paper's six detailed scenarios give its dimensions, emotion and cues from knowledge and
//! events alone.
//!
//! Two cells of its tables are not met as they stand:
//! - Table 8, controllable: this is not checked against the paper's cell. Table 4 needs control
//!   for joy, so the test asserts low positive control.
//! - Table 9, audio: the paper has none. A channel plays the highest cue that is reached, so the
//!   humming of Table 8 ends only because a cue called `silence` takes its place.

use thymos_core::plutchik::{PlutchikWorld, ReasonKind};

use crate::support::{ByName, world_of};

const JASMINE: &str = include_str!("scenarios/jasmine.toml");
const ELSA: &str = include_str!("scenarios/elsa.toml");

/// The paper's words for a signed dimension. Where each begins is our choice.
fn band(value: f32) -> String {
    let size = match value.abs() {
        0.9.. => "max",
        0.667.. => "high",
        0.333.. => "mid",
        _ => "low",
    };
    format!("{size}{}", if value < 0.0 { '-' } else { '+' })
}

/// Checks desirability, control, effort, expectancy and emotion, then the three cues.
#[track_caller]
fn assert_table(world: &mut PlutchikWorld, who: &str, cells: [&str; 5], cues: [&str; 3]) {
    let it = world.appraisal(who).dimensions;
    let effort = if it.effort < 0.333 { "low" } else { "more" };
    let outlook = ["unfavourable", "favourable"][usize::from(it.expectancy > 0.0)];
    let (desirability, control) = (band(it.desirability), band(it.control));
    let found = [&desirability, &control, effort, outlook, world.feels(who)];
    assert_eq!(found, cells, "{it:?}");
    world.step(1.0 / 60.0).unwrap();
    assert_eq!(world.cues_of(who), cues);
}

/// Plays scenes that lie hours apart, so that each begins calm.
fn after(knowledge: &str, scenes: &[(&str, &str)]) -> PlutchikWorld {
    let mut world = world_of(knowledge);
    for (event, cause) in scenes {
        world.step(3600.0).unwrap();
        world.happen(event, cause);
    }
    world
}

const COURTSHIP: [(&str, &str); 4] = [
    ("she-chooses-aladdin", "jasmine"),
    ("father-approves", "father"),
    ("aladdin-is-unmasked", ""),
    ("law-changes", "father"),
];

#[test]
fn table_8_jasmine_has_found_the_suitor_she_wants() {
    let mut world = after(JASMINE, &COURTSHIP[..1]);
    let cells = ["mid+", "low+", "low", "favourable", "serenity"];
    let cues = ["sit-calmly", "tend-her-hair", "hum"];
    assert_table(&mut world, "jasmine", cells, cues);
    let plan = world.reasons_of("jasmine", ReasonKind::Action);
    assert_eq!(plan, ["tell-father"]);
}

#[test]
fn table_9_her_father_approves() {
    let mut world = after(JASMINE, &COURTSHIP[..2]);
    let cells = ["high+", "low+", "low", "favourable", "joy"];
    let cues = ["hug-aladdin", "smile-and-nod", "silence"];
    assert_table(&mut world, "jasmine", cells, cues);
    let plan = world.reasons_of("jasmine", ReasonKind::Action);
    assert_eq!(plan, ["announce-it"]);
}

#[test]
fn table_13_he_changes_the_law_that_barred_the_match() {
    let mut world = after(JASMINE, &COURTSHIP);
    let cells = ["max+", "mid+", "low", "favourable", "ecstasy"];
    let cues = ["run-to-aladdin", "jump", "cry-out-her-choice"];
    assert_table(&mut world, "jasmine", cells, cues);
}

#[test]
fn table_18_elsa_is_held_near_the_sister_she_might_harm() {
    let mut world = after(ELSA, &[("she-is-imprisoned", "jailers")]);
    let cells = ["low-", "low-", "low", "unfavourable", "pensiveness"];
    let cues = ["idle", "pull-at-the-chains", "plead"];
    assert_table(&mut world, "elsa", cells, cues);
    let plan = world.reasons_of("elsa", ReasonKind::Action);
    assert_eq!(plan, ["plead-through-a-liaison"]);
}

#[test]
fn table_19_they_quarrel_and_ana_will_leave() {
    let mut world = after(ELSA, &[("ana-will-leave", "ana")]);
    let cells = ["mid-", "mid-", "low", "unfavourable", "sadness"];
    let cues = ["idle", "turn-to-ana", "tell-ana-to-go"];
    assert_table(&mut world, "elsa", cells, cues);
}

#[test]
fn table_20_her_powers_kill_ana() {
    let mut world = after(ELSA, &[("ana-dies", "elsa")]);
    let cells = ["max-", "max-", "low", "unfavourable", "grief"];
    let cues = ["hold-ana", "shake-and-cry", "sob"];
    assert_table(&mut world, "elsa", cells, cues);
    assert_eq!(world.appraisal("elsa").accountable, Some(world.id("elsa")));
    let failed = world.reasons_of("elsa", ReasonKind::Goal);
    assert_eq!(failed, ["protect-ana", "be-happy"]);
}
