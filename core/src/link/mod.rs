//! The game's side of the live link to the studio: a match log goes out, and a saved profile comes
//! back. The host moves the bytes to and from the two files.

mod match_log;
mod row;
mod watcher;

pub use match_log::MatchLogWriter;
pub use row::LogColumns;
pub use watcher::ProfileWatcher;
