//! One mindset leads at a time, chosen with a margin, a least stay and weariness, and says why.

use thymos_core::Emotion::{self, *};
use thymos_core::Mindset::*;
use thymos_core::{AiOption, Mindset};

use super::RIVAL;
use crate::Bout;
use crate::support::assert_near;

/// Nothing fades, and the beliefs `a`, `f` and `d` each add a felt 0.5 to a calm fighter.
const PLAIN: &str = "
    decay.all = 1
    triggers.quiet_seconds = 999
    beliefs = { a.emotions.anger = 0.2, f.emotions.fear = 0.2, d.emotions.distress = 0.2 }
    options.aggressiveness.weights = { anger = 2, fear = -2 }
    [mindsets]
    calm_below = 0.2
    margin = 1.15
    least_stay = 5
    overwhelm = 2
    weariness = 0
    faint = 0.1
    ease_seconds = 0.25
    furious.led_by.anger = 1
    afraid.led_by.fear = 1
    desperate = { led_by.distress = 1.3, urgent = true }";

fn raise(bout: &mut Bout, names: &str) -> Mindset {
    for name in names.split(' ') {
        let belief = bout.fighter.find_belief(name).unwrap();
        bout.fighter.raise(belief).unwrap();
    }
    bout.mindset()
}

#[test]
fn a_challenger_needs_the_margin_and_waits_out_the_stay() {
    let mut bout = Bout::new(PLAIN);
    assert_eq!(raise(&mut bout, "a f"), Furious);
    let mut equal = bout.clone();
    equal.at(60.0);
    assert_eq!(equal.mindset(), Furious);

    assert_eq!(raise(&mut bout, "f"), Furious);
    bout.at(4.9);
    assert_eq!(
        (bout.mindset(), bout.fighter.why().challenger),
        (Furious, Some(Afraid))
    );
    bout.at(5.1);
    assert_eq!(
        (bout.mindset(), bout.fighter.why().challenger),
        (Afraid, None)
    );
}

#[test]
fn an_urgent_or_overwhelming_one_does_not_wait() {
    assert_eq!(raise(&mut Bout::new(PLAIN), "a d"), Desperate);
    let mut bout = Bout::new(&PLAIN.replace("anger = 0.2", "anger = 0.07"));
    assert_eq!(raise(&mut bout, "a f"), Furious);
    assert_eq!(raise(&mut bout, "f"), Afraid);
}

#[test]
fn weariness_hands_over_to_a_weaker_feeling_but_not_to_calm() {
    let tiring = PLAIN.replace("weariness = 0", "weariness = 0.7");
    let (mut alone, mut torn) = (Bout::new(&tiring), Bout::new(&tiring));
    raise(&mut alone, "a");
    alone.wait(60.0, 10.0, |it| assert_eq!(it.mindset(), Furious));
    assert!(alone.fighter.why().weariness > 0.65);

    raise(&mut torn, "a a f");
    let mut seen = vec![];
    torn.wait(30.0, 10.0, |it| seen.push(it.mindset()));
    seen.dedup();
    assert_eq!(seen[..3], [Furious, Afraid, Furious]);
}

#[test]
fn the_leader_pulls_in_full_after_a_quarter_second_and_the_others_faintly() {
    let mut bout = Bout::new(PLAIN);
    raise(&mut bout, "a f");
    let mut seen = vec![bout.fighter.options().aggressiveness];
    bout.wait(0.5, 20.0, |it| {
        seen.push(it.fighter.options().aggressiveness)
    });
    assert!(seen[0] == 0.5 && seen[..6].is_sorted_by(|a, b| a < b));
    assert_near(seen[5], seen[10].into());
    let influences = bout.fighter.influences(AiOption::Aggressiveness);
    assert_near(influences[Fear as usize] / influences[Anger as usize], -0.1);
}

#[test]
fn a_held_emotion_leads_at_the_next_report() {
    let mut bout = Bout::new(RIVAL);
    for (emotion, mindset) in [
        (Hope, Confident),
        (Joy, Cocky),
        (Satisfaction, Cocky),
        (Relief, Cocky),
        (Anger, Furious),
        (Fear, Afraid),
        (FearsConfirmed, Afraid),
        (Disappointment, Frustrated),
        (Distress, Desperate),
        (Emotion::Love, Calm),
    ] {
        bout.fighter.hold_emotion(emotion, 0.7).unwrap();
        bout.at(0.0);
        assert_eq!(bout.mindset(), mindset);
        bout.fighter.release_emotion(emotion);
    }
}

#[test]
fn why_names_what_put_it_there_and_what_holds_it() {
    let mut bout = Bout::from(RIVAL, 100.0, 100.0);
    assert_eq!(bout.fighter.why_text(), "Calm for 0.0 s: little is felt.");
    bout.healths(1.0, 55.0, 100.0);
    bout.at(9.5);
    let (why, id) = (bout.fighter.why(), |name| {
        bout.fighter.find_belief(name).ok()
    });
    assert_eq!((bout.mindset(), why.led_by), (Afraid, Some(Fear)));
    assert_eq!(
        (why.entered_by, why.held_by),
        (id("received-damage"), id("behind"))
    );
    let text = bout.fighter.why_text();
    assert!(text.starts_with("Afraid for 8.5 s, brought on by received-damage, and held by fear"));
}

#[test]
fn a_profile_without_the_steps_is_calm_and_ignores_the_context() {
    let (mut told, mut untold) = (Bout::timed(""), Bout::timed(""));
    (told.context.npc_reserve, told.context.npc_meter) = (2, 1.0);
    told.fighter.begin_match("ryo").unwrap();
    untold.fighter.reset();
    for bout in [&mut told, &mut untold] {
        bout.at(0.0);
        bout.healths(1.0, 40.0, 100.0);
    }
    assert_eq!(told.fighter.save(), untold.fighter.save());
    assert!(told.mindset() == Calm && told.fighter.outlook().odds < 0.1);
}
