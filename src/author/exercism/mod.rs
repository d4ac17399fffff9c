//! Exercism's canonical data to a task.
//!
//! The data is a tree of groups whose leaves are tests. Each test that is one plain call becomes a
//! case (`test_case`), and the cases of each function tell how to declare it (`declaration`).

mod declaration;
mod test_case;

use super::naming::take_free_name;
use super::{Files, schemas};
use crate::model::{Case, Name, Task, Value};
use crate::suite::{is_plain_name, writer};
use crate::text::{shorten, visible};
use anyhow::{Context, bail, ensure};
use indexmap::IndexMap;
use std::collections::HashSet;
use test_case::Test;

const CREDIT: &str = "\
# From the canonical data of Exercism's problem-specifications, by Exercism's contributors (MIT licence):
# https://github.com/exercism/problem-specifications
";
const LONGEST_SHOWN_NAME: usize = 60;

/// A task's files, and how much of the exercise they hold.
pub struct Import {
    pub exercise: String,
    pub files: Files,
    /// How many cases there are.
    pub imported: usize,
    /// Each test that was left out, and why.
    pub left_out: Vec<String>,
}

/// What became of an exercise's tests.
#[derive(Default)]
struct Conversion {
    cases: Vec<Case>,
    /// Each function, with its name as the data spells it.
    properties: IndexMap<Name, String>,
    left_out: Vec<String>,
}

/// The task for the text of a `canonical-data.json`.
pub fn import(json: &str) -> anyhow::Result<Import> {
    let root: Value = serde_json::from_str(json).context("it is not valid JSON")?;
    let exercise = root.get("exercise").and_then(Value::as_text);
    let exercise = exercise.context("it is not canonical data: it has no `exercise`")?;
    ensure!(
        is_plain_name(exercise),
        "`{}` cannot be a task's name",
        visible(&shorten(exercise, LONGEST_SHOWN_NAME))
    );

    let mut tests = Vec::new();
    collect_tests(&root, "", &mut tests);
    let conversion = convert(&tests);
    if conversion.cases.is_empty() {
        let reasons: String = conversion
            .left_out
            .iter()
            .map(|line| format!("\n  {line}"))
            .collect();
        bail!("it has no case that is a plain call{reasons}");
    }

    let mut files = vec![
        ("task.yaml".into(), task_file(exercise, &conversion)),
        (
            "canonical.yaml".into(),
            case_file(exercise, &conversion.cases),
        ),
    ];
    files.extend(schemas::for_a_task());
    Ok(Import {
        exercise: exercise.into(),
        files,
        imported: conversion.cases.len(),
        left_out: conversion.left_out,
    })
}

/// Adds the tests below `group`, each named by its own description and those of its groups.
fn collect_tests<'a>(group: &'a Value, group_name: &str, tests: &mut Vec<Test<'a>>) {
    let members = group.get("cases").and_then(Value::as_list);
    for data in members.unwrap_or_default() {
        let description = data.get("description").and_then(Value::as_text);
        let words: Vec<_> = description.unwrap_or_default().split_whitespace().collect();
        let own_name = visible(&words.join(" "));
        let mut parts = vec![group_name, &own_name];
        parts.retain(|part| !part.is_empty());
        let name = parts.join(" - ");
        if data.get("cases").is_some() {
            collect_tests(data, &name, tests);
        } else {
            tests.push(Test { name, data });
        }
    }
}

fn convert(tests: &[Test]) -> Conversion {
    let replaced: HashSet<_> = tests
        .iter()
        .filter_map(|test| test.text("reimplements"))
        .collect();
    let mut conversion = Conversion::default();
    let mut taken_names = HashSet::new();
    for test in tests {
        let converted = if test
            .text("uuid")
            .is_some_and(|uuid| replaced.contains(uuid))
        {
            Err("a later case reimplements it")
        } else {
            test.to_case()
        };
        match converted {
            Ok(mut case) => {
                case.id = take_free_name(&case.id, &mut taken_names);
                let property = test.text("property").unwrap_or_default();
                let function = case.input.function().clone();
                conversion
                    .properties
                    .entry(function)
                    .or_insert(property.into());
                conversion.cases.push(case);
            }
            Err(reason) => conversion.left_out.push(format!("{}: {reason}", test.name)),
        }
    }
    conversion
}

fn task_file(exercise: &str, conversion: &Conversion) -> String {
    let mut functions = Vec::new();
    for (function, property) in &conversion.properties {
        let cases: Vec<_> = conversion
            .cases
            .iter()
            .filter(|case| case.input.function() == function)
            .collect();
        functions.push((function.clone(), declaration::of(property, &cases)));
    }
    let mut text = writer::schema_line(schemas::TASK_IN_A_TASK) + CREDIT;
    for line in &conversion.left_out {
        text += &format!("# Left out: {line}\n");
    }
    text += &writer::field(0, "task", &exercise.into());
    text += &writer::field(0, "functions", &Value::map(functions));
    text
}

fn case_file(exercise: &str, cases: &[Case]) -> String {
    let header = writer::schema_line(schemas::CASES_IN_A_TASK) + CREDIT;
    let task = Task {
        name: exercise.into(),
        ..Task::default()
    };
    writer::case_file(&header, &task, cases)
}

/// The scalars of a value, however deep they lie.
fn scalars(value: &Value) -> Vec<&Value> {
    match value {
        Value::List(items) => items.iter().flat_map(scalars).collect(),
        Value::Map(entries) => entries.iter().flat_map(|(_, item)| scalars(item)).collect(),
        scalar => vec![scalar],
    }
}
