//! A folder that is filled out of sight, so that a command which fails half way leaves nothing behind.

use crate::files;
use crate::locale::tr;
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// The future contents of a folder. Dropping it unfinished removes them.
pub struct Draft {
    /// It lies on the target's disk, so that finishing only renames.
    folder: TempDir,
    target: PathBuf,
}

impl Draft {
    pub fn of(target: &Path) -> anyhow::Result<Self> {
        let resolved = files::resolve(target);
        let nearest = resolved.ancestors().find(|folder| folder.exists());
        let folder = TempDir::with_prefix_in(".grader-draft-", nearest.unwrap_or(&resolved))
            .with_context(|| {
                tr!(
                    "cannot write to `{}`",
                    "не удалось записать в `{}`",
                    target.display()
                )
            })?;
        Ok(Self {
            folder,
            target: target.into(),
        })
    }

    /// Absolute, and without links.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> anyhow::Result<()> {
        files::write(&self.path().join(name), text)
    }

    /// Copies a file with its permissions.
    pub fn copy(&self, original: &Path, name: impl AsRef<Path>) -> anyhow::Result<()> {
        files::copy(original, &self.path().join(name))
    }

    /// Moves everything to the target, unless that would replace anything.
    pub fn finish(self) -> anyhow::Result<()> {
        let mut names = Vec::new();
        for entry in self.path().read_dir()? {
            names.push(entry?.file_name());
        }
        names.sort();
        for path in names.iter().map(|name| self.target.join(name)) {
            ensure!(
                path.symlink_metadata().is_err(),
                tr!(
                    "`{}` exists already, and nothing was written; move it away or name another folder",
                    "`{}` уже существует, поэтому ничего не записано; уберите его или укажите другую папку",
                    path.display()
                )
            );
        }
        let cannot_write = || {
            tr!(
                "cannot write to `{}`",
                "не удалось записать в `{}`",
                self.target.display()
            )
        };
        std::fs::create_dir_all(&self.target).with_context(cannot_write)?;
        for name in &names {
            std::fs::rename(self.path().join(name), self.target.join(name))
                .with_context(cannot_write)?;
        }
        Ok(())
    }
}
