//! Holds the API to what was released: anything may be added, and nothing changed or removed.

pub(crate) mod abi;
mod baseline;
