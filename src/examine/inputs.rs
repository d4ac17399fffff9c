//! Made-up inputs for a task: from its engine, or drawn from the signatures of its functions.

use super::drawing::{combinations, draw, edges, every_value_of_each, is_drawable};
use crate::model::random;
use crate::model::{Case, Engine, Expectation, Function, Input, InputStream, Task, Value};
use std::collections::HashSet;

/// How many calls are drawn from a signature that allows too many to list.
const DEEP_DRAWS: usize = 5000;
/// Up to so many, the edges of the arguments are tried in every combination.
const MOST_EDGE_COMBINATIONS: usize = 64;
/// Past that, each edge of an argument meets so many edges of each other argument.
const EDGE_SHIFTS: usize = 3;

/// Where a task's made-up inputs come from.
trait InputSource {
    /// Whether inputs can be made up for the function, and their answers judged.
    fn can_explore(&self, function: &Function) -> bool;

    /// Every input, if there are few enough, or else seeded ones.
    fn explore(&self, function: &Function, seed: u64) -> InputStream;

    /// Cases that may be shown and that are the same in every run.
    fn standard_cases(&self) -> Vec<Case>;
}

fn source_of(task: &Task) -> Box<dyn InputSource + '_> {
    match task.engine {
        Some(engine) => Box::new(FromEngine(engine)),
        None => Box::new(FromSignatures(task)),
    }
}

/// Whether inputs can be made up for the function, and their answers judged.
pub fn can_explore(task: &Task, function: &Function) -> bool {
    source_of(task).can_explore(function)
}

/// Every input of the function, if there are few enough, or else seeded ones.
pub fn explore(task: &Task, function: &Function, seed: u64) -> InputStream {
    source_of(task).explore(function, seed)
}

/// Cases that may be shown, and that do not depend on what a run selects.
pub fn standard_cases(task: &Task) -> Vec<Case> {
    source_of(task).standard_cases()
}

/// The inputs of a built-in task.
struct FromEngine(&'static Engine);

impl InputSource for FromEngine {
    fn can_explore(&self, _function: &Function) -> bool {
        true
    }

    fn explore(&self, function: &Function, seed: u64) -> InputStream {
        self.0.inputs.explore(&function.name, seed)
    }

    fn standard_cases(&self) -> Vec<Case> {
        let mut cases = Vec::new();
        for (_name, input) in self.0.inputs.generated() {
            if let Ok(expectation) = self.0.solver.expectation(&input) {
                cases.push(Case::unstored(input, expectation));
            }
        }
        cases
    }
}

/// The inputs of a teacher's task.
struct FromSignatures<'a>(&'a Task);

impl InputSource for FromSignatures<'_> {
    fn can_explore(&self, function: &Function) -> bool {
        let task = self.0;
        let is_typed = function.has_signature
            && !function.reads_stdin
            && function.params.iter().all(|(_, kind)| is_drawable(kind));
        // The one answer of a reference cannot stand for several right ones.
        let reference_decides = task.reference.is_some() && !has_choices(task, function);
        is_typed && (task.checker.is_some() || reference_decides)
    }

    fn explore(&self, function: &Function, seed: u64) -> InputStream {
        let calls = every_call(function).unwrap_or_else(|| drawn(function, seed, DEEP_DRAWS));
        Box::new(calls.into_iter())
    }

    fn standard_cases(&self) -> Vec<Case> {
        self.0.visible_cases().cloned().collect()
    }
}

/// Whether a stored case of the function has several right answers.
fn has_choices(task: &Task, function: &Function) -> bool {
    task.cases.iter().any(|case| {
        *case.input.function() == function.name && matches!(case.expect, Expectation::Any(_))
    })
}

/// Nothing if the signature allows too many to list.
fn every_call(function: &Function) -> Option<Vec<Input>> {
    let columns = every_value_of_each(function.params.iter().map(|(_, kind)| kind))?;
    let rows = combinations(&columns)?;
    Some(rows.into_iter().map(|row| call_of(function, row)).collect())
}

/// Each argument at each of its edges, then `count` seeded calls, with no call twice.
pub fn drawn(function: &Function, seed: u64, count: usize) -> Vec<Input> {
    let mut rng = random::stream(seed, 0);
    let kinds: Vec<_> = function.params.iter().map(|(_, kind)| kind).collect();
    let columns: Vec<_> = kinds.iter().map(|kind| edges(kind, &mut rng)).collect();
    let mut rows = edge_rows(&columns);
    for _ in 0..count {
        rows.push(kinds.iter().map(|kind| draw(kind, &mut rng)).collect());
    }

    let mut seen = HashSet::new();
    rows.into_iter()
        .map(|row| call_of(function, row))
        .filter(|call| function.check(call.args()).is_ok() && seen.insert(call.key()))
        .collect()
}

/// Lists of arguments in which every value of each column occurs.
fn edge_rows(columns: &[Vec<Value>]) -> Vec<Vec<Value>> {
    if let Some(all) = combinations(columns).filter(|all| all.len() <= MOST_EDGE_COMBINATIONS) {
        return all;
    }
    let longest = columns.iter().map(Vec::len).max().unwrap_or(0);
    let mut rows = Vec::new();
    for start in 0..longest {
        for shift in 0..EDGE_SHIFTS {
            let row = columns
                .iter()
                .enumerate()
                .map(|(place, column)| column[(start + shift * place) % column.len()].clone());
            rows.push(row.collect());
        }
    }
    rows
}

fn call_of(function: &Function, values: Vec<Value>) -> Input {
    let names = function.params.iter().map(|(name, _)| name.clone());
    Input::call_with(function.name.clone(), Value::map(names.zip(values)))
}
