//! The part of a world's save that holds its agents and their types.

use super::checked_gain;
use super::types::{TypeGoal, TypeRow};
use crate::GoalId;
use crate::error::{Result, ensure};
use crate::id::Id;
use crate::storage::{List, Reader, Writer};
use crate::world::World;
use crate::world::agent_row::AgentRow;
use crate::world::goals::claims::CLAIM_RANGE;
use crate::world::goals::save::{read_holding, write_holding};

impl World {
    pub(in crate::world) fn write_type(&self, out: &mut Writer, slot: u32) {
        let TypeRow { goals, sheet, gain } = self.types[slot];
        out.u32(sheet);
        out.f32(gain);
        out.list(&self.type_goals[goals], |out, TypeGoal { id, holding }| {
            out.u64(id.to_bits());
            write_holding(out, holding);
        });
    }

    fn read_sheet_and_gain(&mut self, input: &mut Reader) -> Result<(u32, f32)> {
        let sheet = self.sheets.rows.read_slot(input)?;
        self.sheets.share(sheet);
        Ok((sheet, checked_gain(input.f32(0.0..=f64::MAX)?)?))
    }

    pub(in crate::world) fn read_type(&mut self, input: &mut Reader) -> Result<TypeRow> {
        let (sheet, gain) = self.read_sheet_and_gain(input)?;
        let mut goals = List::default();
        for _ in 0..input.count()? {
            let id = GoalId::from_bits(input.u64()?);
            let previous = self.type_goals[goals].last().map(|it| it.id.slot());
            ensure!(
                previous < Some(id.slot()),
                InvalidData,
                "a type's goals are out of order"
            );
            let holding = read_holding(input, id.slot(), self.rules)?;
            self.type_goals.push(&mut goals, TypeGoal { id, holding })?;
        }
        Ok(TypeRow { goals, sheet, gain })
    }

    pub(in crate::world) fn write_agent(&self, out: &mut Writer, agent: u32) {
        // The watchers and the flags follow from the rest.
        let AgentRow {
            holdings,
            relations,
            claim_totals,
            mood,
            watchers: _,
            flags: _,
        } = self.agents[agent];
        out.u32(self.sheet_of[agent as usize]);
        out.f32(self.gains[agent as usize]);
        self.feelings.write(out, agent);
        if self.moods.rows.is_live(mood) {
            (self.moods.offset(mood).into_iter()).for_each(|axis| out.f64(axis));
        }
        claim_totals.iter().for_each(|&total| out.f32(total));
        out.list(&self.holdings[holdings], |out, holding| {
            out.u32(holding.goal);
            write_holding(out, holding);
            holding.claims.iter().for_each(|&claim| out.f32(claim));
        });
        out.list(&self.links[relations], |out, link| {
            out.u32(link.agent);
            out.f64(self.relations[link.relation].liking);
            self.social_feelings.write(out, link.relation);
        });
    }

    pub(in crate::world) fn read_agent(&mut self, input: &mut Reader, agent: u32) -> Result<()> {
        let at = agent as usize;
        (self.sheet_of[at], self.gains[at]) = self.read_sheet_and_gain(input)?;
        self.feelings.read(input, agent)?;
        self.follow_personality(agent)?;
        let mood = self.agents[agent].mood;
        if self.moods.rows.is_live(mood) {
            let mut axis = || input.f64(-2.0..=2.0);
            self.moods.set_offset(mood, [axis()?, axis()?, axis()?]);
        }
        self.agents[agent].claim_totals = [input.f32(CLAIM_RANGE)?, input.f32(CLAIM_RANGE)?];

        let mut previous = None;
        for _ in 0..input.count()? {
            let goal = self.goals.read_slot(input)?;
            ensure!(
                previous.replace(goal) < Some(goal),
                InvalidData,
                "goals are out of order"
            );
            let mut holding = read_holding(input, goal, self.rules)?;
            holding.claims = [input.f32(CLAIM_RANGE)?, input.f32(CLAIM_RANGE)?];
            self.insert_holding(agent, holding)?;
        }
        let mut previous = None;
        for _ in 0..input.count()? {
            let other = self.agents.read_slot(input)?;
            ensure!(
                previous.replace(other) < Some(other),
                InvalidData,
                "relations are out of order"
            );
            let relation = self.checked_relate(agent, other)?;
            self.relations[relation].liking = input.f64(self.rules.liking_range())?;
            self.social_feelings.read(input, relation)?;
        }
        Ok(())
    }
}
