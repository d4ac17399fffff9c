//! One student's work, and the names under which a class's students and their reports are known.

use super::export::Platform;
use crate::model::Override;
use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// In characters.
const LONGEST_STEM: usize = 60;

/// All that one student handed in, and all that is known of them before grading.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    /// It is unique after [`make_names_unique`].
    pub student: String,
    /// Empty if neither the export nor the roster has one.
    pub id: String,
    /// Whose export named the files.
    pub platform: Option<Platform>,
    pub is_late: bool,
    /// The name of the student's report files. It is empty until [`sort_and_name_reports`].
    pub stem: String,
    /// Someone of the roster who handed in nothing has none.
    pub handed_in: Vec<HandedIn>,
    /// Sentences on what was handed in and is left out.
    pub remarks: Vec<String>,
    /// Their place among the students of the roster.
    pub listed_as: Option<usize>,
    pub overridden: Option<Override>,
}

/// A file, a zip or a folder of the export.
#[derive(Clone, Debug)]
pub struct HandedIn {
    pub path: PathBuf,
    /// What the student called it, if the platform renamed it. A folder that the platform made has an empty name.
    pub own_name: Option<String>,
}

impl From<&Path> for HandedIn {
    fn from(path: &Path) -> Self {
        Self {
            path: path.into(),
            own_name: None,
        }
    }
}

impl Submission {
    pub fn new(student: String) -> Self {
        Self {
            student,
            ..Self::default()
        }
    }
}

/// Appends their ids to the names of namesakes, or else a number from the second on.
pub fn make_names_unique(submissions: &mut [Submission]) {
    let mut bearers: HashMap<String, usize> = HashMap::new();
    for submission in submissions.iter() {
        *bearers.entry(submission.student.clone()).or_default() += 1;
    }
    for submission in submissions.iter_mut() {
        if bearers[&submission.student] > 1 && !submission.id.is_empty() {
            submission.student = format!("{} ({})", submission.student, submission.id);
        }
    }
    let mut names = UniqueNames::default();
    for submission in submissions {
        let name = &submission.student;
        submission.student =
            names.take(name, |number| format!("{name} ({number})"), str::to_string);
    }
}

/// Hands out each name once.
#[derive(Default)]
struct UniqueNames {
    taken: HashSet<String>,
    /// For each wanted name, the last number that was tried.
    numbers: HashMap<String, usize>,
}

impl UniqueNames {
    /// `wanted`, or else its first `numbered` form that is free. Names with one `key` are equal.
    fn take(
        &mut self,
        wanted: &str,
        numbered: impl Fn(usize) -> String,
        key: fn(&str) -> String,
    ) -> String {
        let number = self.numbers.entry(key(wanted)).or_insert(1);
        let mut name = wanted.to_string();
        while !self.taken.insert(key(&name)) {
            *number += 1;
            name = numbered(*number);
        }
        name
    }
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
    let mut stems = UniqueNames::default();
    for submission in submissions {
        let safe = safe_file_name(&submission.student);
        submission.stem = stems.take(
            &safe,
            |number| format!("{safe}-{number}"),
            str::to_lowercase,
        );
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
    crate::files::legal_on_windows(&safe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn namesakes_are_told_apart_by_id_or_else_by_number() {
        let mut class =
            [("A", "2"), ("A", "7"), ("A", ""), ("A", ""), ("B", "1")].map(|(name, id)| {
                let mut submission = Submission::new(name.into());
                submission.id = id.into();
                submission
            });
        make_names_unique(&mut class);
        let names = class.map(|one| one.student);
        assert_eq!(names, ["A (2)", "A (7)", "A", "A (3)", "B"]);
    }

    #[test]
    fn stems_are_safe_and_differ_in_more_than_letter_case() {
        let mut class = ["ann", "Ann", "../x"].map(|name| Submission::new(name.into()));
        sort_and_name_reports(&mut class);
        assert_eq!(class.map(|one| one.stem), ["_.._x", "Ann", "ann-2"]);
    }
}
