//! Tells which tasks a source file is written for.

use crate::language::SourceFile;
use crate::model::{Function, Input, Task};
use regex::Regex;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

/// A sign that a file is written for a task.
#[derive(Clone, Copy, Debug)]
enum Evidence {
    /// It has half of the functions, something that the steps call, or the name that the tests import.
    WhatTheTaskUses,
    HalfUnderSimilarNames,
    OneOfTheFunctions,
    ReadsInput,
}

const STRONGEST_FIRST: [Evidence; 4] = [
    Evidence::WhatTheTaskUses,
    Evidence::HalfUnderSimilarNames,
    Evidence::OneOfTheFunctions,
    Evidence::ReadsInput,
];

/// The tasks for which there is the strongest evidence; none if there is no evidence at all.
pub fn detect<'a>(file: &SourceFile, tasks: &[&'a Task]) -> Vec<&'a Task> {
    for evidence in STRONGEST_FIRST {
        let mut chosen = tasks.to_vec();
        chosen.retain(|task| evidence.holds(file, task));
        if !chosen.is_empty() {
            let names: Vec<_> = chosen.iter().map(|task| &task.name).collect();
            tracing::debug!(?evidence, tasks = ?names, "chose the tasks of the file");
            return chosen;
        }
    }
    Vec::new()
}

impl Evidence {
    fn holds(self, file: &SourceFile, task: &Task) -> bool {
        let wanted = wanted_functions(file, task);
        let is_half = |found: usize| found > 0 && 2 * found >= wanted.len();
        let defined = wanted.iter().filter(|function| file.defines(function));
        let similar = wanted
            .iter()
            .filter(|function| file.nearly_defines(function));
        match self {
            Self::WhatTheTaskUses => {
                is_half(defined.count())
                    || is_used_by_steps(file, task)
                    || is_named_for_tests(file, task)
            }
            Self::HalfUnderSimilarNames => is_half(similar.count()),
            Self::OneOfTheFunctions => defined.count() > 0,
            Self::ReadsInput => file.reads_input() && task.is_a_program(),
        }
    }
}

/// The functions that the file would have to define. A whole program needs none.
fn wanted_functions<'a>(file: &SourceFile, task: &'a Task) -> Vec<&'a Function> {
    if task.is_whole_program() {
        return Vec::new();
    }
    let functions = task.functions.iter();
    functions
        .filter(|function| file.language.is_asked(function))
        .collect()
}

/// Whether the file defines a function or a class that the task's steps call.
fn is_used_by_steps(file: &SourceFile, task: &Task) -> bool {
    // A name that is called, and is no member of something else.
    static USED_NAME: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?:^|[^.\w])(\w+)\(").expect("the pattern is valid"));
    let mut names = BTreeSet::new();
    for case in &task.cases {
        let Input::Steps(script) = &case.input else {
            continue;
        };
        for step in &script.steps {
            // A space after each bracket lets a call that stands right inside another be found.
            let code = step.code.replace('(', "( ");
            names.extend(
                USED_NAME
                    .captures_iter(&code)
                    .map(|found| found[1].to_string()),
            );
        }
    }
    names.into_iter().any(|name| {
        file.defines(&Function {
            name: name.into(),
            ..Function::default()
        })
    })
}

/// Whether the file is called as the task's existing tests know it.
fn is_named_for_tests(file: &SourceFile, task: &Task) -> bool {
    let name = Path::new(&file.label).file_name();
    let tests = task.tests.as_ref();
    tests.is_some_and(|tests| Path::new(&tests.solution).file_name() == name)
}
