//! A cast: a whole world in one TOML file. It is built through the world's public methods.

mod character;
mod personality;
mod size;

use crate::document::{self, Node};
use crate::error::{Error, Result, UNIT, error};
use crate::{Action, Belief, Congruence, Goal, Rules, World};

/// The world checks each number against its rules, and names the range.
const ANY: std::ops::RangeInclusive<f64> = f64::MIN..=f64::MAX;

impl World {
    /// Builds a world from a cast file. An error names the line, and nothing is loaded.
    pub fn from_cast(text: &str) -> Result<Self> {
        let file = document::parse(text)?;
        file.with_keys(&[
            "version",
            "rules",
            "decay",
            "liking_rate",
            "objects",
            "goals",
            "beliefs",
            "actions",
            "cues",
            "types",
            "characters",
        ])?;
        size::check(&file)?;
        let mut world = Self::new(
            file.optional("rules", Node::choice)?
                .unwrap_or(Rules::Standard),
        );
        file.optional("decay", |node| node.blame(world.set_decay(node.decay()?)))?;
        file.optional("liking_rate", |node| {
            world.set_liking_rate(node.number(UNIT)?)
        })?;

        // Characters without a type come first, so that a belief or a type can name them.
        let characters = file.entries_of("characters")?;
        let (typed, untyped): (Vec<_>, Vec<_>) = characters
            .iter()
            .partition(|node| node.get("type").is_some());
        for node in untyped {
            node.blame(world.create_agent(character::checked_name(node, node.key())?))?;
        }
        for node in file.items_of("objects")? {
            node.blame(world.create_agent(character::checked_name(node, node.text()?)?))?;
        }
        for node in file.entries_of("goals")? {
            node.blame(world.create_goal(node.key(), read_goal(node, None)?))?;
        }
        let explain = |error: Error| {
            let is_unknown = |it: &&&Node| {
                error
                    .to_string()
                    .contains(&format!("unknown agent `{}`", it.key()))
            };
            match (typed.iter().find(is_unknown), error.line()) {
                (Some(node), Some(line)) => error!(
                    InvalidFile,
                    "`{}` has a type, and a type or belief can name only characters that have none",
                    node.key()
                )
                .at_line(line),
                _ => error,
            }
        };
        for node in file.entries_of("beliefs")? {
            read_belief(&mut world, node).map_err(explain)?;
        }
        for node in file.entries_of("actions")? {
            read_action(&mut world, node)?;
        }
        for node in file.entries_of("cues")? {
            node.blame(world.create_cue(node.key(), node.choice()?))?;
        }
        for node in file.entries_of("types")? {
            character::read_type(&mut world, node).map_err(explain)?;
        }
        for node in typed {
            let of_type = node.require("type")?;
            let of_type = of_type.blame(world.find_agent_type(of_type.text()?))?;
            let name = character::checked_name(node, node.key())?;
            node.blame(world.create_agent_of_type(name, of_type))?;
        }
        for node in characters {
            character::read_character(&mut world, node)?;
        }
        Ok(world)
    }
}

/// A utility, or a table. What a table leaves out comes from `defined`.
fn read_goal(node: &Node, defined: Option<Goal>) -> Result<Goal> {
    let mut goal = defined.unwrap_or(Goal::new(0.0));
    if !node.is_table() {
        goal.utility = node.number(ANY)?;
        return Ok(goal);
    }
    node.with_keys(&["utility", "likelihood", "maintenance"])?;
    if defined.is_none() {
        node.require("utility")?;
    }
    node.update("utility", &mut goal.utility, |it| it.number(ANY))?;
    node.update("likelihood", &mut goal.likelihood, |it| {
        it.number(ANY).map(Some)
    })?;
    node.update("maintenance", &mut goal.maintenance, Node::flag)?;
    Ok(goal)
}

fn read_belief(world: &mut World, node: &Node) -> Result<()> {
    node.with_keys(&["congruence", "likelihood", "cause", "kind"])?;
    let congruence = |entry: &Node| {
        Ok(Congruence::new(
            entry.blame(world.find_goal(entry.key()))?,
            entry.number(ANY)?,
        ))
    };
    let goals = node
        .require("congruence")?
        .entries()?
        .iter()
        .map(congruence);
    let goals = goals.collect::<Result<Vec<_>>>()?;
    let mut belief = Belief::new(&goals);
    node.update("likelihood", &mut belief.likelihood, |it| it.number(ANY))?;
    node.update("kind", &mut belief.kind, Node::choice)?;
    belief.cause = node.optional("cause", |it| it.blame(world.find_agent(it.text()?)))?;
    node.blame(world.create_belief(node.key(), &belief).map(drop))
}

fn read_action(world: &mut World, node: &Node) -> Result<()> {
    node.with_keys(&["praiseworthiness", "belief", "heard_by"])?;
    let mut action = Action::default();
    node.update("praiseworthiness", &mut action.praiseworthiness, |it| {
        it.number(ANY)
    })?;
    node.update("heard_by", &mut action.heard_by, Node::choice)?;
    action.belief = node.optional("belief", |it| it.blame(world.find_belief(it.text()?)))?;
    node.blame(world.create_action(node.key(), &action).map(drop))
}
