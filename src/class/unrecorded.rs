//! Recognises our own files in an output folder that has no ledger.
//!
//! Version 0.1.0 wrote no ledger, and uploads drop it. `grades.csv` is worked out again from
//! `class.json` and compared. A page cannot be, since its look depends on the version. It counts
//! as unchanged if it is whole and no newer than the run.

use super::layout::{
    CLASS_FILE, GRADES_FILE, INDEX_FILE, PROGRESS_FOLDER, REPORT_FOLDERS, html_report,
    is_safe_stem, json_report, progress_file,
};
use crate::model::{Class, Report, Student};
use crate::report::class::{csv, csv_with_rounded_scores};
use crate::text::{points, score};
use serde::de::DeserializeOwned;
use std::path::Path;
use std::time::{Duration, SystemTime};

/// Copying a folder gives its files times that are a little apart, and in any order.
const TIME_TO_COPY: Duration = Duration::from_secs(10);
/// What stands before each student's score in the class's page.
const BEFORE_A_SCORE: &str = "</a></th><td>";

/// A file that we wrote and nobody has changed.
pub struct OwnFile {
    pub name: String,
    pub text: String,
}

pub fn unchanged_files(root: &Path) -> Vec<OwnFile> {
    let mut search = OwnFileSearch {
        root,
        found: Vec::new(),
    };
    let mut students = students_with_notes(root);
    if let Some(class) = read_json::<Class>(&root.join(CLASS_FILE)) {
        search.add_class_files(&class);
        students.extend(class.students);
    }
    for student in &students {
        if is_safe_stem(&student.stem) {
            search.add_reports(student);
        }
    }
    search.found
}

/// Those who have a note of progress. A run that was cut off leaves no other list.
fn students_with_notes(root: &Path) -> Vec<Student> {
    let Ok(notes) = root.join(PROGRESS_FOLDER).read_dir() else {
        return Vec::new();
    };
    let paths = notes.flatten().map(|note| note.path());
    paths.filter_map(|path| read_json(&path)).collect()
}

/// A folder, and our files that are found in it so far.
struct OwnFileSearch<'a> {
    root: &'a Path,
    found: Vec<OwnFile>,
}

impl OwnFileSearch<'_> {
    fn add_class_files(&mut self, class: &Class) {
        let tables = [csv(class), csv_with_rounded_scores(class)];
        self.add_if(GRADES_FILE, |text| {
            let mut tables = tables.iter().flatten();
            tables.any(|table| table == text.as_bytes())
        });
        self.add_if(CLASS_FILE, |text| {
            serde_json::to_string_pretty(class).is_ok_and(|json| json + "\n" == text)
        });
        if self.is_no_newer(INDEX_FILE, CLASS_FILE) {
            self.add_if(INDEX_FILE, |page| {
                is_a_whole_page(page) && lists_the_scores(page, class)
            });
        }
    }

    fn add_reports(&mut self, student: &Student) {
        let note = progress_file(&student.stem);
        let written_last = if self.root.join(&note).exists() {
            &note
        } else {
            CLASS_FILE
        };
        for folder in REPORT_FOLDERS {
            let json = json_report(folder, &student.stem);
            if self.is_no_newer(&json, written_last) {
                self.add_if(&json, |text| is_report_of(student, text));
            }
            let page = html_report(folder, &student.stem);
            if self.is_no_newer(&page, written_last) {
                self.add_if(&page, is_a_whole_page);
            }
        }
    }

    fn add_if(&mut self, name: &str, is_ours: impl Fn(&str) -> bool) {
        if let Some(text) = read(&self.root.join(name))
            && is_ours(&text)
        {
            let name = name.into();
            self.found.push(OwnFile { name, text });
        }
    }

    /// Whether a file was left alone after the one that a run writes last.
    fn is_no_newer(&self, name: &str, written_last: &str) -> bool {
        match (self.modified(name), self.modified(written_last)) {
            (Some(time), Some(end_of_run)) => time <= end_of_run + TIME_TO_COPY,
            _ => false,
        }
    }

    fn modified(&self, name: &str) -> Option<SystemTime> {
        self.root.join(name).metadata().ok()?.modified().ok()
    }
}

fn read(path: &Path) -> Option<String> {
    if !path.is_file() {
        return None;
    }
    std::fs::read_to_string(path).ok()
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_str(&read(path)?).ok()
}

fn is_a_whole_page(text: &str) -> bool {
    text.starts_with("<!doctype html>\n") && text.ends_with("</html>\n")
}

fn lists_the_scores(page: &str, class: &Class) -> bool {
    let rows = page.split(BEFORE_A_SCORE).skip(1);
    let cells: Vec<&str> = rows.filter_map(|row| row.split('<').next()).collect();
    let agrees = |(cell, student): (&&str, &Student)| {
        let mark = student.mark();
        mark.is_none_or(|mark| *cell == points(mark) || *cell == score(mark, class.max_score))
    };
    cells.len() == class.students.len() && cells.iter().zip(&class.students).all(agrees)
}

fn is_report_of(student: &Student, json: &str) -> bool {
    serde_json::from_str::<Report>(json).is_ok_and(|report| {
        report.run.solution == student.name && report.summary.score == student.score(None)
    })
}
