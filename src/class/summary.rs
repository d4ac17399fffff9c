//! What the terminal tells a teacher about a class.

use super::GradedClass;
use super::submissions::Submission;
use super::upload::final_mark;
use crate::locale::tr;
use crate::model::{Class, Doubt, MarkChange, Status};
use crate::report;
use crate::text::{score, visible};
use std::path::Path;

/// The class page lists all the changes.
const MOST_CHANGES_SHOWN: usize = 30;

/// A student's line under `--dry-run`.
pub fn preview_line(submission: &Submission, files: &str) -> String {
    let mut columns = vec![submission.student.clone(), files.into()];
    columns.extend(submission.is_late.then(|| tr!("late", "с опозданием")));
    if let Some(by_hand) = &submission.overridden {
        columns.push(tr!("override: {}", "вручную: {}", by_hand.score));
    }
    columns.extend(submission.remarks.iter().cloned());
    as_one_line(&columns.join("\t"))
}

/// How the class did, whom to look at by hand, and where the results are.
pub fn after_grading(graded: &GradedClass, out: &Path) -> String {
    let GradedClass { class, unchanged } = graded;
    let summary = report::class::summary(class);
    let scored = class.students.iter().filter(|one| one.has_a_score());
    let anew = scored.count() - unchanged;
    let mut text = tr!(
        "{summary}. Graded now: {anew}; unchanged: {unchanged}.\n",
        "{summary}. Проверено сейчас: {anew}; без изменений: {unchanged}.\n"
    );
    for student in &class.students {
        if student.status != Status::Graded {
            let reason = student.reason.lines().next().unwrap_or_default();
            text += &item(&format!("{}: {reason}", student.name));
        }
    }
    text += &what_to_do_next(class, out);
    let out = out.display();
    text + &tr!(
        "For you: {out}/grades.csv and {out}/index.html. To hand back: {out}/students/.\n",
        "Для вас: {out}/grades.csv и {out}/index.html. Для учеников: {out}/students/.\n"
    )
}

pub fn after_merging(class: &Class, out: &Path) -> String {
    report::class::summary(class) + "\n" + &what_to_do_next(class, out)
}

fn what_to_do_next(class: &Class, out: &Path) -> String {
    doubts(&class.doubts) + &changes(class) + &upload(class, out)
}

pub fn doubts(doubts: &[Doubt]) -> String {
    let items = doubts.iter().map(|doubt| item(&doubt.text));
    under(
        tr!("To settle by hand:", "Решите вручную:"),
        items.collect(),
    )
}

fn changes(class: &Class) -> String {
    let shown = |mark: Option<f64>| match mark {
        Some(mark) => score(mark, class.max_score),
        None => tr!("no mark", "нет оценки"),
    };
    let line = |change: &MarkChange| {
        let MarkChange { student, why, .. } = change;
        let (before, after) = (shown(change.before), shown(change.after));
        item(&format!("{student}: {before} -> {after} ({why})"))
    };
    let mut items: String = class
        .changes
        .iter()
        .take(MOST_CHANGES_SHOWN)
        .map(line)
        .collect();
    if class.changes.len() > MOST_CHANGES_SHOWN {
        let more = class.changes.len() - MOST_CHANGES_SHOWN;
        items += &item(&tr!(
            "and {more} more, in index.html",
            "и ещё {more}, в index.html"
        ));
    }
    under(
        tr!(
            "Marks that changed since the last run:",
            "Оценки, изменившиеся с прошлого запуска:"
        ),
        items,
    )
}

fn upload(class: &Class, out: &Path) -> String {
    let Some(book) = &class.gradebook else {
        return String::new();
    };
    let students = class.students.iter();
    let listed: Vec<_> = students
        .filter(|one| book.row_of_student.contains_key(&one.name))
        .collect();
    let filled = listed.iter().filter_map(|one| final_mark(one)).count();
    let left = listed.len() - filled;
    let heading = book.rows.first().and_then(|row| row.get(book.mark_column));
    let (out, heading) = (out.display(), heading.map_or("", |heading| heading.trim()));
    as_one_line(&tr!(
        "To upload: {out}/upload.csv. Marks filled in under `{heading}`: {filled}; left as they were: {left}.",
        "Для загрузки: {out}/upload.csv. Оценок в столбце `{heading}`: {filled}; оставлено как было: {left}."
    ))
}

/// Nothing if there are no items.
fn under(heading: String, items: String) -> String {
    if items.is_empty() {
        items
    } else {
        format!("{heading}\n{items}")
    }
}

fn item(text: &str) -> String {
    as_one_line(&format!("  - {text}"))
}

/// One line with its line feed, whatever a student's name or file holds.
fn as_one_line(text: &str) -> String {
    visible(&text.replace('\n', " ")) + "\n"
}
