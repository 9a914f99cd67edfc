//! Reads a profile's file over the settings that it extends.

use std::ops::RangeInclusive;

use super::values::{count, double, merge_emotions, number_or_false, single};
use super::{BeliefRule, GoalRule, OptionRule, Settings, WeightTable};
use crate::document::Node;
use crate::error::{Result, SIGNED_UNIT, UNIT};
use crate::fighter::options::FIRST_SWITCH;
use crate::fighter::rival::Detector;
use crate::fighter::vocabulary::{BuiltIn, FightGoal};
use crate::fighter::{AiOption, FighterState};
use crate::limits::MAX_PROFILE_BELIEFS;
use crate::storage::checked_name;
use crate::world::checked_gain;
use crate::{BeliefKind, Decay, Emotion, Goal, Rules};

const SECONDS: RangeInclusive<f64> = 0.0..=1e6;
const WEIGHT: RangeInclusive<f64> = -100.0..=100.0;
/// A name within this many edits of a built-in belief's is taken for a misspelling.
const MOST_SLIPS: usize = 2;

/// Each table of extra weights: its key, whether it is about the NPC, and the state.
const STATE_TABLES: [(&str, bool, FighterState); 6] = [
    ("npc_down", true, FighterState::Down),
    ("npc_blocking", true, FighterState::Blocking),
    ("npc_stunned", true, FighterState::Stunned),
    ("opponent_down", false, FighterState::Down),
    ("opponent_blocking", false, FighterState::Blocking),
    ("opponent_stunned", false, FighterState::Stunned),
];

impl Settings {
    /// What `default` is read over. It states every value, so none of these is ever used.
    pub(super) fn blank() -> Self {
        let built_in = BuiltIn::ALL.iter().enumerate();
        Self {
            rules: Rules::Standard,
            strength: 0.0,
            gain: 1.0,
            cooling: Default::default(),
            decay: Decay::default(),
            decays: Default::default(),
            resolves_goals: false,
            keeps_emotions: false,
            rest_seconds: 0.0,
            goals: [GoalRule {
                goal: Goal::new(0.0),
                half_life: None,
            }; _],
            beliefs: built_in
                .map(|(index, belief)| BeliefRule::new(index, belief.name()))
                .collect(),
            counterattack: Default::default(),
            triggers: Default::default(),
            steadiness: Default::default(),
            baseline: std::array::from_fn(|at| *AiOption::ALL[at].range().start()),
            options: std::array::from_fn(|at| {
                let (min, max) = AiOption::ALL[at].range().into_inner();
                OptionRule {
                    min,
                    max,
                    locked: false,
                }
            }),
            weights: Box::default(),
            rival: Default::default(),
        }
    }

    pub(super) fn read(&mut self, file: &Node) -> Result<()> {
        file.with_keys(&[
            "version",
            "extends",
            "rules",
            "strength",
            "gain",
            "cooling",
            "decay",
            "rounds",
            "goals",
            "beliefs",
            "counterattack",
            "triggers",
            "steadiness",
            "options",
            "situation",
            "mindsets",
            "cues",
            "pacing",
            "memory",
            "fairness",
        ])?;
        file.update("rules", &mut self.rules, Node::choice)?;
        file.update("strength", &mut self.strength, single(0.0..=10.0))?;
        file.update("gain", &mut self.gain, |node| {
            node.blame(checked_gain(node.number(f64::MIN..=f64::MAX)? as f32))
        })?;
        file.update("cooling", &mut self.cooling, Node::choice)?;
        file.optional("decay", |node| self.read_decay(node))?;
        file.optional("rounds", |node| {
            node.with_keys(&["resolve_goals", "keep_emotions", "rest_seconds"])?;
            node.update("rest_seconds", &mut self.rest_seconds, double(SECONDS))?;
            node.update("resolve_goals", &mut self.resolves_goals, Node::flag)?;
            node.update("keep_emotions", &mut self.keeps_emotions, Node::flag)
        })?;
        file.optional("counterattack", |node| {
            node.with_keys(&["failed", "landed"])?;
            merge_emotions(node, "failed", WEIGHT, &mut self.counterattack[0])?;
            merge_emotions(node, "landed", WEIGHT, &mut self.counterattack[1])
        })?;
        file.optional("triggers", |node| self.read_triggers(node))?;
        file.optional("steadiness", |node| self.read_steadiness(node))?;
        (file.entries_of("goals")?.iter()).try_for_each(|node| self.read_goal(node))?;
        (file.entries_of("beliefs")?.iter()).try_for_each(|node| self.read_belief(node))?;
        (file.entries_of("options")?.iter()).try_for_each(|node| self.read_option(node))?;
        self.rival.read(file, &self.beliefs)
    }

