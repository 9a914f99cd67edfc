//! Relations: how much one agent likes another. Each direction is a relation of its own.

use bytemuck::{Pod, Zeroable};

use super::World;
use crate::AgentId;
use crate::error::{Result, ensure, error, in_range};
use crate::id::Id;
use crate::storage::{List, Lists, NO_SLOT};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct RelationRow {
    pub(super) liking: f64,
    /// What the appraisal under way will add to the liking once it is over.
    drift: f64,
    pub(super) from: u32,
    pub(super) to: u32,
    /// 1 if the liking was set, and so overrides that of groups. Without groups it means nothing.
    pub(super) is_set: u16,
    is_drifting: u16,
    next_drifting: u32,
}

impl RelationRow {
    #[inline]
    pub(super) fn move_liking(&mut self, change: f64) {
        if change != 0.0 {
            self.liking = (self.liking + change).clamp(-1.0, 1.0);
        }
    }
}

/// An entry in an agent's list of relations or watchers.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Link {
    pub(super) agent: u32,
    pub(super) relation: u32,
}

#[inline]
pub(super) fn link_index(links: &Lists<Link>, list: List, agent: u32) -> Result<usize, usize> {
    links[list].binary_search_by_key(&agent, |link| link.agent)
}

fn insert_link(links: &mut Lists<Link>, list: &mut List, link: Link) -> Result<()> {
    let index = link_index(links, *list, link.agent).unwrap_or_else(|vacancy| vacancy);
    links.insert(list, index, link)
}

fn remove_link(links: &mut Lists<Link>, list: &mut List, agent: u32) {
    if let Ok(index) = link_index(links, *list, agent) {
        links.remove(list, index);
    }
}

impl World {
    /// Sets how much `from` likes `to`, from -1 to 1, making the relation if there is none.
    ///
    /// From then on `from` feels for `to` whenever a belief touches one of `to`'s goals.
    /// [`Rules::GamygdalaJs`](crate::Rules::GamygdalaJs) takes a liking of any size, as the JS does.
    pub fn set_liking(&mut self, from: AgentId, to: AgentId, liking: f64) -> Result<()> {
        let (from, to) = (self.agents.slot(from)?, self.agents.slot(to)?);
        in_range("the liking", liking, self.rules.liking_range()).map_err(|error| {
            let (from, to) = (self.describe_agent(from), self.describe_agent(to));
            error.within(format_args!("{from} toward {to}"))
        })?;
        let relation = self.checked_relate(from, to)?;
        let row = &mut self.relations[relation];
        (row.liking, row.is_set) = (liking, 1);
        Ok(())
    }

    /// How much `from` likes `to`, or `None` if it has no relation to them. This leaves out
    /// groups and remembered deeds, which an [`opinion`](Self::opinion) takes in.
    pub fn liking(&self, from: AgentId, to: AgentId) -> Result<Option<f64>> {
        let relation = self.relation(self.agents.slot(from)?, self.agents.slot(to)?);
        Ok(relation.map(|relation| self.relations[relation].liking))
    }

    /// Makes `from` forget `to`: the liking, and the emotions toward them.
    pub fn remove_relation(&mut self, from: AgentId, to: AgentId) -> Result<()> {
        let (from, to) = (self.agents.slot(from)?, self.agents.slot(to)?);
        let relation = self.relation(from, to).ok_or_else(|| {
            let (from, to) = (self.describe_agent(from), self.describe_agent(to));
            error!(NotFound, "{from} has no relation to {to}")
        })?;
        self.drop_relation(relation);
        Ok(())
    }

    /// The agents that this one has a relation to, in id order.
    pub fn relations_of(&self, agent: AgentId) -> Result<impl Iterator<Item = AgentId>> {
        let links = &self.links[self.agents[self.agents.slot(agent)?].relations];
        Ok(links.iter().map(|link| self.agents.id_at(link.agent)))
    }

    #[inline(always)]
    pub(super) fn relation(&self, from: u32, to: u32) -> Option<u32> {
        let list = self.agents[from].relations;
        match self.links[list] {
            [only] => (only.agent == to).then_some(only.relation),
            _ => Some(self.links[list][link_index(&self.links, list, to).ok()?].relation),
        }
    }

