//! The second emotion model: Plutchik's eight emotions, chosen by Lazarus's appraisal of what a
//! character knows. It follows the architecture of Smith and Carette, "Design Foundations for
//! Emotional Game Characters" (2019). That paper gives no formulas; these are Thymos's own.
//!
//! ```
//! use thymos_core::plutchik::PlutchikWorld;
//!
//! let mut world = PlutchikWorld::new(
//!     r#"
//!     facts.wolf-near = { threat = true }
//!     events.howl.facts = { wolf-near = true }
//!     characters.shepherd.goals.stay-safe = { priority = 1, requires = { wolf-near = -1 } }
//!     "#,
//! )?;
//! let shepherd = world.find_character("shepherd")?;
//! world.raise(world.find_event("howl")?, None)?;
//!
//! let feeling = world.dominant_emotion(shepherd)?;
//! assert_eq!(feeling.map(|it| it.name()), Some("terror"));
//! # Ok::<(), thymos_core::Error>(())
//! ```

mod appraiser;
mod compound;
mod dimensions;
mod emotion;
mod file;
mod knowledge;
mod record;
mod table;
mod world;

pub use dimensions::Dimensions;
pub use emotion::{Feeling, Level, Primary};
pub use record::{CharacterAppraisal, Reason, ReasonKind, Stage};
pub use world::PlutchikWorld;

use crate::decay::FAINTEST;
use crate::id::id_type;

id_type!(
    /// Someone in a [`PlutchikWorld`] who can feel.
    CharacterId, 32, "character"
);
id_type!(
    /// The knowledge and temperament that characters are created from.
    CharacterTypeId, 33, "character type"
);
id_type!(
    /// Something that may be true of the game's world or of someone in it.
    FactId, 34, "fact"
);
id_type!(
    /// A goal of the knowledge file. Characters whose goals share a name share the id.
    CharacterGoalId, 35, "goal"
);
id_type!(
    /// A change of facts, defined once to be raised many times.
    EventId, 36, "event"
);
id_type!(
    /// An emotion mixed from primaries.
    CompoundId, 37, "compound"
);

/// Makes a number too small to matter 0, so that no result depends on a denormal.
fn significant(value: f32) -> f32 {
    if value.abs() < FAINTEST { 0.0 } else { value }
}
