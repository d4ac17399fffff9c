//! `upload.csv`: the platform's own file, with the marks filled in and all else as it was.

use crate::locale::tr;
use crate::model::{Class, Gradebook, Status, Student, round_points};
use crate::text::{points, score, shorten, visible};

/// In characters.
const LONGEST_FAULT: usize = 200;
/// What our feedback starts with, in each language. A teacher's own words before it are kept.
const FEEDBACK_SIGNS: [&str; 2] = ["Autograder:", "Автопроверка:"];

pub fn csv(class: &Class, book: &Gradebook) -> anyhow::Result<Vec<u8>> {
    let mut rows = book.rows.clone();
    for student in &class.students {
        let row = book.row_of_student.get(&student.name);
        let (Some(row), Some(mark)) = (row.and_then(|&row| rows.get_mut(row)), final_mark(student))
        else {
            continue;
        };
        *cell(row, book.mark_column) = scaled(mark, class, book);
        if let Some(column) = book.feedback_column {
            let cell = cell(row, column);
            *cell = with_feedback(cell, &feedback(student, class));
        }
    }
    let mut out = csv::WriterBuilder::new()
        .delimiter(book.delimiter)
        .flexible(true)
        .from_writer(Vec::from(if book.has_byte_order_mark {
            "\u{feff}"
        } else {
            ""
        }));
    for row in rows {
        out.write_record(row)?;
    }
    Ok(out.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// The mark to upload. Where nothing was handed in, or it is unclear what was, the teacher decides.
pub fn final_mark(student: &Student) -> Option<f64> {
    let is_settled = match student.status {
        Status::Graded | Status::Broken => true,
        // Some of several tasks were handed in.
        Status::Missing => !student.files.is_empty(),
        Status::Ambiguous | Status::NotGraded => false,
    };
    student
        .mark()
        .filter(|_| is_settled || student.overridden.is_some())
}

/// A spreadsheet may have dropped the empty cells at the end of a row.
fn cell(row: &mut Vec<String>, column: usize) -> &mut String {
    row.resize(row.len().max(column + 1), String::new());
    &mut row[column]
}

fn scaled(mark: f64, class: &Class, book: &Gradebook) -> String {
    let written = match book.maximum {
        Some(maximum) if class.max_score > 0.0 => {
            score(round_points(mark / class.max_score * maximum), maximum)
        }
        _ => score(mark, class.max_score),
    };
    if book.has_decimal_commas {
        written.replace('.', ",")
    } else {
        written
    }
}

/// One line, which says no more than the student's own report.
fn feedback(student: &Student, class: &Class) -> String {
    let mut sentences = Vec::new();
    let most = points(class.max_score);
    if student.has_a_score() {
        let earned = score(student.score(None), class.max_score);
        sentences.push(tr!("{earned} of {most} points.", "{earned} из {most}."));
    }
    let first_fault = student.faults.first().map(|fault| fault.text.as_str());
    let why_not_run = student
        .reason
        .lines()
        .next()
        .filter(|_| student.status == Status::Broken);
    if let Some(fault) = why_not_run.or(first_fault) {
        let fault = shorten(fault.trim_end_matches('.'), LONGEST_FAULT);
        sentences.push(tr!(
            "First to look at: {fault}.",
            "Начните с этого: {fault}."
        ));
    }
    if let Some(by_hand) = &student.overridden {
        let (given, comment) = (by_hand.score, &by_hand.comment);
        sentences.push(tr!(
            "The teacher's mark is {given} of {most}. {comment}",
            "Оценка учителя: {given} из {most}. {comment}"
        ));
    }
    // The platform shows feedback as HTML.
    let line = visible(&sentences.join(" ").trim().replace('\n', " "));
    line.replace('&', "&amp;").replace('<', "&lt;")
}

/// What the cell held, with our line in place of the one that an earlier upload left there.
fn with_feedback(cell: &str, feedback: &str) -> String {
    let ours = FEEDBACK_SIGNS
        .iter()
        .filter_map(|sign| cell.find(sign))
        .min();
    let teachers = &cell[..ours.unwrap_or(cell.len())];
    let sign = FEEDBACK_SIGNS[usize::from(crate::locale::is_russian())];
    format!("{} {sign} {feedback}", teachers.trim())
        .trim()
        .into()
}
