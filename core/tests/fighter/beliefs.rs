//! When each of the twelve beliefs is raised, in the odd rounds that real games have too.

use thymos_core::AttackResult::{Blocked, Landed, Missed};
use thymos_core::{ErrorKind, Observation, RoundResult};

use crate::Bout;
use crate::support::assert_refused;

const NONE: [&str; 0] = [];

#[test]
fn damage_is_a_fall_in_health_and_a_trade_has_both() {
    let mut bout = Bout::new("");
    assert_eq!(bout.healths(0.2, 100.0, 90.0), ["caused-damage"]);
    assert_eq!(bout.healths(0.4, 90.0, 90.0), ["received-damage"]);
    assert_eq!(
        bout.healths(0.6, 80.0, 80.0),
        ["caused-damage", "received-damage"]
    );
    assert_eq!(bout.healths(0.8, 150.0, 95.0), NONE, "healing");
    assert_eq!(
        bout.healths(1.0, 100.0, 95.0),
        NONE,
        "above the maximum counts as it"
    );
}

#[test]
fn each_whole_second_goes_by_the_healths_known_before() {
    let mut bout = Bout::timed("");
    assert_eq!(bout.healths(1.5, 100.0, 90.0), ["caused-damage"]);
    let winning = "spent-time-winning";
    assert_eq!(
        bout.healths(4.0, 50.0, 90.0),
        [winning, winning, winning, "received-damage"]
    );
    assert_eq!(bout.at(4.99), NONE);
    assert_eq!(bout.at(5.0), ["spent-time-losing"]);
}

#[test]
fn each_side_is_measured_by_its_own_maximum() {
    let mut bout = Bout::unstarted("");
    (bout.report.npc_max_health, bout.report.time_limit) = (1000.0, 60.0);
    bout.healths(0.0, 500.0, 90.0);
    assert_eq!(bout.at(1.0), ["spent-time-losing"]);
}

#[test]
fn a_late_first_report_is_no_damage_and_raises_no_earlier_seconds() {
    let mut bout = Bout::unstarted("");
    bout.report.time_limit = 60.0;
    assert_eq!(bout.healths(12.5, 70.0, 40.0), NONE);
    assert_eq!(bout.at(13.0), ["spent-time-winning"]);
}

#[test]
fn streaks_count_results_in_a_row_and_restart() {
    let mut bout = Bout::new("");
    let mut fired = |results: &[_]| {
        results
            .iter()
            .flat_map(|&it| bout.attack(1.0, it))
            .collect::<Vec<_>>()
    };
    assert_eq!(fired(&[Landed, Landed, Missed, Landed, Landed]), NONE);
    assert_eq!(fired(&[Landed]), ["made-3-successful-attacks"]);
    assert_eq!(
        fired(&[Landed, Landed, Missed, Blocked, Missed, Blocked]),
        NONE
    );
    assert_eq!(fired(&[Missed]), ["failed-to-attack-5-times"]);
    assert_eq!(fired(&[Missed; 4]), NONE);
}

#[test]
fn five_unanswered_hits_make_the_opponent_resilient() {
    let resilient = |hits: &[(f64, f64)]| {
        let mut bout = Bout::new("");
        let hits = (1..).zip(hits);
        let beliefs = hits
            .flat_map(|(n, &(time, opponent))| bout.healths(time, 100.0 - f64::from(n), opponent));
        beliefs
            .filter(|it| it == "opponent-is-very-resilient")
            .count()
    };
    assert_eq!(
        resilient(&[1.0, 1.1, 1.2, 1.3, 1.4].map(|time| (time, 100.0))),
        1
    );
    assert_eq!(
        resilient(&[1.0, 1.08, 1.16, 1.24, 1.32, 2.0].map(|time| (time, 100.0))),
        0,
        "a draining bar"
    );
    let traded = [
        (1.0, 100.0),
        (2.0, 90.0),
        (3.0, 90.0),
        (4.0, 90.0),
        (5.0, 90.0),
        (6.0, 90.0),
    ];
    assert_eq!(
        (resilient(&traded[..5]), resilient(&traded)),
        (0, 1),
        "a trade is the first hit"
    );
}

