//! What holds after any calls: ranges, exclusive opposites, steady cues, and exact saves and
//! rollbacks.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use thymos_core::plutchik::{Dimensions, PlutchikWorld, Primary};
use thymos_core::{Channel, Thresholds};

use crate::support::{VILLAGE, snapshot_of, world_of};

const EVENTS: [&str; 8] = [
    "howl",
    "wolf-appears",
    "wolf-leaves",
    "lamb-is-lost",
    "barn-falls",
    "insult",
    "harvest",
    "bells",
];
const FACTS: [&str; 4] = [
    "wolf-is-near",
    "flock-is-whole",
    "hunter-is-loyal",
    "has-a-bow",
];
const TYPES: [&str; 4] = ["hunter", "shepherd", "villager", "none"];
const GOALS: [&str; 3] = ["stay-safe", "prosper", "farm-is-sound"];

/// A call: which one, two choices, and numbers from 0 to 1.
pub(crate) type Call = (u8, usize, usize, [f32; 8]);

fn calls() -> impl Strategy<Value = Vec<Call>> {
    let number = || {
        prop_oneof![
            Just(0.0),
            Just(1.0),
            Just(1e-40),
            0.0..=1.0_f32,
            0.0..=1.0_f32
        ]
    };
    let numbers = [(); 8].map(|()| number());
    prop::collection::vec((0..16_u8, 0..64_usize, 0..64_usize, numbers), 0..40)
}

/// Makes the call and returns all that it reported. Some calls are refused.
pub(crate) fn apply(world: &mut PlutchikWorld, (call, a, b, numbers): Call) -> String {
    let everyone: Vec<_> = world.characters().collect();
    let pick = |index: usize| everyone.get(index % (everyone.len() + 1)).copied();
    let (who, number) = (pick(a).unwrap_or_default(), numbers[0]);
    let emotion = Primary::ALL[b % Primary::COUNT];
    let event = world.find_event(EVENTS[b % EVENTS.len()]).unwrap();
    let [d, c, effort, e, blame, threat, unexpectedness, attention] = numbers;
    let dimensions = Dimensions {
        desirability: 2.0 * d - 1.0,
        control: 2.0 * c - 1.0,
        effort,
        expectancy: 2.0 * e - 1.0,
        blame,
        threat,
        unexpectedness,
        attention,
    };
    let result = match call {
        0..=2 => world.raise(event, pick(a)),
        3 => world.raise_for(event, None, &[who]),
        4 => world.appraise(who, &dimensions),
        5 => world.add_emotion(who, emotion, number),
        6 => world.set_belief(who, world.find_fact(FACTS[b % 4]).unwrap(), number),
        7 => world.set_priority(who, world.find_goal(GOALS[b % 3]).unwrap(), number),
        8 => world.set_alertness(who, number),
        9 => world.destroy_character(who),
        10 => {
            let character_type = world.find_character_type(TYPES[b % 4]).ok();
            let name = ["", "ann", "hunter"][a % 3];
            return format!("{:?}", world.create_character(name, character_type));
        }
        11 => world
            .find_cue("flee")
            .and_then(|cue| world.set_cue_trigger(who, cue, emotion, Thresholds::at(number))),
        12 => return format!("{:?}", world.create_cue("", Channel::ALL[a % 3])),
        _ => {
            world.step(f64::from(number) * 3.0).unwrap();
            return format!("{:?}", world.cue_events());
        }
    };
    match result {
        Ok(()) if call <= 4 => format!("{:?}", world.appraisals()),
        result => format!("{:?}", result.map_err(|error| error.kind())),
    }
}

fn play(world: &mut PlutchikWorld, calls: &[Call]) -> Vec<(String, u64)> {
    let outcome = |&call| (apply(world, call), world.checksum());
    calls.iter().map(outcome).collect()
}

pub(crate) fn assert_in_range(world: &PlutchikWorld) {
    let is_unit = |value: &f32| (0.0..=1.0).contains(value);
    for who in world.characters() {
        let emotions = world.emotions(who).unwrap();
        assert!(emotions.iter().all(is_unit), "{emotions:?}");
        for &emotion in Primary::ALL {
            let opposite = emotions[emotion.opposite() as usize];
            assert_eq!(emotions[emotion as usize].min(opposite), 0.0);
        }
        let pad = world.pad(who).unwrap();
        let axes = [pad.pleasure, pad.arousal, pad.dominance];
        assert!(axes.map(f32::abs).iter().all(is_unit), "{pad:?}");
        let panic = world.find_compound("panic").unwrap();
        assert!(is_unit(&world.compound(who, panic).unwrap()));
    }
    for appraisal in world.appraisals() {
        let mut judge = world_of("");
        let who = judge.create_character("", None).unwrap();
        assert_eq!(judge.appraise(who, &appraisal.dimensions), Ok(()));
        assert!(appraisal.feeling.is_none_or(|it| is_unit(&it.intensity)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn values_stay_in_range_and_opposites_exclude_each_other(calls in calls()) {
        for table in ["paper", "everyday"] {
            let mut world = world_of(&format!("table = '{table}'\n{VILLAGE}"));
            for &call in &calls {
                apply(&mut world, call);
                assert_in_range(&world);
            }
        }
    }

    #[test]
    fn saving_loading_and_continuing_equals_never_having_saved(
        past in calls(), elsewhere in calls(), future in calls()
    ) {
        let (mut original, mut loaded) = (world_of(VILLAGE), world_of(VILLAGE));
        play(&mut original, &past);
        play(&mut loaded, &elsewhere);
        loaded.load(&original.save().unwrap()).unwrap();
        prop_assert_eq!(play(&mut loaded, &future), play(&mut original, &future));
        prop_assert_eq!(loaded.save(), original.save());
    }

    #[test]
    fn rolling_back_and_replaying_gives_the_same_bits(
        past in calls(), guess in calls(), future in calls()
    ) {
        let mut rolled = world_of(VILLAGE);
        play(&mut rolled, &past);
        let (mut straight, snapshot) = (rolled.clone(), snapshot_of(&rolled));
        play(&mut rolled, &guess);
        rolled.restore(&snapshot).unwrap();
        prop_assert_eq!(play(&mut rolled, &future), play(&mut straight, &future));
        prop_assert_eq!(rolled.save(), straight.save());
    }

    #[test]
    fn an_intensity_that_wobbles_around_a_threshold_fires_its_cue_once(
        start in 0.2..0.85_f32, wobbles in prop::collection::vec(0.01..0.15_f32, 4..40)
    ) {
        let mut world = world_of("characters.c.decay = { linear = 1 }");
        let who = world.find_character("c").unwrap();
        let cue = world.create_cue("flee", Channel::Behavior).unwrap();
        world.set_cue_trigger(who, cue, Primary::Fear, Thresholds::at(start)).unwrap();
        let (mut events, mut crossings) = (Vec::new(), 0);
        for wobble in wobbles.iter().map(|share| share * start) {
            let fear = world.emotions(who).unwrap()[Primary::Fear as usize];
            world.add_emotion(who, Primary::Fear, (start + wobble - fear) / (1.0 - fear)).unwrap();
            for seconds in [0.0, 2.0 * wobble] {
                world.step(seconds.into()).unwrap();
                events.extend(world.cue_events().iter().map(|it| it.started));
            }
            crossings += usize::from(world.emotions(who).unwrap()[Primary::Fear as usize] < start);
        }
        prop_assert_eq!(crossings, wobbles.len());
        prop_assert_eq!(events, [true]);
    }
}
