//! Plays a log and keeps a bounded number of moments from it.
//!
//! A long log is cut into stretches of rows. Each keeps its most eventful row in full, with the
//! beliefs and the extremes of the whole stretch, so no event or peak drops out of the charts.

use std::collections::BTreeMap;
use std::ops::Range;

use thymos_core::{AiOption, Emotion, FighterBeliefId, Style};

use super::data::{Mind, Moment, OptionInfo, Report, RoundInfo, Thousandths, thousandths};
use crate::failure::Failure;
use crate::log::MatchLog;
use crate::options::OptionKind;
use crate::replay::{Frame, Player};

const VALUE_COUNT: usize = Emotion::COUNT + AiOption::ALL.len();
/// A smaller swing than this would not show in a chart.
const VISIBLE_SPAN: Thousandths = 20;

pub(super) fn record<'a>(
    log: &'a MatchLog,
    players: Vec<Player<'a>>,
    most_moments: usize,
) -> Result<Report<'a>, Failure> {
    let mut recorder = Recorder {
        log,
        belief_names: Vec::new(),
        players,
    };
    let mut moments = stretches(log, most_moments)
        .map(|stretch| recorder.play(stretch))
        .collect::<Result<Vec<_>, _>>()?;
    drop_repeated_baselines(&mut moments);
    Ok(Report {
        log: &log.name,
        row_count: log.rows.len(),
        round_count: log.rounds.len(),
        profiles: recorder.players.iter().map(|it| it.profile_name).collect(),
        emotions: Emotion::ALL.iter().map(|emotion| emotion.name()).collect(),
        styles: Style::ALL.iter().map(|style| style.name()).collect(),
        options: AiOption::ALL.iter().copied().map(option_info).collect(),
        beliefs: recorder.belief_names,
        rounds: list_rounds(log, &mut moments),
        moments,
    })
}

/// Stretches stop at the end of a round, unless rounds are too many to have one each.
fn stretches(log: &MatchLog, most: usize) -> impl Iterator<Item = Range<usize>> {
    let length = log.rows.len().div_ceil(most);
    let by_round = log.rounds.len() <= most / 4;
    let mut start = 0;
    std::iter::from_fn(move || {
        let round = log.round_of(log.rows.get(start)?);
        let limit = if by_round {
            round.rows.end
        } else {
            log.rows.len()
        };
        let stretch = start..limit.min(start + length);
        start = stretch.end;
        Some(stretch)
    })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Interest {
    Nothing,
    RoutineBelief,
    Hit,
    NotableBelief,
    RoundEnd,
}

/// What one profile went through in a stretch.
#[derive(Clone)]
struct Tally {
    raised: BTreeMap<FighterBeliefId, u32>,
    lowest: [f32; VALUE_COUNT],
    highest: [f32; VALUE_COUNT],
}

impl Tally {
    const EMPTY: Self = Self {
        raised: BTreeMap::new(),
        lowest: [f32::INFINITY; VALUE_COUNT],
        highest: [f32::NEG_INFINITY; VALUE_COUNT],
    };

    fn add(&mut self, frame: &Frame) {
        for &belief in &frame.beliefs {
            *self.raised.entry(belief).or_default() += 1;
        }
        for (index, value) in values(frame).into_iter().enumerate() {
            self.lowest[index] = self.lowest[index].min(value);
            self.highest[index] = self.highest[index].max(value);
        }
    }

    fn spans(&self) -> Vec<(usize, Thousandths, Thousandths)> {
        (0..VALUE_COUNT)
            .map(|it| {
                (
                    it,
                    thousandths(self.lowest[it]),
                    thousandths(self.highest[it]),
                )
            })
            .filter(|(_, lowest, highest)| highest - lowest >= VISIBLE_SPAN)
            .collect()
    }
}

struct Recorder<'a> {
    log: &'a MatchLog,
    players: Vec<Player<'a>>,
    belief_names: Vec<String>,
}

