//! Recognises our own files in an output folder that has no ledger: version 0.1.0 wrote none, and uploads drop it.
//!
//! `grades.csv` is worked out again from `class.json` and compared. A page cannot be, since its look depends on the
//! version. It counts as unchanged if it is whole and no newer than the run.

use super::folder::{
    CLASS_FILE, GRADES_FILE, INDEX_FILE, PROGRESS_FOLDER, progress_file, report_files,
};
use crate::model::{Class, Report, Student};
use crate::report::class::{csv, csv_with_rounded_scores};
use crate::text::{points, score};
use std::path::Path;
use std::time::Duration;

/// Copying a folder gives its files times that are a little apart, and in any order.
const TIME_TO_COPY: Duration = Duration::from_secs(10);

/// The name and content of each file that we wrote and nobody has changed.
pub fn unchanged_files(root: &Path) -> Vec<(String, Vec<u8>)> {
    let mut found = Vec::new();
    let mut add_if = |name: &str, is_ours: &dyn Fn(&str) -> bool| {
        if let Some(text) = read(&root.join(name)).filter(|text| is_ours(text)) {
            found.push((name.to_string(), text.into_bytes()));
        }
    };
    let modified = |name: &str| {
        root.join(name)
            .metadata()
            .and_then(|file| file.modified())
            .ok()
    };
    let is_as_old = |name: &str, written_last: &str| {
        modified(name)
            .zip(modified(written_last))
            .is_some_and(|(file, last)| file <= last + TIME_TO_COPY)
    };

    let notes = root
        .join(PROGRESS_FOLDER)
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let mut students: Vec<Student> = notes
        .filter_map(|note| serde_json::from_str(&read(&note.path())?).ok())
        .collect();
    if let Some(class) =
        read(&root.join(CLASS_FILE)).and_then(|text| serde_json::from_str::<Class>(&text).ok())
    {
        let tables = [csv(&class), csv_with_rounded_scores(&class)];
        add_if(GRADES_FILE, &|text| {
            tables
                .iter()
                .flatten()
                .any(|table| table == text.as_bytes())
        });
        add_if(CLASS_FILE, &|text| {
            serde_json::to_string_pretty(&class).is_ok_and(|json| json + "\n" == text)
        });
        add_if(INDEX_FILE, &|text| {
            is_a_whole_page(text)
                && lists_the_scores(text, &class)
                && is_as_old(INDEX_FILE, CLASS_FILE)
        });
        students.extend(class.students);
    }
    for student in students
        .iter()
        .filter(|student| !student.stem.contains(['/', '\n']))
    {
        let note = progress_file(&student.stem);
        let written_last = if root.join(&note).exists() {
            &note
        } else {
            CLASS_FILE
        };
        for name in report_files(&student.stem) {
            let is_whole = |text: &str| {
                if name.ends_with(".html") {
                    is_a_whole_page(text)
                } else {
                    is_of(student, text)
                }
            };
            add_if(&name, &|text| {
                is_whole(text) && is_as_old(&name, written_last)
            });
        }
    }
    found
}

fn read(path: &Path) -> Option<String> {
    path.is_file().then(|| std::fs::read_to_string(path).ok())?
}

fn is_a_whole_page(text: &str) -> bool {
    text.starts_with("<!doctype html>\n") && text.ends_with("</html>\n")
}

fn lists_the_scores(page: &str, class: &Class) -> bool {
    let cells: Vec<_> = page
        .split("</a></th><td>")
        .skip(1)
        .filter_map(|row| row.split('<').next())
        .collect();
    let agrees = |(cell, student): (&&str, &Student)| {
        let earned = student.score(None);
        !student.has_a_score() || *cell == points(earned) || *cell == score(earned, class.max_score)
    };
    cells.len() == class.students.len() && cells.iter().zip(&class.students).all(agrees)
}

fn is_of(student: &Student, json: &str) -> bool {
    serde_json::from_str::<Report>(json).is_ok_and(|report| {
        report.run.solution == student.name && report.summary.score == student.score(None)
    })
}
