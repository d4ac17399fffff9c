//! A class as a spreadsheet and as a page for the teacher.

use super::terminal::one_line;
use crate::model::language::count;
use crate::model::text::{points, shorten};
use crate::model::{Class, Name, Student, tr};
use indexmap::{IndexMap, IndexSet};
use serde_json::json;

const MOST_MISTAKES: usize = 10;

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe stands before it.
fn as_text(cell: &str) -> String {
    let cell = one_line(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with('\t') {
        format!("'{cell}")
    } else {
        cell
    }
}

/// With a byte order mark, without which Excel does not read UTF-8.
pub fn csv(class: &Class) -> anyhow::Result<Vec<u8>> {
    let mut out =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    let tasks = class.tasks.iter().map(|task| &**task);
    out.write_record(["student", "score", "max_score"].into_iter().chain(tasks).chain([
        "rules_broken",
        "status",
        "reason",
        "file",
    ]))?;
    for student in &class.students {
        let mut row = vec![as_text(&student.name), points(student.score(None)), points(class.max_score)];
        row.extend(class.tasks.iter().map(|task| points(student.score(Some(task)))));
        let status = format!("{:?}", student.status).to_lowercase();
        row.extend(
            [student.broken_rules.join(" "), status, student.reason.replace('\n', " "), student.files.join(" ")]
                .map(|cell| as_text(&cell)),
        );
        out.write_record(row)?;
    }
    Ok(out.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn students(number: usize) -> String {
    count(number, ["student", "students"], ["ученик", "ученика", "учеников"])
}

pub fn summary(class: &Class) -> String {
    let mean =
        class.students.iter().map(|student| student.score(None)).sum::<f64>() / class.students.len().max(1) as f64;
    tr!(
        "{}, mean score {} of {}",
        "{}, средний балл {} из {}",
        students(class.students.len()),
        points(mean),
        points(class.max_score)
    )
}

pub fn html(class: &Class) -> anyhow::Result<String> {
    let is_unscored = |rule: &&Name| {
        let mut scores = class.students.iter().flat_map(|student| &student.scores).peekable();
        scores.peek().is_some() && scores.all(|score| score.rule.is_some() && score.rule.as_ref() != Some(rule))
    };
    let broken = class.students.iter().flat_map(|student| &student.broken_rules);
    let rules: IndexSet<&Name> = class.rules.iter().filter(|rule| !is_unscored(rule)).chain(broken).collect();
    let row = |student: &Student| {
        let lost = |rule: &Name| {
            student.scores.iter().any(|score| score.rule.as_ref() == Some(rule) && score.score < score.max_score)
        };
        let mark = |rule: &&Name| {
            if student.scores.is_empty() {
                ""
            } else if student.broken_rules.contains(rule) || lost(rule) {
                "✗"
            } else {
                "✓"
            }
        };
        let link: String = student
            .stem
            .bytes()
            .map(|byte| if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") })
            .collect();
        json!({
            "name": one_line(&student.name), "link": format!("teacher/{link}.html"), "score": points(student.score(None)),
            "full_marks": student.score(None) >= class.max_score, "marks": rules.iter().map(mark).collect::<Vec<_>>(), "reason": one_line(&shorten(&student.reason, 160)),
        })
    };

    let mut makers: IndexMap<_, IndexSet<_>> = IndexMap::new();
    for student in &class.students {
        student.faults.iter().for_each(|fault| _ = makers.entry(fault).or_default().insert(student.name.as_str()));
    }
    makers.sort_by(|_, a, _, b| b.len().cmp(&a.len()));
    let mistakes = makers.iter().take(MOST_MISTAKES).map(|(fault, names)| {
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
