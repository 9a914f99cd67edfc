//! What profiles, casts and knowledge files share reads the same in each.

use thymos_core::plutchik::PlutchikWorld;
use thymos_core::*;

use crate::support::{assert_near, assert_refused};

fn profile(decay: &str) -> Result<Profile> {
    Profile::parse(&format!("decay = {decay} # why"))
}

fn cast(decay: &str) -> Result<World> {
    World::from_cast(&format!("characters.a.decay = {decay}"))
}

fn knowledge(decay: &str) -> Result<PlutchikWorld> {
    PlutchikWorld::new(&format!("characters.a.decay = {decay}"))
}

#[test]
fn every_file_takes_every_spelling_of_a_decay() {
    for (decay, kept, joy_kept) in [
        ("0.5", 0.5, 0.5),
        ("{ half_life = 0.5 }", 0.25, 0.25),
        ("{ linear = 0.1 }", 0.9, 0.9),
        ("{ all = { half_life = 1 } }", 0.5, 0.5),
        ("{ all = 0.5, joy = { linear = 0.25 } }", 0.5, 0.75),
        ("{ half_life = 1, joy = 0.75 }", 0.5, 0.75),
    ] {
        let profile = profile(decay).unwrap();
        assert_near(profile.setting("decay.fear").unwrap(), kept);
        assert_near(profile.setting("decay.joy").unwrap(), joy_kept);
        for key in ["decay.all", "decay.anger"] {
            let edited = profile.with_setting(key, 0.125).unwrap();
            assert_near(edited.setting(key).unwrap(), 0.125);
            assert!(edited.text().contains(" # why"), "{}", edited.text());
        }

        let mut world = cast(decay).unwrap();
        let a = world.find_agent("a").unwrap();
        for emotion in [Emotion::Fear, Emotion::Joy] {
            world.add_emotion(a, emotion, 1.0, None).unwrap();
        }
        world.step(1.0).unwrap();
        assert_near(crate::raw(&world, a, Emotion::Fear), kept);
        assert_near(crate::raw(&world, a, Emotion::Joy), joy_kept);

        knowledge(decay).unwrap();
    }
}

#[test]
fn every_file_refuses_a_bad_decay_in_the_same_words() {
    for (decay, words) in [
        ("{ half_lif = 3 }", "the nearest is `half_life`"),
        ("{ joyy = 0.5 }", "the nearest is `joy`"),
        ("{ joy = 3 }", "`joy` is 3.0, but must be from 0 to 1"),
        ("{ half_life = 0 }", "a half-life is 0.0"),
        ("{ all = 0.5, linear = 1 }", "only one of"),
    ] {
        assert_refused(profile(decay), ErrorKind::InvalidFile, words);
        assert_refused(cast(decay), ErrorKind::InvalidFile, words);
        assert_refused(knowledge(decay), ErrorKind::InvalidFile, words);
    }
}
