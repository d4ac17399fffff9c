//! The results of a class: a spreadsheet, a page for the teacher, and one for each student.

mod by_hand;
mod cards;
mod grades;
mod groups;
mod hard_cases;
mod histogram;
mod overview;
mod table;

pub use grades::{csv, csv_with_rounded_scores};
pub use overview::html;

use super::runner_commands::MARKUP;
use super::terminal::one_line;
use crate::locale::{count, tr};
use crate::model::{Class, Report, Student, round_points};
use crate::text::{points, score};
use serde_json::{Value, json};

/// A student's score in one task or in all; empty for one who is not graded.
fn score_cell(class: &Class, student: &Student, task: Option<&str>) -> String {
    if !student.has_a_score() {
        return String::new();
    }
    let max = match task {
        Some(task) => {
            let of_task = student.scores.iter().filter(|entry| &*entry.task == task);
            round_points(of_task.map(|entry| entry.max_score).sum())
        }
        None => class.max_score,
    };
    score(student.score(task), max)
}

/// The highest score, with all its decimals if a lower one would otherwise read the same.
fn full_marks(class: &Class) -> String {
    let rounded = points(class.max_score);
    let reads_the_same = |student: &Student| {
        student.score(None) < class.max_score && score_cell(class, student, None) == rounded
    };
    if class.students.iter().any(reads_the_same) {
        class.max_score.to_string()
    } else {
        rounded
    }
}

fn students(number: usize) -> String {
    count(
        number,
        ["student", "students"],
        ["ученик", "ученика", "учеников"],
    )
}

/// The size of the class, and the mean of those who have a mark.
pub fn summary(class: &Class) -> String {
    let scores: Vec<_> = class.students.iter().filter_map(Student::mark).collect();
    let mut text = students(class.students.len());
    if !scores.is_empty() {
        let mean = round_points(scores.iter().sum::<f64>() / scores.len() as f64);
        let mean = score(mean, class.max_score);
        text += &tr!(
            ", mean score {mean} of {}",
            ", средний балл {mean} из {}",
            full_marks(class)
        );
    }
    if class.not_graded() > 0 {
        text += &tr!(", {} not graded", ", не проверено: {}", class.not_graded());
    }
    text
}

/// The JSON report of a student who is not graded. It has no `score`, since a script would take 0 for a mark.
pub fn json_without_score(report: &Report) -> anyhow::Result<String> {
    let mut json = serde_json::to_value(report)?;
    if let Some(summary) = json["summary"].as_object_mut() {
        summary.retain(|key, _| key != "score" && key != "max_score");
    }
    Ok(serde_json::to_string_pretty(&json)? + "\n")
}

/// A student's page: their mark, what earned and lost points, and their source with each finding at its line.
pub fn student_page(student: &Student, report: &Report) -> anyhow::Result<Vec<u8>> {
    let page = super::html::render_for(report, Some(student))?;
    Ok(MARKUP.defuse(&page).into_bytes())
}

/// A student's name, and the address of the teacher's copy of their page.
fn student_link(student: &Student) -> Value {
    json!({
        "name": one_line(&student.name),
        "link": format!("teacher/{}.html", percent_encoded(&student.stem)),
    })
}

fn percent_encoded(name: &str) -> String {
    let encode = |byte: u8| {
        if byte.is_ascii_alphanumeric() {
            char::from(byte).into()
        } else {
            format!("%{byte:02X}")
        }
    };
    name.bytes().map(encode).collect()
}
