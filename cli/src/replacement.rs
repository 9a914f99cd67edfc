//! Puts a file in place whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file's new content, on disk beside it. Dropping this leaves the file as it was.
pub(crate) struct Replacement {
    draft: NamedTempFile,
    target: PathBuf,
}

impl Replacement {
    /// A symbolic link stays one, and the file keeps its permissions.
    pub(crate) fn prepare(path: &Path, content: &[u8]) -> io::Result<Self> {
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        if !folder.is_dir() {
            return Err(io::Error::other("its folder does not exist"));
        }
        // Created as any new file is, where a plain temporary file is private to its owner.
        let mut draft =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        draft.write_all(content)?;
        if let Ok(existing) = fs::metadata(&target) {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.as_file().sync_all()?;
        Ok(Self { draft, target })
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        self.draft.persist(&self.target)?;
        Ok(())
    }
}
