//! What a host reads of the rival: its mindset and why, its face, its cues and its memory.

use std::fmt::Write;

use super::{Mindset, name_key};
use crate::error::{Result, error};
use crate::fighter::{ENDED, Fighter};
use crate::id::Id;
use crate::{Channel, CueEvent, CueId, Emotion, FighterBeliefId, Pad, Scale};

/// How the fighter sees the fight. A profile that does not
/// [use the context](crate::Profile::uses_context) has only odds, control and PAD.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// The mindset that leads; always calm under a profile that has none.
    pub mindset: Mindset,
    /// How long it has led in this round.
    pub mindset_seconds: f32,
    /// The chance of winning the round, from the healths, the reserves and the timer. Once the
    /// round is decided, 1 or 0.
    pub odds: f32,
    /// Recent damage dealt less that taken, in bars of health.
    pub momentum: f32,
    /// The share of harm that would now be anger rather than fear.
    pub control: f32,
    /// From -1, its worst play, to 1, its best. It is 0 unless `[fairness]` has a target.
    pub edge: f32,
    /// Whether the edge is at an end, so that the options can do no more toward the target.
    pub is_edge_stuck: bool,
    /// Its feelings as pleasure, arousal and dominance, each from -1 to 1, to drive a face. During
    /// a round the mindset's emotions count in full and the others faintly.
    pub pad: Pad,
    /// In this match.
    pub rounds_won: u32,
    /// In this match.
    pub rounds_lost: u32,
}

/// Why the mindset leads. A calm fighter has no emotion or beliefs here.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Why {
    /// The strongest of the emotions that lead it.
    pub led_by: Option<Emotion>,
    /// The belief that this emotion was most owed to when the mindset began: `earlier` after a
    /// restore, a load or a change of profile.
    pub entered_by: Option<FighterBeliefId>,
    /// The belief that it is most owed to now.
    pub held_by: Option<FighterBeliefId>,
    /// A mindset with a better claim, which the margin or the least stay holds off.
    pub challenger: Option<Mindset>,
    /// The share of its score that the mindset has lost by leading so long.
    pub weariness: f32,
}

/// What the fighter remembers of one opponent.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rivalry {
    /// By the fighter.
    pub matches_won: u32,
    /// By the fighter.
    pub matches_lost: u32,
    /// Whether it lost their latest match.
    pub lost_last: bool,
    /// The gained intensity with which it starts their next match.
    pub anger: f32,
    /// Likewise.
    pub fear: f32,
    /// Likewise.
    pub hope: f32,
}

impl Fighter {
    pub(super) fn mindset(&self) -> Mindset {
        match self.profile.has_mindsets() {
            true => self.state.rival.mindsets.leader(),
            false => Mindset::Calm,
        }
    }

    /// How much each emotion counts on the five numbers, then on the style and the switches.
    pub(in crate::fighter) fn emphasis(&self) -> Option<[[f32; Emotion::COUNT]; 2]> {
        let rules = self.profile.settings().rival.mindsets.as_ref()?;
        Some(self.state.rival.mindsets.emphasis(rules))
    }

    /// The mindset, the odds, the edge, the score and PAD, in one read.
    pub fn outlook(&self) -> Outlook {
        let (rules, rival) = (&self.profile.settings().rival, &self.state.rival);
        let outcome = rival.moments.outcome().map(f32::from);
        let odds = outcome.unwrap_or_else(|| self.odds_at(self.state.round.standing));
        let edge = rival.fairness.edge(&rules.fairness);
        Outlook {
            mindset: self.mindset(),
            mindset_seconds: rival.mindsets.seconds,
            odds,
            momentum: rival.situation.momentum,
            control: rules.situation.control(odds, rival.situation.momentum),
            edge,
            is_edge_stuck: edge.abs() == 1.0,
            pad: self.pad(),
            rounds_won: rival.score.won.into(),
            rounds_lost: rival.score.lost.into(),
        }
    }

    fn pad(&self) -> Pad {
        // One emotion at half strength should show plainly.
        const SCALE: f32 = 3.0;
        let emphasis = self.emphasis().filter(|_| self.state.phase != ENDED);
        let mut sum = [0.0; 3];
        for (&emotion, level) in Emotion::ALL.iter().zip(self.emotions()) {
            let level = level * emphasis.map_or(1.0, |it| it[0][emotion as usize]);
            for (sum, axis) in sum.iter_mut().zip(emotion.pad().to_array()) {
                *sum += SCALE * level * axis;
            }
        }
        Pad::from_array(sum.map(|axis| axis / (1.0 + axis * axis).sqrt()))
    }

    /// The strongest of the emotions that lead the mindset, and the belief that it is most owed to.
    pub(super) fn mindset_cause(&self) -> Option<(Emotion, FighterBeliefId)> {
        let rules = self.profile.settings().rival.mindsets.as_ref()?;
        let emotions = self.emotions();
        let parts = rules.parts(self.mindset(), &emotions);
        let (emotion, _) = parts.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let causes = self.causes().filter(|cause| cause.emotion == emotion);
        let cause = causes.max_by(|a, b| a.intensity.total_cmp(&b.intensity))?;
        Some((emotion, cause.belief))
    }

