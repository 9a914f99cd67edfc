//! The live link: a match log for the studio to follow, and a profile file that it saves.

mod match_log;
mod watcher;

pub use self::{match_log::*, watcher::*};
