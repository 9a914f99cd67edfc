//! The pipeline: an event reaches those who know its facts, passes their attention, and is
//! appraised.

use super::PlutchikWorld;
use crate::error::{Result, error};
use crate::id::Id;
use crate::plutchik::appraiser::{Appraiser, Culpability, regulate};
use crate::plutchik::record::Note;
use crate::plutchik::table::{Harm, Table};
use crate::plutchik::{
    CharacterAppraisal, CharacterId, Dimensions, EventId, Reason, ReasonKind, Stage,
};
use crate::storage::make_room;

impl PlutchikWorld {
    /// Tells an event to everyone whose knowledge mentions one of its facts; it costs the others
    /// nothing. Without a `cause`, each suspects whoever could and would have done it.
    pub fn raise(&mut self, event: EventId, cause: Option<CharacterId>) -> Result<()> {
        let event = self.find_reached_types(event, cause)?;
        for &type_slot in &self.reached_types {
            let members = &self.state.members[self.state.members_of(type_slot)];
            make_room(&mut self.audience, members.len())?;
            self.audience.extend(members.iter().map(|member| member[1]));
        }
        self.tell_audience(event, cause)
    }

    /// As [`raise`](Self::raise), for these witnesses only. The others keep their old beliefs.
    pub fn raise_for(
        &mut self,
        event: EventId,
        cause: Option<CharacterId>,
        witnesses: &[CharacterId],
    ) -> Result<()> {
        let event = self.find_reached_types(event, cause)?;
        make_room(&mut self.audience, witnesses.len())?;
        for &witness in witnesses {
            let type_slot = self.character(witness)?.type_slot;
            if self.reached_types.binary_search(&type_slot).is_ok() {
                self.audience.push(witness.slot());
            }
        }
        self.tell_audience(event, cause)
    }

    /// Has a character feel about dimensions that the game worked out. Its modifiers still apply.
    ///
    /// # Errors
    /// A dimension outside its range is refused.
    pub fn appraise(&mut self, who: CharacterId, dimensions: &Dimensions) -> Result<()> {
        let notes = self.mind(self.character(who)?).modifiers.len();
        let dimensions = dimensions.checked()?;
        self.record.reserve(1, notes)?;
        self.record.clear();
        let mut appraisal = CharacterAppraisal::new(who, Stage::Irrelevant);
        if (self.knowledge.table.feeling(dimensions, Harm::Plain)).is_some() {
            appraisal.relevance = 1.0;
            let beliefs = &self.state.values[self.state.characters[who.slot()].values];
            self.scratch.after[..beliefs.len()].copy_from_slice(beliefs);
            self.conclude(&mut appraisal, dimensions, Harm::Plain);
        }
        appraisal.reasons = 0..self.record.notes.len();
        self.record.appraisals.push(appraisal);
        Ok(())
    }

    /// What the last [`raise`](Self::raise), [`raise_for`](Self::raise_for) or
    /// [`appraise`](Self::appraise) did to each character it reached, in id order.
    /// Restoring or loading empties it.
    pub fn appraisals(&self) -> &[CharacterAppraisal] {
        &self.record.appraisals
    }

