//! `--rollback` changes no output, and catches state that a snapshot leaves out.

use thymos_cli::failure::Failure;
use thymos_cli::fight::rollback::{Host, rehearse};
use thymos_cli::log::{MatchLog, ReadOptions};
use thymos_cli::replay::Player;
use thymos_core::Profile;

use crate::support::{Folder, TAUNTED, thymos};

#[test]
fn the_output_is_that_of_a_plain_run() {
    for (flags, depth) in [
        ("", 1),
        ("--json", 8),
        ("--json --profile thesis", 3),
        ("--compare thesis", 0),
    ] {
        let rolled_back = thymos(&format!("fight {flags} --rollback {depth}")).succeeded();
        assert_eq!(rolled_back, thymos(&format!("fight {flags}")).succeeded());
    }
}

#[test]
fn baselines_events_and_endings_are_rewound_too() {
    let log = "round,time,npc_health,opponent_health,event,baseline_aggressiveness\n\
        1,0,9,9,,\n1,1,8,9,taunt,\n1,2,8,7,,0.2\n1,3,0,7,taunt,\n2,0,9,9,,0.8\n2,1,9,5,,\n3,0,9,9,,\n";
    let folder = Folder::new().with("log.csv", log).with("p.thymos", TAUNTED);
    let plain = "fight log.csv --json --profile p.thymos";
    for depth in [1, 2, 3, 100] {
        let rolled_back = folder.run(&format!("{plain} --rollback {depth}"));
        assert_eq!(rolled_back.succeeded(), folder.run(plain).succeeded());
    }
}

/// A game that taunts on the first hit, and keeps that fact outside the snapshot.
#[derive(Clone)]
struct Forgetful<'a> {
    player: Player<'a>,
    has_taunted: bool,
}

impl<'a> Host<'a> for Forgetful<'a> {
    fn play(&mut self, index: usize) -> Result<(), Failure> {
        self.player.play(index)?;
        if !self.has_taunted && !self.player.frame.beliefs.is_empty() {
            self.has_taunted = true;
            let fighter = &mut self.player.fighter;
            fighter.raise(fighter.find_belief("taunt")?)?;
        }
        Ok(())
    }

    fn player(&mut self) -> &mut Player<'a> {
        &mut self.player
    }
}

#[test]
fn unsaved_state_fails_at_the_first_row_that_differs() {
    let text = "time,npc_health,opponent_health\n0,9,9\n1,9,9\n2,7,9\n3,5,9\n";
    let log = MatchLog::parse("log.csv", text.into(), &ReadOptions::default()).unwrap();
    let player = Player::new(&log, "p", &Profile::parse(TAUNTED).unwrap());
    rehearse(&log, player.clone(), 2).unwrap();

    let host = Forgetful {
        player,
        has_taunted: false,
    };
    let failure = rehearse(&log, host, 2).unwrap_err();
    assert_eq!(failure.exit_code(), 1);
    assert!(
        failure
            .to_string()
            .starts_with("log.csv: line 4: row 3 differs"),
        "{failure}"
    );
}