impl Recorder<'_> {
    fn play(&mut self, stretch: Range<usize>) -> Result<Moment, Failure> {
        let mut tallies = vec![Tally::EMPTY; self.players.len()];
        let mut best: Option<(Interest, Moment)> = None;
        for index in stretch {
            for (player, tally) in self.players.iter_mut().zip(&mut tallies) {
                player.play(index)?;
                tally.add(&player.frame);
            }
            let interest = self.interest(index);
            if best.as_ref().is_none_or(|(highest, _)| interest > *highest) {
                best = Some((interest, self.moment(index, interest)));
            }
        }

        let (_, mut moment) = best.expect("a stretch is never empty");
        for ((mind, tally), player) in moment.minds.iter_mut().zip(tallies).zip(&self.players) {
            mind.spans = tally.spans();
            for (belief, count) in tally.raised {
                let belief = index_of(&mut self.belief_names, player.belief_name(belief));
                mind.raised.push((belief, count));
            }
        }
        Ok(moment)
    }

    fn interest(&self, index: usize) -> Interest {
        let (rows, mut players) = (&self.log.rows, self.players.iter());
        if index + 1 == self.log.round_of(&rows[index]).rows.end {
            Interest::RoundEnd
        } else if players.clone().all(|it| it.frame.beliefs.is_empty()) {
            Interest::Nothing
        } else if players.any(|it| it.notable_beliefs().next().is_some()) {
            Interest::NotableBelief
        } else if rows[index].health_shares() != rows[index.saturating_sub(1)].health_shares() {
            Interest::Hit
        } else {
            Interest::RoutineBelief
        }
    }

    fn moment(&mut self, index: usize, interest: Interest) -> Moment {
        let row = &self.log.rows[index];
        let seen = &row.observation;
        let minds = self.players.iter();
        Moment {
            round: row.round as usize,
            time: seen.time,
            line: row.line,
            health: row.health_shares().map(|share| thousandths(share as f32)),
            states: [seen.npc_state.name(), seen.opponent_state.name()],
            ends_round: interest == Interest::RoundEnd,
            notable: interest >= Interest::NotableBelief,
            minds: minds.map(|it| mind(it, &mut self.belief_names)).collect(),
        }
    }
}

fn mind(player: &Player, belief_names: &mut Vec<String>) -> Mind {
    let fighter = &player.fighter;
    let baseline = fighter.baseline();
    let baseline = AiOption::ALL.iter().map(|&option| baseline.get(option));
    let causes = fighter.causes().filter_map(|cause| {
        let intensity = Some(thousandths(cause.intensity)).filter(|&it| it != 0)?;
        let belief = index_of(belief_names, player.belief_name(cause.belief));
        Some((cause.emotion as usize, belief, intensity))
    });
    let influences = AiOption::ALL.iter().map(|&option| {
        let by_emotion = (0..).zip(fighter.influences(option).map(thousandths));
        let moving = by_emotion.filter(|&(_, influence)| influence != 0);
        moving.flat_map(<[i32; 2]>::from).collect()
    });
    Mind {
        raised: Vec::new(),
        values: values(&player.frame).map(thousandths).to_vec(),
        spans: Vec::new(),
        baseline: Some(baseline.map(thousandths).collect()),
        causes: causes.collect(),
        influences: influences.collect(),
    }
}

fn values(frame: &Frame) -> [f32; VALUE_COUNT] {
    let mut values = [0.0; VALUE_COUNT];
    let (emotions, options) = values.split_at_mut(Emotion::COUNT);
    emotions.copy_from_slice(&frame.emotions);
    for (value, &option) in options.iter_mut().zip(AiOption::ALL) {
        *value = frame.options.get(option);
    }
    values
}

/// Two profiles may give one name different ids, so the page goes by name.
fn index_of(names: &mut Vec<String>, name: &str) -> usize {
    names.iter().position(|it| it == name).unwrap_or_else(|| {
        names.push(name.to_owned());
        names.len() - 1
    })
}

fn option_info(option: AiOption) -> OptionInfo {
    OptionInfo {
        name: option.name(),
        kind: OptionKind::of(option),
        range: <[f32; 2]>::from(option.range().into_inner()).map(thousandths),
    }
}

fn drop_repeated_baselines(moments: &mut [Moment]) {
    for later in (1..moments.len()).rev() {
        let (before, after) = moments.split_at_mut(later);
        for (earlier, mind) in before[later - 1].minds.iter().zip(&mut after[0].minds) {
            mind.baseline
                .take_if(|it| Some(&*it) == earlier.baseline.as_ref());
        }
    }
}

/// Lists the rounds that hold a moment, and points each moment into that list.
fn list_rounds(log: &MatchLog, moments: &mut [Moment]) -> Vec<RoundInfo> {
    let mut groups = moments.chunk_by_mut(|a, b| a.round == b.round).peekable();
    let (mut listed, mut played_before) = (Vec::new(), 0.0);
    for (index, round) in log.rounds.iter().enumerate() {
        if let Some(group) = groups.next_if(|group| group[0].round == index) {
            group.iter_mut().for_each(|it| it.round = listed.len());
            let ends = [round.rows.start, round.rows.end - 1];
            listed.push(RoundInfo {
                number: round.number,
                result: round.result_in_words(),
                played_before,
                times: ends.map(|row| log.rows[row].observation.time),
            });
        }
        played_before += log.seconds_of(round);
    }
    listed
}
