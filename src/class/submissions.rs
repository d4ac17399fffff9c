//! Who handed in what, from a folder as a learning platform exports it.

use super::layout::is_output_folder;
use super::zips::is_zip;
use crate::files::{self, is_clutter};
use crate::language;
use anyhow::Context;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

/// Moodle names an entry `Ada King_1234_assignsubmission_file_`, with the student's number.
const MOODLE_MARK: &str = "_assignsubmission_";
/// In characters.
const LONGEST_STEM: usize = 60;
const LARGEST_SOURCE_SKIMMED: u64 = 1 << 20;

/// All that one student handed in.
#[derive(Clone, Debug)]
pub struct Submission {
    pub student: String,
    /// The name of the student's report files. It is empty until [`sort_and_name_reports`].
    pub stem: String,
    /// Files, zips and folders. Someone of the roster who handed in nothing has none.
    pub paths: Vec<PathBuf>,
}

impl Submission {
    pub fn new(student: String, paths: Vec<PathBuf>) -> Self {
        Self {
            student,
            stem: String::new(),
            paths,
        }
    }
}

/// The submissions in a folder. `ignored` are the teacher's own files, which may lie there too.
pub fn list(folder: &Path, ignored: &[PathBuf]) -> anyhow::Result<Vec<Submission>> {
    let ignored: HashSet<PathBuf> = ignored.iter().flat_map(|one| one.canonicalize()).collect();
    let mut paths = entries(folder, &ignored)?;
    // An unpacked export often has one folder around the students' folders.
    if let [only] = &paths[..]
        && only.is_dir()
    {
        let inner = entries(only, &ignored)?;
        if are_of_several_students(&inner) {
            tracing::debug!(folder = %only.display(), "the only folder holds the whole class");
            paths = inner;
        }
    }
    Ok(group_by_student(paths))
}

