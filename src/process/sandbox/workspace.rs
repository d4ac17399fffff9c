//! The folders in which one sandboxed process at a time may write.

use super::Sandbox;
use crate::locale::phrase;
use crate::process::Scratch;
use crate::process::files::{self, Stamp};
use crate::process::platform::Permit;
use anyhow::Context;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// What any file or folder counts as, so that empty ones are not free.
pub const LEAST_FILE_SIZE: u64 = 4 << 10;
/// A change must show in a file's time, however coarse the file system's clock is.
const BACKDATED_BY: Duration = Duration::from_secs(60);

pub struct Workspace {
    _scratch: Scratch,
    /// The real path of the scratch folder, and for a build that of its own.
    pub writable: Vec<PathBuf>,
    pub permit: Permit,
    /// In bytes: what lay in `writable` at the start.
    pub size_at_the_start: u64,
    /// Every entry as it was made. Nothing for a workspace that is used only once.
    stamps: Option<Vec<(PathBuf, Stamp)>>,
}

impl Workspace {
    /// One with a mirror of the solution's folders.
    pub fn with_mirror(sandbox: &Sandbox) -> anyhow::Result<Self> {
        let mut workspace = Self::new(sandbox, None)?;
        sandbox
            .mirror
            .create(&workspace.mirror_root())
            .context(phrase(
                "cannot copy the solution's folder",
                "не удалось скопировать папку решения",
            ))?;
        workspace.size_at_the_start = workspace.size(u64::MAX)?;
        workspace.stamps = backdate_and_stamp(workspace.folder()).ok();
        Ok(workspace)
    }

    /// One for a build, which writes in `folder` itself.
    pub fn for_a_build(sandbox: &Sandbox, folder: &Path) -> anyhow::Result<Self> {
        let mut workspace = Self::new(sandbox, Some(folder.canonicalize()?))?;
        workspace.size_at_the_start = workspace.size(u64::MAX)?;
        Ok(workspace)
    }

    fn new(sandbox: &Sandbox, build_folder: Option<PathBuf>) -> anyhow::Result<Self> {
        let scratch = Scratch::new()?;
        let is_build = build_folder.is_some();
        let mut writable = vec![scratch.path().to_path_buf()];
        writable.extend(build_folder);
        let permit = Permit::new(sandbox.access.clone(), &writable, is_build)?;
        let workspace = Self {
            _scratch: scratch,
            writable,
            permit,
            size_at_the_start: 0,
            stamps: None,
        };
        std::fs::create_dir(workspace.home())?;
        std::fs::create_dir(workspace.fresh_folder())?;
        Ok(workspace)
    }

    pub fn folder(&self) -> &Path {
        &self.writable[0]
    }

    pub fn home(&self) -> PathBuf {
        self.folder().join("home")
    }

    /// Where a launch works that asks for a fresh folder. For any other it stays empty.
    pub fn fresh_folder(&self) -> PathBuf {
        self.folder().join("work")
    }

    /// Makes the fresh folder count as untouched again. Nobody may be running in the workspace.
    pub fn empty_the_fresh_folder(&mut self) -> io::Result<()> {
        let folder = self.fresh_folder();
        let mut stamps = self.stamps.iter_mut().flatten();
        let (_, stamp) = stamps
            .find(|(path, _)| *path == folder)
            .ok_or(io::ErrorKind::NotFound)?;
        // What has taken its place may lead anywhere.
        if !stamp.is_of_the_same_file(&files::stamp(&folder.symlink_metadata()?)) {
            return Err(io::ErrorKind::NotFound.into());
        }
        for entry in folder.read_dir()? {
            let entry = entry?;
            match entry.file_type()?.is_dir() {
                true => std::fs::remove_dir_all(entry.path())?,
                false => std::fs::remove_file(entry.path())?,
            }
        }
        (_, *stamp) = backdate_and_stamp(&folder)?.swap_remove(0);
        Ok(())
    }

    pub fn mirror_root(&self) -> PathBuf {
        self.folder().join("mirror")
    }

    /// Whether every entry has its first size and times. A folder's time changes with its entries, and the sandbox
    /// lets nobody set a time back.
    pub fn looks_untouched(&self) -> bool {
        let is_unchanged = |(path, stamp): &(PathBuf, Stamp)| {
            path.symlink_metadata()
                .is_ok_and(|file| files::stamp(&file) == *stamp)
        };
        self.stamps
            .as_ref()
            .is_some_and(|stamps| stamps.iter().all(is_unchanged))
    }

    /// Whether another process could not tell it from a new one. Nobody may be running in it.
    pub fn is_as_new(&self, sandbox: &Sandbox) -> bool {
        // Writing through a memory map leaves a file's time alone on some file systems.
        self.looks_untouched() && sandbox.mirror.has_true_copies(&self.mirror_root())
    }

    /// Stops counting once past `most`. A folder that cannot be looked into counts as past it.
    pub fn size(&self, most: u64) -> io::Result<u64> {
        let mut total = 0u64;
        for entry in self.writable.iter().flat_map(walkdir::WalkDir::new) {
            match entry
                .and_then(|entry| entry.metadata())
                .map_err(|error| error.into_io_error())
            {
                Ok(file) => total = total.saturating_add(file.len().max(LEAST_FILE_SIZE)),
                Err(Some(error)) => match error.kind() {
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {}
                    io::ErrorKind::PermissionDenied | io::ErrorKind::InvalidFilename => {
                        return Ok(most.saturating_add(1));
                    }
                    _ => return Err(error),
                },
                Err(None) => {}
            }
            if total > most {
                break;
            }
        }
        Ok(total)
    }
}

fn backdate_and_stamp(folder: &Path) -> io::Result<Vec<(PathBuf, Stamp)>> {
    let earlier = SystemTime::now() - BACKDATED_BY;
    let mut stamps = Vec::new();
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry?;
        if !entry.path_is_symlink() {
            std::fs::File::open(entry.path())?.set_modified(earlier)?;
        }
        let stamp = files::stamp(&entry.path().symlink_metadata()?);
        stamps.push((entry.into_path(), stamp));
    }
    Ok(stamps)
}
