//! Says what a cast's characters feel, and why.

use std::collections::{BTreeMap, HashSet};

use thymos_core::{
    AgentId, Appraisal, Basis, Channel, Emotion, Event, Reaction, Result, Scale, Who, World,
};

use super::account::{Account, FAINT, Portrait, Remembered, deed_in_words};

/// What each of `holders` thinks of someone, to set beside what they think after a step.
pub(super) fn opinions(
    world: &World,
    holders: &[AgentId],
    of: Option<AgentId>,
) -> Vec<Option<f64>> {
    let opinion = |&holder: &AgentId| world.opinion(holder, of.filter(|&of| of != holder)?).ok();
    holders.iter().map(opinion).collect()
}

/// Tells the world's record, and the step's event with the earlier opinions of its actor.
pub(super) fn explain(
    world: &World,
    event: Option<(&Event, &[Option<f64>])>,
    present: &[AgentId],
    account: &mut Account,
) -> Result<()> {
    // A stable sort, so that each character's feelings stay in the order raised.
    let mut record: Vec<_> = world.record().collect();
    record.retain(|it| f64::from(it.intensity) >= FAINT);
    record.sort_by_key(|it| it.agent);
    for own in record.chunk_by(|a, b| a.agent == b.agent) {
        for line in feelings(world, own, event.map(|(event, _)| event))? {
            account.effect(world.agent_name(own[0].agent)?, line);
        }
    }

    let moved: HashSet<_> = record.iter().map(|it| it.agent).collect();
    let (actor, before) = event.map_or((None, &[][..]), |(event, before)| (event.actor, before));
    let after = opinions(world, present, actor);
    for (index, &agent) in present.iter().enumerate() {
        let who = world.agent_name(agent)?;
        if world.is_asleep(agent)? {
            account.effect(who, "is asleep".into());
        } else if !moved.contains(&agent) {
            account.effect(who, "feels nothing new".into());
        }
        if let (Some(actor), Some(&Some(before)), Some(after)) =
            (actor, before.get(index), after[index])
            && (after - before).abs() >= FAINT
        {
            let actor = world.agent_name(actor)?;
            account.effect(
                who,
                format!("opinion of {actor}: {before:+.2} to {after:+.2}"),
            );
        }
    }
    Ok(())
}

/// One line for each reason behind one character's appraisals.
fn feelings(world: &World, own: &[Appraisal], event: Option<&Event>) -> Result<Vec<String>> {
    let mut by_reason: BTreeMap<String, Vec<Appraisal>> = BTreeMap::new();
    for appraisal in own {
        let felt = by_reason
            .entry(reason(world, appraisal, event)?)
            .or_default();
        let same = felt
            .iter_mut()
            .find(|it| (it.emotion, it.target) == (appraisal.emotion, appraisal.target));
        match same {
            Some(same) => same.intensity += appraisal.intensity,
            None => felt.push(*appraisal),
        }
    }
    let in_words = |it: &Appraisal| {
        let toward = it.target.filter(|&target| target != it.agent);
        let toward = toward.and_then(|target| world.agent_name(target).ok());
        let toward = toward.map(|name| format!(" toward {name}"));
        format!(
            "{} {:+.2}{}",
            it.emotion,
            it.intensity,
            toward.unwrap_or_default()
        )
    };
    let lines = by_reason.iter().map(|(reason, felt)| {
        let felt: Vec<_> = felt.iter().map(in_words).collect();
        format!("{}: {reason}", felt.join(", "))
    });
    Ok(lines.collect())
}