    fn read_decay(&mut self, node: &Node) -> Result<()> {
        let emotions: Vec<_> = Emotion::ALL.iter().map(|it| it.name()).collect();
        let general = node.decays(&emotions, &mut |key, decay| {
            (key.parse::<Emotion>()
                .map(|it| self.decays[it as usize] = Some(decay)))
            .is_ok()
        })?;
        self.decay = general.unwrap_or(self.decay);
        Ok(())
    }

    fn read_triggers(&mut self, node: &Node) -> Result<()> {
        let triggers = &mut self.triggers;
        node.with_keys(&[
            "landed_in_a_row",
            "failed_in_a_row",
            "unanswered_hits",
            "same_hit_seconds",
            "quiet_seconds",
            "counterattack_seconds",
            "low_health",
            "healing",
            "time_left",
        ])?;
        node.update("landed_in_a_row", &mut triggers.landed_in_a_row, count)?;
        node.update("failed_in_a_row", &mut triggers.failed_in_a_row, count)?;
        node.update("unanswered_hits", &mut triggers.unanswered_hits, count)?;
        node.update(
            "same_hit_seconds",
            &mut triggers.same_hit_seconds,
            double(SECONDS),
        )?;
        node.update(
            "quiet_seconds",
            &mut triggers.quiet_seconds,
            double(0.1..=1e6),
        )?;
        node.update(
            "counterattack_seconds",
            &mut triggers.counterattack_seconds,
            double(SECONDS),
        )?;
        node.update("low_health", &mut triggers.low_health, double(UNIT))?;
        node.update("healing", &mut triggers.healing, double(UNIT))?;
        node.update("time_left", &mut triggers.time_left, double(SECONDS))
    }

    fn read_steadiness(&mut self, node: &Node) -> Result<()> {
        let steadiness = &mut self.steadiness;
        node.with_keys(&[
            "style_margin",
            "style_seconds",
            "style_agrees",
            "switch_at",
            "switch_back_at",
        ])?;
        // From 0.5 on, a calm fighter would never come back to its baseline style.
        node.update(
            "style_margin",
            &mut steadiness.style_margin,
            single(0.0..=0.49),
        )?;
        node.update(
            "style_seconds",
            &mut steadiness.style_seconds,
            double(SECONDS),
        )?;
        node.update("style_agrees", &mut steadiness.style_agrees, Node::flag)?;
        node.update("switch_at", &mut steadiness.switch_at, single(0.0..=100.0))?;
        node.update(
            "switch_back_at",
            &mut steadiness.switch_back_at,
            single(0.0..=100.0),
        )?;
        let (at, back_at) = (steadiness.switch_at, steadiness.switch_back_at);
        if back_at >= at {
            return Err(node.refuse(format_args!(
                "`switch_back_at` ({back_at}) must be below `switch_at` ({at})"
            )));
        }
        Ok(())
    }

    fn read_goal(&mut self, node: &Node) -> Result<()> {
        let rule = &mut self.goals[node.key_choice::<FightGoal>()? as usize];
        node.with_keys(&["utility", "likelihood", "maintenance", "half_life"])?;
        node.update("utility", &mut rule.goal.utility, double(SIGNED_UNIT))?;
        node.update("likelihood", &mut rule.goal.likelihood, |it| {
            it.number(UNIT).map(Some)
        })?;
        node.update("maintenance", &mut rule.goal.maintenance, Node::flag)?;
        node.update("half_life", &mut rule.half_life, |it| {
            number_or_false(it, 1e-3..=1e6)
        })
    }

