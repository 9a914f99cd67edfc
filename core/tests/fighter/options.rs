//! Every sign of the thesis's Table 3, and how baselines, bounds and hysteresis shape the options.

use thymos_core::AiOption::*;
use thymos_core::Emotion::{self, *};
use thymos_core::FighterState::{self, Blocking, Down, Normal, Stunned};
use thymos_core::{AiOption, AiOptions, ErrorKind, Style};

use crate::Bout;
use crate::support::{assert_near, assert_refused};

fn feeling(
    profile: &str,
    feelings: &[(Emotion, f32)],
    states: (FighterState, FighterState),
) -> AiOptions {
    let mut bout = Bout::unstarted(profile);
    (bout.report.npc_state, bout.report.opponent_state) = states;
    for &(emotion, intensity) in feelings {
        bout.fighter.hold_emotion(emotion, intensity).unwrap();
    }
    bout.at(0.0);
    bout.fighter.options()
}

fn sign(difference: f32) -> i32 {
    i32::from(difference > 0.0) - i32::from(difference < 0.0)
}

fn expected_sign(emotion: Emotion, raised_by: &[Emotion], lowered_by: &[Emotion]) -> i32 {
    i32::from(raised_by.contains(&emotion)) - i32::from(lowered_by.contains(&emotion))
}

/// Each option, the emotions that raise it under `default`, and those that lower it.
pub(crate) const TABLE: [(AiOption, &[Emotion], &[Emotion]); 11] = [
    (
        TimeBetweenDecisions,
        &[Hope, Satisfaction, Relief, Distress, Disappointment],
        &[Fear, FearsConfirmed, Joy, Anger],
    ),
    (
        TimeBetweenActions,
        &[Fear, Hope, Relief],
        &[Satisfaction, Disappointment, Anger, Joy],
    ),
    (
        Aggressiveness,
        &[Hope, Anger, Distress],
        &[Fear, FearsConfirmed, Disappointment, Relief],
    ),
    (
        RuleCompliance,
        &[Hope, Satisfaction, Relief],
        &[Fear, Joy, Disappointment, Anger],
    ),
    (
        ComboEfficiency,
        &[Joy, Satisfaction, Hope],
        &[Anger, FearsConfirmed, Distress],
    ),
    (
        BehaviorStyle,
        &[Anger, Disappointment],
        &[
            Hope,
            Satisfaction,
            Relief,
            Fear,
            FearsConfirmed,
            Joy,
            Distress,
        ],
    ),
    (
        InputWhenDown,
        &[],
        &[Distress, FearsConfirmed, Disappointment],
    ),
    (InputWhenBlocking, &[Fear, Disappointment], &[]),
    // Anger turns this one on, where its baseline already is.
    (InputWhenStunned, &[], &[FearsConfirmed, Distress, Relief]),
    (AttackWhenEnemyIsDown, &[Satisfaction, Joy, Hope], &[]),
    (
        AttackWhenEnemyIsBlocking,
        &[Anger, Disappointment, Hope],
        &[],
    ),
];

#[test]
fn each_emotion_moves_each_option_the_way_the_table_says() {
    let calm = feeling("", &[], (Normal, Normal));
    for &emotion in Emotion::ALL {
        let moved = feeling("", &[(emotion, 0.8)], (Normal, Normal));
        for (option, raised_by, lowered_by) in TABLE {
            let actual = sign(moved.get(option) - calm.get(option));
            assert_eq!(
                actual,
                expected_sign(emotion, raised_by, lowered_by),
                "{emotion} on {option}"
            );
        }
    }
    let off = "options.input_when_stunned.baseline = false";
    assert!(feeling(off, &[(Anger, 0.8)], (Normal, Normal)).input_when_stunned);
}

#[test]
fn a_state_shifts_the_numbers_while_it_lasts() {
    const LOW: &[Emotion] = &[Distress, FearsConfirmed, Disappointment];
    const GLAD: &[Emotion] = &[Satisfaction, Joy, Hope];
    let table: [(_, _, &[Emotion], &[Emotion]); 13] = [
        ((Down, Normal), Aggressiveness, &[], LOW),
        ((Down, Normal), TimeBetweenDecisions, LOW, &[]),
        ((Down, Normal), TimeBetweenActions, LOW, &[]),
        (
            (Blocking, Normal),
            Aggressiveness,
            &[Fear, Disappointment, Satisfaction, Anger],
            &[],
        ),
        (
            (Blocking, Normal),
            RuleCompliance,
            &[],
            &[Fear, Disappointment],
        ),
        (
            (Stunned, Normal),
            Aggressiveness,
            &[Anger],
            &[FearsConfirmed, Distress, Relief],
        ),
        ((Stunned, Normal), RuleCompliance, &[], &[Anger]),
        ((Normal, Down), Aggressiveness, GLAD, &[]),
        ((Normal, Down), RuleCompliance, GLAD, &[]),
        ((Normal, Down), ComboEfficiency, GLAD, &[]),
        (
            (Normal, Blocking),
            Aggressiveness,
            &[Anger, Disappointment, Hope],
            &[],
        ),
        (
            (Normal, Blocking),
            RuleCompliance,
            &[Hope],
            &[Anger, Disappointment],
        ),
        ((Normal, Blocking), ComboEfficiency, &[Hope], &[]),
    ];
    for (states, option, raised_by, lowered_by) in table {
        for &emotion in Emotion::ALL {
            let value = |states| feeling("", &[(emotion, 0.8)], states).get(option);
            let expected = expected_sign(emotion, raised_by, lowered_by);
            assert_eq!(
                sign(value(states) - value((Normal, Normal))),
                expected,
                "{emotion} on {option} in {states:?}"
            );
        }
    }
}

