//! The part of a world's save that holds its sheets.

use bytemuck::Zeroable;

use super::Sheet;
use super::personality::StoredPersonality;
use super::reactions::{Reaction, StoredReaction, Who};
use super::tastes::Taste;
use super::tendencies::{Aim, StoredTendency, Tendency};
use crate::error::{Result, SIGNED_UNIT, UNIT};
use crate::id::Id;
use crate::storage::{Reader, Writer};
use crate::world::World;
use crate::{ActionId, AgentId};

impl World {
    pub(in crate::world) fn write_sheet(&self, out: &mut Writer, sheet: u32) {
        let Sheet {
            personality,
            reactions,
            tastes,
            tendencies,
            users: _,
        } = &self.sheets.rows[sheet];
        self.sheets.personalities.get(*personality).write(out);
        out.list(&self.sheets.reactions[*reactions], |out, rule| {
            let rule = rule.get();
            out.u64(rule.actor.to_bits());
            out.u64(rule.action.unwrap_or_default().to_bits());
            out.u64(rule.target.to_bits());
            out.f64(rule.desirability);
            out.f64(rule.desirability_for_other);
            out.optional_f64(rule.praiseworthiness);
        });
        out.list(&self.sheets.tastes[*tastes], |out, taste| {
            out.u64(taste.thing.to_bits());
            out.f64(taste.appeal);
        });
        out.list(&self.sheets.tendencies[*tendencies], |out, tendency| {
            let tendency = tendency.get();
            out.u32(tendency.emotion as u32);
            out.u64(tendency.action.to_bits());
            out.u64(tendency.aim.to_bits());
            out.f32(tendency.threshold);
            out.f32(tendency.weight);
        });
    }

    pub(in crate::world) fn read_sheet(&mut self, input: &mut Reader) -> Result<Sheet> {
        let mut row = Sheet {
            personality: self
                .sheets
                .personalities
                .add(&StoredPersonality::read(input, self.rules)?)?,
            ..Sheet::zeroed()
        };
        for _ in 0..input.count()? {
            let rule = StoredReaction::new(&Reaction {
                actor: Who::from_bits(input.u64()?),
                action: ActionId::from_bits(input.u64()?).non_empty(),
                target: Who::from_bits(input.u64()?),
                desirability: input.f64(SIGNED_UNIT)?,
                desirability_for_other: input.f64(SIGNED_UNIT)?,
                praiseworthiness: input.flag()?.then(|| input.f64(SIGNED_UNIT)).transpose()?,
            })?;
            self.sheets.reactions.push(&mut row.reactions, rule)?;
        }
        for _ in 0..input.count()? {
            let taste = Taste {
                thing: AgentId::from_bits(input.u64()?),
                appeal: input.f64(SIGNED_UNIT)?,
            };
            self.sheets.tastes.push(&mut row.tastes, taste)?;
        }
        for _ in 0..input.count()? {
            let tendency = StoredTendency::new(&Tendency {
                emotion: input.choice()?,
                action: ActionId::from_bits(input.u64()?),
                aim: Aim::from_bits(input.u64()?),
                threshold: input.f32(UNIT)?,
                weight: input.f32(0.0..=f64::MAX)?,
            })?;
            self.sheets.tendencies.push(&mut row.tendencies, tendency)?;
        }
        Ok(row)
    }
}
