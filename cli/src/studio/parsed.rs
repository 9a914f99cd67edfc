//! The profiles of the latest texts. One change sends the same few texts in several calls.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use thymos_core::{Profile, Result};

/// The saved text, and the draft before and after a change.
const MOST_KEPT: usize = 3;

/// The one used last comes first.
#[derive(Default)]
pub(super) struct ParsedProfiles(Mutex<VecDeque<Profile>>);

impl ParsedProfiles {
    pub(super) fn of(&self, text: &str) -> Result<Profile> {
        let known = self.profiles().iter().find(|it| it.text() == text).cloned();
        let profile = known.map_or_else(|| Profile::parse(text), Ok)?;
        self.keep(&profile);
        Ok(profile)
    }

    pub(super) fn keep(&self, profile: &Profile) {
        let mut profiles = self.profiles();
        profiles.retain(|it| it.text() != profile.text());
        profiles.push_front(profile.clone());
        profiles.truncate(MOST_KEPT);
    }

    fn profiles(&self) -> MutexGuard<'_, VecDeque<Profile>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
