//! What holds after any sequence of calls, under every rule set.

use proptest::prelude::*;
use thymos_core::*;

use crate::script::{Stage, any_rules, calls};
use crate::support::{seeded, tampered};

fn assert_in_range(world: &World) {
    let lowest = if world.rules() == Rules::GamygdalaJs {
        -1.0
    } else {
        0.0
    };
    let is_unit = |values: [f32; 22]| values.iter().all(|it| (0.0..=1.0).contains(it));
    let is_signed = |pad: Pad| {
        [pad.pleasure, pad.arousal, pad.dominance]
            .iter()
            .all(|it| it.abs() <= 1.0)
    };
    for agent in world.agents() {
        assert!(
            world
                .emotions(agent, Scale::Raw)
                .unwrap()
                .iter()
                .all(|it| it.is_finite())
        );
        assert!(is_unit(world.emotions(agent, Scale::Gained).unwrap()));
        assert!(is_signed(world.pad(agent, Scale::Gained).unwrap()));
        assert!(is_signed(world.mood(agent).unwrap()));
        for goal in world.goals_of(agent).unwrap() {
            let likelihood = world.goal(goal, Some(agent)).unwrap().likelihood;
            assert!(likelihood.is_none_or(|it| (lowest..=1.0).contains(&it)));
            assert!(world.owners_of(goal).unwrap().any(|owner| owner == agent));
        }
        for other in world.relations_of(agent).unwrap() {
            assert!(world.liking(agent, other).unwrap().unwrap().abs() <= 1.0);
            assert!(is_unit(
                world.emotions_toward(agent, other, Scale::Gained).unwrap()
            ));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn values_stay_in_range_and_a_refusal_changes_nothing(rules in any_rules(), calls in calls(120)) {
        let mut stage = Stage::new(rules);
        for call in calls {
            let before = stage.world.checksum();
            if stage.make(call).is_err() {
                prop_assert_eq!(stage.world.checksum(), before);
            }
            assert_in_range(&stage.world);
        }
    }

    #[test]
    fn the_record_changes_no_result(rules in any_rules(), calls in calls(200), is_lonely: bool) {
        let mut plain = Stage::new(rules);
        let agents: Vec<_> = plain.world.agents().collect();
        for pair in agents.windows(2).filter(|_| is_lonely) {
            plain.world.remove_relation(pair[0], pair[1]).unwrap();
        }
        let mut recorded = plain.clone();
        recorded.world.set_record_limit(1).unwrap();
        for call in calls {
            prop_assert_eq!(plain.make(call), recorded.make(call));
            prop_assert_eq!(plain.world.checksum(), recorded.world.checksum());
        }
    }

    #[test]
    fn every_route_of_a_belief_gives_the_results_and_record_of_the_general_walk(
        rules in any_rules(), calls in calls(80), pick in 0..100usize, is_recorded: bool,
        beliefs in prop::collection::vec((0..100usize, -1.0..=1.0, any::<bool>()), 1..20),
    ) {
        let mut quick = Stage::after(rules, &calls).world;
        let (hearer, friend) = (quick.create_agent("").unwrap(), quick.create_agent("").unwrap());
        let agents: Vec<_> = quick.agents().collect();
        let goals = [0.9, -0.7, 0.4].map(|utility| {
            let goal = quick.create_goal("", Goal::maintained(utility)).unwrap();
            quick.add_goal(hearer, goal).map(|()| goal).unwrap()
        });
        for watcher in [friend, agents[0]].into_iter().take(pick % 3).filter(|&it| it != hearer) {
            quick.set_liking(watcher, hearer, 0.5 - (pick % 2) as f64).unwrap();
        }
        // A group that is recorded takes no quicker way.
        let mut general = quick.clone();
        general.set_record_limit(50).unwrap();
        quick.set_record_limit(if is_recorded { 50 } else { 0 }).unwrap();
        for (number, congruence, is_certain) in beliefs {
            let congruence = if is_certain { f64::signum(congruence) } else { congruence };
            let about = goals.map(|goal| Congruence::new(goal, congruence));
            let mut belief = Belief::new(&about[number % 3..]);
            belief.cause = [None, Some(hearer), Some(friend), Some(agents[0])][number % 4];
            let audiences = [Audience::Owners, Audience::Agent(hearer), Audience::Group(&[hearer])];
            quick.appraise(&belief, audiences[number / 12 % 3]).unwrap();
            general.appraise(&belief, audiences[2]).unwrap();
            prop_assert_eq!(quick.checksum(), general.checksum());
        }
        prop_assert!(!is_recorded || quick.record().eq(general.record()));
    }

    #[test]
    fn two_short_steps_equal_one_long_one(calls in calls(80), first in 0.0..3.0, second in 0.0..3.0) {
        let mut short = Stage::after(Rules::Standard, &calls).world;
        let mut long = short.clone();
        short.step(first).unwrap();
        short.step(second).unwrap();
        long.step(first + second).unwrap();
        for agent in long.agents() {
            let read = |world: &World| world.emotions(agent, Scale::Raw).unwrap();
            for (a, b) in read(&short).into_iter().zip(read(&long)) {
                prop_assert!((a - b).abs() < 1e-5, "{a} and {b}");
            }
        }
    }

    #[test]
    fn save_load_and_continue_equals_never_having_saved(
        rules in any_rules(), before in calls(120), after in calls(60),
    ) {
        let mut kept = Stage::after(rules, &before);
        let mut loaded = kept.clone();
        loaded.world = World::default();
        loaded.world.load(&kept.world.save().unwrap()).unwrap();
        for call in after {
            prop_assert_eq!(kept.make(call), loaded.make(call));
            prop_assert_eq!(kept.world.save().unwrap(), loaded.world.save().unwrap());
        }
        kept.world.step(0.1).unwrap();
        loaded.world.step(0.1).unwrap();
        prop_assert_eq!(kept.world.cue_events(), loaded.world.cue_events());
    }

    #[test]
    fn a_rollback_forgets_the_detour(
        rules in any_rules(), before in calls(80), detour in calls(60), after in calls(60),
    ) {
        let mut straight = Stage::after(rules, &before);
        let mut snapshot = vec![0; straight.world.snapshot_size()];
        straight.world.snapshot(&mut snapshot).unwrap();
        let (mut rolled_back, mut wanderer) = (straight.clone(), straight.clone());
        wanderer.play(&detour);
        rolled_back.world = wanderer.world;
        rolled_back.world.restore(&snapshot).unwrap();

        straight.play(&after);
        rolled_back.play(&after);
        prop_assert_eq!(straight.world.save().unwrap(), rolled_back.world.save().unwrap());
    }

    #[test]
    fn a_tampered_save_is_refused_or_safe_to_play(
        rules in any_rules(), calls in calls(60), changes in prop::collection::vec(any::<(usize, u8)>(), 40),
    ) {
        let stage = Stage::after(rules, &calls);
        let save = stage.world.save().unwrap();
        for (at, byte) in changes {
            let mut copy = stage.clone();
            match copy.world.load(&tampered(&save, at, byte % 4)) {
                Ok(()) => copy.play(&calls),
                Err(_) => prop_assert_eq!(copy.world.checksum(), stage.world.checksum()),
            }
            World::default().load(&copy.world.save().unwrap()).unwrap();
        }
    }

    #[test]
    fn batch_reads_equal_single_reads_to_the_bit(
        rules in any_rules(), calls in calls(80), crowd in prop_oneof![9 => 0..40, 1 => 2000..2100], is_reversed: bool,
    ) {
        let mut stage = Stage::new(rules);
        for index in 0..crowd {
            let agent = stage.world.create_agent("").unwrap();
            let emotion = Emotion::ALL[index as usize % Emotion::COUNT];
            stage.world.add_emotion(agent, emotion, index as f32 / 97.0, None).unwrap();
        }
        stage.play(&calls);
        let world = &stage.world;
        let mut agents: Vec<_> = world.agents().collect();
        if is_reversed {
            agents.reverse();
        }
        let mut pads = vec![Pad::default(); agents.len()];
        let mut emotions = vec![[1.0; Emotion::COUNT]; agents.len()];
        let mut dominant = vec![Some(Emotion::Hate); agents.len()];
        for &scale in Scale::ALL {
            world.pad_many(&agents, scale, &mut pads).unwrap();
            world.emotions_many(&agents, scale, &mut emotions).unwrap();
            world.dominant_emotion_many(&agents, &mut dominant).unwrap();
            for (at, &agent) in agents.iter().enumerate() {
                prop_assert_eq!(pads[at], world.pad(agent, scale).unwrap());
                prop_assert_eq!(dominant[at], world.dominant_emotion(agent).unwrap());
                for &emotion in Emotion::ALL {
                    prop_assert_eq!(emotions[at][emotion as usize], world.emotion(agent, emotion, scale).unwrap());
                }
            }
        }
    }

    #[test]
    fn a_preview_equals_the_real_event(rules in any_rules(), calls in calls(120), picks: [usize; 4]) {
        let Stage { mut world, actions, .. } = Stage::after(rules, &calls);
        let mut present: Vec<_> = world.agents().collect();
        prop_assume!(!present.is_empty());
        if picks[0] % 2 == 0 {
            present.reverse();
        }
        let [actor, target, object, _] = picks.map(|it| present.get(it % (present.len() + 1)).copied());
        let mut event = Event::new(actor, actions[picks[3] % actions.len()], target);
        event.object = object;

        let witnesses = &present[picks[3] % 2..];
        let previews: Vec<_> = (present.iter()).map(|&it| world.preview_event(&event, witnesses, it).unwrap()).collect();
        world.set_record_limit(10_000).unwrap();
        world.appraise_event(&event, witnesses).unwrap();
        for (&agent, preview) in present.iter().zip(previews) {
            prop_assert_eq!(preview, recorded(&world, agent));
        }
    }

    #[test]
    fn weighing_changes_nothing_and_predicts_the_real_impact(
        rules in any_rules(), calls in calls(120), picks in prop::collection::vec(any::<[usize; 2]>(), 1..10),
    ) {
        let Stage { world, actions, .. } = Stage::after(rules, &calls);
        let present: Vec<_> = world.agents().collect();
        prop_assume!(present.len() > 1);
        let (actor, others) = (present[0], &present[1..]);
        let candidates: Vec<_> = (picks.iter())
            .map(|[a, b]| Candidate::new(actions[a % actions.len()], Some(others[b % others.len()]), 0.5))
            .collect();
        let bits = |world: &World| {
            let mut snapshot = vec![0; world.snapshot_size()];
            world.snapshot(&mut snapshot).unwrap();
            snapshot
        };
        let before = bits(&world);

        for (method, asked) in [(Method::Double, &present[..1]), (Method::DoubleWithModelling, &present[..])] {
            let mut impacts = [Impact::default(); 9];
            let winner = world.weigh(actor, method, &candidates, &present, &mut impacts).unwrap();
            prop_assert_eq!(&bits(&world), &before);
            for (candidate, impact) in candidates.iter().zip(impacts) {
                let really = |who: AgentId| {
                    let doer = if who == actor { candidate.target } else { Some(actor) };
                    let mut world = world.clone();
                    world.set_record_limit(1000).unwrap();
                    world.appraise_event(&Event::new(doer, candidate.action, Some(who)), &[who]).unwrap();
                    recorded(&world, who)
                };
                prop_assert_eq!(impact.score, asked.iter().flat_map(|&who| really(who)).fold(0.0, f32::max));
                if let (Some(who), Some(emotion)) = (impact.felt_by, impact.emotion) {
                    prop_assert_eq!(impact.score, really(who)[emotion as usize]);
                }
                prop_assert!(impact.score <= impacts[winner].score);
            }
        }
    }
}

/// What the recorded emotions come to in an agent who felt nothing before.
fn recorded(world: &World, agent: AgentId) -> [f32; Emotion::COUNT] {
    let mut calm = World::new(world.rules());
    let twin = calm.create_agent("").unwrap();
    for appraisal in world.record().filter(|it| it.agent == agent) {
        calm.add_emotion(twin, appraisal.emotion, appraisal.intensity, None)
            .unwrap();
    }
    calm.emotions(twin, Scale::Raw).unwrap()
}
