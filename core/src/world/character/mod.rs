//! Character sheets: an agent's personality, reactions, tastes and tendencies. Agents of one type
//! share a sheet until one of them is changed, which gives that one a copy.

pub(super) mod bias;
pub(super) mod mood;
pub(super) mod moods;
pub(super) mod personalities;
pub(super) mod personality;
pub(super) mod reactions;
mod save;
pub(super) mod tastes;
pub(super) mod tendencies;

use bytemuck::{Pod, Zeroable};

use self::personalities::Personalities;
use self::personality::StoredPersonality;
use self::reactions::{StoredReaction, Who};
use self::tastes::Taste;
use self::tendencies::{Aim, StoredTendency};
use super::World;
use crate::error::Result;
use crate::id::{Id, SheetId};
use crate::storage::{List, Lists, Names, Slots, state};

/// The sheet of every agent that has not been given one. It never changes and is never freed.
pub(crate) const PLAIN: u32 = 0;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Sheet {
    /// The agents and types that have this sheet. Not counted for `PLAIN`.
    pub(crate) users: u32,
    /// In `personalities`.
    pub(crate) personality: u32,
    pub(crate) reactions: List,
    pub(crate) tastes: List,
    pub(crate) tendencies: List,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sheets {
    pub(crate) rows: Slots<SheetId, Sheet>,
    pub(crate) personalities: Personalities,
    pub(crate) reactions: Lists<StoredReaction>,
    pub(crate) tastes: Lists<Taste>,
    pub(crate) tendencies: Lists<StoredTendency>,
}

state!(Sheets {
    rows,
    personalities,
    reactions,
    tastes,
    tendencies
});

impl Sheets {
    #[inline]
    pub(crate) fn personality(&self, sheet: u32) -> &StoredPersonality {
        self.personalities.get(self.rows[sheet].personality)
    }

    pub(crate) fn share(&mut self, sheet: u32) {
        self.rows[sheet].users += u32::from(sheet != PLAIN);
    }

    pub(crate) fn release(&mut self, sheet: u32) {
        if sheet == PLAIN {
            return;
        }
        self.rows[sheet].users -= 1;
        if self.rows[sheet].users == 0 {
            self.clear_lists(&mut { self.rows[sheet] });
            self.personalities.release(self.rows[sheet].personality);
            self.rows.remove(sheet);
        }
    }

    fn clear_lists(&mut self, sheet: &mut Sheet) {
        self.reactions.clear(&mut sheet.reactions);
        self.tastes.clear(&mut sheet.tastes);
        self.tendencies.clear(&mut sheet.tendencies);
    }

    /// Adds an edited copy of a sheet, with one user.
    fn add_copy(&mut self, sheet: u32, edit: impl Edit) -> Result<u32> {
        let original = self.rows[sheet];
        let mut copy = Sheet {
            users: 1,
            personality: original.personality,
            ..Sheet::zeroed()
        };
        let fill = || {
            copy.reactions = self.reactions.copy_of(original.reactions)?;
            copy.tastes = self.tastes.copy_of(original.tastes)?;
            copy.tendencies = self.tendencies.copy_of(original.tendencies)?;
            edit(self, &mut copy)?;
            self.rows.insert(&mut Names::default(), "", copy)
        };
        let id = fill().inspect_err(|_| self.clear_lists(&mut copy))?;
        self.personalities.share(original.personality);
        Ok(id.slot())
    }
}

/// A change to a sheet and its lists. It may fail only for lack of room, having changed nothing.
pub(crate) trait Edit: FnOnce(&mut Sheets, &mut Sheet) -> Result<()> {}

impl<F: FnOnce(&mut Sheets, &mut Sheet) -> Result<()>> Edit for F {}

impl World {
    #[inline]
    pub(in crate::world) fn sheet(&self, agent: u32) -> &Sheet {
        &self.sheets.rows[self.sheet_of[agent as usize]]
    }

    /// Edits the agent's sheet, or a copy of it if others share it.
    pub(in crate::world) fn edit_sheet(&mut self, agent: u32, edit: impl Edit) -> Result<()> {
        let sheet = self.sheet_of[agent as usize];
        let mut row = self.sheets.rows[sheet];
        if row.users == 1 {
            edit(&mut self.sheets, &mut row)?;
            self.sheets.rows[sheet] = row;
        } else {
            self.sheet_of[agent as usize] = self.sheets.add_copy(sheet, edit)?;
            self.sheets.release(sheet);
        }
        self.forget_the_departed(self.sheet_of[agent as usize]);
        Ok(())
    }

    /// Drops the rules about destroyed agents, which would otherwise pile up for good.
    fn forget_the_departed(&mut self, sheet: u32) {
        let Sheets {
            rows,
            reactions,
            tendencies,
            ..
        } = &mut self.sheets;
        let row = &mut rows[sheet];
        // Only at powers of two, so that adding many rules stays linear.
        if row.reactions.len().is_power_of_two() {
            let is_gone = |who| matches!(who, Who::Agent(id) if !self.agents.contains(id));
            reactions.retain(&mut row.reactions, |it| {
                !is_gone(it.get().actor) && !is_gone(it.get().target)
            });
        }
        if row.tendencies.len().is_power_of_two() {
            let is_gone = |aim| matches!(aim, Aim::Agent(id) if !self.agents.contains(id));
            tendencies.retain(&mut row.tendencies, |it| !is_gone(it.get().aim));
        }
    }
}
