//! The fighter: reports of a fight become beliefs, the beliefs emotions, and the emotions the
//! options of a fighting-game AI.

mod causes;
mod mind;
mod mind_state;
mod observation;
mod options;
mod profile;
mod round;
mod save;
mod steering;
mod vocabulary;

pub use causes::Cause;
pub use observation::{AttackResult, FighterState, Observation, RoundResult};
pub use options::{AiOption, AiOptions, Style};
pub use profile::Profile;

use bytemuck::{Pod, Zeroable};

use self::causes::{Latest, Shares};
use self::mind::Mind;
use self::options::Values;
use self::round::{LONG_AGO, Round, Standing};
use self::steering::{Latches, Steering};
use self::vocabulary::{BuiltIn, Cooling};
use crate::error::{Result, UNIT, ensure, in_range};
use crate::limits::MAX_REPORT_GAP_SECONDS;
use crate::{Emotion, FighterBeliefId, Scale};

/// An NPC in a fighting game. Report the fight to it each frame, and apply the options it returns.
///
/// A call that returns an error has changed nothing. Only [`new`](Self::new),
/// [`set_profile`](Self::set_profile) and [`save`](Self::save) allocate.
///
/// ```
/// use thymos_core::{Emotion, Fighter, Observation, Profile};
///
/// let mut fighter = Fighter::new(&Profile::built_in("default")?);
/// let mut report = Observation {
///     npc_health: 100.0,
///     npc_max_health: 100.0,
///     opponent_health: 100.0,
///     opponent_max_health: 100.0,
///     ..Observation::default()
/// };
/// let calm = fighter.update(&report)?;
///
/// (report.time, report.npc_health) = (1.0, 70.0);
/// let hurt = fighter.update(&report)?;
/// assert!(fighter.emotions()[Emotion::Anger as usize] > 0.0);
/// assert!(hurt.rule_compliance < calm.rule_compliance);
/// # Ok::<(), thymos_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fighter {
    profile: Profile,
    mind: Mind,
    state: State,
    shares: Shares,
    latest: Latest,
}

/// With the mind's state, all that changes during play.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct State {
    /// The time of the latest report, or within an update, of the moment being worked through.
    time: f64,
    /// When the goals last drifted. They catch up just before a belief, which spares each frame
    /// the work and makes the result the same at any frame rate.
    drifted_at: f64,
    round: Round,
    latches: Latches,
    phase: u32,
    has_host_baseline: u32,
    host_baseline: Values,
    /// The gained intensity that each emotion is held at, or `NOT_HELD`.
    held: [f32; Emotion::COUNT],
    padding: u32,
}

const NOT_HELD: f32 = -1.0;

const BEFORE_FIRST_REPORT: u32 = 0;
const FIGHTING: u32 = 1;
const ENDED: u32 = 2;

impl Fighter {
    /// A calm fighter, ready for the first report of its first round.
    pub fn new(profile: &Profile) -> Self {
        Self {
            mind: Mind::new(profile.settings()).expect("a profile holds only checked values"),
            state: State {
                round: Round::before_first_report(),
                latches: Latches::at_baseline(),
                held: [NOT_HELD; Emotion::COUNT],
                ..State::zeroed()
            },
            shares: Shares::new(profile.settings().beliefs.len()),
            latest: Latest::new(),
            profile: profile.clone(),
        }
    }

    /// Takes one report, and returns the options to play by.
    ///
    /// It refuses a number that is not finite, a maximum of 0, a time that goes back or jumps by
    /// over an hour, and any report between [`end_round`](Self::end_round) and
    /// [`begin_round`](Self::begin_round).
    pub fn update(&mut self, report: &Observation) -> Result<AiOptions> {
        report.check()?;
        self.check_round_is_open()?;
        if self.state.phase == BEFORE_FIRST_REPORT {
            self.start_clocks(report);
        }
        self.check_time(report.time)?;

        self.latest.clear();
        self.pass_time_until(report)?;
        let raised = self
            .state
            .round
            .observe(report, &self.profile.settings().triggers);
        for belief in raised.beliefs() {
            self.believe(belief as usize, self.state.round.standing)?;
        }
        if let Some(has_landed) = raised.counterattack {
            self.mind
                .feel(&self.profile.settings().counterattack[usize::from(has_landed)]);
            self.credit(BuiltIn::Counterattack as usize);
        }
        Ok(self.steer())
    }

