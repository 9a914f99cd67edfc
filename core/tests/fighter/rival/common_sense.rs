//! What anyone who watched the fight would expect the rival to feel.

use thymos_core::Emotion::*;
use thymos_core::Mindset::*;
use thymos_core::{AttackResult, FighterState, Style};

use super::{FAMILY, RIVAL};
use crate::Bout;

fn family() -> impl Iterator<Item = String> {
    FAMILY.into_iter().map(|name| format!("extends = '{name}'"))
}

/// The same healths, reached at the start, by one blow each, and with no timer.
fn ways_to(profile: &str, npc: f64, opponent: f64) -> [Bout; 3] {
    let mut struck = Bout::from(profile, 100.0, 100.0);
    struck.healths(1.0, 100.0, opponent);
    struck.healths(2.0, npc, opponent);
    let mut untimed = Bout::unstarted(profile);
    untimed.healths(0.0, npc, opponent);
    [Bout::from(profile, npc, opponent), struck, untimed]
}

#[test]
fn nearly_dead_it_stays_afraid_or_desperate() {
    for profile in family() {
        for (npc, opponent, rate) in [(3.0, 98.0, 60.0), (8.0, 70.0, 2.0), (1.0, 100.0, 0.05)] {
            for mut bout in ways_to(&profile, npc, opponent) {
                bout.at(4.0);
                bout.wait(44.0, rate, |it| {
                    assert!(matches!(it.mindset(), Afraid | Desperate), "{profile}");
                });
            }
        }
    }
}

#[test]
fn far_ahead_it_is_never_afraid_however_long_the_opponent_runs() {
    for profile in family() {
        for (npc, opponent) in [(100.0, 10.0), (100.0, 30.0), (90.0, 5.0)] {
            for mut bout in ways_to(&profile, npc, opponent) {
                bout.context.opponent_meter = 1.0;
                bout.wait(98.0, 4.0, |it| {
                    assert_ne!(it.mindset(), Afraid, "{profile}")
                });
            }
        }
    }
}

#[test]
fn five_failed_attacks_frustrate_it_and_do_not_frighten_it() {
    for result in [AttackResult::Missed, AttackResult::Blocked] {
        for gap in [0.2, 0.7, 1.9] {
            let mut bout = Bout::from(RIVAL, 100.0, 100.0);
            (1..=5).for_each(|at| drop(bout.attack(f64::from(at) * gap, result)));
            assert_eq!((bout.mindset(), bout.felt(Fear)), (Frustrated, 0.0));
            assert!(bout.felt(Anger) > 0.0 && bout.fighter.options().attack_when_enemy_is_blocking);
        }
    }
}

#[test]
fn the_same_hit_angers_it_far_ahead_and_frightens_it_far_behind() {
    for size in [3.0, 10.0, 20.0] {
        for (npc, opponent, angers) in [
            (100.0, 30.0, true),
            (80.0, 20.0, true),
            (50.0, 100.0, false),
            (40.0, 80.0, false),
        ] {
            for mut bout in ways_to(RIVAL, npc, opponent) {
                bout.at(15.0);
                let before = bout.clone();
                bout.healths(15.0, npc - size, opponent);
                let [anger, fear] = [Anger, Fear].map(|it| bout.raw(it) - before.raw(it));
                let (more, less) = if angers { (anger, fear) } else { (fear, anger) };
                assert!(more > 3.0 * less, "{size} at {npc}: {anger} and {fear}");
            }
        }
    }
}

#[test]
fn a_hit_taken_lowers_hope_and_a_hit_dealt_lowers_fear() {
    for (high, low, size) in [(90.0, 60.0, 5.0), (100.0, 30.0, 2.0), (70.0, 55.0, 12.0)] {
        for mut bout in ways_to(RIVAL, high, low) {
            bout.at(12.0);
            let hope = bout.felt(Hope);
            bout.healths(12.5, high - size, low);
            assert!(bout.felt(Hope) < hope);
        }
        for mut bout in ways_to(RIVAL, low, high) {
            bout.at(12.0);
            let fear = bout.felt(Fear);
            bout.healths(12.5, low, high - size);
            assert!(bout.felt(Fear) < fear);
        }
    }
}

#[test]
fn one_combo_does_not_make_it_confident_when_it_is_still_far_behind() {
    for mut bout in ways_to(RIVAL, 30.0, 95.0) {
        bout.at(8.0);
        bout.healths(8.5, 30.0, 70.0);
        bout.wait(15.0, 10.0, |it| {
            assert!(!matches!(it.mindset(), Confident | Cocky))
        });
    }
}

