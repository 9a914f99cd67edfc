//! What a host reports about a fight.

use crate::error::{Result, ensure, in_range};
use crate::vocabulary::named_enum;

named_enum! {
    /// What a fighter is doing, as far as the options care.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum FighterState as "fighter state" {
        /// None of the others.
        #[default]
        Normal = 0, "normal";
        /// Knocked down, or getting up.
        Down = 1, "down";
        /// In block stun: a hit has just struck its guard. A guard that is only held is `Normal`.
        Blocking = 2, "blocking";
        /// Reeling from a hit.
        Stunned = 3, "stunned";
    }
}

named_enum! {
    /// How one of the NPC's attacks turned out. Report each attack once.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum AttackResult as "attack result" {
        /// No attack was decided in this report.
        #[default]
        None = 0, "none";
        /// It hit.
        Landed = 1, "landed";
        /// The opponent guarded against it.
        Blocked = 2, "blocked";
        /// It touched nothing.
        Missed = 3, "missed";
    }
}

named_enum! {
    /// How a round ended for the NPC.
    pub enum RoundResult as "round result" {
        /// The opponent was knocked out.
        WonKo = 0, "won-ko";
        /// Time ran out with the NPC ahead.
        WonPoints = 1, "won-points";
        /// The NPC was knocked out.
        LostKo = 2, "lost-ko";
        /// Time ran out with the NPC behind.
        LostPoints = 3, "lost-points";
        /// Neither side won.
        Draw = 4, "draw";
        /// The round was broken off.
        Abandoned = 5, "abandoned";
    }
}

/// One report of a fight, usually one a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Observation {
    /// Seconds of play in this round, 0 or more. It never goes back.
    pub time: f64,
    /// In the game's own units. Below 0 counts as 0, and above the maximum as the maximum.
    pub npc_health: f64,
    /// Above 0.
    pub npc_max_health: f64,
    /// As `npc_health`.
    pub opponent_health: f64,
    /// Above 0.
    pub opponent_max_health: f64,
    /// What the round timer starts at, or 0 if there is no timer.
    pub time_limit: f64,
    /// What the round timer shows. It may freeze, run at its own speed or overrun.
    pub time_left: f64,
    /// What the NPC is doing.
    pub npc_state: FighterState,
    /// What the opponent is doing.
    pub opponent_state: FighterState,
    /// The result of one of the NPC's attacks, if one has just become known.
    pub attack: AttackResult,
}

/// No game's clock or health comes near this.
pub(super) const LARGEST: f64 = 1e15;

impl Observation {
    pub(super) fn check(&self) -> Result<()> {
        in_range("time", self.time, 0.0..=LARGEST)?;
        in_range("npc_health", self.npc_health, -LARGEST..=LARGEST)?;
        in_range("opponent_health", self.opponent_health, -LARGEST..=LARGEST)?;
        in_range("time_limit", self.time_limit, 0.0..=LARGEST)?;
        in_range("time_left", self.time_left, -LARGEST..=LARGEST)?;
        for (what, maximum) in [
            ("npc_max_health", self.npc_max_health),
            ("opponent_max_health", self.opponent_max_health),
        ] {
            ensure!(
                maximum > 0.0 && maximum <= LARGEST,
                InvalidArgument,
                "{what} is {maximum:?}, but must be above 0 and at most {LARGEST:e}"
            );
        }
        Ok(())
    }
}
