//! Exercism's canonical data to a task.

use super::{Files, schemas};
use crate::model::{Case, Expectation, Input, Task, Value};
use crate::suite::{is_plain_name, writer};
use crate::text::{shorten, visible};
use anyhow::{Context, bail, ensure};
use heck::ToSnakeCase;
use indexmap::IndexMap;
use std::collections::HashSet;

const CREDIT: &str = "# From the canonical data of Exercism's problem-specifications, by Exercism's contributors (MIT licence):\n# https://github.com/exercism/problem-specifications\n";

pub struct Import {
    pub exercise: String,
    pub files: Files,
    pub imported: usize,
    /// Each case that was left out, and why.
    pub left_out: Vec<String>,
}

/// A case with the descriptions of the groups around it.
struct Entry<'a> {
    name: String,
    data: &'a Value,
}

fn flatten<'a>(group: &'a Value, outer: &str, entries: &mut Vec<Entry<'a>>) {
    for data in group
        .get("cases")
        .and_then(Value::as_list)
        .unwrap_or_default()
    {
        let own = data
            .get("description")
            .and_then(Value::as_text)
            .unwrap_or_default()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let name = [outer, &visible(&own)]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" - ");
        if data.get("cases").is_some() {
            flatten(data, &name, entries)
        } else {
            entries.push(Entry { name, data })
        }
    }
}

fn any_leaf(value: &Value, test: &mut dyn FnMut(&Value) -> bool) -> bool {
    match value {
        Value::List(items) => items.iter().any(|item| any_leaf(item, test)),
        Value::Map(entries) => entries.iter().any(|(_, item)| any_leaf(item, test)),
        leaf => test(leaf),
    }
}

/// The canonical data writes functions and conditions as text, for each language to translate.
fn is_pseudo_code(leaf: &Value) -> bool {
    leaf.as_text().is_some_and(|text| {
        let is_name = |word: &str| {
            word.len() > 2 && word.chars().all(|c| c.is_ascii_alphabetic() || c == '.')
        };
        let is_comparison = text.split_once(" == ").is_some_and(|(left, right)| {
            is_name(left) && is_name(right) && left.contains(char::is_lowercase)
        });
        let is_lambda = (text.starts_with('(') || text.starts_with("fn("))
            && (text.contains(") =>") || text.contains(") ->"));
        is_lambda
            || text.contains(" >= ") && text.contains(" && ")
            || text.starts_with("cipher.")
            || text.starts_with("ln(")
            || is_comparison
    })
}

fn names_a_constant(value: &Value) -> bool {
    let items = value.as_list().unwrap_or_default();
    items.iter().any(|item| item.as_float().is_some())
        && items
            .iter()
            .any(|item| matches!(item.as_text(), Some("pi" | "e" | "pi/2")))
}

/// JSON has no integer keys, so where every key of an argument is digits, a signature gives Python the integers.
fn signature(cases: &[&Case]) -> Option<Value> {
    let names = |case: &Case| {
        case.input
            .args()
            .entries()
            .iter()
            .map(|(name, _)| name.clone())
            .collect::<Vec<_>>()
    };
    let params = cases
        .first()
        .map(|first| names(first))
        .filter(|params| cases.iter().all(|case| names(case) == *params))?;
    let has_integer_keys = |name: &str| {
        let is_such = |map: &Value| {
            !map.entries().is_empty()
                && map
                    .entries()
                    .iter()
                    .all(|(key, _)| key.parse::<i64>().is_ok())
        };
        cases
            .iter()
            .all(|case| case.input.args().get(name).is_some_and(is_such))
    };
    let kind = |name: &str| {
        Value::from(if has_integer_keys(name) {
            "dict[int, any]"
        } else {
            "any"
        })
    };
    params
        .iter()
        .any(|name| has_integer_keys(name))
        .then(|| Value::map(params.iter().map(|name| (name.clone(), kind(name)))))
}

fn convert(entry: &Entry) -> Result<Case, &'static str> {
    let property = entry
        .data
        .get("property")
        .and_then(Value::as_text)
        .ok_or("it names no `property`")?;
    let args = entry
        .data
        .get("input")
        .filter(|input| matches!(input, Value::Map(_)))
        .ok_or("its `input` is not a map of arguments")?;
    let expected = entry.data.get("expected").ok_or("it has no `expected`")?;
    let function = property.to_snake_case();
    let is_script = |(name, steps): &(crate::model::Name, Value)| {
        ["operations", "commands"].contains(&&**name)
            && steps
                .as_list()
                .is_some_and(|steps| steps.iter().any(|step| matches!(step, Value::Map(_))))
    };
    let is_random = function.contains("random")
        || entry
            .data
            .get("scenarios")
            .is_some_and(|tags| any_leaf(tags, &mut |tag| tag.as_text() == Some("random")));
    match () {
        () if !is_plain_name(&function) => return Err("its `property` is no function name"),
        () if args.entries().iter().any(is_script) => {
            return Err("it is a series of operations on an object with state, not one call");
        }
        () if is_random => return Err("its answer is random"),
        () if args
            .entries()
            .iter()
            .map(|(_, value)| value)
            .chain([expected])
            .any(names_a_constant) =>
        {
            return Err("it names a constant, such as pi, in place of a number");
        }
        () if any_leaf(args, &mut is_pseudo_code) || any_leaf(expected, &mut is_pseudo_code) => {
            return Err("it holds pseudo-code in place of a value");
        }
        () => {}
    }
    let expect = if matches!(expected.entries(), [(key, _)] if &**key == "error") {
        Expectation::Error
    } else {
        Expectation::One(expected.clone())
    };
    let call = Input::call_with(function.into(), args.clone());
    Ok(Case {
        id: if entry.name.is_empty() {
            property.into()
        } else {
            entry.name.clone()
        },
        ..Case::unstored(call, expect)
    })
}

