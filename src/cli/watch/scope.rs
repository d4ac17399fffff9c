//! Which files a check depends on.

use crate::files::{folder_of, is_clutter, is_yaml, resolve};
use crate::language;
use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// How far below a solution's folder its modules are looked for. That folder may be a whole home.
const DEPTH_OF_SOURCES: usize = 4;
const MOST_ENTRIES_OF_SOURCES: usize = 5000;
/// Files that belong to a program, although they are in no language that is graded.
const OTHER_SOURCE_ENDINGS: [&str; 3] = ["h", "hpp", "go"];

/// The files that matter to a check. Every path is held resolved, as events give it.
#[derive(Default)]
pub struct Scope {
    /// The solution, the cases and all that they name.
    read: HashSet<PathBuf>,
    /// The source files that lay near the solution when the check began.
    neighbours: HashSet<PathBuf>,
    /// The endings of `read`. A new file with one of them may be a new case.
    endings: HashSet<OsString>,
    case_folders: BTreeSet<PathBuf>,
    source_folders: BTreeSet<PathBuf>,
    outputs: HashSet<PathBuf>,
    /// Set where a build may read any file near the solution.
    has_a_build: bool,
}

impl Scope {
    /// Adds files that the check reads, and folders of cases. They need not exist.
    pub fn reads(&mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        for path in paths {
            let path = path.as_ref();
            if path.is_dir() {
                self.case_folders.insert(resolve(path));
                continue;
            }
            self.endings.extend(path.extension().map(Into::into));
            // A link changes when it is replaced, and when its target does.
            let link = path
                .file_name()
                .map(|name| resolve(folder_of(path)).join(name));
            self.read.extend(link.into_iter().chain([resolve(path)]));
        }
    }

    /// Adds a solution: its program, the source files among its command's `words`, and those that it may import.
    pub fn runs(&mut self, program: Option<PathBuf>, words: &[PathBuf]) {
        let sources: Vec<_> = words.iter().filter(|word| is_source(word)).collect();
        let folders = sources.iter().map(|source| resolve(folder_of(source)));
        self.source_folders.extend(folders);
        // A command such as `cargo run` or `python3 -m parser` finds its sources here.
        if sources.is_empty() && words.len() > 1 {
            self.source_folders.insert(resolve(Path::new(".")));
        }
        self.reads(sources);
        self.reads(program);
    }

    /// Adds all that a build in the current folder may read.
    pub fn builds(&mut self) {
        self.has_a_build = true;
        self.source_folders.insert(resolve(Path::new(".")));
    }

    /// Notes files that the check itself writes.
    pub fn writes<'a>(&mut self, paths: impl IntoIterator<Item = &'a PathBuf>) {
        self.outputs
            .extend(paths.into_iter().map(|path| resolve(path)));
    }

    /// The folders in which a change may matter. It takes stock of the solution's neighbours on the way.
    pub(super) fn folders(&mut self) -> BTreeSet<PathBuf> {
        let mut entries = Vec::new();
        for root in &self.case_folders {
            entries.extend(entries_below(root, usize::MAX).filter(|path| path.is_dir()));
        }
        for root in &self.source_folders {
            entries.extend(entries_below(root, DEPTH_OF_SOURCES).take(MOST_ENTRIES_OF_SOURCES));
        }
        let (mut folders, files): (BTreeSet<_>, _) =
            entries.into_iter().partition(|path| path.is_dir());
        self.neighbours = files.into_iter().filter(|path| is_source(path)).collect();

        // Where a folder is gone, the nearest one above it tells when it comes back.
        for path in self.named() {
            let mut above = path.ancestors().skip(1);
            let nearest = above.find(|folder| folders.contains(*folder) || folder.is_dir());
            folders.extend(nearest.map(PathBuf::from));
        }
        folders
    }

    fn named(&self) -> impl Iterator<Item = &PathBuf> {
        self.read.iter().chain(&self.case_folders)
    }

    pub(super) fn is_read(&self, path: &Path) -> bool {
        self.read.contains(path) && !self.outputs.contains(path)
    }

    pub(super) fn may_be_read(&self, path: &Path) -> bool {
        self.neighbours.contains(path) && !self.outputs.contains(path)
    }

    /// Whether a change of this path, made while no check runs, may change the result.
    pub(super) fn may_matter(&self, path: &Path) -> bool {
        if self.outputs.contains(path) {
            return false;
        }
        if self.read.contains(path) || self.named().any(|named| named.starts_with(path)) {
            return true;
        }
        if is_left_by_a_tool(path) {
            return false;
        }
        let lies_in = |roots: &BTreeSet<PathBuf>| roots.iter().any(|root| path.starts_with(root));
        let has_a_known_ending = path
            .extension()
            .is_some_and(|own| self.endings.contains(own));
        let may_hold_cases = is_yaml(path) || has_a_known_ending || path.is_dir();
        (lies_in(&self.case_folders) && may_hold_cases)
            || (lies_in(&self.source_folders) && (is_source(path) || self.has_a_build))
    }
}

/// The folder and what lies in it, but for caches and the output of builds.
fn entries_below(root: &Path, depth: usize) -> impl Iterator<Item = PathBuf> {
    let is_work = |entry: &walkdir::DirEntry| {
        let is_a_tools =
            entry.file_type().is_dir() && language::is_tool_folder(entry.path(), &Path::exists);
        entry.depth() == 0 || !(is_a_tools || is_clutter(entry.file_name()))
    };
    let walk = WalkDir::new(root).max_depth(depth).into_iter();
    walk.filter_entry(is_work)
        .flatten()
        .map(walkdir::DirEntry::into_path)
}

/// Whether it is a cache, or an editor's swap file or backup.
fn is_left_by_a_tool(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    is_clutter(name) || name.to_string_lossy().ends_with(['~', '#'])
}

pub fn is_source(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    let mut endings = language::script_extensions()
        .into_iter()
        .chain(OTHER_SOURCE_ENDINGS);
    endings.any(|known| ending.eq_ignore_ascii_case(known))
}
