//! Who handed in what, from a folder as a learning platform exports it.

use crate::files::is_clutter;
use anyhow::Context;
use std::collections::{BTreeMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug)]
pub struct Submission {
    pub student: String,
    /// The name of the student's report files.
    pub stem: String,
    /// None for someone on the roster who handed in nothing; several if their names collide.
    pub paths: Vec<PathBuf>,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

fn entries(folder: &Path, ignored: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let entries = folder
        .read_dir()
        .with_context(|| format!("cannot read the submissions `{}`", folder.display()))?;
    let is_ignored = |path: &PathBuf| {
        path.canonicalize().is_ok_and(|path| {
            ignored
                .iter()
                .any(|other| other.canonicalize().is_ok_and(|other| other == path))
        })
    };
    let mut paths: Vec<_> = entries
        .collect::<Result<Vec<_>, _>>()?
        .into_iter()
        .filter(|entry| !is_clutter(&entry.file_name()))
        .map(|entry| entry.path())
        .filter(|path| !is_ignored(path) && !super::folder::is_output(path))
        .collect();
    paths.sort();
    Ok(paths)
}

fn full_name(path: &Path) -> String {
    let name = if path.is_dir() {
        path.file_name()
    } else {
        path.file_stem()
    };
    name_as_text(name.unwrap_or_default()).nfc().collect()
}

/// A file's name with each byte that is not UTF-8 written as `%E9`, so that different names stay different.
pub fn name_as_text(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

/// Moodle adds `_1234_assignsubmission_file_` to each name.
fn short_name(full: &str) -> &str {
    full.split_once("_assignsubmission_")
        .and_then(|(name, _)| name.rsplit_once('_'))
        .map_or(full, |(name, _)| name)
}

/// Two Python files that define one function are two students' work, not a solution and its helper.
fn solve_the_same(paths: &[PathBuf]) -> bool {
    let defined = |path: &PathBuf| {
        let text = crate::files::read_text(path, 1 << 20).unwrap_or_default();
        text.lines()
            .filter_map(|line| Some(line.strip_prefix("def ")?.split('(').next()?.to_string()))
            .collect::<HashSet<_>>()
    };
    let mut seen = HashSet::new();
    let sources = paths
        .iter()
        .filter(|path| path.is_file() && path.extension().is_some_and(|ending| ending == "py"));
    sources
        .flat_map(defined)
        .any(|name| name != "main" && !seen.insert(name))
}

/// `ignored` are files of ours that may lie in the folder.
pub fn list(folder: &Path, ignored: &[PathBuf]) -> anyhow::Result<Vec<Submission>> {
    let mut paths = entries(folder, ignored)?;
    // An unpacked export often has one folder around the students' folders.
    if let [only] = &paths[..] {
        let inner = if only.is_dir() {
            entries(only, ignored)?
        } else {
            Vec::new()
        };
        if inner.len() > 1
            && (inner
                .iter()
                .filter(|path| path.is_dir() || is_zip(path))
                .count()
                * 2
                > inner.len()
                || solve_the_same(&inner))
        {
            paths = inner;
        }
    }
    let names: Vec<_> = paths.iter().map(|path| full_name(path)).collect();
    let mut by_student: BTreeMap<&str, Vec<PathBuf>> = BTreeMap::new();
    for (name, path) in names.iter().zip(paths) {
        let number = |name: &str| name.split("_assignsubmission_").next().map(String::from);
        let has_namesake = names
            .iter()
            .any(|other| short_name(other) == short_name(name) && number(other) != number(name));
        by_student
            .entry(if has_namesake { name } else { short_name(name) })
            .or_default()
            .push(path);
    }
    Ok(by_student
        .into_iter()
        .map(|(student, paths)| Submission {
            student: student.into(),
            stem: String::new(),
            paths,
        })
        .collect())
}

/// Sorts by name, and gives each a file name that is safe and unique, also where letter case does not count.
pub fn number(submissions: &mut [Submission]) {
    submissions.sort_by(|a, b| a.student.cmp(&b.student));
    let mut taken = HashSet::new();
    for submission in submissions {
        let safe: String = submission
            .student
            .chars()
            .take(60)
            .map(|c| {
                if c.is_alphanumeric() || " -_.".contains(c) {
                    c
                } else {
                    '_'
                }
            })
            .collect();
        let safe = if safe.starts_with(char::is_alphanumeric) {
            safe
        } else {
            format!("_{safe}")
        };
        let candidates = (1..).map(|number| {
            if number == 1 {
                safe.clone()
            } else {
                format!("{safe}-{number}")
            }
        });
        submission.stem = candidates
            .into_iter()
            .find(|stem| taken.insert(stem.to_lowercase()))
            .unwrap_or_default();
    }
}
