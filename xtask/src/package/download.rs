//! The files of `dist/`, and their names.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::archive;
use crate::files::repo;
use crate::platform::{Platform, System};

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A file of `dist/`.
#[derive(Clone, Copy)]
pub(crate) enum Download {
    UnityTarball,
    UnityAssets,
    Nuget,
    Sdk(Platform),
    Command(Platform),
}

impl Download {
    pub(crate) fn path(self) -> PathBuf {
        let extension = match self {
            Self::UnityTarball => "tgz",
            Self::Nuget => "nupkg",
            Self::UnityAssets => "zip",
            Self::Sdk(it) | Self::Command(it) if it.system() == System::Windows => "zip",
            Self::Sdk(_) | Self::Command(_) => "tar.gz",
        };
        repo("dist").join(format!("{}.{extension}", self.stem()))
    }

    /// The one folder at the top of the archive.
    pub(crate) fn top_folder(self) -> String {
        match self {
            Self::UnityTarball => "package".to_owned(),
            Self::UnityAssets => "Thymos".to_owned(),
            _ => self.stem(),
        }
    }

    fn stem(self) -> String {
        match self {
            Self::UnityTarball => format!("com.thymos.emotion-{VERSION}"),
            Self::UnityAssets => format!("thymos-unity-assets-{VERSION}"),
            Self::Nuget => format!("Thymos.{VERSION}"),
            Self::Sdk(platform) => format!("thymos-sdk-{VERSION}-{}", platform.name()),
            Self::Command(platform) => format!("thymos-{VERSION}-{}", platform.name()),
        }
    }

    pub(super) fn write(self, folder: &Path) -> Result<()> {
        archive::write(folder, &self.top_folder(), &self.path())
    }
}
