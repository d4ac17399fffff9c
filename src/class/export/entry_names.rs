//! What the names of an export's files and folders tell: whose each is, and what its student called it.

use super::Platform;
use crate::class::submissions::name_as_text;
use regex::{Captures, Regex};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;

/// `Ada King_4711_assignsubmission_file_`, which is a folder or has a file's name after it.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<student>.*?)_(?<id>[0-9]+)_assignsubmission_[^_.]*_?(?<own>.*)$")
});
/// `kingada_LATE_101_5001_main.py`, or `kingada_101_text.html` for what was typed in.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x) ^ (?<student>[\w-]*?) (?<late>_LATE|_late)? _(?<id>[1-9][0-9]*)
        _ (?: (?<upload>[1-9][0-9]*)_(?<own>.+) | (?:text|link)\.html ) $",
    )
});
static ANONYMOUS_CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x) ^ (?<late>LATE_)? (?<student>anon_(?<id>[0-9A-Za-z]+))
        _ (?: (?<upload>[0-9]+)_(?<own>.+) | (?:text|link)\.html ) $",
    )
});

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// A file or folder at the top of an export.
#[derive(Default)]
pub struct Entry {
    pub path: PathBuf,
    pub student: String,
    pub platform: Option<Platform>,
    pub id: String,
    pub is_late: bool,
    /// See [`crate::class::submissions::HandedIn::own_name`].
    pub own_name: Option<String>,
    /// Canvas's id of the file, which grows with time.
    pub upload: u64,
}

/// `folder_name` is that of the folder which holds the `paths`.
pub fn read(paths: Vec<PathBuf>, folder_name: &str) -> Vec<Entry> {
    let from_canvas: Vec<_> = paths.iter().map(|path| Entry::of_canvas(path)).collect();
    let is_canvas = is_an_export_of_canvas(&from_canvas);
    let assignment = folder_name.strip_suffix("-submissions");
    let entry = |(path, from_canvas): (&PathBuf, Option<Entry>)| {
        Entry::of_moodle(path)
            .or(from_canvas.filter(|_| is_canvas))
            .or_else(|| Entry::of_a_clone(path, assignment?))
            .unwrap_or_else(|| Entry::plain(path))
    };
    paths.iter().zip(from_canvas).map(entry).collect()
}

/// A name such as `ann_2025_11_hw.py` or `hw_1_2_ann.py` has Canvas's form by chance.
///
/// Then few others have it, or two students share an id, or all files do.
fn is_an_export_of_canvas(entries: &[Option<Entry>]) -> bool {
    let fitting: Vec<&Entry> = entries.iter().flatten().collect();
    let mut students = HashMap::new();
    let has_its_own_id = |one: &&Entry| {
        *students
            .entry(one.id.clone())
            .or_insert(one.student.clone())
            == one.student
    };
    let is_like_the_first =
        |one: &&Entry| (&one.id, one.upload) == (&fitting[0].id, fitting[0].upload);
    fitting.len() * 2 >= entries.len()
        && fitting.iter().all(has_its_own_id)
        && (fitting.len() == 1 || !fitting.iter().all(is_like_the_first))
}

fn name_of(path: &Path) -> String {
    let name = name_as_text(path.file_name().unwrap_or_default());
    name.nfc().collect()
}

impl Entry {
    /// Its name is the student's, but for a file's ending.
    fn plain(path: &Path) -> Self {
        let without_ending = if path.is_dir() {
            path.into()
        } else {
            path.with_extension("")
        };
        Self {
            path: path.into(),
            student: name_of(&without_ending),
            ..Self::default()
        }
    }

    fn of_moodle(path: &Path) -> Option<Self> {
        let name = name_of(path);
        let mut entry = Self::of(path, Platform::Moodle, &MOODLE.captures(&name)?);
        // A folder that was packed, or a file that was named after it, keeps that name.
        entry.own_name.take_if(|own| own.starts_with('.'));
        Some(entry)
    }

    fn of_canvas(path: &Path) -> Option<Self> {
        let name = name_of(path);
        let found = (ANONYMOUS_CANVAS.captures(&name)).or_else(|| CANVAS.captures(&name))?;
        let is_in_lower_case = found["student"] == found["student"].to_lowercase();
        let is_anonymous = found["student"].starts_with("anon_");
        (is_in_lower_case || is_anonymous).then(|| Self::of(path, Platform::Canvas, &found))
    }

    /// GitHub Classroom clones each repository as `ASSIGNMENT-submissions/ASSIGNMENT-LOGIN`.
    fn of_a_clone(path: &Path, assignment: &str) -> Option<Self> {
        let name = name_of(path);
        let login = name.strip_prefix(assignment)?.strip_prefix('-')?;
        (path.is_dir() && !login.is_empty()).then(|| Self {
            path: path.into(),
            student: login.into(),
            platform: Some(Platform::GitHub),
            id: login.into(),
            ..Self::default()
        })
    }

    fn of(path: &Path, platform: Platform, found: &Captures) -> Self {
        let part = |name| found.name(name).map(|part| part.as_str());
        let student = part("student").filter(|student| !student.is_empty());
        let is_usable =
            |own: &&str| !matches!(*own, "." | "..") && (path.is_dir() || !own.is_empty());
        Self {
            path: path.into(),
            student: student.unwrap_or(&found["id"]).into(),
            platform: Some(platform),
            id: found["id"].into(),
            is_late: part("late").is_some(),
            own_name: part("own").filter(is_usable).map(String::from),
            upload: part("upload").and_then(|id| id.parse().ok()).unwrap_or(0),
        }
    }
}
