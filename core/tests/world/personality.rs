//! Resting levels, stances, decay, thresholds and mood.

use thymos_core::*;

use crate::support::{assert_near, assert_refused};
use crate::{owner, raw, tell};

fn agent_with(world: &mut World, edit: impl FnOnce(&mut Personality)) -> (AgentId, GoalId) {
    let (agent, goal) = owner(world, "", Goal::maintained(1.0));
    let mut personality = Personality::default();
    edit(&mut personality);
    world.set_personality(agent, &personality).unwrap();
    assert_eq!(world.personality(agent).unwrap(), personality);
    (agent, goal)
}

#[test]
fn the_most_specific_decay_applies() {
    let mut world = World::default();
    let plain = world.create_agent("").unwrap();
    let (moody, _) = agent_with(&mut world, |it| {
        it.decay = Some(Decay::Linear(0.1));
        it.social_decay = Some(Decay::Exponential(1.0));
        it[Emotion::Anger].decay = Some(Decay::HalfLife(1.0));
    });
    for (agent, other) in [(plain, moody), (moody, plain)] {
        world
            .add_emotion(agent, Emotion::Anger, 1.0, Some(other))
            .unwrap();
        world.add_emotion(agent, Emotion::Joy, 1.0, None).unwrap();
    }
    world.step(2.0).unwrap();
    let grudge =
        |from, to| world.emotions_toward(from, to, Scale::Raw).unwrap()[Emotion::Anger as usize];
    assert_near(raw(&world, plain, Emotion::Anger), 0.64);
    assert_near(grudge(plain, moody), 0.64);
    assert_near(raw(&world, moody, Emotion::Anger), 0.25);
    assert_near(raw(&world, moody, Emotion::Joy), 0.8);
    assert_near(grudge(moody, plain), 1.0);
}

#[test]
fn feelings_fade_back_to_the_resting_level_and_stance() {
    let mut world = World::default();
    let (grump, goal) = agent_with(&mut world, |it| {
        (it[Emotion::Anger].resting, it[Emotion::Anger].stance) = (0.25, 0.125);
    });
    let other = world.create_agent("").unwrap();
    tell(&mut world, goal, -0.4, Some(other)).unwrap();
    assert_near(raw(&world, grump, Emotion::Anger), 0.45);
    world.step(1000.0).unwrap();
    assert_eq!(raw(&world, grump, Emotion::Anger), 0.25);
    assert_eq!(
        world.emotions_toward(grump, other, Scale::Raw).unwrap()[Emotion::Anger as usize],
        0.125
    );
    assert_near(world.pad(grump, Scale::Raw).unwrap().arousal, 0.25 * 0.59);
    world
        .add_emotion(grump, Emotion::Anger, -1.0, None)
        .unwrap();
    assert_eq!(world.dominant_emotion(grump).unwrap(), Some(Emotion::Anger));
}

#[test]
fn a_threshold_is_taken_off_each_appraisal() {
    let mut world = World::default();
    let (agent, goal) = agent_with(&mut world, |it| it[Emotion::Hope].threshold = 0.15);
    tell(&mut world, goal, 0.2, None).unwrap();
    assert_eq!(raw(&world, agent, Emotion::Hope), 0.0);
    tell(&mut world, goal, 0.8, None).unwrap();
    assert_near(raw(&world, agent, Emotion::Hope), 0.15);
}

#[test]
fn emotions_move_the_mood_which_tilts_later_ones_and_fades() {
    let mut world = World::default();
    let (agent, goal) = agent_with(&mut world, |it| it.mood = Some(Mood::default()));
    tell(&mut world, goal, -0.8, None).unwrap();
    assert_near(raw(&world, agent, Emotion::Fear), 0.4);
    assert_near(world.mood(agent).unwrap().pleasure, 0.2 * 0.4 * -0.64);

    let mut later = world.clone();
    later.step(60.0).unwrap();
    assert_near(later.mood(agent).unwrap().pleasure, 0.1 * 0.4 * -0.64);

    let mut worse = world.clone();
    tell(&mut worse, goal, -0.9, None).unwrap();
    assert!(raw(&worse, agent, Emotion::Fear) > 0.451);
    tell(&mut world, goal, -0.2, None).unwrap();
    assert!(raw(&world, agent, Emotion::Hope) < 0.299);
}

#[test]
fn neuroticism_rests_in_an_unpleasant_aroused_mood() {
    let nervous = BigFive {
        neuroticism: 1.0,
        ..BigFive::default()
    };
    assert_eq!(nervous.resting_mood().unwrap(), Pad::new(-0.19, 0.57, 0.0));
    let outgoing = BigFive {
        extraversion: 1.0,
        ..BigFive::default()
    };
    assert_eq!(outgoing.resting_mood().unwrap(), Pad::new(0.21, 0.0, 0.6));
    let extreme = BigFive {
        openness: 2.0,
        ..BigFive::default()
    };
    assert_refused(
        extreme.resting_mood(),
        ErrorKind::InvalidArgument,
        "openness is 2.0",
    );
}

#[test]
fn a_mood_fades_as_it_would_alone_whoever_else_has_one_or_sleeps() {
    let decays = [
        Decay::HalfLife(60.0),
        Decay::HalfLife(2.0),
        Decay::Linear(0.01),
    ];
    let join = |world: &mut World, decay| {
        let (agent, _) = agent_with(world, |it| it.mood.insert(Mood::default()).decay = decay);
        (world.add_emotion(agent, Emotion::Fear, 1.0, None)).unwrap();
        agent
    };
    let steps = [0.5, 0.5, 0.25];
    let alone = decays.map(|decay| {
        let mut world = World::default();
        let agent = join(&mut world, decay);
        let before = world.mood(agent).unwrap();
        steps.iter().for_each(|&it| world.step(it).unwrap());
        (before, world.mood(agent).unwrap())
    });
    assert!(alone.iter().all(|(before, after)| before != after));
    // One kind or three, with none, half or nearly all asleep.
    for (kinds, awake_every) in [(1, 1), (3, 1), (1, 2), (3, 2), (3, 50)] {
        let mut world = World::default();
        let agents: Vec<_> = (0..100)
            .map(|at| join(&mut world, decays[at % kinds]))
            .collect();
        for (at, &agent) in agents.iter().enumerate() {
            world.set_asleep(agent, at % awake_every != 0).unwrap();
        }
        steps.iter().for_each(|&it| world.step(it).unwrap());
        for (at, &agent) in agents.iter().enumerate() {
            let (before, after) = alone[at % kinds];
            let expected = if at % awake_every == 0 { after } else { before };
            assert_eq!(world.mood(agent).unwrap(), expected, "agent {at}");
        }
    }
}
