//! Beliefs: who hears them, stored ones, batches, the record, and refusals.

use thymos_core::*;

use crate::support::{assert_near, assert_refused};
use crate::{owner, raw, tell};

fn village<const N: usize>(world: &mut World) -> ([AgentId; N], GoalId) {
    let goal = world.create_goal("harvest", Goal::maintained(1.0)).unwrap();
    let agents = [(); N].map(|()| world.create_agent("").unwrap());
    agents
        .iter()
        .for_each(|&agent| world.add_goal(agent, goal).unwrap());
    (agents, goal)
}

#[test]
fn a_group_hears_once_each_and_others_not_at_all() {
    let mut world = World::default();
    let ([a, b, c], goal) = village(&mut world);
    let stranger = world.create_agent("").unwrap();
    let goals = [Congruence::new(goal, 0.2)];
    let belief = Belief::new(&goals)
        .with_kind(BeliefKind::Incremental)
        .with_likelihood(0.5);
    world
        .appraise(&belief, Audience::Group(&[c, stranger, a, c]))
        .unwrap();
    assert_eq!(
        [a, b, c, stranger].map(|it| raw(&world, it, Emotion::Hope)),
        [0.1, 0.0, 0.1, 0.0]
    );
}

#[test]
fn a_set_likelihood_belief_moves_the_goal_to_a_value() {
    let mut world = World::default();
    let ([agent], goal) = village(&mut world);
    let goals = [Congruence::new(goal, 0.1)];
    let belief = Belief::new(&goals).with_kind(BeliefKind::SetLikelihood);
    world
        .appraise(&belief.with_likelihood(0.5), Audience::Owners)
        .unwrap();
    assert_near(raw(&world, agent, Emotion::Fear), 0.2);
    world.appraise(&belief, Audience::Owners).unwrap();
    assert_eq!(world.goal(goal, Some(agent)).unwrap().likelihood, Some(0.1));
}

#[test]
fn liking_moves_after_the_whole_belief() {
    let mut world = World::default();
    let (me, my_goal) = owner(&mut world, "me", Goal::new(1.0));
    let (friend, their_goal) = owner(&mut world, "friend", Goal::new(1.0));
    world.set_liking(me, friend, 0.5).unwrap();
    world.set_liking_rate(1.0).unwrap();
    let goals = [
        Congruence::new(my_goal, 0.8),
        Congruence::new(their_goal, 0.8),
    ];
    world
        .appraise(&Belief::new(&goals).with_cause(friend), Audience::Owners)
        .unwrap();
    assert_near(raw(&world, me, Emotion::HappyFor), 0.4 * 0.5);
    assert_near(world.liking(me, friend).unwrap().unwrap(), 0.9);
}

#[test]
fn hope_that_is_owed_to_no_goal_outlasts_it() {
    let mut world = World::default();
    let ([agent], goal) = village(&mut world);
    tell(&mut world, goal, 0.4, None).unwrap();
    world.reset_goal(goal, None).unwrap();
    world.add_emotion(agent, Emotion::Hope, 0.1, None).unwrap();
    tell(&mut world, goal, 0.8, None).unwrap();
    world.step(1.0).unwrap();
    tell(&mut world, goal, 1.0, None).unwrap();
    assert_near(raw(&world, agent, Emotion::Hope), (0.2 + 0.1) * 0.8);
}

#[test]
fn claims_stay_exact_through_long_decay() {
    let mut world = World::default();
    let ([agent], first) = village(&mut world);
    let second = world.create_goal("", Goal::maintained(1.0)).unwrap();
    world.add_goal(agent, second).unwrap();
    world.set_decay(Decay::HalfLife(1.0)).unwrap();
    for _ in 0..500 {
        world.step(1.0).unwrap();
        for (goal, congruence) in [(first, 0.2), (second, 0.6)] {
            world.set_likelihood(goal, None, 0.5).unwrap();
            tell(&mut world, goal, congruence, None).unwrap();
        }
    }
    tell(&mut world, second, 1.0, None).unwrap();
    assert_near(raw(&world, agent, Emotion::Hope), 0.2);
}