    /// What put the mindset there, and what holds it.
    pub fn why(&self) -> Why {
        let (mindset, mindsets) = (self.mindset(), &self.state.rival.mindsets);
        let rules = self.profile.settings().rival.mindsets.as_ref();
        let (led_by, held_by) = self.mindset_cause().unzip();
        Why {
            led_by,
            entered_by: self.entered_by.filter(|_| mindset != Mindset::Calm),
            held_by,
            challenger: rules
                .map(|rules| mindsets.strongest(rules, &self.emotions(), 1.0))
                .filter(|&it| it != mindset && self.state.phase != ENDED),
            weariness: rules.map_or(0.0, |rules| mindsets.weariness(rules, mindset)),
        }
    }

    /// [`why`](Self::why) as a sentence for a person. Its wording may change. It allocates.
    pub fn why_text(&self) -> String {
        if !self.profile.has_mindsets() {
            return "This profile has no mindsets: all its emotions pull at once.".to_owned();
        }
        let (why, mindset) = (self.why(), self.mindset());
        let name = |belief| self.belief_name(belief).unwrap_or_default();
        let mut text = format!("{mindset} for {:.1} s", self.state.rival.mindsets.seconds);
        text[..1].make_ascii_uppercase();
        // Writing to a string cannot fail.
        let mut add = |words: std::fmt::Arguments| text.write_fmt(words).unwrap_or_default();
        if let Some(belief) = why.entered_by {
            add(format_args!(", brought on by {}", name(belief)));
        }
        match why.led_by.zip(why.held_by) {
            Some((emotion, belief)) => add(format_args!(
                ", and held by {emotion} {:.2}, mostly from {}.",
                self.emotions()[emotion as usize],
                name(belief)
            )),
            None if mindset == Mindset::Calm => add(format_args!(": little is felt.")),
            None => add(format_args!(".")),
        }
        if why.weariness >= 0.25 {
            let percent = 100.0 * why.weariness;
            add(format_args!(" It has tired by {percent:.0}%."));
        }
        match why.challenger {
            Some(Mindset::Calm) => add(format_args!(" The feeling has faded, and calm is next.")),
            Some(other) => add(format_args!(" Next is {other}, which must wait its turn.")),
            None => {}
        }
        text
    }

    /// Whether the belief is a moment: one of the profile's own that names a detector.
    pub fn is_moment(&self, belief: FighterBeliefId) -> bool {
        (self.profile.belief_index(belief))
            .is_ok_and(|index| self.profile.settings().beliefs[index].detector.is_some())
    }

    /// The cues that started or stopped in the latest update, raise, end of a round or start of a
    /// match: at most a stop and then a start on each channel.
    pub fn cue_events(&self) -> impl Iterator<Item = CueEvent<()>> + use<> {
        self.cue_events.iter()
    }

    /// The cue that plays on a channel. Ask it after a restore, a load or a change of profile,
    /// which have no events.
    pub fn playing_cue(&self, channel: Channel) -> Option<CueId> {
        let index = self.state.rival.cues.playing(channel)?;
        Some(self.profile.settings().rival.cues.id(index))
    }

    /// Every cue of the profile.
    pub fn cues(&self) -> impl Iterator<Item = CueId> {
        let rules = &self.profile.settings().rival.cues;
        (0..rules.each.len()).map(|index| rules.id(index))
    }

    /// The profile's cue with this name.
    pub fn find_cue(&self, name: &str) -> Result<CueId> {
        let rules = &self.profile.settings().rival.cues;
        Ok(rules.id(rules.find(name)?))
    }

    /// The cue's name.
    pub fn cue_name(&self, cue: CueId) -> Result<&str> {
        let (rules, index) = (&self.profile.settings().rival.cues, cue.slot() as usize);
        match rules.each.get(index) {
            Some(rule) if rules.id(index) == cue => Ok(&rule.name),
            _ => Err(error!(
                InvalidId,
                "the cue id {:#x} is not of this profile",
                cue.bits()
            )),
        }
    }

    /// What it remembers of the opponent with this name, if they have finished a match.
    pub fn rivalry(&self, opponent: &str) -> Option<Rivalry> {
        let record = self.state.rival.memory.of(name_key(opponent))?;
        let gain = self.profile.settings().gain;
        let [anger, fear, hope] =
            (record.feelings()).map(|(_, raw)| Scale::Gained.apply(raw, gain));
        Some(Rivalry {
            matches_won: record.won.into(),
            matches_lost: record.lost.into(),
            lost_last: record.lost_last == 1,
            anger,
            fear,
            hope,
        })
    }

    /// Makes this opponent a stranger again.
    pub fn forget(&mut self, opponent: &str) {
        let rival = &mut self.state.rival;
        rival.memory.forget(name_key(opponent));
        if rival.score.opponent == name_key(opponent) {
            rival.score.drop_verdict();
        }
    }

    /// Forgets every opponent, and puts the edge back to 0, for a new player.
    pub fn forget_all(&mut self) {
        let rival = &mut self.state.rival;
        (rival.memory, rival.fairness) = Default::default();
        rival.score.drop_verdict();
    }
}