    /// Ends the round, and returns the options after the fighter has taken the result in.
    pub fn end_round(&mut self, result: RoundResult) -> Result<AiOptions> {
        self.check_round_is_open()?;
        if self.profile.settings().resolves_goals {
            self.drift_goals()?;
            self.mind.resolve(result)?;
            self.credit(BuiltIn::RoundEnd as usize);
        }
        self.state.phase = ENDED;
        Ok(self.steer())
    }

    /// Begins the next round, whether or not the last one was ended. Goals and counts start
    /// afresh, and the profile says whether emotions carry over.
    pub fn begin_round(&mut self) {
        let mut mind = self.mind.fresh;
        if self.profile.settings().keeps_emotions {
            mind = self.mind.state().with_goals_of(mind);
        } else {
            self.state.latches = Latches::at_baseline();
        }
        self.mind.set_state(&mind);
        self.state.round = Round::before_first_report();
        self.state.phase = BEFORE_FIRST_REPORT;
        self.latest.clear();
    }

    /// Makes the fighter calm, for a new match. The host's baseline and held emotions stay.
    pub fn reset(&mut self) {
        self.mind.set_state(&{ self.mind.fresh });
        self.begin_round();
        (self.state.time, self.state.drifted_at) = (0.0, 0.0);
        self.state.latches = Latches::at_baseline();
    }

    /// Raises one of the profile's beliefs, such as a taunt. Call it after that frame's update.
    pub fn raise(&mut self, belief: FighterBeliefId) -> Result<()> {
        let index = self.profile.belief_index(belief)?;
        ensure!(
            !BuiltIn::only_explains(index),
            InvalidArgument,
            "`{}` only explains emotions, and cannot be raised",
            self.profile.settings().beliefs[index].name
        );
        self.check_round_is_open()?;
        self.latest.admit_one_from_host()?;
        self.believe(index, self.state.round.standing)?;
        self.steer();
        Ok(())
    }

    /// The options as they stand.
    pub fn options(&self) -> AiOptions {
        let steering = self.steering();
        steering.options(&steering.pulls(), &self.state.latches)
    }

    /// The options of a calm fighter: the host's if it has set them, or else the profile's.
    pub fn baseline(&self) -> AiOptions {
        AiOptions::from_values(self.baseline_values())
    }

    /// Replaces the profile's baseline with the game's own settings, at any time.
    pub fn set_baseline(&mut self, baseline: &AiOptions) -> Result<()> {
        for &option in AiOption::ALL {
            option
                .checked(baseline.get(option))
                .map_err(|error| error.within("the baseline"))?;
        }
        (self.state.has_host_baseline, self.state.host_baseline) = (1, baseline.values());
        Ok(())
    }

    /// The profile in use.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Changes the profile in mid-fight. Feelings, counts and the host's baseline stay, and so do
    /// the goals' likelihoods unless the rule set changes.
    pub fn set_profile(&mut self, profile: &Profile) -> Result<()> {
        let (mind, rules) = (self.mind.state(), self.profile.settings().rules);
        self.mind = Mind::new(profile.settings())?;
        self.shares = Shares::new(profile.settings().beliefs.len());
        self.profile = profile.clone();
        self.adopt(mind, rules);
        Ok(())
    }

    /// The gained intensity of each emotion, from 0 to 1.
    pub fn emotions(&self) -> [f32; Emotion::COUNT] {
        let (felt, held) = (self.mind.emotions(Scale::Gained), &self.state.held);
        std::array::from_fn(|at| {
            if held[at] == NOT_HELD {
                felt[at]
            } else {
                held[at]
            }
        })
    }

    /// The strongest emotion, the lowest-numbered of equals, or `None` if the fighter is calm.
    pub fn dominant_emotion(&self) -> Option<Emotion> {
        Emotion::strongest(&self.emotions()).map(|(emotion, _)| emotion)
    }