/// What in the folder may be a submission, sorted.
fn entries(folder: &Path, ignored: &HashSet<PathBuf>) -> anyhow::Result<Vec<PathBuf>> {
    let listing = folder
        .read_dir()
        .with_context(|| format!("cannot read the submissions `{}`", folder.display()))?;
    let mut paths = Vec::new();
    for entry in listing {
        let entry = entry?;
        let path = entry.path();
        let is_ignored = path
            .canonicalize()
            .is_ok_and(|real| ignored.contains(&real));
        if !is_ignored && !is_clutter(&entry.file_name()) && !is_output_folder(&path) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// Whether a folder with these entries is a class, and not one student's work.
fn are_of_several_students(paths: &[PathBuf]) -> bool {
    let bundles = paths.iter().filter(|path| path.is_dir() || is_zip(path));
    let are_mostly_bundles = bundles.count() * 2 > paths.len();
    paths.len() > 1 && (are_mostly_bundles || share_a_function(paths))
}

/// Two source files that define one function are two students' work, not a solution and its helper.
fn share_a_function(paths: &[PathBuf]) -> bool {
    let mut seen = HashSet::new();
    paths
        .iter()
        .filter(|path| path.is_file())
        .flat_map(|path| top_level_functions(path))
        .any(|name| name != "main" && !seen.insert(name))
}

fn top_level_functions(file: &Path) -> HashSet<String> {
    let Some(language) = language::of_file(file) else {
        return HashSet::new();
    };
    let text = files::read_text(file, LARGEST_SOURCE_SKIMMED).unwrap_or_default();
    language.top_level_functions(&text).into_iter().collect()
}

/// The name of a file or folder that was handed in, without a file's ending.
struct EntryName(String);

impl EntryName {
    fn of(path: &Path) -> Self {
        let name = if path.is_dir() {
            path.file_name()
        } else {
            path.file_stem()
        };
        Self(name_as_text(name.unwrap_or_default()).nfc().collect())
    }

    /// The student's name with their number, if the platform added one.
    fn numbered(&self) -> &str {
        let parts = self.0.split_once(MOODLE_MARK);
        parts.map_or(&self.0, |(numbered, _)| numbered)
    }

    /// The student's name without what the platform added.
    fn student(&self) -> &str {
        if self.0.contains(MOODLE_MARK)
            && let Some((student, _number)) = self.numbered().rsplit_once('_')
        {
            return student;
        }
        &self.0
    }
}

/// Joins the entries that have one student's name. Namesakes keep their entries' full names.
fn group_by_student(paths: Vec<PathBuf>) -> Vec<Submission> {
    let names: Vec<EntryName> = paths.iter().map(|path| EntryName::of(path)).collect();
    let mut bearers: HashMap<&str, HashSet<&str>> = HashMap::new();
    for name in &names {
        let of_this_name = bearers.entry(name.student()).or_default();
        of_this_name.insert(name.numbered());
    }
    let mut by_student: BTreeMap<&str, Vec<PathBuf>> = BTreeMap::new();
    for (name, path) in names.iter().zip(paths) {
        let has_namesake = bearers[name.student()].len() > 1;
        let student = if has_namesake {
            &name.0
        } else {
            name.student()
        };
        by_student.entry(student).or_default().push(path);
    }
    by_student
        .into_iter()
        .map(|(student, paths)| Submission::new(student.into(), paths))
        .collect()
}

/// A file's name with each byte that is not UTF-8 written as `%E9`, so that different names stay different.
pub fn name_as_text(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        for byte in chunk.invalid() {
            text += &format!("%{byte:02X}");
        }
    }
    text
}

/// Sorts by name, and gives each a stem that is unique also where letter case does not count.
pub fn sort_and_name_reports(submissions: &mut [Submission]) {
    submissions.sort_by(|one, other| one.student.cmp(&other.student));
    let mut taken = HashSet::new();
    for submission in submissions {
        let safe = safe_file_name(&submission.student);
        let mut stem = safe.clone();
        let mut number = 1;
        while !taken.insert(stem.to_lowercase()) {
            number += 1;
            stem = format!("{safe}-{number}");
        }
        submission.stem = stem;
    }
}

/// The name in a form that any file system stores, and no shell takes for a flag or a hidden file.
fn safe_file_name(name: &str) -> String {
    let mut safe = String::new();
    if !name.starts_with(char::is_alphanumeric) {
        safe.push('_');
    }
    for letter in name.chars().take(LONGEST_STEM) {
        let is_safe = letter.is_alphanumeric() || " -_.".contains(letter);
        safe.push(if is_safe { letter } else { '_' });
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::test_support::folder_with;

    /// Each student with the number of their entries, in a folder whose files all hold `text`.
    fn students(files: &[&str], text: &str) -> Vec<String> {
        let files: Vec<_> = files.iter().map(|name| (*name, text)).collect();
        let folder = folder_with(&files);
        let submissions = list(folder.path(), &[folder.path().join("roster.csv")]).unwrap();
        let describe = |one: &Submission| format!("{} {}", one.student, one.paths.len());
        submissions.iter().map(describe).collect()
    }

    #[test]
    fn entries_of_one_name_are_one_student_and_clutter_is_nobody() {
        let files = ["ann.py", "ann.zip", "bob/a.py", ".DS_Store", "roster.csv"];
        assert_eq!(students(&files, ""), ["ann 2", "bob 1"]);
    }

    #[test]
    fn only_namesakes_keep_what_moodle_adds() {
        let files = [
            "Ann_1_assignsubmission_file_/a.py",
            "Ann_1_assignsubmission_onlinetext_/a.html",
            "Bob_2_assignsubmission_file_/a.py",
            "Bob_3_assignsubmission_file_/a.py",
        ];
        let expected = [
            "Ann 2",
            "Bob_2_assignsubmission_file_ 1",
            "Bob_3_assignsubmission_file_ 1",
        ];
        assert_eq!(students(&files, ""), expected);
    }

    #[test]
    fn a_lone_folder_is_a_class_only_if_it_holds_several_solutions() {
        let class = ["ann 1", "bob 1"];
        assert_eq!(students(&["all/ann/a.py", "all/bob/a.py"], ""), class);
        let files = ["all/ann.py", "all/bob.py"];
        assert_eq!(students(&files, "def solve(): pass\n"), class);
        assert_eq!(students(&files, "def main(): pass\n"), ["all 1"]);
    }

    #[test]
    fn stems_are_safe_and_differ_in_more_than_letter_case() {
        let mut class = ["ann", "Ann", "../x"].map(|name| Submission::new(name.into(), Vec::new()));
        sort_and_name_reports(&mut class);
        assert_eq!(class.map(|one| one.stem), ["_.._x", "Ann", "ann-2"]);
    }
}