    fn read_belief(&mut self, node: &Node) -> Result<()> {
        let index = self.belief_index(node)?;
        let rule = &mut self.beliefs[index];
        node.with_keys(&[
            "cause",
            "kind",
            "congruence",
            "emotions",
            "spends",
            "detector",
            "levels",
        ])?;
        node.update("cause", &mut rule.cause, Node::choice)?;
        node.update("kind", &mut rule.kind, |it| match it.choice()? {
            BeliefKind::SetLikelihood => Err(it.refuse(format_args!(
                "a fighter's belief is `absolute` or `incremental`"
            ))),
            kind => Ok(kind),
        })?;
        for entry in node.entries_of("congruence")? {
            let goal = entry.key_choice::<FightGoal>()?;
            rule.congruences[goal as usize] = number_or_false(entry, SIGNED_UNIT)?;
        }
        merge_emotions(node, "emotions", WEIGHT, &mut rule.emotions)?;
        merge_emotions(node, "spends", 0.0..=1000.0, &mut rule.spends)?;
        merge_emotions(node, "levels", 0.0..=100.0, &mut rule.levels)?;
        node.update("detector", &mut rule.detector, |it| match it.flag() {
            Ok(false) => Ok(None),
            _ if index < BuiltIn::ALL.len() => Err(it.refuse(format_args!(
                "`{}` is built in, and cannot take a detector",
                node.key()
            ))),
            _ => it.choice().map(Some),
        })?;
        if let Some(levels) = node.get("levels")
            && !rule.detector.is_some_and(Detector::holds)
        {
            return Err(levels.refuse(format_args!(
                "`levels` needs a `detector` that lasts, such as `behind` or `cornered`"
            )));
        }
        Ok(())
    }

    /// The index of the belief that this table is about, which is added if it is new.
    fn belief_index(&mut self, node: &Node) -> Result<usize> {
        let name = node.blame(checked_name(node.key()))?;
        let refuse = |reason: &str| Err(node.refuse(format_args!("the belief `{name}` {reason}")));
        match self.beliefs.iter().position(|belief| belief.name == name) {
            Some(index) if BuiltIn::only_explains(index) => return refuse("has a reserved name"),
            Some(index) => return Ok(index),
            None => {}
        }
        // Any name can be a new belief, so a slip in a built-in one would otherwise pass unseen.
        let spelling = name.to_ascii_lowercase().replace('_', "-");
        let is_near = |known: &&BuiltIn| {
            !BuiltIn::only_explains(**known as usize)
                && known.name().len().abs_diff(spelling.chars().count()) <= MOST_SLIPS
                && strsim::damerau_levenshtein(known.name(), &spelling) <= MOST_SLIPS
        };
        if let Some(known) = BuiltIn::ALL.iter().find(is_near) {
            return refuse(&format!(
                "looks like a misspelling; the nearest is `{known}`"
            ));
        }
        if name.is_empty()
            || name.trim() != name
            || name.contains(|it: char| it == '|' || it.is_control())
        {
            return refuse(
                "needs a name that a match log can list: no `|`, line break or outer space",
            );
        }
        if self.beliefs.len() == BuiltIn::ALL.len() + MAX_PROFILE_BELIEFS {
            return refuse(&format!(
                "is beyond the limit of {MAX_PROFILE_BELIEFS} of a profile's own"
            ));
        }
        self.beliefs.push(BeliefRule::new(self.beliefs.len(), name));
        Ok(self.beliefs.len() - 1)
    }

    fn read_option(&mut self, node: &Node) -> Result<()> {
        let option: AiOption = node.key_choice()?;
        let at = option as usize;
        let mut keys = vec!["baseline", "min", "max", "locked", "weights"];
        keys.extend(STATE_TABLES.map(|(key, ..)| key));
        node.with_keys(&keys)?;

        let value = |node: &Node| match at {
            FIRST_SWITCH.. => node.flag().map(f32::from),
            _ => node.blame(option.checked(node.number(f64::MIN..=f64::MAX)? as f32)),
        };
        let rule = &mut self.options[at];
        node.update("baseline", &mut self.baseline[at], value)?;
        node.update("min", &mut rule.min, value)?;
        node.update("max", &mut rule.max, value)?;
        node.update("locked", &mut rule.locked, Node::flag)?;
        if rule.min > rule.max {
            let (min, max) = (rule.min, rule.max);
            return Err(node.refuse(format_args!("`min` ({min}) is above `max` ({max})")));
        }

        let read_weights = |key, table: &mut WeightTable| {
            node.entries_of(key)?.iter().try_for_each(|entry| {
                table[entry.key_choice::<Emotion>()? as usize][at] = entry.number(WEIGHT)? as f32;
                Ok(())
            })
        };
        read_weights("weights", &mut self.weights.always)?;
        for (key, is_npc, state) in STATE_TABLES {
            let weights = &mut *self.weights;
            let tables = if is_npc {
                &mut weights.while_npc
            } else {
                &mut weights.while_opponent
            };
            read_weights(key, &mut tables[state as usize])?;
        }
        Ok(())
    }
}
