//! Double appraisal (Louchart, Aylett and Dias): choosing an action by the emotion it would raise.
//! It uses nothing but the world's public methods.

use crate::error::{Result, ensure, in_range};
use crate::vocabulary::named_enum;
use crate::{AgentId, Candidate, Emotion, Event, World};

named_enum! {
    /// How [`World::weigh`] scores a candidate.
    #[non_exhaustive]
    pub enum Method as "method" {
        /// Single appraisal: by the actor's urge alone.
        Single = 0, "single";
        /// Double appraisal (DA): "how would I feel if this were done to me?"
        Double = 1, "da";
        /// Double appraisal with modelling (DAM): the same question, put to everyone present with
        /// their own goals and rules.
        DoubleWithModelling = 2, "dam";
    }
}

/// What one candidate would do. Impact is a stand-in for dramatic interest, not a measure of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The raw intensity of the strongest emotion raised, or under single appraisal the urge.
    pub score: f32,
    /// That emotion, if there is one.
    pub emotion: Option<Emotion>,
    /// Who would feel it.
    pub felt_by: Option<AgentId>,
}

impl World {
    /// Scores each candidate into the same index of `impacts`, and returns the winner's index: the
    /// highest score, then the highest urge, then the first. It changes and allocates nothing.
    ///
    /// A candidate is scored as the event in which it is done to the one who is asked, with them
    /// as its only witness. When that is the actor, the candidate's target does it. Of equal
    /// intensities the actor's counts first, then the others' in the order of `present`.
    pub fn weigh(
        &self,
        actor: AgentId,
        method: Method,
        candidates: &[Candidate],
        present: &[AgentId],
        impacts: &mut [Impact],
    ) -> Result<usize> {
        self.check_candidates(actor, candidates, present)?;
        ensure!(
            candidates.len() <= impacts.len(),
            BufferTooSmall,
            "there are {} candidates, but room for {} impacts",
            candidates.len(),
            impacts.len()
        );
        let mut winner = 0;
        for (index, candidate) in candidates.iter().enumerate() {
            impacts[index] = match method {
                Method::Single => Impact {
                    score: candidate.urge,
                    ..Impact::default()
                },
                Method::Double => self.impact(actor, candidate, &[])?,
                Method::DoubleWithModelling => self.impact(actor, candidate, present)?,
            };
            let standing = |at: usize| (impacts[at].score, candidates[at].urge);
            if standing(index) > standing(winner) {
                winner = index;
            }
        }
        Ok(winner)
    }

    fn check_candidates(
        &self,
        actor: AgentId,
        candidates: &[Candidate],
        present: &[AgentId],
    ) -> Result<()> {
        let name = self.agent_name(actor)?;
        ensure!(
            !candidates.is_empty(),
            InvalidArgument,
            "agent `{name}` has no candidates to weigh"
        );
        let check_agent = |agent: &AgentId| self.gain(*agent).map(drop);
        present.iter().try_for_each(check_agent)?;
        for (index, candidate) in candidates.iter().enumerate() {
            let check = || {
                self.action_name(candidate.action)?;
                in_range("the urge", candidate.urge, 0.0..=1e9)?;
                (candidate.target.iter().chain(&candidate.object)).try_for_each(check_agent)
            };
            check().map_err(|error| error.within(format_args!("candidate {index}")))?;
        }
        Ok(())
    }

    fn impact(&self, actor: AgentId, candidate: &Candidate, others: &[AgentId]) -> Result<Impact> {
        let mut impact = Impact::default();
        let others = others.iter().filter(|&&other| other != actor);
        for &asked in [actor].iter().chain(others) {
            let doer = if asked == actor {
                candidate.target
            } else {
                Some(actor)
            };
            let mut event = Event::new(doer, candidate.action, Some(asked));
            event.object = candidate.object;
            let intensities = self.preview_event(&event, &[asked], asked)?;
            if let Some((emotion, score)) = Emotion::strongest_above(&intensities, impact.score) {
                impact = Impact {
                    score,
                    emotion: Some(emotion),
                    felt_by: Some(asked),
                };
            }
        }
        Ok(impact)
    }
}