    /// Pins an emotion at a gained intensity from 0 to 1, to see what it does. The numbers follow
    /// at once, and the style and switches at the next update.
    pub fn hold_emotion(&mut self, emotion: Emotion, intensity: f32) -> Result<()> {
        self.state.held[emotion as usize] = in_range("the intensity", intensity, UNIT)?.abs();
        Ok(())
    }

    /// Lets an emotion be what the fight has made it.
    pub fn release_emotion(&mut self, emotion: Emotion) {
        self.state.held[emotion as usize] = NOT_HELD;
    }

    fn check_round_is_open(&self) -> Result<()> {
        ensure!(
            self.state.phase != ENDED,
            WrongState,
            "the round has ended: begin the next one first"
        );
        Ok(())
    }

    fn check_time(&self, time: f64) -> Result<()> {
        let before = self.state.time;
        ensure!(
            time >= before,
            InvalidArgument,
            "time went back from {before} to {time}; if this is a new round, begin it first"
        );
        ensure!(
            time - before <= MAX_REPORT_GAP_SECONDS,
            LimitExceeded,
            "time jumped from {before} to {time}, beyond the limit of {MAX_REPORT_GAP_SECONDS} seconds between reports"
        );
        Ok(())
    }

    fn start_clocks(&mut self, report: &Observation) {
        let state = &mut self.state;
        // No time passes between rounds, so the style is as old as it was.
        let style_age = state.time - state.latches.style_changed_at;
        state.latches.style_changed_at = (report.time - style_age).max(LONG_AGO);
        (state.time, state.drifted_at, state.phase) = (report.time, report.time, FIGHTING);
        state.round.start_at(report);
    }

    /// Cools, and raises the belief of each whole second, with the healths known before `report`.
    fn pass_time_until(&mut self, report: &Observation) -> Result<()> {
        let (start, before) = (self.state.time, self.state.round.standing);
        let cooling = self.profile.settings().cooling;
        for second in start as u64 + 1..=report.time as u64 {
            let second = second as f64;
            self.mind.cool(match cooling {
                Cooling::Continuous => second - self.state.time,
                Cooling::EachSecond => 1.0,
            })?;
            self.state.time = second;
            let standing = before.toward(
                Standing::of(report),
                (second - start) / (report.time - start),
            );
            if let Some(belief) = standing.spent_time() {
                self.believe(belief as usize, standing)?;
            }
        }
        if cooling == Cooling::Continuous {
            self.mind.cool(report.time - self.state.time)?;
        }
        self.state.time = report.time;
        Ok(())
    }

    fn believe(&mut self, index: usize, standing: Standing) -> Result<()> {
        self.drift_goals()?;
        self.mind
            .believe(index, &self.profile.settings().beliefs[index], standing)?;
        self.latest.push(index);
        self.credit(index);
        Ok(())
    }

    fn drift_goals(&mut self) -> Result<()> {
        let seconds =
            self.state.time - std::mem::replace(&mut self.state.drifted_at, self.state.time);
        if seconds > 0.0 {
            self.mind.drift(self.profile.settings(), seconds)?;
        }
        Ok(())
    }

    fn credit(&mut self, belief: usize) {
        self.shares.credit(
            belief,
            self.mind.take_rises(),
            self.mind.emotions(Scale::Raw),
        );
    }

    fn baseline_values(&self) -> Values {
        match self.state.has_host_baseline {
            0 => self.profile.settings().baseline,
            _ => self.state.host_baseline,
        }
    }

    fn steering(&self) -> Steering<'_> {
        Steering {
            settings: self.profile.settings(),
            round: &self.state.round,
            baseline: self.baseline_values(),
            emotions: self.emotions(),
        }
    }

    fn steer(&mut self) -> AiOptions {
        let (steering, mut latches) = (self.steering(), self.state.latches);
        let pulls = steering.pulls();
        steering.update(&pulls, self.state.time, &mut latches);
        let options = steering.options(&pulls, &latches);
        self.state.latches = latches;
        options
    }
}