#[test]
fn behind_with_ten_seconds_left_it_is_desperate_and_attacks() {
    for profile in family() {
        for (npc, opponent, rate) in [(48.0, 52.0, 60.0), (30.0, 95.0, 1.0), (85.0, 100.0, 4.0)] {
            let mut bout = Bout::from(&profile, npc + 8.0, opponent);
            bout.healths(87.0, npc, opponent);
            bout.wait(89.0, rate, |_| ());
            assert_eq!(bout.mindset(), Desperate, "{profile}");
            bout.at(89.5);
            bout.wait(98.5, rate, |it| {
                let options = it.fighter.options();
                assert!(
                    it.mindset() == Desperate && options.aggressiveness > 0.65,
                    "{profile}"
                );
                assert!(options.behavior_style >= Style::Balanced);
            });
        }
    }
}

#[test]
fn it_finishes_a_beaten_opponent_without_turning_defensive() {
    for (npc, opponent) in [(100.0, 100.0), (60.0, 90.0), (45.0, 80.0)] {
        let mut bout = Bout::from(RIVAL, npc, opponent);
        bout.healths(1.0, npc, opponent / 2.0);
        bout.healths(1.5, npc, 8.0);
        bout.at(2.0);
        bout.wait(60.0, 10.0, |it| {
            let options = it.fighter.options();
            assert!(options.behavior_style >= Style::Balanced && options.aggressiveness >= 0.5);
        });
    }
}

#[test]
fn a_steady_drain_feels_the_same_at_any_rate_of_reports() {
    for (npc_loses, opponent_loses) in [(5.0, 0.0), (0.0, 5.0), (9.0, 3.0), (1.0, 0.0)] {
        let drained = |rate: u32| {
            let mut bout = Bout::from(RIVAL, 100.0, 100.0);
            let frames = (1..=8 * rate).filter_map(move |frame| {
                let time = f64::from(frame) / f64::from(rate);
                bout.context.opponent_move = 1;
                bout.healths(
                    time,
                    100.0 - npc_loses * time,
                    100.0 - opponent_loses * time,
                );
                (frame % rate == 0).then(|| bout.fighter.emotions())
            });
            frames.flatten()
        };
        for rate in [4, 15, 144] {
            for (slow, fast) in drained(rate).zip(drained(60)) {
                assert!((slow - fast).abs() < 0.03, "{slow} and {fast} at {rate}");
            }
        }
    }
}

#[test]
fn what_a_host_calls_blocking_changes_no_feeling() {
    let mut bouts = [FighterState::Normal, FighterState::Blocking].map(|guard| {
        let mut bout = Bout::from(RIVAL, 100.0, 100.0);
        (bout.report.npc_state, bout.report.opponent_state) = (guard, guard);
        bout
    });
    for step in 1..30 {
        for bout in &mut bouts {
            bout.report.attack = AttackResult::ALL[step % 4];
            bout.healths(step as f64 / 2.0, 100.0 - 2.0 * step as f64, 90.0);
        }
        assert_eq!(bouts[0].fighter.emotions(), bouts[1].fighter.emotions());
        assert_eq!(bouts[0].mindset(), bouts[1].mindset());
    }
}

#[test]
fn each_personality_meets_the_same_fight_in_its_own_way() {
    let after = |name: &str, npc, opponent| {
        let mut bout = Bout::from(&format!("extends = '{name}'"), 100.0, 100.0);
        bout.healths(6.0, npc, opponent);
        bout.wait(8.0, 10.0, |_| ());
        bout.mindset()
    };
    assert_eq!(after("rival", 60.0, 100.0), Afraid);
    assert_eq!(after("brawler", 60.0, 100.0), Furious);
    assert_eq!(after("rival", 88.0, 100.0), Furious);
    assert_eq!(after("rookie", 88.0, 100.0), Afraid);
    assert!(matches!(after("veteran", 88.0, 100.0), Calm | Confident));
    assert_eq!(after("rival", 100.0, 85.0), Confident);
    assert_eq!(after("showboat", 100.0, 85.0), Cocky);
}

#[test]
fn the_odds_weigh_a_lead_by_what_is_left() {
    let odds = |npc, opponent, time| {
        let mut bout = Bout::from(RIVAL, npc, opponent);
        bout.at(time);
        bout.fighter.outlook().odds
    };
    assert_eq!(odds(70.0, 70.0, 50.0), 0.5);
    assert!((odds(90.0, 60.0, 1.0) + odds(60.0, 90.0, 1.0) - 1.0).abs() < 1e-6);
    assert!(odds(100.0, 90.0, 1.0) > 0.55 && odds(100.0, 90.0, 1.0) < odds(30.0, 20.0, 1.0));
    assert!(odds(100.0, 90.0, 98.0) > 0.85);
}
