//! A cast's cues, and what starts them for a character.

use super::personality::read_pad;
use crate::document::Node;
use crate::error::Result;
use crate::{AgentId, Emotion, Signal, World};

pub(super) fn declare(world: &mut World, file: &Node) -> Result<()> {
    for node in file.entries_of("cues")? {
        node.blame(world.create_cue(node.key(), node.choice()?))?;
    }
    for node in file.entries_of("cue_choice")? {
        world.set_cue_choice(node.key_choice()?, node.choice()?);
    }
    Ok(())
}

pub(super) fn read_trigger(world: &mut World, agent: AgentId, node: &Node) -> Result<()> {
    let cue = node.blame(world.find_cue(node.key()))?;
    node.with_keys(&["emotion", "emotions", "pad", "mood", "start", "stop"])?;
    let emotions: Vec<Emotion> = (node.get("emotion").into_iter())
        .chain(node.items_of("emotions")?)
        .map(Node::choice)
        .collect::<Result<_>>()?;
    let signal = match ["emotion", "emotions", "pad", "mood"].map(|key| node.get(key)) {
        [Some(_), None, None, None] | [None, Some(_), None, None] => Signal::Emotions(&emotions),
        [None, None, Some(direction), None] => Signal::Pad(read_pad(direction)?),
        [None, None, None, Some(direction)] => Signal::Mood(read_pad(direction)?),
        _ => {
            return Err(node.refuse(format_args!(
                "`{}` needs `emotion`, `emotions`, `pad` or `mood`, and only one of them",
                node.key()
            )));
        }
    };
    node.blame(world.set_cue_signal(agent, cue, signal, node.thresholds()?))
}