    /// The knowledge behind a character's entry in [`appraisals`](Self::appraisals).
    ///
    /// # Errors
    /// A character that has no entry there is not found.
    pub fn reasons(&self, who: CharacterId) -> Result<impl ExactSizeIterator<Item = Reason<'_>>> {
        let (mind, knowledge) = (self.mind(self.character(who)?), &self.knowledge);
        let found = self.appraisals().binary_search_by_key(&who, |it| it.who);
        let index = found.map_err(|_| {
            let who = self.state.characters.describe(&self.names, who.slot());
            error!(NotFound, "the last event did not reach {who}")
        })?;
        let reason = |note: &Note| {
            let subject = note.subject as usize;
            Reason {
                kind: note.kind,
                name: match note.kind {
                    ReasonKind::Fact => knowledge.fact_name(&mind.facts[subject]),
                    ReasonKind::Goal => knowledge.goal_name(&mind.goals[subject]),
                    ReasonKind::Action => &mind.actions[subject].name,
                    ReasonKind::Influence => knowledge.type_name(note.subject),
                    ReasonKind::Modifier => &mind.modifiers[subject].name,
                },
                amount: note.amount,
            }
        };
        let notes = self.appraisals()[index].reasons.clone();
        Ok(self.record.notes[notes].iter().map(reason))
    }

    /// Checks the ids, empties the audience and returns the event's index.
    fn find_reached_types(&mut self, event: EventId, cause: Option<CharacterId>) -> Result<usize> {
        let event = self.knowledge.event_ids.slot(event)? as usize;
        cause.map(|cause| self.character(cause)).transpose()?;
        self.audience.clear();
        self.reached_types.clear();
        for &(fact, _) in &self.knowledge.events[event].claims {
            let knowers = &self.knowledge.knowers[fact as usize];
            make_room(&mut self.reached_types, knowers.len())?;
            self.reached_types.extend(knowers);
        }
        self.reached_types.sort_unstable();
        self.reached_types.dedup();
        Ok(event)
    }

    fn tell_audience(&mut self, event: usize, cause: Option<CharacterId>) -> Result<()> {
        self.audience.sort_unstable();
        self.audience.dedup();
        let claims = self.knowledge.events[event].claims.len();
        let most_notes = |&slot: &u32| self.mind(&self.state.characters[slot]).most_notes(claims);
        let notes = (self.audience.iter().map(most_notes)).fold(0, usize::saturating_add);
        self.record.reserve(self.audience.len(), notes)?;
        self.record.clear();
        for index in 0..self.audience.len() {
            let first_note = self.record.notes.len();
            let mut appraisal = self.tell(self.audience[index], event, cause);
            appraisal.reasons = first_note..self.record.notes.len();
            self.record.appraisals.push(appraisal);
        }
        Ok(())
    }

    fn tell(&mut self, slot: u32, event: usize, cause: Option<CharacterId>) -> CharacterAppraisal {
        let (state, event) = (&mut self.state, &self.knowledge.events[event]);
        let (who, character) = (state.characters.id_at(slot), state.characters[slot]);
        if event.salience + character.alertness <= 1.0 {
            return CharacterAppraisal::new(who, Stage::Unnoticed);
        }

        let mind = &self.knowledge.minds[character.type_slot as usize];
        let facts = mind.facts.len();
        let beliefs = &mut state.values[character.values][..facts];
        self.scratch.before[..facts].copy_from_slice(beliefs);
        self.scratch.after[..facts].copy_from_slice(beliefs);
        for &(fact, likelihood) in &event.claims {
            if let Some(index) = mind.index_of_fact(fact) {
                self.scratch.after[index] = likelihood;
            }
        }
        if !event.fleeting {
            beliefs.copy_from_slice(&self.scratch.after[..facts]);
        }

        let mut appraisal = CharacterAppraisal::new(who, Stage::Irrelevant);
        let mut appraiser = Appraiser {
            own_type: character.type_slot,
            mind,
            priorities: &state.values[character.values][facts..],
            scratch: &mut self.scratch,
            notes: &mut self.record.notes,
        };
        let table = self.knowledge.table;
        let Some(concern) = appraiser.primary() else {
            if table == Table::Everyday
                && let Some(dimensions) = appraiser.mere_surprise()
            {
                self.conclude(&mut appraisal, dimensions, Harm::Plain);
            }
            return appraisal;
        };
        appraiser.weigh(table);
        let suspect = cause.map_or_else(|| appraiser.suspect(concern), |_| None);
        let other = match cause {
            Some(cause) => (cause != who).then(|| state.characters[cause.slot()].type_slot),
            None => suspect,
        };
        let culpability = Culpability {
            other,
            is_own: cause == Some(who),
            is_accident: event.accidental,
        };
        let mut dimensions = appraiser.secondary(concern, culpability);
        let harm = match table {
            Table::Paper => Harm::Plain,
            Table::Everyday => {
                appraiser.in_everyday_terms(concern, culpability, event.fleeting, &mut dimensions)
            }
        };
        appraisal.relevance = concern.relevance;
        appraisal.accountable = cause.or_else(|| match state.members[state.members_of(suspect?)] {
            [[_, only]] => Some(state.characters.id_at(only)),
            _ => None,
        });
        self.conclude(&mut appraisal, dimensions, harm);
        appraisal
    }

    /// Regulates the appraisal by the beliefs in the scratch, and has it felt.
    fn conclude(&mut self, appraisal: &mut CharacterAppraisal, dimensions: Dimensions, harm: Harm) {
        let character = &mut self.state.characters[appraisal.who.slot()];
        let mind = &self.knowledge.minds[character.type_slot as usize];
        let notes = &mut self.record.notes;
        let feeling_of = |it| self.knowledge.table.feeling(it, harm);
        appraisal.stage = Stage::Appraised;
        (appraisal.dimensions, appraisal.feeling) =
            regulate(mind, &self.scratch.after, dimensions, feeling_of, notes);
        if let Some(feeling) = appraisal.feeling {
            character.feel(mind, feeling);
        }
    }
}