pub fn import(json: &str) -> anyhow::Result<Import> {
    let root: Value = serde_json::from_str(json).context("it is not valid JSON")?;
    let exercise = root
        .get("exercise")
        .and_then(Value::as_text)
        .context("it is not canonical data: it has no `exercise`")?;
    ensure!(
        is_plain_name(exercise),
        "`{}` cannot be a task's name",
        visible(&shorten(exercise, 60))
    );
    let mut entries = Vec::new();
    flatten(&root, "", &mut entries);
    let text_of = |entry: &Entry, key| {
        entry
            .data
            .get(key)
            .and_then(Value::as_text)
            .map(String::from)
    };
    let replaced: HashSet<_> = entries
        .iter()
        .filter_map(|entry| text_of(entry, "reimplements"))
        .collect();

    let (mut cases, mut left_out, mut names) = (Vec::new(), Vec::new(), HashSet::new());
    let mut properties: IndexMap<_, String> = IndexMap::new();
    for entry in &entries {
        let is_replaced = text_of(entry, "uuid").is_some_and(|uuid| replaced.contains(&uuid));
        match if is_replaced {
            Err("a later case reimplements it")
        } else {
            convert(entry)
        } {
            Ok(mut case) => {
                let numbered = (1..).map(|number| {
                    if number == 1 {
                        case.id.clone()
                    } else {
                        format!("{} ({number})", case.id)
                    }
                });
                case.id = numbered
                    .into_iter()
                    .find(|name| names.insert(name.clone()))
                    .unwrap_or_default();
                properties
                    .entry(case.input.function().clone())
                    .or_insert(text_of(entry, "property").unwrap_or_default());
                cases.push(case);
            }
            Err(reason) => left_out.push(format!("{}: {reason}", entry.name)),
        }
    }
    if cases.is_empty() {
        bail!(
            "it has no case that is a plain call{}",
            left_out
                .iter()
                .map(|line| format!("\n  {line}"))
                .collect::<String>()
        );
    }

    let functions = properties.iter().map(|(name, property)| {
        (
            name.clone(),
            describe(
                property,
                &cases
                    .iter()
                    .filter(|case| case.input.function() == name)
                    .collect::<Vec<_>>(),
            ),
        )
    });
    let omissions: String = left_out
        .iter()
        .map(|line| format!("# Left out: {line}\n"))
        .collect();
    let task_file = [
        writer::schema_line(schemas::TASK_IN_A_TASK),
        CREDIT.into(),
        omissions,
        writer::field(0, "task", &exercise.into()),
        writer::field(0, "functions", &Value::map(functions)),
    ];
    let task = Task {
        name: exercise.into(),
        ..Task::default()
    };
    let case_file = writer::case_file(
        &(writer::schema_line(schemas::CASES_IN_A_TASK) + CREDIT),
        &task,
        &cases,
    );
    let files = [
        ("task.yaml".into(), task_file.concat()),
        ("canonical.yaml".into(), case_file),
    ]
    .into_iter()
    .chain(schemas::for_a_task())
    .collect();
    Ok(Import {
        exercise: exercise.into(),
        files,
        imported: cases.len(),
        left_out,
    })
}

/// The function's entry in `task.yaml`.
fn describe(property: &str, cases: &[&Case]) -> Value {
    let mut python = Vec::new();
    if property != property.to_snake_case() {
        python.push(("aliases", Value::list([property])));
    }
    if cases.iter().any(|case| {
        case.input
            .args()
            .entries()
            .last()
            .is_some_and(|(_, value)| *value == Value::Null)
    }) {
        python.push(("null_is_default", true.into()));
    }
    let mut decimals = None;
    for answer in cases.iter().flat_map(|case| case.expect.answers()) {
        any_leaf(answer, &mut |leaf| {
            if let Value::Float(number) = leaf {
                decimals = decimals.max(Some(
                    number
                        .to_string()
                        .split_once('.')
                        .map_or(0, |(_, digits)| digits.len()),
                ));
            }
            false
        });
    }
    // Answers with two decimals or more are rounded ones, so a solution may give the unrounded number.
    let tolerance = decimals.and_then(|decimals| {
        format!(
            "5e-{}",
            if decimals < 2 {
                10
            } else {
                decimals.min(9) + 1
            }
        )
        .parse()
        .ok()
    });
    let compare = tolerance.map(|tolerance| {
        (
            "compare",
            Value::map([("tolerance", Value::Float(tolerance))]),
        )
    });
    Value::map(
        signature(cases)
            .map(|args| ("args", args))
            .into_iter()
            .chain(compare)
            .chain((!python.is_empty()).then(|| ("python", Value::map(python)))),
    )
}
