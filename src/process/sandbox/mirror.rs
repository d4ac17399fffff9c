//! A private likeness of the folders where a sandboxed solution runs, in which it may write.
//!
//! The real path `/a/b` lies at `ROOT/a/b`, so `..` leads where it did. Small files that the sandbox can read are
//! copied. All else is a link, through which the sandbox allows no more than it does anyway.

use super::policy::PACKAGES;
use crate::process::files;
use crate::process::platform::Access;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs::Metadata;
use std::io;
use std::path::{Path, PathBuf};

/// Every process pays for these.
const MOST_BYTES_COPIED: u64 = 8 << 20;
const MOST_FILES_COPIED: usize = 200;
const MOST_ENTRIES_OF_SUBFOLDERS: usize = 200;
/// A larger executable is a compiled program, which nobody appends to.
const LARGEST_SCRIPT: u64 = 256 << 10;

/// What stands in the mirror for a real file or folder.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Folder,
    Copy,
    Link,
}

/// The plan of a mirror, from which any number of them can be made.
pub struct Mirror {
    /// By real path, so a folder comes before what it holds.
    entries: BTreeMap<PathBuf, Entry>,
    readable_folders: BTreeSet<PathBuf>,
}

/// Walks the solution's folders, nearest first, and spends the allowance for copies.
struct Planner<'a> {
    access: &'a Access,
    entries: BTreeMap<PathBuf, Entry>,
    unvisited: VecDeque<PathBuf>,
    bytes_left: u64,
    copies_left: usize,
    entries_left: usize,
}

impl Mirror {
    /// `folder` is where the solution runs, `own` its other folders, and `allowed` what else it may reach by `..`.
    pub fn plan(
        access: &Access,
        folder: &Path,
        own: &[PathBuf],
        allowed: &[PathBuf],
        most_bytes: u64,
    ) -> io::Result<Self> {
        let mut planner = Planner {
            access,
            entries: BTreeMap::new(),
            unvisited: VecDeque::new(),
            bytes_left: most_bytes.min(MOST_BYTES_COPIED),
            copies_left: MOST_FILES_COPIED,
            entries_left: MOST_ENTRIES_OF_SUBFOLDERS,
        };
        planner.add_folders_down_to(&folder.canonicalize()?);
        let (packages, own): (Vec<_>, Vec<_>) =
            own.iter().partition(|folder| folder.ends_with(PACKAGES));
        for folder in own.iter().filter_map(|folder| folder.canonicalize().ok()) {
            planner.add_folders_down_to(&folder);
        }
        let mut readable_folders = BTreeSet::new();
        while let Some(folder) = planner.unvisited.pop_front() {
            planner.visit(&folder)?;
            readable_folders.insert(folder);
        }
        for path in allowed
            .iter()
            .chain(packages)
            .filter_map(|path| path.canonicalize().ok())
        {
            let is_reached = path
                .ancestors()
                .any(|above| planner.entries.get(above) == Some(&Entry::Link));
            if !is_reached && !planner.entries.contains_key(&path) {
                planner.add_folders_down_to(crate::files::folder_of(&path));
                planner.entries.insert(path, Entry::Link);
            }
        }
        Ok(Self {
            entries: planner.entries,
            readable_folders,
        })
    }

    pub fn create(&self, root: &Path) -> io::Result<()> {
        for (real, entry) in &self.entries {
            let private = below(root, real);
            match entry {
                Entry::Folder => std::fs::create_dir(private)?,
                Entry::Link => files::link(real, &private)?,
                Entry::Copy => copy_if_readable(real, &private)?,
            }
        }
        Ok(())
    }

    /// Whether each copy in the mirror at `root` holds what its original does.
    pub fn has_true_copies(&self, root: &Path) -> bool {
        let mut copied = self
            .entries
            .iter()
            .filter(|(_, entry)| **entry == Entry::Copy);
        copied.all(|(real, _)| std::fs::read(real).ok() == std::fs::read(below(root, real)).ok())
    }

    /// Where the mirror at `root` has the file or folder that an absolute path names, if it does.
    pub fn place_of(&self, root: &Path, path: &Path) -> Option<PathBuf> {
        if !path.is_absolute() {
            return None;
        }
        // A file that is a link keeps its own name.
        let real = match path.is_dir() {
            true => path.canonicalize().ok()?,
            false => path.parent()?.canonicalize().ok()?.join(path.file_name()?),
        };
        // A name may also be one that is yet to be made, or be spelled with escapes.
        let is_new = !path.exists()
            && real
                .parent()
                .is_some_and(|folder| self.readable_folders.contains(folder));
        (is_new || self.entries.contains_key(&real)).then(|| below(root, &real))
    }
}

fn copy_if_readable(real: &Path, private: &Path) -> io::Result<()> {
    match std::fs::copy(real, private) {
        // The solution would not find or open the original either.
        Err(error) if is_gone_or_closed(&error) => Ok(()),
        copied => copied.map(drop),
    }
}

fn is_gone_or_closed(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied
    )
}

/// The place of a real path in the mirror at `root`.
fn below(root: &Path, real: &Path) -> PathBuf {
    root.components().chain(real.components().skip(1)).collect()
}

impl Planner<'_> {
    fn add_folders_down_to(&mut self, folder: &Path) {
        for folder in folder.ancestors() {
            if self.entries.insert(folder.into(), Entry::Folder).is_none()
                && self.access.can_read(folder)
            {
                self.unvisited.push_back(folder.into());
            }
        }
    }

    fn visit(&mut self, folder: &Path) -> io::Result<()> {
        let mut listing = list(folder, usize::MAX)?;
        listing.sort_by_key(|(path, file)| (file.len(), path.clone()));
        for (path, file) in listing {
            if !self.entries.contains_key(&path) {
                let entry = self.choose(&path, &file)?;
                self.entries.insert(path, entry);
            }
        }
        Ok(())
    }

    fn choose(&mut self, path: &Path, file: &Metadata) -> io::Result<Entry> {
        if file.is_symlink() || !self.access.can_read(path) {
            return Ok(Entry::Link);
        }
        if file.is_dir() {
            let size = list(path, self.entries_left + 1)?.len();
            if size > self.entries_left || is_installed_code(path) {
                return Ok(Entry::Link);
            }
            self.entries_left = self.entries_left.saturating_sub(size + 1);
            self.unvisited.push_back(path.into());
            return Ok(Entry::Folder);
        }
        let is_compiled = files::is_executable(file) && file.len() > LARGEST_SCRIPT;
        if !file.is_file() || is_compiled || file.len() > self.bytes_left || self.copies_left == 0 {
            return Ok(Entry::Link);
        }
        self.bytes_left -= file.len();
        self.copies_left -= 1;
        Ok(Entry::Copy)
    }
}

fn is_installed_code(folder: &Path) -> bool {
    folder.ends_with(PACKAGES) || folder.join("pyvenv.cfg").exists()
}

/// At most `most` entries. A folder that is gone or closed has none.
fn list(folder: &Path, most: usize) -> io::Result<Vec<(PathBuf, Metadata)>> {
    let entries = match folder.read_dir() {
        Err(error) if is_gone_or_closed(&error) => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut listing = Vec::new();
    for entry in entries.flatten().take(most) {
        if let Ok(file) = entry.metadata() {
            listing.push((entry.path(), file));
        }
    }
    Ok(listing)
}