#[test]
fn ten_quiet_seconds_make_the_opponent_evasive_whatever_the_timer_does() {
    for mut bout in [Bout::new(""), Bout::timed("")] {
        bout.is_timer_running = false;
        bout.healths(3.0, 90.0, 90.0);
        assert_eq!(bout.at(12.9), NONE);
        assert_eq!(bout.at(13.0), ["opponent-is-evasive"]);
        assert_eq!(bout.at(22.9), NONE);
        assert_eq!(bout.at(23.0), ["opponent-is-evasive"]);
    }
}

#[test]
fn very_low_health_fires_again_only_after_healing() {
    let mut bout = Bout::new("");
    assert_eq!(
        bout.healths(1.0, 21.0, 20.0),
        ["caused-damage", "received-damage", "about-to-win-by-ko"]
    );
    assert_eq!(
        bout.healths(2.0, -5.0, 0.0),
        ["caused-damage", "received-damage", "about-to-lose-by-ko"]
    );
    assert_eq!(bout.healths(3.0, -9.0, 30.0), NONE, "alive at 0");
    assert_eq!(
        bout.healths(4.0, 0.0, f64::from(0.2f32) * 100.0),
        ["caused-damage", "about-to-win-by-ko"]
    );
}

#[test]
fn health_that_hovers_at_the_low_mark_is_one_moment_except_in_thesis() {
    for (profile, expected) in [("", 1), ("extends = 'thesis'", 10)] {
        let mut bout = Bout::new(profile);
        let beliefs = (0..20)
            .flat_map(|at| bout.healths(f64::from(at) / 4.0, [19.5, 20.5][at as usize % 2], 100.0));
        assert_eq!(
            beliefs.filter(|it| it == "about-to-lose-by-ko").count(),
            expected
        );
    }
}

#[test]
fn the_last_ten_on_the_timer_fire_once_for_each_side() {
    let mut bout = Bout::timed("");
    bout.is_timer_running = false;
    let mut about_to = |time_left, npc| {
        bout.report.time_left = time_left;
        let beliefs = bout.healths(0.5, npc, 50.0);
        beliefs
            .into_iter()
            .filter(|it| it.starts_with("about"))
            .collect::<Vec<_>>()
    };
    assert_eq!(about_to(10.5, 60.0), NONE);
    assert_eq!(about_to(10.0, 60.0), ["about-to-win-by-points"]);
    assert_eq!(about_to(5.0, 40.0), ["about-to-lose-by-points"]);
    assert_eq!(about_to(-3.0, 60.0), NONE);
}

#[test]
fn without_a_timer_the_points_beliefs_rest() {
    let mut bout = Bout::new("");
    bout.healths(0.5, 100.0, 50.0);
    assert_eq!(bout.at(5.0), NONE);
}

#[test]
fn counts_restart_with_the_round() {
    let mut bout = Bout::new("");
    bout.attack(1.0, Landed);
    bout.attack(2.0, Landed);
    bout.fighter.begin_round();
    assert_eq!(bout.attack(0.0, Landed), NONE);
}

#[test]
fn a_bad_report_is_named_and_changes_nothing() {
    let mut bout = Bout::new("");
    bout.healths(5.0, 80.0, 100.0);
    let (good, before) = (bout.report, bout.fighter.checksum());
    for (report, words) in [
        (
            Observation {
                npc_health: f64::NAN,
                ..good
            },
            "npc_health is NaN",
        ),
        (
            Observation {
                time_left: f64::INFINITY,
                ..good
            },
            "time_left is inf",
        ),
        (
            Observation {
                opponent_max_health: 0.0,
                ..good
            },
            "opponent_max_health is 0.0",
        ),
        (
            Observation {
                time_limit: -1.0,
                ..good
            },
            "time_limit is -1.0",
        ),
        (
            Observation { time: 4.0, ..good },
            "time went back from 5 to 4",
        ),
    ] {
        assert_refused(
            bout.fighter.update(&report),
            ErrorKind::InvalidArgument,
            words,
        );
    }
    let late = Observation { time: 1e9, ..good };
    assert_refused(
        bout.fighter.update(&late),
        ErrorKind::LimitExceeded,
        "3600 seconds",
    );
    assert_eq!(bout.fighter.checksum(), before);

    bout.fighter.end_round(RoundResult::Draw).unwrap();
    assert_refused(
        bout.fighter.update(&good),
        ErrorKind::WrongState,
        "begin the next",
    );
}
