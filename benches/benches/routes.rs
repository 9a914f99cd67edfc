//! What each feature adds to a belief and to a step, beside the plainest case in the same run.

use std::hint::black_box;

use thymos_benches::{Dice, fastest, is_chosen, timed};
use thymos_core::*;

/// An NPC with six goals appraises a three-goal belief that another caused, then reads its emotions.
fn belief(route: &str) -> Result<f64> {
    const EVENTS: usize = 1000;
    let mut world = World::default();
    let [npc, opponent, friend] = [""; 3].map(|it| world.create_agent(it).unwrap());
    let goals = [1.0, -1.0, 0.7, -1.0, 0.6, -0.6].map(|utility| {
        let goal = world.create_goal("", Goal::maintained(utility)).unwrap();
        world.add_goal(npc, goal).map(|()| goal).unwrap()
    });
    let mut audience = Audience::Agent(npc);
    match route {
        "every owner" => audience = Audience::Owners,
        "one watcher" => world.set_liking(friend, npc, 0.5)?,
        "record on" => world.set_record_limit(64)?,
        _ => {}
    }
    let mut dice = Dice::default();
    let congruences = [(); 64].map(|()| dice.signed());
    let mut events = || {
        for c in congruences.into_iter().cycle().take(EVENTS) {
            let about = [(1, c), (2, -c), (3, c)].map(|(at, c)| Congruence::new(goals[at], c));
            let belief = Belief::new(&about)
                .with_likelihood(0.9)
                .with_cause(opponent);
            world
                .appraise(black_box(&belief), black_box(audience))
                .unwrap();
            black_box(world.emotions(npc, Scale::Gained).unwrap());
        }
    };
    Ok(fastest(100, || timed(&mut events)) / EVENTS as f64)
}

/// A step of 10,000 agents who feel four emotions.
fn step(feature: &str) -> Result<f64> {
    let (mut world, mut dice) = (World::default(), Dice::default());
    let thing = world.create_agent("")?;
    match feature {
        "a half-life of a day" => world.set_decay(Decay::HalfLife(86_400.0))?,
        "linear decay" => world.set_decay(Decay::Linear(0.1))?,
        _ => {}
    }
    for number in 0..10_000 {
        let (agent, mut own) = (world.create_agent("")?, Personality::default());
        match feature {
            "a taste each" => world.set_appeal(agent, thing, 0.5)?,
            "a threshold each" => own[Emotion::Joy].threshold = dice.unit() as f32,
            "a decay each" => own.decay = Some(Decay::HalfLife(1.0 + dice.unit())),
            "a mood each" => own.mood.insert(Mood::default()).sensitivity = dice.unit() as f32,
            "a mood's decay each" => {
                own.mood.insert(Mood::default()).decay = Decay::HalfLife(60.0 + dice.unit());
            }
            _ => {}
        }
        if own != Personality::default() {
            world.set_personality(agent, &own)?;
        }
        for &emotion in &Emotion::ALL[..4] {
            world.add_emotion(agent, emotion, 2.0, None)?;
        }
        let is_asleep = match feature {
            "every other asleep" => number % 2 == 0,
            "the last 9,000 asleep" => number >= 1_000,
            _ => false,
        };
        world.set_asleep(agent, is_asleep)?;
    }
    Ok(fastest(200, || timed(|| world.step(1.0 / 60.0))))
}

fn compare(what: &str, cases: &[&str], measure: fn(&str) -> Result<f64>) -> Result<()> {
    let mut first = None;
    for case in cases {
        let name = format!("{what}, {case}");
        if is_chosen(&name) {
            let time = measure(case)?;
            println!(
                "{name:32}{time:9.0} ns {:6.2}x",
                time / *first.get_or_insert(time)
            );
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    compare(
        "belief",
        &["one hearer", "every owner", "one watcher", "record on"],
        belief,
    )?;
    let features = [
        "plain",
        "a taste each",
        "a threshold each",
        "a decay each",
        "a mood each",
        "a mood's decay each",
        "a half-life of a day",
        "linear decay",
        "every other asleep",
        "the last 9,000 asleep",
    ];
    compare("step", &features, step)
}
