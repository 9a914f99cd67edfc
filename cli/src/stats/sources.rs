//! The logs that a command line names, one by one or by their folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::failure::Failure;
use crate::text;

const LOG_EXTENSIONS: [&str; 2] = ["csv", "tsv"];

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    /// A folder may hold other tables, so one of its files that is no log is only left out.
    pub(crate) is_from_folder: bool,
}

/// The logs of one argument, in the order of their names.
fn of(argument: &Path) -> Result<Vec<Source>, Failure> {
    let is_from_folder = argument.is_dir();
    let paths = match is_from_folder {
        true => logs_in(argument).map_err(|error| {
            Failure::in_file(
                &text::file_name(argument),
                format!("cannot be read: {error}"),
            )
        })?,
        false => vec![argument.to_owned()],
    };
    let sources = paths.into_iter().map(|path| Source {
        path,
        is_from_folder,
    });
    Ok(sources.collect())
}

/// Those of every argument. A log that is named twice counts once.
pub(crate) fn of_all(arguments: &[PathBuf]) -> Result<Vec<Source>, Failure> {
    let mut seen = HashSet::new();
    let mut sources = Vec::new();
    for argument in arguments {
        sources.extend(of(argument)?);
    }
    // Of two copies the named one stays, so that its faults are errors.
    sources.sort_by_key(|it| it.is_from_folder);
    sources.retain(|it| seen.insert(std::path::absolute(&it.path).unwrap_or(it.path.clone())));
    Ok(sources)
}

/// Subfolders and symbolic links lead outside what was named, so they are passed over.
fn logs_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut logs = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        let extension = path.extension().unwrap_or_default();
        if LOG_EXTENSIONS
            .iter()
            .any(|it| extension.eq_ignore_ascii_case(it))
            && !entry.file_name().as_encoded_bytes().starts_with(b".")
            && entry.file_type().is_ok_and(|it| it.is_file())
        {
            logs.push(path);
        }
    }
    logs.sort();
    Ok(logs)
}