fn reason(world: &World, appraisal: &Appraisal, event: Option<&Event>) -> Result<String> {
    let deed = appraisal.deed.and_then(|deed| world.deed(deed).ok());
    Ok(match (appraisal.basis, appraisal.goal, event, deed) {
        (Basis::Goal, Some(goal), ..) => {
            let (name, now) = (world.goal_name(goal)?, appraisal.likelihood);
            use Emotion::{Gloating, HappyFor, Pity, Resentment};
            let is_anothers = matches!(appraisal.emotion, HappyFor | Pity | Gloating | Resentment);
            let whose = if is_anothers { "another's" } else { "their" };
            format!(
                "{whose} goal {name} goes from {:.2} to {now:.2}",
                now - appraisal.change
            )
        }
        (Basis::Reaction, _, Some(event), _) => match world.reaction_to(appraisal.agent, event)? {
            Some(rule) => format!("the reaction {}", pattern(world, &rule)?),
            None => format!(
                "the praiseworthiness of {}",
                world.action_name(event.action)?
            ),
        },
        (Basis::Care, _, Some(event), Some(deed)) => {
            let effect = if world.action(event.action)?.opinion < 0.0 {
                "harm"
            } else {
                "good"
            };
            match event.target {
                Some(target) if target == appraisal.agent => format!("the {effect} done to them"),
                target => {
                    let opinion =
                        target.and_then(|target| world.opinion(appraisal.agent, target).ok());
                    let opinion = opinion.map(|it| format!(", of whom they think {it:+.2}"));
                    format!(
                        "the {effect} done to {}{}",
                        deed.target_name,
                        opinion.unwrap_or_default()
                    )
                }
            }
        }
        (Basis::Recall, _, _, Some(deed)) => {
            let action = world.action_name(deed.event.action)?;
            format!(
                "the memory of \"{}\"",
                deed_in_words(named(deed.actor_name), action, named(deed.target_name))
            )
        }
        (Basis::Taste, ..) => "a taste, under appeal".into(),
        (basis, ..) => basis.to_string(),
    })
}

/// A reaction's pattern, as a cast writes it.
fn pattern(world: &World, rule: &Reaction) -> Result<String> {
    let name = |who| match who {
        Who::Me => Ok(Some("me")),
        Who::Agent(agent) => Ok(world.agent_name(agent).ok()),
        Who::Group(group) => world.group_name(group).map(Some),
        _ => Ok(None),
    };
    let action = rule.action.map(|it| world.action_name(it)).transpose()?;
    let parts = [
        ("actor", name(rule.actor)?),
        ("action", action),
        ("target", name(rule.target)?),
    ];
    let parts = parts
        .iter()
        .filter_map(|(key, name)| Some(format!("{key} = \"{}\"", (*name)?)));
    let parts: Vec<_> = parts.collect();
    Ok(if parts.is_empty() {
        "to anything".into()
    } else {
        format!("{{ {} }}", parts.join(", "))
    })
}

fn named(name: &str) -> Option<&str> {
    Some(name).filter(|name| !name.is_empty())
}

pub(super) fn portrait(world: &World, who: AgentId) -> Result<Portrait<'_>> {
    let mut remarks = Vec::new();
    if world.is_asleep(who)? {
        remarks.push("is asleep".into());
    }
    let pad = world.pad(who, Scale::Gained)?;
    if [pad.pleasure, pad.arousal, pad.dominance]
        .iter()
        .any(|&it| f64::from(it.abs()) >= FAINT)
    {
        remarks.push(format!(
            "pleasure {:+.2}, arousal {:+.2}, dominance {:+.2}",
            pad.pleasure, pad.arousal, pad.dominance
        ));
    }
    for &channel in Channel::ALL {
        if let Some(cue) = world.playing_cue(who, channel)? {
            remarks.push(format!("{channel}: {}", world.cue_name(cue)?));
        }
    }
    let others = world.agents().filter(|&other| other != who);
    let opinions = others.map(|other| Ok((world.agent_name(other)?, world.opinion(who, other)?)));
    let remembers = world.memories(who, None)?.map(|memory| {
        let deed = world.deed(memory.deed)?;
        Ok(Remembered {
            actor: named(deed.actor_name),
            action: world.action_name(memory.action)?,
            target: named(deed.target_name),
            certainty: memory.certainty,
            opinion: memory.opinion,
        })
    });
    let names = Emotion::ALL.iter().map(|emotion| emotion.name());
    Ok(Portrait {
        who: world.agent_name(who)?,
        emotions: names.zip(world.emotions(who, Scale::Gained)?).collect(),
        opinions: opinions.collect::<Result<_>>()?,
        remembers: remembers.collect::<Result<_>>()?,
        remarks,
    })
}
