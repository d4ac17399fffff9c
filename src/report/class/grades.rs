//! A class as a spreadsheet, `grades.csv`.

use super::{full_marks, score_cell};
use crate::model::{Class, Student};
use crate::report::terminal::one_line;
use crate::text::points;

/// Without it, Excel does not read UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A heading, and what gives a student's cell under it.
type RareColumn = (&'static str, fn(&Class, &Student) -> String);

/// The columns that stand at the end, each only if someone has something in it.
const RARE_COLUMNS: [RareColumn; 4] = [
    ("id", |_, student| student.id.clone()),
    ("late", |_, student| {
        if student.late { "late" } else { "" }.into()
    }),
    ("automatic_score", |class, student| {
        match student.overridden {
            Some(_) => score_cell(class, student, None),
            None => String::new(),
        }
    }),
    ("comment", |_, student| match &student.overridden {
        Some(by_hand) => by_hand.comment.replace('\n', " "),
        None => String::new(),
    }),
];

pub fn csv(class: &Class) -> anyhow::Result<Vec<u8>> {
    table(class, &full_marks(class), |student, task| {
        match (&student.overridden, task) {
            (Some(by_hand), None) => by_hand.score.to_string(),
            _ => score_cell(class, student, task),
        }
    })
}

/// The table as version 0.1.0 wrote it, to recognise one that nobody has changed.
pub fn csv_with_rounded_scores(class: &Class) -> anyhow::Result<Vec<u8>> {
    table(class, &points(class.max_score), |student, task| {
        points(student.score(task))
    })
}

/// `score` writes a student's score in one task, or in all.
fn table(
    class: &Class,
    full_marks: &str,
    score: impl Fn(&Student, Option<&str>) -> String,
) -> anyhow::Result<Vec<u8>> {
    let mut out = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut titles = vec!["student", "score", "max_score"];
    titles.extend(class.tasks.iter().map(|task| &**task));
    titles.extend(["rules_broken", "status", "reason", "file"]);
    let is_used = |(_, cell): &&RareColumn| {
        let mut students = class.students.iter();
        students.any(|student| !cell(class, student).is_empty())
    };
    let rare_columns: Vec<_> = RARE_COLUMNS.iter().filter(is_used).collect();
    titles.extend(rare_columns.iter().map(|(title, _)| title));
    out.write_record(titles)?;
    for student in &class.students {
        let mut row = vec![
            as_text(&student.name),
            score(student, None),
            full_marks.into(),
        ];
        row.extend(class.tasks.iter().map(|task| score(student, Some(task))));
        row.push(as_text(&student.broken_rules.join(" ")));
        row.push(student.status.word().into());
        row.push(as_text(&student.reason.replace('\n', " ")));
        row.push(as_text(&student.files.join(" ")));
        row.extend(
            rare_columns
                .iter()
                .map(|(_, cell)| as_text(&cell(class, student))),
        );
        out.write_record(row)?;
    }
    Ok(out.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe stands before it.
fn as_text(cell: &str) -> String {
    let cell = one_line(cell);
    let is_a_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with('\t');
    if is_a_formula {
        format!("'{cell}")
    } else {
        cell
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_formula_stays_text() {
        assert_eq!(
            ["=1+1", " @x", "Ada-Lee"].map(super::as_text),
            ["'=1+1", "' @x", "Ada-Lee"]
        );
    }
}
