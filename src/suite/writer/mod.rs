//! Cases as YAML that reads well in a pull request.

mod entries;
mod form;
mod plain;
#[cfg(test)]
mod tests;

pub use plain::{field, flow, text};

use crate::model::{Case, Expectation, Input, Name, Task, Value};
use form::Entries;

/// The indent of the keys of a case.
const CASE_INDENT: usize = 4;

/// The comment by which editors find a file's JSON Schema.
pub fn schema_line(path: &str) -> String {
    format!("# yaml-language-server: $schema={path}\n")
}

/// The text of a case file that starts with the comment `header`. The name of each case is its `id`.
pub fn case_file(header: &str, task: &Task, cases: &[Case]) -> String {
    let is_a_number = Value::integer(&task.name).is_some();
    let task_name = if is_a_number {
        task.name.to_string()
    } else {
        text(&task.name)
    };
    let mut out = format!("{header}task: {task_name}\n");

    let shared = shared_function(cases);
    if let Some(function) = shared {
        out += &format!("function: {}\n", text(function));
    }
    out += if cases.is_empty() {
        "cases: []\n"
    } else {
        "cases:\n"
    };
    for case in cases {
        out += &format!("  - name: {}\n", text(&case.id));
        out += &form::block(CASE_INDENT, &case_entries(case, shared));
    }
    out
}

/// The function that all the cases call, which the file then names once.
fn shared_function(cases: &[Case]) -> Option<&Name> {
    let first = called_function(cases.first()?)?;
    cases
        .iter()
        .all(|case| called_function(case) == Some(first))
        .then_some(first)
}

fn called_function(case: &Case) -> Option<&Name> {
    match &case.input {
        Input::Call(call) => Some(&call.function),
        Input::Program(_) | Input::Steps(_) | Input::Test(_) => None,
    }
}

/// The keys of a case that follow its name, each with its value.
fn case_entries(case: &Case, shared_function: Option<&Name>) -> Entries {
    let mut all = Entries::new();
    if let Some(function) = called_function(case)
        && shared_function.is_none()
    {
        all.push(("function".into(), Value::Text(function.clone()).into()));
    }
    all.extend(entries::labels(case));
    all.extend(entries::input(case));
    all.extend(entries::settings(case));
    all.extend(entries::expectation(&case.expect));
    all
}

/// The lines that state an expectation. An open one has none.
pub fn expectation(indent: usize, expect: &Expectation) -> String {
    form::block(indent, &entries::expectation(expect))
}

/// The same on one line, for use between braces.
pub fn inline_expectation(expect: &Expectation) -> String {
    form::inline(&entries::expectation(expect))
}
