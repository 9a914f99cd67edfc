//! The Plutchik model, through its public API.

mod allocation;
mod bad_files;
mod described_scenarios;
mod detailed_scenarios;
mod emotions;
mod everyday;
mod manual;
mod one_fact;
mod pipeline;
mod properties;
mod saves;
mod soak;
mod support;