#[test]
fn a_calm_fighter_gives_the_hosts_baseline_and_can_move_inward_from_an_end() {
    let mut bout = Bout::new("");
    let mut baseline = bout.fighter.baseline();
    for &option in AiOption::ALL {
        baseline.set(option, *option.range().end()).unwrap();
    }
    bout.fighter.set_baseline(&baseline).unwrap();
    assert_eq!(bout.fighter.options(), baseline);

    bout.fighter.hold_emotion(Fear, 0.8).unwrap();
    bout.at(1.0);
    let afraid = bout.fighter.options();
    assert!(afraid.aggressiveness < 0.9 && afraid.behavior_style < Style::VeryAggressive);
    assert_eq!(
        (afraid.time_between_actions, afraid.input_when_blocking),
        (0.5, true)
    );

    baseline.aggressiveness = 0.95;
    assert_refused(
        bout.fighter.set_baseline(&baseline),
        ErrorKind::InvalidArgument,
        "aggressiveness is 0.95",
    );
    assert_refused(
        baseline.set(BehaviorStyle, 2.5),
        ErrorKind::InvalidArgument,
        "a whole number from 1 to 5",
    );
}

#[test]
fn strength_zero_locks_and_bounds_hold_the_options() {
    let stormy = [(Anger, 1.0), (Disappointment, 0.5), (Hope, 1.0)];
    let with = |profile| feeling(profile, &stormy, (Normal, Normal));
    let calm = feeling("", &[], (Normal, Normal));
    assert_eq!(with("strength = 0"), calm);
    assert!(with("strength = 2").aggressiveness > with("").aggressiveness);
    assert_eq!(
        with("options.behavior_style.locked = true").behavior_style,
        calm.behavior_style
    );
    assert!(with("options.input_when_down.min = true").input_when_down);
    assert!((0.51..0.6).contains(&with("options.aggressiveness.max = 0.6").aggressiveness));
    assert_eq!(
        with("options.aggressiveness.max = 0.2").aggressiveness,
        calm.aggressiveness
    );
}

const PLAIN_WEIGHTS: &str = "
    strength = 1
    steadiness = { style_margin = 0.15, style_seconds = 3, switch_at = 0.4, switch_back_at = 0.25 }
    options.behavior_style = { baseline = 3, weights = { love = 2 } }
    options.input_when_blocking.weights.love = 1";

#[test]
fn a_wobbling_emotion_turns_a_switch_and_the_style_once() {
    let mut bout = Bout::new(&format!("{PLAIN_WEIGHTS}\ntriggers.quiet_seconds = 999"));
    let mut time = 0.0;
    let seen = [0.3, 0.33, 0.41, 0.3, 0.41, 0.26, 0.2, 0.3, 0.17].map(|love| {
        time += 5.0;
        bout.fighter.hold_emotion(Love, love).unwrap();
        bout.at(time);
        (
            bout.fighter.options().behavior_style as u8,
            u8::from(bout.fighter.options().input_when_blocking),
        )
    });
    assert_eq!(
        seen,
        [
            (3, 0),
            (4, 0),
            (4, 1),
            (4, 1),
            (4, 1),
            (4, 1),
            (4, 0),
            (4, 0),
            (3, 0)
        ]
    );
}

#[test]
fn the_style_dwells_for_three_seconds_of_play_across_rounds() {
    let mut bout = Bout::new(PLAIN_WEIGHTS);
    let style_at = |bout: &mut Bout, time, love| {
        bout.fighter.hold_emotion(Love, love).unwrap();
        bout.at(time);
        bout.fighter.options().behavior_style as u8
    };
    assert_eq!(style_at(&mut bout, 1.0, 1.0), 5);
    assert_eq!(style_at(&mut bout, 3.0, 0.0), 5);
    bout.fighter.begin_round();
    assert_eq!(style_at(&mut bout, 20.0, 0.0), 5);
    assert_eq!(style_at(&mut bout, 20.9, 0.0), 5);
    assert_eq!(style_at(&mut bout, 21.0, 0.0), 3);
}

#[test]
fn influences_add_up_to_a_numbers_distance_from_the_baseline() {
    let mut bout = Bout::new("");
    bout.healths(1.0, 60.0, 80.0);
    for &option in &AiOption::ALL[..5] {
        let distance = bout.fighter.options().get(option) - bout.fighter.baseline().get(option);
        assert_near(
            bout.fighter.influences(option).iter().sum::<f32>(),
            distance.into(),
        );
    }
    assert!(bout.fighter.influences(Aggressiveness)[Fear as usize] < 0.0);
}
