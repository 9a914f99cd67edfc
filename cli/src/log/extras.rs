//! Reads what a row holds besides its observation: baselines and events.

use std::collections::HashMap;

use thymos_core::AiOption;

use super::cells::Cells;
use super::columns::Column;
use super::{Event, Extra, MatchLog};

/// Far more than a profile can define; stops a column of free text from filling memory.
const MAX_EVENT_NAMES: usize = 10_000;

#[derive(Default)]
pub(super) struct Extras {
    baseline: [Option<f32>; AiOption::ALL.len()],
    event_indices: HashMap<String, u32>,
}

impl Extras {
    pub(super) fn add_baselines(
        &mut self,
        log: &mut MatchLog,
        cells: &mut Cells,
    ) -> Result<(), String> {
        for (&option, above) in AiOption::ALL.iter().zip(&mut self.baseline) {
            if let Some(value) = cells.baseline(option)?
                && above.replace(value) != Some(value)
            {
                log.extras.push(Extra::Baseline(option, value));
            }
        }
        Ok(())
    }

    pub(super) fn add_events(&mut self, log: &mut MatchLog, cells: &Cells) -> Result<(), String> {
        let Some(names) = cells.text(Column::Event) else {
            return Ok(());
        };
        for name in names.split('|').map(str::trim) {
            if name.is_empty() {
                continue;
            }
            let index = match self.event_indices.get(name) {
                Some(&index) => index,
                None => self.add_event_name(log, name, cells.line)?,
            };
            log.extras.push(Extra::Event(index));
        }
        Ok(())
    }

    fn add_event_name(
        &mut self,
        log: &mut MatchLog,
        name: &str,
        first_line: u32,
    ) -> Result<u32, String> {
        if log.events.len() == MAX_EVENT_NAMES {
            return Err(format!(
                "the log is over the limit of {MAX_EVENT_NAMES} different events"
            ));
        }
        let (index, name) = (log.events.len() as u32, name.to_owned());
        self.event_indices.insert(name.clone(), index);
        log.events.push(Event { name, first_line });
        Ok(index)
    }
}
