//! What the rival's steps do at each point of a match. The fighter calls these only under a
//! profile that has one of the steps, apart from the two that begin a round and a match.

use bytemuck::Zeroable;

use super::moments::{Detector, Fired};
use super::score::Score;
use super::situation::sharpened;
use super::{MatchContext, Rival, name_key};
use crate::error::Result;
use crate::fighter::round::Standing;
use crate::fighter::vocabulary::BuiltIn;
use crate::fighter::{Fighter, Intensities};
use crate::{Observation, RoundResult};

impl Fighter {
    /// Runs the clocks of momentum and the mindset.
    pub(in crate::fighter) fn rival_pass(&mut self, seconds: f64) {
        let (rules, rival) = (&self.profile.settings().rival, &mut self.state.rival);
        rival.situation.pass(&rules.situation, seconds as f32);
        if let Some(rules) = &rules.mindsets {
            rival.mindsets.pass(rules, seconds as f32);
        }
    }

    /// Takes in the context of a report whose built-in beliefs have been raised. `before` is how
    /// the fight stood `seconds` earlier, or `None` at a round's first report.
    pub(in crate::fighter) fn rival_observe(
        &mut self,
        (report, context): (&Observation, &MatchContext),
        before: Option<Standing>,
        is_new_hit: bool,
        seconds: f64,
    ) -> Result<()> {
        let (rival, now) = (&mut self.state.rival, self.state.round.standing);
        rival.situation.note(report, context);
        rival.score.rounds_to_win = context.rounds_to_win as u8;
        rival.cues.pass(seconds as f32);
        let is_first_of_match = std::mem::replace(&mut rival.score.has_begun, 1) == 0;

        let mut moments = rival.moments;
        let bars = rival.situation.bars();
        let is_short = |health: f64, reserve: u32| health * bars < f64::from(reserve + 1) - 1e-9;
        match before {
            Some(was) => moments.note_damage(now.npc < was.npc, now.opponent < was.opponent),
            None => moments.note_damage(
                is_short(now.npc, context.npc_reserve),
                is_short(now.opponent, context.opponent_reserve),
            ),
        }
        let hit = is_new_hit.then_some(context.opponent_move);
        let mut fired = moments.observe(&self.view(now), seconds as f32, hit);
        self.state.rival.moments = moments;

        if before.is_none() {
            self.follow_levels(now, None);
        }
        fired.add(Detector::Rematch, is_first_of_match && self.recall());
        self.raise_moments(fired)
    }

    /// Feels again what it remembers of this opponent. Returns whether it remembers them.
    fn recall(&mut self) -> bool {
        let (settings, rival) = (self.profile.settings(), &self.state.rival);
        let record = (settings.rival.memory).and(rival.memory.of(rival.score.opponent));
        if let Some(record) = record {
            let mut beliefs = settings.beliefs.iter();
            let rematch = beliefs.position(|it| it.detector == Some(Detector::Rematch));
            self.mind.feel(&record.feelings(), 1.0);
            self.credit(rematch.unwrap_or(BuiltIn::Earlier as usize));
        }
        record.is_some()
    }

    fn raise_moments(&mut self, fired: Fired) -> Result<()> {
        if fired.is_empty() {
            return Ok(());
        }
        for index in 0..self.profile.settings().beliefs.len() {
            if (self.profile.settings().beliefs[index].detector).is_some_and(|it| fired.has(it)) {
                self.believe(index, self.state.round.standing)?;
            }
        }
        Ok(())
    }

    /// Lets a mindset take over, and eases it in over the `seconds` since the last report.
    pub(in crate::fighter) fn choose_mindset(&mut self, emotions: &Intensities, seconds: f64) {
        if let Some(rules) = &self.profile.settings().rival.mindsets {
            let has_changed = self.state.rival.mindsets.choose(rules, emotions);
            self.state.rival.mindsets.ease(rules, seconds as f32);
            if has_changed {
                self.entered_by = self.mindset_cause().map(|(_, belief)| belief);
            }
        }
    }

    pub(in crate::fighter) fn update_cues(&mut self, emotions: &Intensities) {
        let rules = &self.profile.settings().rival.cues;
        let (mindset, latest) = (self.mindset(), &self.latest);
        self.cue_events = (self.state.rival.cues).update(rules, mindset, emotions, |belief| {
            latest.was_raised_in_call(belief)
        });
    }

    pub(in crate::fighter) fn rival_end_round(&mut self, result: RoundResult) -> Result<()> {
        let (rules, rival) = (&self.profile.settings().rival, &mut self.state.rival);
        let standing = self.state.round.standing;
        let margin = (standing.npc - standing.opponent).abs() as f32;
        let has_won = match result {
            RoundResult::WonKo | RoundResult::WonPoints => true,
            RoundResult::LostKo | RoundResult::LostPoints => false,
            RoundResult::Draw => {
                rival.fairness.end_round(&rules.fairness, 0.5, margin);
                return Ok(());
            }
            RoundResult::Abandoned => return Ok(()),
        };
        (rival.fairness).end_round(&rules.fairness, has_won.into(), margin);

        let (mut fired, mut score) = (rival.moments.end_round(has_won), rival.score);
        score.count(has_won);
        let is_decided = score.is_decided == 1;
        fired.add(Detector::WonMatch, is_decided && has_won);
        fired.add(Detector::LostMatch, is_decided && !has_won);
        let is_revenge = has_won
            && (is_decided || score.verdict_so_far() == Some(true))
            && score.has_had_revenge == 0
            && (rival.memory.of(score.opponent)).is_some_and(|it| it.lost_last == 1);
        fired.add(Detector::Revenge, is_revenge);
        score.has_had_revenge |= u8::from(is_revenge);

        // The ending is felt at the stakes of the round that it ends.
        self.raise_moments(fired)?;
        score.harm = self.state.rival.score.harm;
        self.state.rival.score = score;
        if is_decided {
            self.remember_match(has_won);
        }
        Ok(())
    }

    /// A defeat leaves anger and fear in the proportion in which the match raised them.
    fn remember_match(&mut self, has_won: bool) {
        let (rules, rival) = (&self.profile.settings().rival, &mut self.state.rival);
        if let Some(memory) = &rules.memory {
            let [anger, fear] = rival.score.harm;
            let share = match anger + fear {
                0.0 => rules.situation.control(0.5, 0.0),
                harm => sharpened(anger / harm),
            };
            (rival.memory).note_match(memory, rival.score.opponent, has_won, share);
        }
    }

    pub(in crate::fighter) fn rival_begin_round(&mut self) {
        let rival = &mut self.state.rival;
        if rival.score.is_decided == 1 {
            rival.score = Score::against(rival.score.opponent);
        }
        rival.situation = Default::default();
        rival.moments.begin_round();
        rival.mindsets.begin_round();
        rival.cues.begin_round();
        rival.fairness.begin_round();
        self.cue_events = Default::default();
    }

    /// Closes the last match and opens one against `opponent`. Only the memory and the edge stay.
    pub(in crate::fighter) fn rival_begin_match(&mut self, opponent: &str) {
        if let Some(has_won) = self.state.rival.score.verdict_so_far() {
            self.remember_match(has_won);
        }
        let (rules, old) = (&self.profile.settings().rival, self.state.rival);
        self.cue_events = old.cues.stops(&rules.cues);
        self.state.rival = Rival {
            score: Score::against(if rules.is_on { name_key(opponent) } else { 0 }),
            fairness: old.fairness,
            memory: old.memory,
            ..Rival::zeroed()
        };
        self.entered_by = None;
    }
}
