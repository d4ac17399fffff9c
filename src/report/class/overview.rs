//! A class as a page for the teacher, `index.html`.

use super::{score_cell, students, summary};
use crate::locale::tr;
use crate::model::{Class, ClassFault, Name, Student};
use crate::report::page;
use crate::report::terminal::one_line;
use crate::text::shorten;
use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

const MOST_MISTAKES: usize = 10;
const LONGEST_REMARK: usize = 200;
const LONGEST_LIST_OF_NAMES: usize = 400;

pub fn html(class: &Class) -> anyhow::Result<String> {
    let rules = rule_columns(class);
    let rows: Vec<_> = class
        .students
        .iter()
        .map(|student| student_row(class, student, &rules))
        .collect();
    let titles: Vec<_> = rules.iter().map(|rule| one_line(rule)).collect();
    let heading = tr!(
        "Cases: {}. Tasks: {}",
        "Тесты: {}. Задачи: {}",
        class.cases,
        class.tasks.join(", ")
    );
    let context = json!({
        "title": summary(class),
        "heading": one_line(&heading),
        "mistakes": commonest_mistakes(class),
        "rules": titles,
        "students": rows,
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
    page::fill("class.html", &context)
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

fn student_row(class: &Class, student: &Student, rules: &IndexSet<&Name>) -> Value {
    let marks: Vec<_> = rules.iter().map(|rule| mark(student, rule)).collect();
    json!({
        "name": one_line(&student.name),
        "link": format!("teacher/{}.html", percent_encoded(&student.stem)),
        "score": score_cell(class, student, None),
        "full_marks": student.has_a_score() && student.score(None) >= class.max_score,
        "marks": marks,
        "reason": remark(&student.reason),
    })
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

/// One mistake, and who made it.
struct Group<'a> {
    fault: &'a ClassFault,
    names: IndexSet<&'a str>,
}

fn commonest_mistakes(class: &Class) -> Vec<Value> {
    let mut groups = IndexMap::new();
    for student in &class.students {
        for fault in &student.faults {
            let kind = (
                &fault.task,
                &fault.rule,
                fault.mistake.as_ref().unwrap_or(&fault.text),
            );
            let group = groups.entry(kind).or_insert(Group {
                fault,
                names: IndexSet::new(),
            });
            group.names.insert(&student.name);
        }
    }
    groups.sort_by(|_, one, _, other| other.names.len().cmp(&one.names.len()));
    groups
        .values()
        .take(MOST_MISTAKES)
        .map(mistake_card)
        .collect()
}

fn mistake_card(Group { fault, names }: &Group) -> Value {
    let ids = [
        Some(&*fault.task),
        fault.rule.as_deref(),
        fault.mistake.as_deref(),
    ];
    let ids: Vec<_> = ids.into_iter().flatten().collect();
    let names = Vec::from_iter(names.iter().copied());
    json!({
        "count": students(names.len()),
        "rule": one_line(&ids.join(" · ")),
        "text": one_line(&fault.text),
        "students": one_line(&shorten(&names.join(", "), LONGEST_LIST_OF_NAMES)),
    })
}
