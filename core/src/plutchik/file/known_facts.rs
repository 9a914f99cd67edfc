//! The facts that one mind mentions, in that order.

use std::collections::BTreeMap;

use super::shared::File;
use super::values::each;
use crate::document::Node;
use crate::error::Result;
use crate::limits::MAX_KNOWLEDGE_ENTRIES;
use crate::plutchik::knowledge::Fact;

#[derive(Default)]
pub(super) struct KnownFacts {
    pub(super) facts: Vec<Fact>,
    pub(super) indexes: BTreeMap<u32, u32>,
}

impl KnownFacts {
    /// The index of the fact with this name, which `node` mentions.
    pub(super) fn learn(&mut self, file: &File, node: &Node, name: &str) -> Result<u32> {
        let slot = file.fact_slot(node, name)?;
        let index = self.indexes.entry(slot).or_insert_with(|| {
            self.facts.push(file.facts[slot as usize].clone());
            self.facts.len() as u32 - 1
        });
        if self.facts.len() > MAX_KNOWLEDGE_ENTRIES {
            return Err(node.refuse(format_args!(
                "the facts that one character knows are beyond the limit of {MAX_KNOWLEDGE_ENTRIES}"
            )));
        }
        Ok(*index)
    }

    pub(super) fn conditions(
        &mut self,
        file: &File,
        node: &Node,
        key: &str,
    ) -> Result<Vec<(u32, bool)>> {
        each(node, key, |it| {
            Ok((self.learn(file, it, it.key())?, it.flag()?))
        })
    }
}
