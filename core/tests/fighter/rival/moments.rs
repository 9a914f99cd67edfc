//! The moments, and what the score, the meters, the corner and the reserves do.

use thymos_core::Emotion::*;
use thymos_core::{Cornered, ErrorKind, MatchContext, Mindset};

use super::{LOSS, RIVAL, WIN, count};
use crate::Bout;
use crate::support::assert_refused;

const COMEBACK: &[(f64, f64)] = &[(70.0, 100.0), (50.0, 90.0), (50.0, 40.0), (30.0, 0.0)];
const THROWN: &[(f64, f64)] = &[(100.0, 70.0), (90.0, 50.0), (40.0, 50.0), (0.0, 30.0)];
const PERFECT: &[(f64, f64)] = &[(100.0, 50.0), (100.0, 0.0)];
const ROUT: &[(f64, f64)] = &[(50.0, 100.0), (0.0, 100.0)];

#[test]
fn each_kind_of_ending_has_its_moment_and_its_own_feelings() {
    let moments = ["comeback", "threw-lead", "won-perfect", "lost-perfect"];
    for (healths, moment, feelings) in [
        (WIN, "", &[][..]),
        (LOSS, "", &[]),
        (COMEBACK, "comeback", &[Pride]),
        (THROWN, "threw-lead", &[Shame]),
        (PERFECT, "won-perfect", &[Pride, Gloating]),
        (ROUT, "lost-perfect", &[Shame]),
    ] {
        let mut bout = Bout::unstarted(RIVAL);
        let beliefs = bout.round(healths);
        for name in moments {
            assert_eq!(count(&beliefs, name), usize::from(name == moment), "{name}");
        }
        for emotion in [Pride, Shame, Gloating] {
            assert_eq!(
                bout.felt(emotion) > 0.4,
                feelings.contains(&emotion),
                "{moment}"
            );
        }
    }
}

#[test]
fn healing_back_to_full_is_no_perfect() {
    let beliefs = Bout::unstarted(RIVAL).round(&[(90.0, 50.0), (100.0, 50.0), (100.0, 0.0)]);
    assert_eq!(count(&beliefs, "won-perfect"), 0);
}

#[test]
fn a_lost_lead_frustrates_it() {
    let mut bout = Bout::from(RIVAL, 100.0, 70.0);
    let mut beliefs = vec![];
    for step in 1..=7 {
        beliefs.extend(bout.healths(3.0 * f64::from(step), 100.0 - 5.0 * f64::from(step), 70.0));
    }
    assert_eq!(
        (count(&beliefs, "lost-lead"), bout.mindset()),
        (1, Mindset::Frustrated)
    );
}

#[test]
fn one_move_again_and_again_is_spam_and_varied_hits_are_not() {
    let spam = |moves: &str, gap: f64| {
        let mut bout = Bout::from(RIVAL, 100.0, 100.0);
        let beliefs = (1..).zip(moves.split(' ')).flat_map(|(hit, name)| {
            bout.context.opponent_move = MatchContext::move_id(name.trim_matches('-'));
            bout.healths(f64::from(hit) * gap, 100.0 - f64::from(hit), 100.0)
        });
        count(&beliefs.collect::<Vec<_>>(), "spammed")
    };
    assert_eq!(spam("low low low", 1.0), 0);
    assert_eq!(spam("low low low low", 0.4), 1);
    assert_eq!(spam("0 0 jab 0 0 0 0 0 0", 2.0), 2);
    assert_eq!(spam("a b a b a b a b c d a b c d a a b b", 1.0), 0);
    assert_eq!(spam("- - - - - -", 1.0), 0, "hits with no move");
    assert_eq!(
        spam("beam beam beam beam beam", 0.1),
        0,
        "one move of many hits"
    );
}

#[test]
fn a_corner_is_one_moment_however_it_wobbles() {
    let mut bout = Bout::from(RIVAL, 100.0, 100.0);
    let steps = [
        (1.0, 1),
        (1.2, 0),
        (1.4, 1),
        (2.0, 0),
        (6.0, 0),
        (6.5, 1),
        (7.0, 2),
    ];
    let fired = steps.map(|(time, side)| {
        bout.context.cornered = Cornered::ALL[side];
        count(&bout.at(time), "cornered")
    });
    assert_eq!(fired, [1, 0, 0, 0, 0, 1, 0]);
}