    /// Finds or makes the relation.
    pub(super) fn checked_relate(&mut self, from: u32, to: u32) -> Result<u32> {
        ensure!(
            from != to || self.rules.is_lenient(),
            InvalidArgument,
            "{} cannot have a relation to itself",
            self.describe_agent(from)
        );
        match self.relation(from, to) {
            Some(relation) => Ok(relation),
            None => self.insert_relation(from, to),
        }
    }

    #[cold]
    pub(super) fn insert_relation(&mut self, from: u32, to: u32) -> Result<u32> {
        self.links.make_room(&mut self.agents[from].relations, 1)?;
        self.make_room_for_watchers(&[to], 1)?;
        let row = RelationRow {
            from,
            to,
            ..RelationRow::zeroed()
        };
        let relation = self.relations.insert(&mut self.names, "", row)?.slot();
        self.social_feelings.grow_to(self.relations.slot_count());
        let link_to = |agent| Link { agent, relation };
        insert_link(
            &mut self.links,
            &mut self.agents[from].relations,
            link_to(to),
        )?;
        insert_link(
            &mut self.links,
            &mut self.agents[to].watchers,
            link_to(from),
        )?;
        Ok(relation)
    }

    /// Makes room for a relation from each of `agents` to each of `others` that is not `NO_SLOT`.
    pub(super) fn make_room_to_know<const N: usize>(
        &mut self,
        agents: impl Iterator<Item = u32>,
        others: [u32; N],
    ) -> Result<()> {
        let mut newcomers = [0; N];
        for agent in agents {
            let lacks = others.map(|other| self.is_stranger(agent, other));
            let count = lacks.iter().filter(|&&lacks| lacks).count();
            self.links
                .make_room(&mut self.agents[agent].relations, count)?;
            for (count, lacks) in newcomers.iter_mut().zip(lacks) {
                *count += usize::from(lacks);
            }
        }
        for (other, count) in others.into_iter().zip(newcomers).filter(|it| it.1 > 0) {
            self.links
                .make_room(&mut self.agents[other].watchers, count)?;
        }
        match newcomers.iter().sum() {
            0 => Ok(()),
            count => self.make_room_for_watchers(&[], count),
        }
    }

    #[inline]
    pub(super) fn is_stranger(&self, agent: u32, other: u32) -> bool {
        other != NO_SLOT && other != agent && self.relation(agent, other).is_none()
    }

    /// Makes room for `count` new relations to any of `others`, some of which may be `NO_SLOT`.
    #[cold]
    pub(super) fn make_room_for_watchers(&mut self, others: &[u32], count: usize) -> Result<()> {
        for &other in others.iter().filter(|&&other| other != NO_SLOT) {
            self.links
                .make_room(&mut self.agents[other].watchers, count)?;
        }
        let new_slots = self.relations.make_room(count)?;
        self.social_feelings.make_room(new_slots)
    }

    fn drop_relation(&mut self, relation: u32) {
        let RelationRow { from, to, .. } = self.relations[relation];
        remove_link(&mut self.links, &mut self.agents[from].relations, to);
        remove_link(&mut self.links, &mut self.agents[to].watchers, from);
        self.social_feelings.clear(relation);
        self.relations.remove(relation);
    }

    pub(super) fn drop_all_relations(&mut self, agent: u32) {
        // From the back, so that nothing in the agent's own lists has to move.
        while let Some(link) = self.links[self.agents[agent].relations].last() {
            self.drop_relation(link.relation);
        }
        while let Some(link) = self.links[self.agents[agent].watchers].last() {
            self.drop_relation(link.relation);
        }
        self.links.clear(&mut self.agents[agent].relations);
        self.links.clear(&mut self.agents[agent].watchers);
    }

    /// Adds to a relation's drift, and the relation to the chain that starts at `first_drifting`.
    #[inline]
    pub(super) fn add_drift(&mut self, first_drifting: &mut u32, relation: u32, desirability: f64) {
        let row = &mut self.relations[relation];
        row.drift += desirability;
        if row.is_drifting == 0 {
            row.is_drifting = 1;
            row.next_drifting = std::mem::replace(first_drifting, relation);
        }
    }

    #[inline]
    pub(super) fn move_drifting_likings(&mut self, mut relation: u32) {
        while relation != NO_SLOT {
            let row = &mut self.relations[relation];
            row.move_liking(self.settings.0.liking_rate * row.drift);
            (row.drift, row.is_drifting) = (0.0, 0);
            relation = std::mem::take(&mut row.next_drifting);
        }
    }
}
