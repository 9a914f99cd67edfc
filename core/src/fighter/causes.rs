//! What the fighter has believed lately, and which belief each of its emotions is owed to.

use super::vocabulary::BuiltIn;
use super::{AiOption, Fighter, NOT_HELD};
use crate::emotion::EmotionSet;
use crate::error::{Result, ensure};
use crate::limits::{MAX_PROFILE_BELIEFS, MAX_RAISED_BELIEFS};
use crate::{Emotion, FighterBeliefId};

/// The part of one emotion that is owed to one belief.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cause {
    /// The belief, or one of `counterattack`, `round-end`, `held`, and `earlier` for whatever was
    /// felt before a restore, a load or a change of profile.
    pub belief: FighterBeliefId,
    /// The emotion.
    pub emotion: Emotion,
    /// Its share of the gained intensity. An emotion's causes add up to that intensity.
    pub intensity: f32,
}

impl Fighter {
    /// The beliefs that the latest update raised, in order, and those raised since, by the host or
    /// by the end of the round.
    pub fn beliefs(&self) -> impl Iterator<Item = FighterBeliefId> {
        self.latest
            .iter()
            .map(|index| self.profile.settings().beliefs[index].id)
    }

    /// The built-in belief, or the profile's own, with this name.
    pub fn find_belief(&self, name: &str) -> Result<FighterBeliefId> {
        self.profile.find_belief(name)
    }

    /// The belief's name.
    pub fn belief_name(&self, belief: FighterBeliefId) -> Result<&str> {
        Ok(&self.profile.settings().beliefs[self.profile.belief_index(belief)?].name)
    }

    /// Why the fighter feels as it does: each emotion, split among the beliefs that raised it.
    pub fn causes(&self) -> impl Iterator<Item = Cause> {
        let felt = Emotion::ALL
            .iter()
            .zip(self.emotions())
            .filter(|&(_, level)| level > 0.0);
        felt.flat_map(move |(&emotion, level)| {
            let is_held = self.state.held[emotion as usize] != NOT_HELD;
            let beliefs = self.profile.settings().beliefs.iter().enumerate();
            beliefs.filter_map(move |(index, belief)| {
                let share = match is_held {
                    true => (index == BuiltIn::Held as usize).into(),
                    false => self.shares.get(index, emotion),
                };
                (share > 0.0).then_some(Cause {
                    belief: belief.id,
                    emotion,
                    intensity: share * level,
                })
            })
        })
    }

    /// How far each emotion moves an option now. For a number these add up to its distance from
    /// the baseline, once the edge has shifted that; for the style they are in steps, and for a switch a pull toward on.
    pub fn influences(&self, option: AiOption) -> [f32; Emotion::COUNT] {
        self.steering(self.emotions()).influences(option)
    }
}

/// A share below this is dropped, long before it could become a denormal.
const SMALLEST_SHARE: f32 = 1e-6;

/// For each emotion, each belief's share of it. Decay leaves shares as they are.
#[derive(Clone, Debug)]
pub(super) struct Shares {
    table: Vec<f32>,
    beliefs: usize,
    /// Whether all that is felt is owed to `earlier`, whatever the table says. Restoring a
    /// snapshot only sets this.
    is_forgotten: bool,
}

impl Shares {
    pub(super) fn new(beliefs: usize) -> Self {
        Self {
            table: vec![0.0; Emotion::COUNT * beliefs],
            beliefs,
            is_forgotten: true,
        }
    }

    pub(super) fn forget(&mut self) {
        self.is_forgotten = true;
    }

    pub(super) fn get(&self, belief: usize, emotion: Emotion) -> f32 {
        match self.is_forgotten {
            true => (belief == BuiltIn::Earlier as usize).into(),
            false => self.table[emotion as usize * self.beliefs + belief],
        }
    }

    /// `rises` is what the belief added to each raw intensity, and `level_of` gives what one is now.
    pub(super) fn credit(
        &mut self,
        belief: usize,
        rises: &[f32; Emotion::COUNT],
        level_of: impl Fn(Emotion) -> f32,
    ) {
        for emotion in EmotionSet::above_zero(rises) {
            self.credit_one(belief, emotion, rises[emotion as usize], level_of(emotion));
        }
    }

    pub(super) fn credit_one(&mut self, belief: usize, emotion: Emotion, rise: f32, level: f32) {
        if std::mem::take(&mut self.is_forgotten) {
            self.table.fill(0.0);
            for shares in self.table.chunks_exact_mut(self.beliefs) {
                shares[BuiltIn::Earlier as usize] = 1.0;
            }
        }
        let shares = &mut self.table[emotion as usize * self.beliefs..][..self.beliefs];
        let new_share = (rise / level).min(1.0);
        for share in shares.iter_mut() {
            let kept = *share * (1.0 - new_share);
            *share = if kept < SMALLEST_SHARE { 0.0 } else { kept };
        }
        shares[belief] += new_share;
    }
}

/// The beliefs raised since the start of the latest update, in order.
#[derive(Clone, Debug)]
pub(super) struct Latest {
    /// Each belief with its count, since a long gap raises one for each second.
    runs: [(u16, u16); BuiltIn::ALL.len() + MAX_PROFILE_BELIEFS + MAX_RAISED_BELIEFS],
    len: usize,
    /// Where the runs of the latest call begin.
    call_start: usize,
    raised_by_host: usize,
}

impl Latest {
    pub(super) fn new() -> Self {
        Self {
            runs: [(0, 0); _],
            len: 0,
            call_start: 0,
            raised_by_host: 0,
        }
    }

    pub(super) fn clear(&mut self) {
        (self.len, self.call_start, self.raised_by_host) = (0, 0, 0);
    }

    pub(super) fn begin_call(&mut self) {
        self.call_start = self.len;
    }

    pub(super) fn was_raised_in_call(&self, belief: usize) -> bool {
        (self.runs[self.call_start..self.len].iter()).any(|run| usize::from(run.0) == belief)
    }

    pub(super) fn admit_one_from_host(&mut self) -> Result<()> {
        ensure!(
            self.raised_by_host < MAX_RAISED_BELIEFS,
            LimitExceeded,
            "no more than {MAX_RAISED_BELIEFS} beliefs can be raised between two reports"
        );
        self.raised_by_host += 1;
        Ok(())
    }

    pub(super) fn push(&mut self, belief: usize) {
        match self.runs[self.call_start..self.len].last_mut() {
            Some((last, count)) if usize::from(*last) == belief => *count += 1,
            _ => {
                self.runs[self.len] = (belief as u16, 1);
                self.len += 1;
            }
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        (self.runs[..self.len].iter())
            .flat_map(|&(belief, count)| std::iter::repeat_n(belief.into(), count.into()))
    }
}
