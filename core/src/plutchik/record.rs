//! What the last event did to each character, and why. It is a record, not state.

use std::ops::Range;

use super::{CharacterId, Dimensions, Feeling};
use crate::error::Result;
use crate::storage::make_room;
use crate::vocabulary::named_enum;

named_enum! {
    /// How far an event got in a character's mind.
    #[non_exhaustive]
    pub enum Stage as "stage" {
        /// The character was not alert enough, and learned nothing.
        Unnoticed = 0, "unnoticed";
        /// The character learned of it, but no goal gained or lost on balance.
        Irrelevant = 1, "irrelevant";
        /// Both appraisals ran, or the `everyday` table found it surprising all the same.
        Appraised = 2, "appraised";
    }
}

/// One character's judgement of the last event.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CharacterAppraisal {
    /// Who judged it.
    pub who: CharacterId,
    /// Where the judgement ended. Before [`Stage::Appraised`], the dimensions are 0.
    pub stage: Stage,
    /// The highest priority among the goals that it moved; 1 when the game gave the dimensions.
    pub relevance: f32,
    /// The dimensions, after the character's modifiers.
    pub dimensions: Dimensions,
    /// Who is blamed or credited. It may be the character itself.
    pub accountable: Option<CharacterId>,
    /// What was added to the character's emotions.
    pub feeling: Option<Feeling>,
    pub(super) reasons: Range<usize>,
}

impl CharacterAppraisal {
    pub(super) fn new(who: CharacterId, stage: Stage) -> Self {
        Self {
            who,
            stage,
            relevance: 0.0,
            dimensions: Dimensions::default(),
            accountable: None,
            feeling: None,
            reasons: 0..0,
        }
    }
}

named_enum! {
    /// What a [`Reason`] names, and what its amount means.
    #[non_exhaustive]
    pub enum ReasonKind as "reason" {
        /// A fact that was learned, with the change in belief.
        Fact = 0, "fact";
        /// A goal that moved, with its part of the desirability.
        Goal = 1, "goal";
        /// The action that the character would take first, with its chance.
        Action = 2, "action";
        /// Someone else who could change what is most at stake, with the regard for them.
        Influence = 3, "influence";
        /// A modifier that applied, with its factor on the intensity.
        Modifier = 4, "modifier";
    }
}

/// A piece of knowledge that shaped an appraisal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reason<'a> {
    /// What is named.
    pub kind: ReasonKind,
    /// Its name in the knowledge file.
    pub name: &'a str,
    /// See [`ReasonKind`].
    pub amount: f32,
}

/// A [`Reason`] before its name is looked up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) kind: ReasonKind,
    /// An index into the character's mind; for an influence, the slot of a type.
    pub(super) subject: u32,
    pub(super) amount: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    /// In id order.
    pub(super) appraisals: Vec<CharacterAppraisal>,
    pub(super) notes: Vec<Note>,
}

impl Record {
    /// Makes room for a record of this size, leaving the present one as it is.
    pub(super) fn reserve(&mut self, appraisals: usize, notes: usize) -> Result<()> {
        let more_appraisals = appraisals.saturating_sub(self.appraisals.len());
        let more_notes = notes.saturating_sub(self.notes.len());
        make_room(&mut self.appraisals, more_appraisals)?;
        make_room(&mut self.notes, more_notes)
    }

    pub(super) fn clear(&mut self) {
        self.appraisals.clear();
        self.notes.clear();
    }
}
