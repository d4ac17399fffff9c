//! Tells which tasks a source file is written for.

use crate::language::SourceFile;
use crate::model::{Function, Task};

/// A sign that a file is written for a task.
#[derive(Clone, Copy, Debug)]
enum Evidence {
    HalfOfTheFunctions,
    HalfUnderSimilarNames,
    OneOfTheFunctions,
    ReadsInput,
}

const STRONGEST_FIRST: [Evidence; 4] = [
    Evidence::HalfOfTheFunctions,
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
            Self::HalfOfTheFunctions => is_half(defined.count()),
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
