//! However slow a decay and however short the steps, what is lost is within 2% of what is due.

use thymos_core::plutchik::{PlutchikWorld, Primary};
use thymos_core::*;

const DAY: f64 = 86_400.0;

/// Each decay as a call and as a file gives it, with seconds enough for the loss to be measured.
const DECAYS: [(Decay, &str, f64); 6] = [
    (
        Decay::HalfLife(365.0 * DAY),
        "{ half_life = 31536000 }",
        600.0,
    ),
    (Decay::HalfLife(DAY), "{ half_life = 86400 }", 20.0),
    (Decay::HalfLife(600.0), "{ half_life = 600 }", 20.0),
    (Decay::Exponential(0.999_999), "0.999999", 30.0),
    (Decay::Linear(1e-6), "{ linear = 1e-6 }", 60.0),
    (Decay::Linear(3e-3), "{ linear = 3e-3 }", 10.0),
];

/// Steps of about `1 / rate` that add up to `seconds`, long and short by turns.
fn steps(seconds: f64, rate: f64) -> impl Iterator<Item = f64> {
    (0..(seconds * rate) as u32).map(move |step| [0.7, 1.3][step as usize % 2] / rate)
}

#[track_caller]
fn assert_due(decay: Decay, seconds: f64, before: f32, after: f32) {
    let due = match decay {
        Decay::HalfLife(half_life) => f64::from(before) * (1.0 - (-seconds / half_life).exp2()),
        Decay::Exponential(kept) => f64::from(before) * (1.0 - kept.powf(seconds)),
        Decay::Linear(rate) => rate * seconds,
        _ => unreachable!(),
    };
    let share = f64::from(before - after) / due;
    assert!(
        (share - 1.0).abs() < 0.02,
        "{decay:?} took {share} of its due from {before}"
    );
}

#[test]
fn in_the_world() {
    for (decay, _, seconds) in DECAYS {
        for (rate, start) in [(60.0, 0.0), (144.0, 1e8), (240.0, 0.0), (1000.0, 12_345.6)] {
            let (mut world, mut own) = (World::default(), Personality::default());
            world.step(start).unwrap();
            world.set_decay(decay).unwrap();
            own[Emotion::Anger].decay = Some(decay);
            let levels = [0.3, 1.0, 1.99, 7.3];
            let agents = levels.map(|level| {
                let agent = world.create_agent("").unwrap();
                world.set_personality(agent, &own).unwrap();
                world
                    .add_emotion(agent, Emotion::Anger, level, None)
                    .unwrap();
                world.add_emotion(agent, Emotion::Joy, level, None).unwrap();
                agent
            });
            steps(seconds, rate).for_each(|step| world.step(step).unwrap());
            for (agent, level) in agents.into_iter().zip(levels) {
                assert_due(
                    decay,
                    seconds,
                    level,
                    crate::raw(&world, agent, Emotion::Anger),
                );
                assert_due(
                    decay,
                    seconds,
                    level,
                    crate::raw(&world, agent, Emotion::Joy),
                );
            }
        }
    }
}

#[test]
fn in_the_plutchik_model_and_across_its_saves() {
    for (decay, text, seconds) in DECAYS {
        for rate in [60.0, 144.0, 1000.0] {
            let file = format!("[characters.ana]\ndecay = {text}");
            let [mut world, mut loaded] = [(); 2].map(|()| PlutchikWorld::new(&file).unwrap());
            let ana = world.find_character("ana").unwrap();
            world.add_emotion(ana, Primary::Fear, 0.8).unwrap();
            steps(seconds, rate).for_each(|step| world.step(step).unwrap());
            assert_due(
                decay,
                seconds,
                0.8,
                world.emotions(ana).unwrap()[Primary::Fear as usize],
            );

            loaded.load(&world.save().unwrap()).unwrap();
            for step in steps(1.0, rate) {
                world.step(step).unwrap();
                loaded.step(step).unwrap();
                assert_eq!(loaded.emotions(ana), world.emotions(ana));
            }
        }
    }
}