#[test]
fn a_stored_belief_outlives_its_goals_and_cause() {
    let mut world = World::default();
    let ([agent], goal) = village(&mut world);
    let (bandit, loot) = owner(&mut world, "bandit", Goal::new(1.0));
    let goals = [Congruence::new(loot, 1.0), Congruence::new(goal, -1.0)];
    let raid = world
        .create_belief("raid", &Belief::new(&goals).with_cause(bandit))
        .unwrap();
    world
        .raise(raid, 0.2, None, Audience::Agent(agent))
        .unwrap();
    assert_near(raw(&world, agent, Emotion::Anger), 0.1);

    world.destroy_agent(bandit).unwrap();
    world.destroy_goal(loot).unwrap();
    world
        .raise(
            world.find_belief("raid").unwrap(),
            0.6,
            None,
            Audience::Owners,
        )
        .unwrap();
    assert_near(raw(&world, agent, Emotion::Fear), 0.3);
    assert_near(raw(&world, agent, Emotion::Anger), 0.1);
}

#[test]
fn a_batch_equals_single_calls_and_is_checked_first() {
    let mut batched = World::default();
    let ([a, b], goal) = village(&mut batched);
    let goals = [Congruence::new(goal, -0.5)];
    let stored = batched.create_belief("", &Belief::new(&goals)).unwrap();
    let mut single = batched.clone();
    let mut news = [
        News::new(Subject::Goal(goals[0], BeliefKind::Incremental), 0.5),
        News::new(Subject::Belief(stored), 2.0),
    ];
    (news[0].hearer, news[0].cause) = (Some(a), Some(b));
    let result = batched.appraise_many(news.into_iter());
    assert_refused(
        result,
        ErrorKind::InvalidArgument,
        "news 1: the belief's likelihood is 2.0",
    );

    news[1].likelihood = 0.3;
    batched.appraise_many(news.into_iter()).unwrap();
    let belief = Belief::new(&goals)
        .with_kind(BeliefKind::Incremental)
        .with_likelihood(0.5);
    single
        .appraise(&belief.with_cause(b), Audience::Agent(a))
        .unwrap();
    single.raise(stored, 0.3, None, Audience::Owners).unwrap();
    assert_eq!(batched.checksum(), single.checksum());
}

#[test]
fn a_scattered_batch_in_a_large_crowd_equals_single_calls() {
    const CROWD: usize = 12_000;
    let mut batched = World::default();
    let goal = batched.create_goal("", Goal::maintained(0.5)).unwrap();
    let agents: Vec<_> = (0..CROWD)
        .map(|_| batched.create_agent("").unwrap())
        .collect();
    for &agent in agents.iter().step_by(2) {
        batched.add_goal(agent, goal).unwrap();
    }
    let mut single = batched.clone();
    let news = (0..150).map(|at| {
        let about = Congruence::new(goal, (at % 7) as f64 / 10.0 - 0.3);
        let mut news = News::new(Subject::Goal(about, BeliefKind::Absolute), 1.0);
        news.hearer = (at != 70).then_some(agents[at * 7919 % CROWD]);
        news
    });
    batched.appraise_many(news.clone()).unwrap();
    for one in news {
        single.appraise_many([one].into_iter()).unwrap();
    }
    assert_eq!(batched.checksum(), single.checksum());
}

