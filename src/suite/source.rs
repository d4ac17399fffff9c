//! Finds the YAML files of a suite and turns their bytes into text.

use super::problem::{Fault, Problem};
use crate::files::{Encoding, decode, read_limited};
use crate::model::Name;
use anyhow::{Context, bail};
use include_dir::{Dir, include_dir};
use std::path::{Path, PathBuf};

pub const LARGEST_FILE: u64 = 8 << 20;
static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/cases");

#[derive(Clone, Debug)]
pub enum Location {
    Disk(PathBuf),
    BuiltIn(&'static include_dir::File<'static>),
}

pub struct Source {
    pub name: Name,
    pub text: String,
    line_starts: Vec<usize>,
}

pub fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml")
    })
}

impl Location {
    pub fn built_in() -> Vec<Self> {
        let mut files: Vec<_> = BUILT_IN
            .dirs()
            .flat_map(Dir::files)
            .filter(|file| is_yaml(file.path()))
            .map(Self::BuiltIn)
            .collect();
        files.sort_by_cached_key(Self::order);
        files
    }

    /// The file, or the YAML files below the folder.
    pub fn under(path: &Path) -> anyhow::Result<Vec<Self>> {
        if !path
            .metadata()
            .with_context(|| format!("cannot open the cases `{}`", path.display()))?
            .is_dir()
        {
            return Ok(vec![Self::Disk(path.into())]);
        }
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !crate::files::is_clutter(entry.file_name())
        };
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(path)
            .follow_links(true)
            .into_iter()
            .filter_entry(is_shown)
        {
            match entry {
                Ok(entry) if entry.file_type().is_file() && is_yaml(entry.path()) => {
                    files.push(Self::Disk(entry.into_path()))
                }
                // A dangling link or a loop of links matters only if it was meant to be a case file.
                Err(error)
                    if error.path().is_some_and(|path| {
                        is_yaml(path) || path.is_dir() && !path.is_symlink()
                    }) =>
                {
                    bail!("{error}")
                }
                _ => {}
            }
        }
        files.sort_by_cached_key(Self::order);
        Ok(files)
    }

    /// The nearest task file in the folders above, for cases that are named without it.
    pub fn task_file_above(path: &Path) -> Option<Self> {
        let start = if path.is_dir() {
            path.to_path_buf()
        } else {
            path.parent()?.to_path_buf()
        };
        [start.clone(), start.join("..")]
            .into_iter()
            .find_map(|folder| {
                let entries = Path::new(".").join(&folder).read_dir().ok()?.flatten();
                entries
                    .map(|entry| Self::Disk(folder.join(entry.file_name())))
                    .find(Self::is_task_file)
            })
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Disk(path) => path,
            Self::BuiltIn(file) => file.path(),
        }
    }

    pub fn stem(&self) -> String {
        self.path()
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }

    pub fn is_task_file(&self) -> bool {
        self.stem().eq_ignore_ascii_case("task") && is_yaml(self.path())
    }

    /// Folder by folder, and within one the examples first: they are the best first failure to read.
    fn order(&self) -> (Option<PathBuf>, bool, PathBuf) {
        (
            self.path().parent().map(Into::into),
            !self.stem().eq_ignore_ascii_case("examples"),
            self.path().into(),
        )
    }

    pub fn read(&self) -> Result<Source, Problem> {
        let (name, bytes): (Name, _) = match self {
            Self::Disk(path) => (
                path.to_string_lossy().into(),
                read_limited(path, LARGEST_FILE),
            ),
            Self::BuiltIn(file) => (
                format!("cases/{}", file.path().display()).into(),
                Ok(file.contents().to_vec()),
            ),
        };
        let advice = |error: &std::io::Error| {
            if error.kind() == std::io::ErrorKind::FileTooLarge {
                "; split it: a folder may hold any number of files"
            } else {
                ""
            }
        };
        let bytes = bytes.map_err(|error| Problem {
            file: name.clone(),
            line: None,
            message: format!("{error}{}", advice(&error)),
        })?;
        let (text, encoding) = decode(bytes);
        let source = Source::new(name, text);
        match (encoding, source.text.find('\u{fffd}')) {
            (Encoding::Unknown, Some(offset)) => Err(source.problem(Fault::at(
                offset,
                "this is neither UTF-8 nor UTF-16; save the file as UTF-8",
            ))),
            _ => Ok(source),
        }
    }
}

impl Source {
    pub fn new(name: Name, text: String) -> Self {
        let line_starts = [0]
            .into_iter()
            .chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1))
            .collect();
        Self {
            name,
            text,
            line_starts,
        }
    }

    /// From 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn line(&self, number: usize) -> &str {
        self.line_starts
            .get(number.wrapping_sub(1))
            .and_then(|&start| self.text[start..].lines().next())
            .unwrap_or_default()
    }

    pub fn problem(&self, fault: Fault) -> Problem {
        let number = self.line_at(fault.offset.min(self.text.trim_end().len()));
        let start = self.line_starts[number - 1];
        // A long line is quoted from near the fault, and never copied whole.
        let from = (start.max(fault.offset.saturating_sub(120))..)
            .find(|&at| at >= self.text.len() || self.text.is_char_boundary(at))
            .unwrap_or(start);
        let quoted = self
            .text
            .get(from..)
            .unwrap_or_default()
            .chars()
            .take_while(|&c| c != '\n')
            .take(200)
            .collect();
        Problem {
            file: self.name.clone(),
            line: Some((number, quoted)),
            message: fault.message,
        }
    }

    /// A warning does not quote its line, which may be a hidden case's.
    pub fn warnings(&self, faults: &[Fault]) -> Vec<String> {
        let warnings = faults.iter().filter(|fault| fault.is_warning);
        warnings
            .map(|fault| {
                format!(
                    "{}:{}: {}",
                    self.name,
                    self.line_at(fault.offset),
                    fault.message
                )
            })
            .collect()
    }

    pub fn problems(&self, mut faults: Vec<Fault>) -> Vec<Problem> {
        faults.retain(|fault| !fault.is_warning);
        faults.sort_by_key(|fault| fault.offset);
        faults.dedup_by(|a, b| a.offset == b.offset && a.message == b.message);
        faults
            .into_iter()
            .map(|fault| self.problem(fault))
            .collect()
    }
}