#[test]
fn a_full_meter_is_a_hope_or_a_threat_for_as_long_as_it_is_full() {
    for (meters, felt, unfelt) in [((1.0, 0.0), Hope, Fear), ((0.3, 1.0), Fear, Hope)] {
        let mut bout = Bout::from(RIVAL, 100.0, 100.0);
        (bout.context.npc_meter, bout.context.opponent_meter) = meters;
        bout.wait(40.0, 2.0, |it| {
            assert!(it.felt(felt) > 0.08 && it.felt(unfelt) == 0.0)
        });
        (bout.context.npc_meter, bout.context.opponent_meter) = (0.0, 0.0);
        bout.wait(70.0, 2.0, |_| ());
        assert!(bout.felt(felt) < 0.01);
    }
}

#[test]
fn the_score_raises_the_stakes_for_the_whole_round() {
    // Late in the round, when all that the earlier ones left has faded.
    let at_score = |rounds: &[&[(f64, f64)]]| {
        let mut bout = Bout::unstarted(RIVAL);
        bout.context.rounds_to_win = 2;
        rounds.iter().for_each(|healths| drop(bout.round(healths)));
        bout.fighter.begin_round();
        let is_match_point = count(&bout.healths(0.0, 100.0, 100.0), "match-point") == 1;
        bout.at(80.0);
        let (moods, harm) = ([Hope, Fear].map(|it| bout.felt(it) > 0.05), bout.raw(Anger));
        bout.healths(80.0, 95.0, 100.0);
        (is_match_point, moods, bout.raw(Anger) - harm)
    };
    let [first, up, down, decider] = [&[][..], &[WIN], &[LOSS], &[WIN, LOSS]].map(at_score);
    assert_eq!(
        [first.0, up.0, down.0, decider.0],
        [false, true, true, true]
    );
    assert_eq!([first.1, up.1], [[false, false], [true, false]]);
    assert_eq!([down.1, decider.1], [[false, true], [true, true]]);
    assert!(first.2 < up.2 && up.2 < decider.2);
}

#[test]
fn a_bar_from_the_reserve_is_no_healing_and_the_odds_count_it() {
    // The reserve may fall with the refill, or at the knockout before it.
    for paid_at_knockout in [0, 1] {
        let mut bout = Bout::unstarted(RIVAL);
        (bout.context.npc_reserve, bout.context.opponent_reserve) = (2, 2);
        bout.healths(0.0, 100.0, 100.0);
        assert_eq!(bout.healths(1.0, 10.0, 100.0), ["received-damage"]);
        assert!(bout.mindset() != Mindset::Desperate && bout.fighter.outlook().odds > 0.02);
        bout.context.npc_reserve -= paid_at_knockout;
        bout.healths(2.0, 0.0, 100.0);
        let (odds, fear) = (bout.fighter.outlook().odds, bout.felt(Fear));
        bout.context.npc_reserve = 1;
        assert!(bout.healths(2.0, 100.0, 100.0).is_empty());
        assert_eq!((bout.fighter.outlook().odds, bout.felt(Fear)), (odds, fear));
        assert_eq!(bout.healths(3.0, 99.0, 100.0), ["received-damage"]);
    }
}

#[test]
fn a_stock_lost_at_full_health_hurts_and_one_gained_does_not() {
    let mut bout = Bout::from(RIVAL, 70.0, 30.0);
    bout.context.npc_reserve = 2;
    assert!(!bout.at(0.5).iter().any(|it| it.ends_with("damage")));
    bout.healths(0.6, 100.0, 30.0);
    bout.context.npc_reserve = 1;
    assert_eq!(bout.at(0.7), ["received-damage"]);
}

#[test]
fn a_bad_context_is_named_and_changes_nothing() {
    let mut bout = Bout::from(RIVAL, 100.0, 100.0);
    let before = bout.fighter.checksum();
    bout.report.npc_health = 50.0;
    let spoilers: [(fn(&mut MatchContext), _); 5] = [
        (|it| it.npc_meter = 1.01, "npc_meter is 1.01"),
        (|it| it.opponent_meter = f32::NAN, "opponent_meter is NaN"),
        (|it| it.npc_reserve = 256, "npc_reserve is 256"),
        (|it| it.opponent_reserve = u32::MAX, "opponent_reserve"),
        (|it| it.rounds_to_win = 999, "rounds_to_win is 999"),
    ];
    for (spoil, words) in spoilers {
        let mut context = MatchContext::default();
        spoil(&mut context);
        let result = bout.fighter.update_with(&bout.report, &context);
        assert_refused(result, ErrorKind::InvalidArgument, words);
    }
    let long = bout.fighter.begin_match(&"x".repeat(256));
    assert_refused(long, ErrorKind::LimitExceeded, "256 bytes");
    assert_eq!(bout.fighter.checksum(), before);
}
