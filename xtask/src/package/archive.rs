//! Zip files and gzipped tarballs, told apart by their names. The same files give the same bytes.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;

use crate::files;

/// 2000-01-01. Some tools take a time of 0 for a missing file.
const MODIFIED: u64 = 946_684_800;

/// Stores the files of `folder` under the name `top`.
pub(crate) fn write(folder: &Path, top: &str, archive: &Path) -> Result<()> {
    let mut entries = Vec::new();
    for file in files::all(folder)? {
        let name = format!("{top}/{}", files::relative(&file, folder));
        let mode = if name.ends_with("/thymos") {
            0o755
        } else {
            0o644
        };
        entries.push((name, mode, files::read_bytes(&file)?));
    }
    let output =
        File::create(archive).with_context(|| format!("cannot write {}", archive.display()))?;
    if is_zip(archive) {
        let mut zip = zip::ZipWriter::new(output);
        for (name, mode, bytes) in entries {
            zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
            zip.write_all(&bytes)?;
        }
        zip.finish()?;
    } else {
        let mut tar = tar::Builder::new(GzEncoder::new(output, flate2::Compression::default()));
        for (name, mode, bytes) in entries {
            let mut header = tar::Header::new_ustar();
            header.set_entry_type(tar::EntryType::Regular);
            header.set_size(bytes.len() as u64);
            header.set_mode(mode);
            header.set_uid(0);
            header.set_gid(0);
            header.set_mtime(MODIFIED);
            tar.append_data(&mut header, name, bytes.as_slice())?;
        }
        tar.into_inner()?.finish()?;
    }
    Ok(())
}

pub(crate) fn unpack(archive: &Path, folder: &Path) -> Result<()> {
    let input = File::open(archive).with_context(|| {
        format!(
            "cannot read {}: run `cargo xtask package`",
            archive.display()
        )
    })?;
    if is_zip(archive) {
        zip::ZipArchive::new(input)?.extract(folder)?;
    } else {
        tar::Archive::new(GzDecoder::new(input)).unpack(folder)?;
    }
    Ok(())
}

fn is_zip(archive: &Path) -> bool {
    archive
        .extension()
        .is_some_and(|extension| extension == "zip")
}
