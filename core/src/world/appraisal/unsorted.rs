//! Going through a list of agents in id order, for a reader that has nowhere to sort it.

use crate::AgentId;
use crate::id::Id;
use crate::storage::bits_of;

/// 8 KB of stack, so that a million slots take 16 passes over the list.
const WORDS: usize = 1024;
const SLOTS: u32 = WORDS as u32 * u64::BITS;
/// A list this short is searched whole for each agent, which is quicker than filling the window.
const SHORT: usize = 16;

/// The agents, and a bit for each of them in one window of slots.
pub(crate) struct UnsortedAgents<'a> {
    agents: &'a [AgentId],
    window: std::cell::RefCell<Option<(u32, [u64; WORDS])>>,
}

impl<'a> UnsortedAgents<'a> {
    pub(crate) fn new(agents: &'a [AgentId]) -> Self {
        Self {
            agents,
            window: None.into(),
        }
    }

    /// The lowest slot from `from` on.
    pub(crate) fn first_from(&self, mut from: u32) -> Option<u32> {
        let slots = self.agents.iter().map(|id| id.slot());
        let mut window = self.window.borrow_mut();
        if let Some((start, words)) = window.as_ref().filter(|it| from.wrapping_sub(it.0) < SLOTS) {
            let (first_word, first_bit) = ((from - start) / u64::BITS, (from - start) % u64::BITS);
            for index in first_word..WORDS as u32 {
                let passed = if index == first_word { first_bit } else { 0 };
                if let Some(bit) = bits_of(words[index as usize] >> passed << passed).next() {
                    return Some(start + index * u64::BITS + bit);
                }
            }
            from = start + SLOTS;
        }
        let start = slots.clone().filter(|&slot| slot >= from).min()?;
        if self.agents.len() > SHORT {
            let (_, words) = window.insert((start, [0; WORDS]));
            for bit in slots
                .map(|slot| slot.wrapping_sub(start))
                .filter(|&bit| bit < SLOTS)
            {
                words[(bit / u64::BITS) as usize] |= 1 << (bit % u64::BITS);
            }
        }
        Some(start)
    }
}