#[test]
fn the_record_keeps_the_latest_appraisals_with_their_grounds() {
    let mut world = World::default();
    let ([agent], goal) = village(&mut world);
    let thief = world.create_agent("").unwrap();
    tell(&mut world, goal, 0.2, None).unwrap();
    assert_eq!(world.record().len(), 0);

    world.set_record_limit(2).unwrap();
    let theft = world
        .create_belief("", &Belief::new(&[Congruence::new(goal, -0.4)]))
        .unwrap();
    tell(&mut world, goal, 0.6, None).unwrap();
    world.step(2.0).unwrap();
    world
        .raise(theft, 1.0, Some(thief), Audience::Owners)
        .unwrap();

    let [fear, anger] = world.record().collect::<Vec<_>>()[..] else {
        panic!("not two entries")
    };
    assert_eq!(
        (fear.emotion, fear.target, fear.agent, fear.time),
        (Emotion::Fear, None, agent, 2.0)
    );
    assert_eq!(
        (anger.emotion, anger.target, anger.cause),
        (Emotion::Anger, Some(thief), Some(thief))
    );
    assert_eq!((anger.belief, anger.goal), (Some(theft), Some(goal)));
    for (actual, expected) in [
        (anger.likelihood, 0.3),
        (anger.change, -0.5),
        (anger.desirability, -0.5),
    ] {
        assert_near(actual, expected);
    }
}

#[test]
fn a_belief_with_one_bad_entry_applies_none() {
    let mut world = World::default();
    let (_, good) = owner(&mut world, "good", Goal::new(1.0));
    let (_, other) = owner(&mut world, "other", Goal::new(1.0));
    let (_, gone) = owner(&mut world, "gone", Goal::new(1.0));
    world.destroy_goal(gone).unwrap();
    let before = world.checksum();
    for (goal, congruence, kind, words) in [
        (
            other,
            1.5,
            ErrorKind::InvalidArgument,
            "goal `other`: the congruence is 1.5",
        ),
        (
            other,
            f64::NAN,
            ErrorKind::InvalidArgument,
            "goal `other`: the congruence is NaN",
        ),
        (
            good,
            0.5,
            ErrorKind::InvalidArgument,
            "goal `good`: it appears twice",
        ),
        (gone, 0.5, ErrorKind::InvalidId, "is stale"),
    ] {
        let goals = [
            Congruence::new(good, 0.5),
            Congruence::new(goal, congruence),
        ];
        assert_refused(
            world.appraise(&Belief::new(&goals), Audience::Owners),
            kind,
            words,
        );
    }
    assert_eq!(world.checksum(), before);
}

#[test]
fn the_js_rules_clamp_what_the_others_refuse_but_not_nan() {
    let mut world = World::new(Rules::GamygdalaJs);
    let (agent, goal) = owner(&mut world, "", Goal::new(3.0));
    world.set_liking(agent, agent, 0.5).unwrap();
    tell(&mut world, goal, f64::INFINITY, None).unwrap();
    assert_near(raw(&world, agent, Emotion::Joy), 1.5);
    assert_refused(
        tell(&mut world, goal, f64::NAN, None),
        ErrorKind::InvalidArgument,
        "NaN",
    );
}

#[test]
fn only_the_js_rules_take_a_liking_beyond_one_and_their_saves_keep_it() {
    for rules in [Rules::Standard, Rules::Paper, Rules::GamygdalaJs] {
        let mut world = World::new(rules);
        let (agent, goal) = owner(&mut world, "", Goal::new(0.8));
        let friend = world.create_agent("").unwrap();
        let liked = world.set_liking(friend, agent, 5.0);
        if rules != Rules::GamygdalaJs {
            assert_refused(liked, ErrorKind::InvalidArgument, "liking");
            continue;
        }
        liked.unwrap();
        world.load(&world.save().unwrap()).unwrap();
        tell(&mut world, goal, 1.0, None).unwrap();
        assert_near(raw(&world, friend, Emotion::HappyFor), 2.0);
    }
}

#[test]
fn a_belief_takes_goals_up_to_the_limit() {
    let mut world = World::default();
    let mut about = |_| Congruence::new(world.create_goal("", Goal::new(1.0)).unwrap(), 0.5);
    let goals: Vec<_> = (0..=limits::MAX_BELIEF_GOALS).map(&mut about).collect();
    world
        .appraise(&Belief::new(&goals[1..]), Audience::Owners)
        .unwrap();
    let result = world.appraise(&Belief::new(&goals), Audience::Owners);
    assert_refused(result, ErrorKind::LimitExceeded, "257 goals");
}
