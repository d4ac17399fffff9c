//! A class as a spreadsheet and as a page for the teacher.

use super::terminal::one_line;
use crate::locale::count;
use crate::locale::tr;
use crate::model::{Class, Name, Report, Student, round_points};
use crate::text::{points, score, shorten};
use indexmap::{IndexMap, IndexSet};
use serde_json::json;

const MOST_MISTAKES: usize = 10;
const LONGEST_REMARK: usize = 200;

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe stands before it.
fn as_text(cell: &str) -> String {
    let cell = one_line(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with('\t') {
        format!("'{cell}")
    } else {
        cell
    }
}

/// A student's score in one task or in all; empty for one who is not graded.
fn score_cell(class: &Class, student: &Student, task: Option<&str>) -> String {
    if !student.has_a_score() {
        return String::new();
    }
    let of_task = student
        .scores
        .iter()
        .filter(|entry| Some(&*entry.task) == task);
    let max = if task.is_some() {
        round_points(of_task.map(|entry| entry.max_score).sum())
    } else {
        class.max_score
    };
    score(student.score(task), max)
}

/// Full marks, with all their decimals if a lower score would otherwise read the same.
fn total(class: &Class) -> String {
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

pub fn csv(class: &Class) -> anyhow::Result<Vec<u8>> {
    csv_with(class, &total(class), |student, task| {
        score_cell(class, student, task)
    })
}

/// The table as version 0.1.0 wrote it, to recognise one that nobody has changed.
pub fn csv_with_rounded_scores(class: &Class) -> anyhow::Result<Vec<u8>> {
    csv_with(class, &points(class.max_score), |student, task| {
        points(student.score(task))
    })
}

/// With a byte order mark, without which Excel does not read UTF-8.
fn csv_with(
    class: &Class,
    total: &str,
    score_cell: impl Fn(&Student, Option<&str>) -> String,
) -> anyhow::Result<Vec<u8>> {
    let mut out = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let tasks = class.tasks.iter().map(|task| &**task);
    out.write_record(
        ["student", "score", "max_score"]
            .into_iter()
            .chain(tasks)
            .chain(["rules_broken", "status", "reason", "file"]),
    )?;
    for student in &class.students {
        let mut row = vec![
            as_text(&student.name),
            score_cell(student, None),
            total.to_string(),
        ];
        row.extend(
            class
                .tasks
                .iter()
                .map(|task| score_cell(student, Some(task))),
        );
        let status = student.status.word().into();
        row.extend(
            [
                student.broken_rules.join(" "),
                status,
                student.reason.replace('\n', " "),
                student.files.join(" "),
            ]
            .map(|cell| as_text(&cell)),
        );
        out.write_record(row)?;
    }
    Ok(out.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn students(number: usize) -> String {
    count(
        number,
        ["student", "students"],
        ["ученик", "ученика", "учеников"],
    )
}

/// The size of the class, and the mean of those who have a score.
pub fn summary(class: &Class) -> String {
    let scored = class
        .students
        .iter()
        .filter(|student| student.has_a_score());
    let scores: Vec<_> = scored.map(|student| student.score(None)).collect();
    let mut text = students(class.students.len());
    if !scores.is_empty() {
        let mean = score(
            round_points(scores.iter().sum::<f64>() / scores.len() as f64),
            class.max_score,
        );
        text += &tr!(
            ", mean score {mean} of {}",
            ", средний балл {mean} из {}",
            total(class)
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

/// The page of a student who is not graded.
pub fn html_without_score(report: &Report) -> anyhow::Result<String> {
    let context = json!({
        "title": tr!("NOT GRADED", "НЕ ПРОВЕРЕНО"),
        "heading": one_line(&report.run.solution),
        "notes": report.notes.iter().map(|note| one_line(note)).collect::<Vec<_>>(),
    });
    super::html::fill(include_str!("templates/not_graded.html"), &context)
}

/// The start of a reason, with a piece of code that the cut divides closed again.
fn remark(reason: &str) -> String {
    let mut shown: String = reason.chars().take(LONGEST_REMARK).collect();
    if shown.len() < reason.len() {
        shown += if shown.matches('`').count() % 2 == 1 {
            "…`"
        } else {
            "…"
        };
    }
    one_line(&shown)
}

pub fn html(class: &Class) -> anyhow::Result<String> {
    let is_unscored = |rule: &&Name| {
        let mut scores = class
            .students
            .iter()
            .flat_map(|student| &student.scores)
            .peekable();
        scores.peek().is_some()
            && scores.all(|score| score.rule.is_some() && score.rule.as_ref() != Some(rule))
    };
    let broken = class
        .students
        .iter()
        .flat_map(|student| &student.broken_rules);
    let rules: IndexSet<&Name> = class
        .rules
        .iter()
        .filter(|rule| !is_unscored(rule))
        .chain(broken)
        .collect();
    let row = |student: &Student| {
        let lost = |rule: &Name| {
            student
                .scores
                .iter()
                .any(|score| score.rule.as_ref() == Some(rule) && score.score < score.max_score)
        };
        let mark = |rule: &&Name| {
            if student.broken_rules.contains(rule) || lost(rule) {
                "✗"
            } else if student.scores.is_empty() || student.unchecked_rules.contains(rule) {
                ""
            } else {
                "✓"
            }
        };
        let link: String = student
            .stem
            .bytes()
            .map(|byte| {
                if byte.is_ascii_alphanumeric() {
                    char::from(byte).into()
                } else {
                    format!("%{byte:02X}")
                }
            })
            .collect();
        json!({
            "name": one_line(&student.name), "link": format!("teacher/{link}.html"), "score": score_cell(class, student, None),
            "full_marks": student.has_a_score() && student.score(None) >= class.max_score,
            "marks": rules.iter().map(mark).collect::<Vec<_>>(),
            "reason": remark(&student.reason),
        })
    };

    let mut makers = IndexMap::new();
    for student in &class.students {
        for fault in &student.faults {
            let kind = (
                &fault.task,
                &fault.rule,
                fault.mistake.as_ref().unwrap_or(&fault.text),
            );
            let (_, names) = makers.entry(kind).or_insert((fault, IndexSet::new()));
            names.insert(student.name.as_str());
        }
    }
    makers.sort_by(|_, (_, a), _, (_, b)| b.len().cmp(&a.len()));
    let mistakes = makers.values().take(MOST_MISTAKES).map(|(fault, names)| {
        let rule = [Some(&*fault.task), fault.rule.as_deref(), fault.mistake.as_deref()].into_iter().flatten().collect::<Vec<_>>().join(" · ");
        json!({"count": students(names.len()), "rule": one_line(&rule), "text": one_line(&fault.text), "students": one_line(&shorten(&Vec::from_iter(names.iter().copied()).join(", "), 400))})
    });
    let context = json!({
        "title": summary(class),
        "heading": one_line(&tr!("Cases: {}. Tasks: {}", "Тесты: {}. Задачи: {}", class.cases, class.tasks.join(", "))),
        "mistakes": mistakes.collect::<Vec<_>>(),
        "rules": rules.iter().map(|rule| one_line(rule)).collect::<Vec<_>>(),
        "students": class.students.iter().map(row).collect::<Vec<_>>(),
        "words": {
            "mistakes": tr!("The commonest mistakes", "Самые частые ошибки"),
            "students": tr!("Students by rule", "Ученики по правилам"),
            "student": tr!("Student", "Ученик"),
            "score": tr!("Score", "Баллы"),
            "reason": tr!("Remark", "Примечание"),
            "filter": tr!("Filter by name", "Фильтр по имени"),
            "only_failing": tr!("Only those without full marks", "Только с неполным баллом"),
            "shown": tr!("Shown:", "Показано:"),
        },
    });
    super::html::fill(include_str!("templates/class.html"), &context)
}
