//! The `decay` key, which reads the same in every kind of file.

use super::node::Node;
use crate::Decay;
use crate::error::{Result, UNIT};
use crate::vocabulary::unknown;

/// The keys that each give the decay of everything.
pub(crate) const GENERAL_DECAY_KEYS: [&str; 3] = ["all", "half_life", "linear"];

impl Node {
    /// Reads `0.8` (the share kept each second), `{ half_life = 3 }`, `{ linear = 0.1 }`, or a table
    /// of these for `all` and for single parts, such as emotions. Returns the decay of everything.
    ///
    /// `set_part` is false for a key that is no part; `parts` are offered in its place.
    pub(crate) fn decays(
        &self,
        parts: &[&str],
        set_part: &mut dyn FnMut(&str, Decay) -> bool,
    ) -> Result<Option<Decay>> {
        if !self.is_table() {
            return Ok(Some(Decay::Exponential(self.number(UNIT)?)));
        }
        let mut general = None;
        for entry in self.entries()? {
            let key = entry.key();
            let decay = match key {
                "half_life" => Decay::HalfLife(entry.number(0.0..=1e12)?),
                "linear" => Decay::Linear(entry.number(0.0..=1e12)?),
                "all" => entry.decay()?,
                _ => {
                    // The key is judged first: a misspelt `half_life` has no share for a value.
                    let decay = entry.decay();
                    if !set_part(key, decay.clone().unwrap_or_default()) {
                        let known = parts.iter().copied().chain(GENERAL_DECAY_KEYS);
                        return entry.blame(Err(unknown("key", key, known)));
                    }
                    decay?;
                    continue;
                }
            };
            if general.replace(entry.blame(decay.checked())?).is_some() {
                return Err(self.is_not("given only one of `all`, `half_life` and `linear`"));
            }
        }
        Ok(general)
    }

    /// The decay of something that has no parts.
    #[inline(never)]
    pub(crate) fn decay(&self) -> Result<Decay> {
        self.decays(&[], &mut |_, _| false)?
            .ok_or_else(|| self.is_not("a number, { half_life = SECONDS } or { linear = AMOUNT }"))
    }
}
