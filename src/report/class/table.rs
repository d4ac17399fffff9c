//! The table of students on the class page.

use super::by_hand::Concern;
use super::groups::Group;
use super::histogram::{Histogram, is_missing};
use super::{score_cell, student_link};
use crate::locale::tr;
use crate::model::{Class, MarkChange, Name, Student};
use crate::report::terminal::one_line;
use crate::text::score;
use indexmap::IndexSet;
use serde_json::{Value, json};
use std::collections::HashMap;

const LONGEST_REMARK: usize = 200;

/// A row for each student. Its tags are the words by which the page filters.
pub fn of(class: &Class, histogram: &Histogram, groups: &[Group]) -> Value {
    let rules = rule_columns(class);
    let tasks = if class.tasks.len() > 1 {
        &class.tasks[..]
    } else {
        &[]
    };
    let mut mistakes = vec![Vec::new(); class.students.len()];
    for (number, group) in (1..).zip(groups) {
        for member in &group.members {
            mistakes[member.student].push(number);
        }
    }
    let changes: HashMap<_, _> = class
        .changes
        .iter()
        .map(|one| (&one.student, one))
        .collect();

    let row = |(student, mistakes): (&Student, &Vec<usize>)| {
        let change = changes.get(&student.name).copied();
        let mut tags = Vec::from_iter(histogram.tag(student));
        tags.extend(mistakes.iter().map(|number| format!("mistake-{number}")));
        if let Some(concern) = Concern::about(class, student) {
            tags.extend([BY_HAND.into(), concern.tag()]);
        }
        let states = states(class, student, change.is_some());
        tags.extend(
            states
                .into_iter()
                .filter(|(_, holds)| *holds)
                .map(|(tag, _)| tag.into()),
        );
        json!({
            "student": student_link(student),
            "id": one_line(&student.id),
            "mark": written(class, student.mark()),
            "tasks": Vec::from_iter(tasks.iter().map(|task| score_cell(class, student, Some(task)))),
            "mistakes": mistakes,
            "rules": Vec::from_iter(rules.iter().map(|rule| mark(student, rule))),
            "badges": badges(class, student, change),
            "remark": remark(&student.reason),
            "tags": tags.join(" "),
        })
    };
    json!({
        "has_ids": class.students.iter().any(|student| !student.id.is_empty()),
        "tasks": Vec::from_iter(tasks.iter().map(|task| one_line(task))),
        "rules": Vec::from_iter(rules.iter().map(|rule| one_line(rule))),
        "rows": Vec::from_iter(class.students.iter().zip(&mistakes).map(row)),
    })
}

const BY_HAND: &str = "by-hand";

/// The tags that need no other part of the page, and whether the student has each.
fn states(class: &Class, student: &Student, has_changed: bool) -> [(&'static str, bool); 5] {
    [
        (
            "failing",
            student.mark().is_none_or(|mark| mark < class.max_score),
        ),
        ("missing", is_missing(student)),
        ("late", student.late),
        ("overridden", student.overridden.is_some()),
        ("changed", has_changed),
    ]
}

/// Those tags as the filter offers them.
pub fn filters() -> Vec<Value> {
    let filters = [
        ("failing", tr!("Without full marks", "С неполным баллом")),
        (BY_HAND, tr!("To look at by hand", "Посмотреть вручную")),
        ("missing", tr!("Handed in nothing", "Не сдали")),
        ("late", tr!("Late", "С опозданием")),
        ("overridden", tr!("Marked by hand", "Оценены вручную")),
        (
            "changed",
            tr!("Changed since the last run", "Оценка изменилась"),
        ),
    ];
    Vec::from_iter(filters.map(|(tag, title)| json!({"tag": tag, "title": title})))
}

fn written(class: &Class, mark: Option<f64>) -> String {
    mark.map(|mark| score(mark, class.max_score))
        .unwrap_or_default()
}

/// What there is to know about a mark besides its value.
fn badges(class: &Class, student: &Student, change: Option<&MarkChange>) -> Vec<String> {
    let mut badges = Vec::new();
    if student.late {
        badges.push(tr!("late", "с опозданием"));
    }
    let with_reason = |fact: String, reason: &str| match reason {
        "" => fact,
        _ => format!("{fact}: {}", remark(reason)),
    };
    if let Some(by_hand) = &student.overridden {
        let fact = match score_cell(class, student, None).as_str() {
            "" => tr!("marked by hand", "оценено вручную"),
            earned => tr!(
                "by hand; the cases gave {earned}",
                "вручную; по тестам {earned}"
            ),
        };
        badges.push(with_reason(fact, &by_hand.comment));
    }
    if let Some(change) = change {
        let fact = match written(class, change.before).as_str() {
            "" => tr!("had no mark", "оценки не было"),
            before => tr!("was {before}", "было {before}"),
        };
        badges.push(with_reason(fact, &change.why));
    }
    badges
}

/// The rules that count for this class, and those that someone broke.
fn rule_columns(class: &Class) -> IndexSet<&Name> {
    let scores: Vec<_> = class
        .students
        .iter()
        .flat_map(|student| &student.scores)
        .collect();
    let every_rule_counts = scores.is_empty() || scores.iter().any(|score| score.rule.is_none());
    let has_points = |rule: &Name| scores.iter().any(|score| score.rule.as_ref() == Some(rule));
    let counting = class
        .rules
        .iter()
        .filter(|rule| every_rule_counts || has_points(rule));
    let broken = class
        .students
        .iter()
        .flat_map(|student| &student.broken_rules);
    counting.chain(broken).collect()
}

/// Whether the student keeps the rule; nothing if that was not checked.
fn mark(student: &Student, rule: &Name) -> &'static str {
    let mut of_rule = student
        .scores
        .iter()
        .filter(|score| score.rule.as_ref() == Some(rule));
    if student.broken_rules.contains(rule) || of_rule.any(|score| score.score < score.max_score) {
        "✗"
    } else if student.scores.is_empty() || student.unchecked_rules.contains(rule) {
        ""
    } else {
        "✓"
    }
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
