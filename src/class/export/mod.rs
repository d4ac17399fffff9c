//! Who handed in what, from a folder or a zip as a learning platform exports it.

mod archive;
mod entry_names;
mod versions;

use super::layout::is_output_folder;
use super::submissions::{HandedIn, Submission, name_as_text};
use super::zips::is_zip;
use crate::files::{self, is_clutter};
use crate::language::{self, notebook};
use crate::locale::tr;
use anyhow::{Context, ensure};
use entry_names::Entry;
use indexmap::IndexMap;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const LARGEST_SOURCE_SKIMMED: u64 = 1 << 20;

/// Where work is handed in. Each has ids of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Platform {
    Canvas,
    Moodle,
    /// Its ids are logins.
    GitHub,
}

/// The work of a class, as files on the disk.
pub struct Export {
    folder: PathBuf,
    /// What the folder or the zip is called, which may tell the assignment.
    name: String,
    /// Holds what a zip was opened into, and removes it in the end.
    _unpacked: Option<TempDir>,
}

impl Export {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let real = files::resolve(path);
        if !path.is_file() {
            return Ok(Self {
                folder: path.into(),
                name: name_as_text(real.file_name().unwrap_or_default()),
                _unpacked: None,
            });
        }
        let name = path.display();
        ensure!(
            is_zip(path),
            tr!(
                "`{name}` is neither a folder nor a zip; for one solution use `grader check`",
                "`{name}` — не папка и не zip-архив; одно решение проверяет `grader check`"
            )
        );
        let unpacked = archive::unpack(path).with_context(|| {
            tr!(
                "cannot unpack the submissions `{name}`",
                "не удаётся распаковать работы `{name}`"
            )
        })?;
        Ok(Self {
            folder: unpacked.path().into(),
            name: name_as_text(real.file_stem().unwrap_or_default()),
            _unpacked: Some(unpacked),
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// `ignored` are the teacher's own files, which may lie there too.
    ///
    /// `wanted_names` are texts of the task and the command that may name a student's file.
    pub fn submissions(
        &self,
        ignored: &[PathBuf],
        wanted_names: &[String],
    ) -> anyhow::Result<Vec<Submission>> {
        let ignored: HashSet<PathBuf> = ignored.iter().flat_map(dunce::canonicalize).collect();
        let mut entries = entry_names::read(paths_in(&self.folder, &ignored)?, &self.name);
        // An unpacked export often has one folder around the students' folders.
        if let [only] = &entries[..]
            && only.path.is_dir()
            && only.platform.is_none()
        {
            let inner = entry_names::read(paths_in(&only.path, &ignored)?, &only.student);
            if are_of_a_class(&inner) {
                tracing::debug!(folder = %only.path.display(), "the only folder holds the whole class");
                entries = inner;
            }
        }
        Ok(group_by_student(entries, wanted_names))
    }
}

/// What in the folder may be a submission, sorted.
fn paths_in(folder: &Path, ignored: &HashSet<PathBuf>) -> anyhow::Result<Vec<PathBuf>> {
    let listing = folder.read_dir().with_context(|| {
        tr!(
            "cannot read the submissions `{}`",
            "не удалось прочитать папку с работами `{}`",
            folder.display()
        )
    })?;
    let mut paths = Vec::new();
    for entry in listing {
        let entry = entry?;
        let path = entry.path();
        let is_ignored = dunce::canonicalize(&path).is_ok_and(|real| ignored.contains(&real));
        if !is_ignored && !is_clutter(&entry.file_name()) && !is_output_folder(&path) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// Whether a folder with these entries is a class, and not one student's work.
fn are_of_a_class(entries: &[Entry]) -> bool {
    let paths = || entries.iter().map(|entry| &entry.path);
    let bundles = paths().filter(|path| path.is_dir() || is_zip(path));
    let are_mostly_bundles = bundles.count() * 2 > entries.len();
    // Two source files that define one function are two students' work, not a solution and its helper.
    let share_a_function = || {
        let mut seen = HashSet::new();
        let mut functions = paths().flat_map(|path| top_level_functions(path));
        functions.any(|name| name != "main" && !seen.insert(name))
    };
    entries.iter().any(|entry| entry.platform.is_some())
        || entries.len() > 1 && (are_mostly_bundles || share_a_function())
}

fn top_level_functions(file: &Path) -> HashSet<String> {
    let Some(language) = language::of_file(file) else {
        return HashSet::new();
    };
    let functions = language.top_level_functions(&source_text(file));
    functions.into_iter().collect()
}

/// Empty for what is no source file, or cannot be read.
fn source_text(file: &Path) -> String {
    if language::of_file(file).is_none() || !file.is_file() {
        return String::new();
    }
    let text = if notebook::is_notebook(file) {
        notebook::Notebook::read(file, "").map(|notebook| notebook.script())
    } else {
        files::read_text(file, LARGEST_SOURCE_SKIMMED)
    };
    text.unwrap_or_default()
}

/// Joins the entries that have one id, or else one name.
fn group_by_student(entries: Vec<Entry>, wanted_names: &[String]) -> Vec<Submission> {
    let mut by_student: IndexMap<_, Vec<Entry>> = IndexMap::new();
    for entry in entries {
        let who = match entry.platform {
            Some(_) => &entry.id,
            None => &entry.student,
        };
        let own = by_student.entry((entry.platform, who.clone()));
        own.or_default().push(entry);
    }
    let submission = |mut entries: Vec<Entry>| {
        let mut submission = Submission::new(entries[0].student.clone());
        submission.platform = entries[0].platform;
        submission.id = entries[0].id.clone();
        if submission.platform == Some(Platform::Canvas) {
            submission.remarks = versions::keep_the_latest(&mut entries, wanted_names);
        }
        submission.is_late = entries.iter().any(|entry| entry.is_late);
        let handed_in = entries.into_iter().map(|entry| HandedIn {
            path: entry.path,
            own_name: entry.own_name,
        });
        submission.handed_in = handed_in.collect();
        submission
    };
    by_student.into_values().map(submission).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::test_support::folder_with;

    /// Each student with the number of their entries, in a folder whose files all hold `text`.
    fn students(files: &[&str], text: &str) -> Vec<String> {
        let files: Vec<_> = files.iter().map(|name| (*name, text)).collect();
        let folder = folder_with(&files);
        let export = Export::open(folder.path()).unwrap();
        let submissions = export.submissions(&[folder.path().join("roster.csv")], &[]);
        let describe = |one: &Submission| format!("{} {}", one.student, one.handed_in.len());
        submissions.unwrap().iter().map(describe).collect()
    }

    #[test]
    fn entries_of_one_name_are_one_student_and_clutter_is_nobody() {
        let files = ["ann.py", "ann.zip", "bob/a.py", ".DS_Store", "roster.csv"];
        assert_eq!(students(&files, ""), ["ann 2", "bob 1"]);
    }

    #[test]
    fn entries_of_one_id_are_one_student_and_namesakes_are_two() {
        let files = [
            "Ann_1_assignsubmission_file_/a.py",
            "Ann_1_assignsubmission_onlinetext_/a.html",
            "Bob_2_assignsubmission_file/a.py",
            "Bob_3_assignsubmission_file_a.py",
        ];
        assert_eq!(students(&files, ""), ["Ann 2", "Bob 1", "Bob 1"]);
    }

    #[test]
    fn numbers_in_a_name_are_not_always_ids() {
        for files in [
            ["ann_2025_11_hw.py", "bob_2025_12_hw.py"],
            ["hw_1_2_ann.py", "hw_1_2_bob.py"],
        ] {
            let expected = files.map(|name| name.replace(".py", " 1"));
            assert_eq!(students(&files, ""), expected);
        }
    }

    #[test]
    fn a_lone_folder_is_a_class_only_if_it_holds_several_solutions() {
        let class = ["ann 1", "bob 1"];
        assert_eq!(students(&["all/ann/a.py", "all/bob/a.py"], ""), class);
        let files = ["all/ann.py", "all/bob.py"];
        assert_eq!(students(&files, "def solve(): pass\n"), class);
        assert_eq!(students(&files, "def main(): pass\n"), ["all 1"]);
    }
}
