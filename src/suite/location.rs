//! Finds the YAML files of a suite, on disk or in the binary, and reads them.

use super::problem::{Complaint, Problem};
use super::source::Source;
use crate::files::{self, is_yaml, not_unicode};
use crate::locale::{phrase, tr};
use crate::model::Name;
use anyhow::{Context, bail};
use include_dir::{Dir, include_dir};
use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub const LARGEST_FILE: u64 = 8 << 20;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/cases");

/// Where a task file or a case file lies.
#[derive(Clone, Debug)]
pub enum Location {
    Disk(PathBuf),
    BuiltIn(&'static include_dir::File<'static>),
}

impl Location {
    /// The files of the built-in tasks.
    pub fn built_in() -> Vec<Self> {
        let all = BUILT_IN.dirs().flat_map(Dir::files);
        let mut found: Vec<_> = all
            .filter(|file| is_yaml(file.path()))
            .map(Self::BuiltIn)
            .collect();
        found.sort_by_cached_key(Self::reading_order);
        found
    }

    /// The file at `path`, or the YAML files below the folder.
    pub fn under(path: &Path) -> anyhow::Result<Vec<Self>> {
        let metadata = path.metadata().with_context(|| {
            tr!(
                "cannot open the cases `{}`",
                "не удалось открыть тесты `{}`",
                path.display()
            )
        })?;
        if !metadata.is_dir() {
            return Ok(vec![Self::Disk(path.into())]);
        }
        let walk = WalkDir::new(path).follow_links(true).into_iter();
        let mut found = Vec::new();
        for entry in
            walk.filter_entry(|entry| entry.depth() == 0 || !files::is_clutter(entry.file_name()))
        {
            match entry {
                Ok(entry) if entry.file_type().is_file() && is_yaml(entry.path()) => {
                    found.push(Self::Disk(entry.into_path()));
                }
                Err(error) if error.path().is_some_and(may_hold_cases) => bail!("{error}"),
                _ => {}
            }
        }
        found.sort_by_cached_key(Self::reading_order);
        Ok(found)
    }

    /// The task file beside these cases or one folder up, for cases that are named without it.
    pub fn task_file_above(cases: &Path) -> Option<Self> {
        let folder = if cases.is_dir() {
            cases
        } else {
            cases.parent()?
        };
        Self::task_file_in(folder).or_else(|| Self::task_file_in(&folder.join("..")))
    }

    fn task_file_in(folder: &Path) -> Option<Self> {
        // The folder of a bare file name is empty, and cannot be listed as it is.
        let entries = Path::new(".").join(folder).read_dir().ok()?;
        entries
            .flatten()
            .map(|entry| Self::Disk(folder.join(entry.file_name())))
            .find(Self::is_task_file)
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Disk(path) => path,
            Self::BuiltIn(file) => file.path(),
        }
    }

    /// The folder of a file on disk.
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Disk(path) => Some(files::folder_of(path)),
            Self::BuiltIn(_) => None,
        }
    }

    /// The file's name without its ending, which is part of the ids of its cases.
    pub fn stem(&self) -> String {
        let stem = self.path().file_stem().unwrap_or_default();
        stem.to_string_lossy().into()
    }

    pub fn is_task_file(&self) -> bool {
        self.stem().eq_ignore_ascii_case("task") && is_yaml(self.path())
    }

    /// Folder by folder, and within one the examples first: they are the best first failure to read.
    fn reading_order(&self) -> impl Ord + use<> {
        let folder = self.path().parent().map(Path::to_path_buf);
        let comes_later = !self.stem().eq_ignore_ascii_case("examples");
        (folder, comes_later, self.path().to_path_buf())
    }

    /// The path as messages and reports give it.
    fn name(&self) -> Name {
        match self {
            Self::Disk(path) => crate::files::label_of(path).into(),
            Self::BuiltIn(file) => format!("cases/{}", crate::files::label_of(file.path())).into(),
        }
    }

    pub fn read(&self) -> Result<Source, Problem> {
        let decoded = match self {
            Self::BuiltIn(file) => files::decode(file.contents()),
            Self::Disk(path) => match files::read_limited(path, LARGEST_FILE) {
                Ok(bytes) => files::decode(&bytes),
                Err(error) => return Err(self.unreadable(&error)),
            },
        };
        let source = Source::new(self.name(), decoded.text);
        match decoded.first_damage {
            Some(offset) => {
                let (cause, advice) = not_unicode();
                Err(source.problem(offset, Complaint::new(cause, advice)))
            }
            None => Ok(source),
        }
    }

    fn unreadable(&self, error: &io::Error) -> Problem {
        let mut complaint = Complaint::without_advice(error);
        if error.kind() == io::ErrorKind::FileTooLarge {
            complaint.advice = Some(
                phrase(
                    "split it: a folder may hold any number of files",
                    "разделите его: файлов в папке может быть сколько угодно",
                )
                .into(),
            );
        }
        Problem {
            file: self.name(),
            line: None,
            complaint,
        }
    }
}

/// Whether a path that cannot be opened matters. A dangling link or a loop of links does not,
/// unless it was meant to be a case file.
fn may_hold_cases(path: &Path) -> bool {
    is_yaml(path) || (path.is_dir() && !path.is_symlink())
}
