//! Groups: families and factions. A liking between two groups is stored once, and stands in for
//! one between each pair of their members.

use bytemuck::{Pod, Zeroable};

use crate::error::{Result, SIGNED_UNIT, ensure, in_range};
use crate::id::Id;
use crate::storage::{BLOCK_SLACK, Column, List, Lists, Names, Reader, Slots, Tag, Writer, state};
use crate::world::World;
use crate::world::agent_row::AgentRow;
use crate::{AgentId, GroupId};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct GroupRow {
    /// In `slots`, in order.
    members: List,
    /// In `likings`, by the group that likes this one.
    liked_by: List,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct GroupLiking {
    from: u64,
    liking: f64,
}

/// No group is ever destroyed, so its slot is as good as its id.
#[derive(Clone, Debug, Default)]
pub(crate) struct Groups {
    rows: Slots<GroupId, GroupRow>,
    likings: Lists<GroupLiking>,
    /// In `slots`, each agent's groups in order.
    of_agent: Column<List>,
    slots: Lists<u32>,
}

state!(Groups {
    rows,
    likings,
    of_agent,
    slots
});

const SECTION: Tag = *b"GRUP";

impl Groups {
    #[inline]
    pub(crate) fn are_used(&self) -> bool {
        self.rows.slot_count() > 0
    }

    pub(crate) fn reserve(&mut self, agents: usize, memberships: usize) -> Result<()> {
        if memberships > 0 {
            self.of_agent.reserve(agents)?;
        }
        // Each membership is in two lists.
        self.slots.reserve(2 * memberships * BLOCK_SLACK)
    }

    pub(crate) fn slot(&self, group: GroupId) -> Result<u32> {
        self.rows.slot(group)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (u64, u32)> {
        self.rows.entries()
    }

    pub(crate) fn describe(&self, names: &Names, group: u32) -> String {
        self.rows.describe(names, group)
    }

    /// The agent's groups, as a list that the other methods here take.
    #[inline]
    pub(crate) fn of(&self, agent: u32) -> List {
        self.of_agent.get(agent)
    }

    pub(crate) fn ids(&self, groups: List) -> impl Iterator<Item = GroupId> {
        self.slots[groups].iter().map(|&it| self.rows.id_at(it))
    }

    pub(crate) fn includes(&self, groups: List, group: GroupId) -> bool {
        self.slots[groups].binary_search(&group.slot()).is_ok()
    }

    /// Adds a group to a list that is no agent's.
    pub(crate) fn include(&mut self, groups: &mut List, group: u32) -> Result<()> {
        set_in(&mut self.slots, groups, group, true)
    }

    pub(crate) fn free(&mut self, mut groups: List) {
        self.slots.clear(&mut groups);
    }

    /// Takes the agent out of its groups. The caller must keep or [`free`](Self::free) their list.
    pub(crate) fn leave_all(&mut self, agent: u32) -> List {
        let groups = self.of_agent.take(agent);
        for position in groups.positions() {
            let members = &mut self.rows[*self.slots.at(position)].members;
            if let Ok(index) = self.slots[*members].binary_search(&agent) {
                self.slots.remove(members, index);
            }
        }
        groups
    }

    fn liking_between(&self, from: u32, to: u32) -> Option<f64> {
        let likings = &self.likings[self.rows[to].liked_by];
        let index = likings.binary_search_by_key(&from.into(), |it| it.from);
        Some(likings[index.ok()?].liking)
    }

    /// Each liking from one of these groups to one of those, with the pair that has it.
    fn ties(&self, from: List, to: List) -> impl Iterator<Item = ([u32; 2], f64)> {
        self.slots[to].iter().flat_map(move |&to| {
            let from = self.slots[from].iter();
            from.filter_map(move |&from| Some(([from, to], self.liking_between(from, to)?)))
        })
    }

    /// The warmest tie plus the coldest, so that being in many groups does not pile up.
    pub(crate) fn liking(&self, from: List, to: List) -> f64 {
        let extremes = |(low, high): (f64, f64), (_, it)| (low.min(it), high.max(it));
        let (coldest, warmest) = self.ties(from, to).fold((0.0, 0.0), extremes);
        coldest + warmest
    }

    /// Steps through the agents whose groups have a liking for one of `owner`'s, each once. The
    /// cursor starts at zeroes.
    pub(crate) fn next_watcher(&self, owner: u32, cursor: &mut [usize; 3]) -> Option<u32> {
        loop {
            let [to_index, from_index, member_index] = *cursor;
            let to = *self.slots[self.of(owner)].get(to_index)?;
            let Some(tie) = self.likings[self.rows[to].liked_by].get(from_index) else {
                *cursor = [to_index + 1, 0, 0];
                continue;
            };
            let from = tie.from as u32;
            let Some(&member) = self.slots[self.rows[from].members].get(member_index) else {
                *cursor = [to_index, from_index + 1, 0];
                continue;
            };
            cursor[2] += 1;
            let first = self.ties(self.of(member), self.of(owner)).next();
            if first.is_some_and(|(pair, _)| pair == [from, to]) {
                return Some(member);
            }
        }
    }

    /// Whether [`next_watcher`](Self::next_watcher) would come to this agent.
    pub(crate) fn watches(&self, agent: u32, owner: u32) -> bool {
        self.ties(self.of(agent), self.of(owner)).next().is_some()
    }

    /// Each liking between two groups.
    pub(crate) fn likings(&self) -> impl Iterator<Item = (GroupId, GroupId, f64)> {
        self.rows.live_slots().flat_map(move |to| {
            let ids = move |it: &GroupLiking| {
                (
                    self.rows.id_at(it.from as u32),
                    self.rows.id_at(to),
                    it.liking,
                )
            };
            self.likings[self.rows[to].liked_by].iter().map(ids)
        })
    }
}

/// Puts a value in a sorted list, or takes it out.
fn set_in(lists: &mut Lists<u32>, list: &mut List, value: u32, is_in: bool) -> Result<()> {
    match (lists[*list].binary_search(&value), is_in) {
        (Err(index), true) => lists.insert(list, index, value)?,
        (Ok(index), false) => lists.remove(list, index),
        _ => {}
    }
    Ok(())
}

impl World {
    /// Adds a family or faction with no members. A name must be unique, or empty for none.
    pub fn create_group(&mut self, name: &str) -> Result<GroupId> {
        let group = self
            .groups
            .rows
            .insert(&mut self.names, name, GroupRow::zeroed())?;
        if group.slot() == 0 {
            // A save without groups does not say which likings were set, so none may depend on it.
            for relation in 0..self.relations.slot_count() as u32 {
                if self.relations.is_live(relation) {
                    let row = &mut self.relations[relation];
                    row.is_set = (row.liking != 0.0).into();
                }
            }
        }
        Ok(group)
    }

    /// The group with this name.
    pub fn find_group(&self, name: &str) -> Result<GroupId> {
        self.groups.rows.find(&self.names, name)
    }

    /// The group's name, which may be empty.
    pub fn group_name(&self, group: GroupId) -> Result<&str> {
        Ok(self.groups.rows.name(&self.names, self.groups.slot(group)?))
    }

    /// Every group, in id order.
    pub fn groups(&self) -> impl Iterator<Item = GroupId> {
        self.groups.rows.ids()
    }

    /// Puts an agent in a group, or takes it out. An agent can be in several.
    pub fn set_membership(
        &mut self,
        agent: AgentId,
        group: GroupId,
        is_member: bool,
    ) -> Result<()> {
        let (agent, group) = (self.agents.slot(agent)?, self.groups.slot(group)?);
        let Groups {
            rows,
            of_agent,
            slots,
            ..
        } = &mut self.groups;
        of_agent.cover(agent as usize + 1)?;
        let is_new = is_member && !slots[of_agent[agent]].contains(&group);
        slots.make_room(&mut rows[group].members, is_new.into())?;
        set_in(slots, &mut of_agent[agent], group, is_member)?;
        set_in(slots, &mut rows[group].members, agent, is_member)?;
        self.agents[agent].set(AgentRow::GROUPED, of_agent[agent].len() > 0);
        Ok(())
    }

    /// The group's members, in id order.
    pub fn members_of(&self, group: GroupId) -> Result<impl Iterator<Item = AgentId>> {
        let members = self.groups.rows[self.groups.slot(group)?].members;
        Ok(self.groups.slots[members]
            .iter()
            .map(|&it| self.agents.id_at(it)))
    }

    /// The agent's groups, in id order.
    pub fn groups_of(&self, agent: AgentId) -> Result<impl Iterator<Item = GroupId>> {
        Ok(self.groups.ids(self.groups.of(self.agents.slot(agent)?)))
    }

    /// Sets how much the members of `from` like those of `to`, from -1 to 1. The two may be the
    /// same group. An agent's own [`set_liking`](Self::set_liking) overrides it.
    pub fn set_group_liking(&mut self, from: GroupId, to: GroupId, liking: f64) -> Result<()> {
        let (from, to) = (self.groups.slot(from)?, self.groups.slot(to)?);
        in_range("the liking", liking, SIGNED_UNIT)
            .map_err(|error| error.within(self.groups.describe(&self.names, from)))?;
        let Groups { rows, likings, .. } = &mut self.groups;
        let (list, from) = (&mut rows[to].liked_by, u64::from(from));
        match (
            likings[*list].binary_search_by_key(&from, |it| it.from),
            liking != 0.0,
        ) {
            (Ok(index), true) => likings[*list][index].liking = liking,
            (Ok(index), false) => likings.remove(list, index),
            (Err(index), true) => likings.insert(list, index, GroupLiking { from, liking })?,
            (Err(_), false) => {}
        }
        Ok(())
    }

    /// How much the members of `from` like those of `to`. It is 0 until set.
    pub fn group_liking(&self, from: GroupId, to: GroupId) -> Result<f64> {
        let (from, to) = (self.groups.slot(from)?, self.groups.slot(to)?);
        Ok(self.groups.liking_between(from, to).unwrap_or(0.0))
    }

    pub(in crate::world) fn write_groups(&self, out: &mut Writer) {
        let Groups {
            rows,
            likings,
            slots,
            of_agent: _,
        } = &self.groups;
        if !self.groups.are_used() {
            return;
        }
        out.section(SECTION, |out| {
            rows.write(out, &self.names, |_, _| {});
            for group in rows.live_slots() {
                let GroupRow { members, liked_by } = rows[group];
                out.list(&slots[members], |out, &member| out.u32(member));
                out.list(&likings[liked_by], |out, &GroupLiking { from, liking }| {
                    out.u32(from as u32);
                    out.f64(liking);
                });
            }
            for agent in self.agents.live_slots() {
                for link in &self.links[self.agents[agent].relations] {
                    out.flag(self.relations[link.relation].is_set != 0);
                }
            }
        });
    }

    pub(in crate::world) fn read_groups(&mut self, input: &mut Reader) -> Result<()> {
        let read = |input: &mut Reader| {
            self.groups.rows = Slots::read(input, &mut self.names, |_, _| Ok(GroupRow::zeroed()))?;
            let count = self.groups.rows.slot_count();
            ensure!(
                self.groups.rows.len() == count,
                InvalidData,
                "a missing group"
            );
            for group in 0..count as u32 {
                let group = self.groups.rows.id_at(group);
                for _ in 0..input.count()? {
                    let member = self.agents.id_at(self.agents.read_slot(input)?);
                    self.set_membership(member, group, true)?;
                }
                for _ in 0..input.count()? {
                    let from = self.groups.rows.id_at(self.groups.rows.read_slot(input)?);
                    self.set_group_liking(from, group, input.f64(SIGNED_UNIT)?)?;
                }
            }
            for agent in self.agents.live_slots() {
                for link in &self.links[self.agents[agent].relations] {
                    self.relations[link.relation].is_set = input.flag()?.into();
                }
            }
            Ok(())
        };
        input.section(SECTION, read).map(drop)
    }
}
