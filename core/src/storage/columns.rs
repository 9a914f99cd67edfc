//! Values by slot that take no room until a feature sets one, and read as zero until then.

use std::ops::{Index, IndexMut};

use bytemuck::Pod;

use super::{make_room, reserve_total};
use crate::error::Result;

#[derive(Clone, Debug)]
pub(crate) struct Column<T> {
    values: Vec<T>,
}

impl<T> Default for Column<T> {
    fn default() -> Self {
        Self { values: Vec::new() }
    }
}

impl<T: Pod> Column<T> {
    pub(crate) fn reserve(&mut self, slots: usize) -> Result<()> {
        reserve_total(&mut self.values, slots)
    }

    /// Makes the first `slots` slots writable. Nothing visible changes.
    pub(crate) fn cover(&mut self, slots: usize) -> Result<()> {
        if let Some(extra @ 1..) = slots.checked_sub(self.values.len()) {
            make_room(&mut self.values, extra)?;
            self.values.resize(slots, T::zeroed());
        }
        Ok(())
    }

    /// How many slots are writable.
    pub(crate) fn covered(&self) -> u32 {
        self.values.len() as u32
    }

    #[inline]
    pub(crate) fn get(&self, slot: u32) -> T {
        let value = self.values.get(slot as usize);
        value.copied().unwrap_or_else(T::zeroed)
    }

    /// Puts a slot back to zero, and returns what it held.
    pub(crate) fn take(&mut self, slot: u32) -> T {
        let value = self.values.get_mut(slot as usize);
        value.map_or_else(T::zeroed, |it| std::mem::replace(it, T::zeroed()))
    }
}

impl<T> Index<u32> for Column<T> {
    type Output = T;

    #[inline]
    fn index(&self, slot: u32) -> &T {
        &self.values[slot as usize]
    }
}

impl<T> IndexMut<u32> for Column<T> {
    #[inline]
    fn index_mut(&mut self, slot: u32) -> &mut T {
        &mut self.values[slot as usize]
    }
}

super::state!([T: Pod] Column<T> { values });

/// A set of slots, one bit each.
#[derive(Clone, Debug, Default)]
pub(crate) struct SlotSet {
    words: Column<u64>,
}

super::state!(SlotSet { words });

impl SlotSet {
    pub(crate) const WORD: usize = u64::BITS as usize;

    pub(crate) fn reserve(&mut self, slots: usize) -> Result<()> {
        self.words.reserve(slots.div_ceil(Self::WORD))
    }

    pub(crate) fn cover(&mut self, slots: usize) -> Result<()> {
        self.words.cover(slots.div_ceil(Self::WORD))
    }

    /// The bits of [`WORD`](Self::WORD) slots, from `WORD * index`.
    #[inline]
    pub(crate) fn word(&self, index: usize) -> u64 {
        self.words.get(index as u32)
    }

    pub(crate) fn contains(&self, slot: u32) -> bool {
        self.words.get(slot / u64::BITS) >> (slot % u64::BITS) & 1 == 1
    }

    /// Returns whether that changed anything. Adding a slot needs [`cover`](Self::cover) first.
    pub(crate) fn set(&mut self, slot: u32, is_in: bool) -> bool {
        let (index, bit) = (slot / u64::BITS, 1 << (slot % u64::BITS));
        let changes = (self.words.get(index) & bit != 0) != is_in;
        if changes {
            self.words[index] ^= bit;
        }
        changes
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = u32> {
        let words = (0..).zip(&self.words.values);
        words.flat_map(|(index, &word)| bits_of(word).map(move |bit| index * u64::BITS + bit))
    }

    /// The slots below `end` that are not in the set.
    pub(crate) fn others(&self, end: usize) -> impl Iterator<Item = u32> {
        (0..end.div_ceil(Self::WORD))
            .flat_map(|index| {
                bits_of(!self.word(index)).map(move |bit| index as u32 * u64::BITS + bit)
            })
            .take_while(move |&slot| (slot as usize) < end)
    }
}

/// The positions of the ones, lowest first.
#[inline]
pub(crate) fn bits_of(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZero::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(bit)
    })
}
