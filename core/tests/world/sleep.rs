//! A sleeper keeps all that it has, misses all news, and wakes as old as if it had stayed awake.

use thymos_core::Emotion::*;
use thymos_core::*;

use crate::support::assert_near;
use crate::tell;
use crate::village::{Village, portrait};

#[test]
fn a_sleeper_keeps_its_grudge_and_wakes_aged() {
    let mut v = Village::new();
    let mut slow = Personality::default();
    (slow.mood, slow.social_decay) = (Some(Mood::default()), Some(Decay::HalfLife(20.0)));
    v.world.set_personality(v.ana, &slow).unwrap();
    let glare = v.world.create_cue("", Channel::Animation).unwrap();
    v.world
        .set_cue_trigger(v.ana, glare, Anger, Thresholds::at(0.1))
        .unwrap();
    v.kell_does(v.murder, v.tom, &[v.ana, v.bo]);
    v.world.step(0.0).unwrap();
    let mut awake = v.clone();

    v.world.set_asleep(v.ana, true).unwrap();
    let dozing = portrait(&v.world, v.ana);
    for _ in 0..5 {
        awake.world.step(1.0).unwrap();
        v.world.step(1.0).unwrap();
        v.world.load(&v.world.save().unwrap()).unwrap();
        assert_eq!(portrait(&v.world, v.ana), dozing);
        assert_eq!(portrait(&v.world, v.bo), portrait(&awake.world, v.bo));
        assert_eq!(v.world.playing_cue(v.ana, Channel::Animation), Ok(None));
    }
    v.world.set_asleep(v.ana, false).unwrap();
    let read = |v: &mut Village| {
        v.world.step(1.0).unwrap();
        let toward = v.world.emotions_toward(v.ana, v.kell, Scale::Raw).unwrap();
        [
            v.raw(v.ana, Anger),
            toward[Anger as usize],
            v.world.mood(v.ana).unwrap().pleasure,
        ]
    };
    for (woken, expected) in read(&mut v).into_iter().zip(read(&mut awake)) {
        assert_near(woken, expected.into());
    }
    assert_near(v.opinion_of_kell(v.ana), -0.9);
    assert_eq!(
        v.world.playing_cue(v.ana, Channel::Animation),
        Ok(Some(glare))
    );
}

#[test]
fn all_news_passes_a_sleeper_by() {
    let mut v = Village::new();
    v.world.add_goal(v.ana, v.lives).unwrap();
    v.world.set_appeal(v.ana, v.kell, -1.0).unwrap();
    v.world.set_asleep(v.ana, true).unwrap();
    let before = portrait(&v.world, v.ana);
    tell(&mut v.world, v.lives, 0.2, Some(v.kell)).unwrap();
    let storm = [Congruence::new(v.lives, -0.2)];
    v.world
        .appraise(&Belief::new(&storm), Audience::Agent(v.ana))
        .unwrap();
    let deed = v.kell_does(v.murder, v.tom, &[v.ana]);
    v.world.tell(None, deed, &[v.ana], 1.0).unwrap();
    v.world.encounter(v.ana, v.kell).unwrap();
    v.world.add_emotion(v.ana, Joy, 1.0, None).unwrap();
    assert_eq!(portrait(&v.world, v.ana), before);

    v.world.destroy_agent(v.ana).unwrap();
    let heir = v.world.create_agent("").unwrap();
    assert_eq!(v.world.is_asleep(heir), Ok(false));
    v.world.add_emotion(heir, Joy, 1.0, None).unwrap();
    v.world.step(1.0).unwrap();
    assert_near(v.raw(heir, Joy), 0.8);
}

#[test]
fn in_a_crowd_only_the_sleepers_stand_still() {
    for has_own_decay in [false, true] {
        let (mut world, mut own) = (World::default(), Personality::default());
        own.decay = has_own_decay.then_some(Decay::Exponential(0.8));
        let sleeps = |number: usize| number.is_multiple_of(3) || (64..130).contains(&number);
        let crowd: Vec<_> = (0..200).map(|_| world.create_agent("").unwrap()).collect();
        for (number, &agent) in crowd.iter().enumerate() {
            world.set_personality(agent, &own).unwrap();
            world.add_emotion(agent, Joy, 1.0, None).unwrap();
            world.set_asleep(agent, sleeps(number)).unwrap();
        }
        world.step(1.0).unwrap();
        world.set_asleep(crowd[3], false).unwrap();
        world.step(1.0).unwrap();
        for (number, &agent) in crowd.iter().enumerate() {
            assert_near(
                crate::raw(&world, agent, Joy),
                if sleeps(number) && number != 3 {
                    1.0
                } else {
                    0.64
                },
            );
        }
    }
}

#[test]
fn a_shared_goal_moves_however_many_of_its_owners_sleep() {
    let likelihoods = [0, 1, 2].map(|sleepers| {
        let mut world = World::new(Rules::GamygdalaJs);
        let goal = world.create_goal("", Goal::new(1.0)).unwrap();
        for _ in 0..sleepers {
            let owner = world.create_agent("").unwrap();
            world.add_goal(owner, goal).unwrap();
            world.set_asleep(owner, true).unwrap();
        }
        tell(&mut world, goal, 0.6, None).unwrap();
        world.goal(goal, None).unwrap().likelihood
    });
    assert_eq!(likelihoods, [Some(0.8); 3]);
}
