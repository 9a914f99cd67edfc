//! `thymos scene`: plays a script with a cast or a knowledge file, and tells who felt what and why.

mod account;
mod cast;
mod fields;
mod knowledge;
mod script;
mod why;

use std::io::Write;
use std::path::Path;

use thymos_core::limits::MAX_FILE_BYTES;

use crate::arguments::SceneArguments;
use crate::failure::Failure;
use crate::text::{self, InvalidBytes, MEBIBYTE};
use account::Account;
use cast::CastStage;
use fields::{Fault, Name};
use knowledge::KnowledgeStage;
use script::{Script, Step};

/// The output is held back until the whole script has played.
const MAX_OUTPUT_BYTES: u64 = 256 * MEBIBYTE;

/// A world that a script can play in.
trait Stage {
    /// `line` is the step's, for a fault that belongs to no one name.
    fn play(&mut self, step: &Step, line: u32, account: &mut Account) -> Result<(), Fault>;
    /// Saves the world, and loads it under an edited file.
    fn reload(&mut self, text: &str, account: &mut Account) -> thymos_core::Result<()>;
}

pub fn run(arguments: &SceneArguments, out: &mut impl Write) -> Result<(), Failure> {
    let path = &arguments.script;
    let folder = path.parent().unwrap_or(Path::new(""));
    let read = |path: &Path| text::read(path, MAX_FILE_BYTES as u64);
    let beside = |name: &str| read(&folder.join(name));
    let told = play(&text::file_name(path), read(path)?, beside, arguments.json)?;
    Ok(out.write_all(told.as_bytes())?)
}

/// Returns the account, or the JSON lines. `open` reads a file that the script names.
pub fn play(
    file: &str,
    bytes: Vec<u8>,
    open: impl Fn(&str) -> Result<Vec<u8>, Failure>,
    is_json: bool,
) -> Result<String, Failure> {
    let placed = |fault: Fault| Failure::at_line(file, fault.line, fault.cause);
    let script = Script::parse(file, &text::decode(file, bytes, InvalidBytes::Refuse)?)?;
    let text_of = |name: &Name| {
        let text =
            open(&name.text).and_then(|it| text::decode(&name.text, it, InvalidBytes::Refuse));
        text.map_err(|failure| placed(name.fault(failure)))
    };
    let refused = |name: &Name, error| placed(name.fault(format!("{}: {error}", name.text)));

    let mut stage = stage(&text_of(&script.cast)?).map_err(|error| refused(&script.cast, error))?;
    let mut account = Account::new(is_json);
    for (line, step) in &script.steps {
        account.begin(step);
        if let Step::Reload(name) = step {
            let reloaded = stage.reload(&text_of(name)?, &mut account);
            reloaded.map_err(|error| refused(name, error))?;
        }
        stage.play(step, *line, &mut account).map_err(placed)?;
        account.end();
        if account.text.len() as u64 > MAX_OUTPUT_BYTES {
            let cause = format!(
                "the output is over the limit of {} MiB",
                MAX_OUTPUT_BYTES / MEBIBYTE
            );
            return Err(Failure::at_line(file, *line, cause));
        }
    }
    Ok(account.text)
}

/// A knowledge file is told from a cast by the keys that only it has.
fn stage(text: &str) -> thymos_core::Result<Box<dyn Stage>> {
    thymos_core::check_toml(text)?;
    let keys = ["facts", "events", "compounds", "table"];
    let is_knowledge = toml_edit::Document::parse(text)
        .is_ok_and(|file| keys.iter().any(|key| file.contains_key(key)));
    Ok(if is_knowledge {
        Box::new(KnowledgeStage::new(text)?)
    } else {
        Box::new(CastStage::new(text)?)
    })
}
