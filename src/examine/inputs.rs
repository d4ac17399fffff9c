//! Where a function's made-up inputs come from, and the calls that its signature allows.

use super::drawing::{combinations, draw, edges, every_value_of_each, is_drawable};
use super::piped;
use crate::model::random;
use crate::model::{
    Case, Engine, Expectation, Function, Input, ProgramStyle, Setting, Task, Value,
};
use std::collections::HashSet;

/// Up to so many, the edges of the arguments are tried in every combination.
const MOST_EDGE_COMBINATIONS: usize = 64;
/// Past that, each edge of an argument meets so many edges of each other argument.
const EDGE_SHIFTS: usize = 3;

/// What the inputs of one function are made from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Engine(&'static Engine),
    /// The program that `inputs:` names.
    Maker(&'a Setting),
    Signature,
    /// The inputs of a program's visible cases.
    StoredBytes,
    /// A guess at the signature, from the visible cases. Such inputs may explain a failure, and never decide a verdict.
    StoredCalls,
}

impl<'a> Source<'a> {
    pub fn of(task: &'a Task, function: &Function) -> Self {
        match (task.engine, &task.input_maker) {
            (Some(engine), _) => Self::Engine(engine),
            (None, Some(maker)) => Self::Maker(maker),
            _ if task.is_whole_program() => Self::StoredBytes,
            _ if function.has_signature => Self::Signature,
            _ => Self::StoredCalls,
        }
    }
}

/// Whether inputs can be made up for the function that are sure to be valid, and their answers judged.
pub fn can_explore(task: &Task, function: &Function) -> bool {
    !matches!(Source::of(task, function), Source::StoredCalls) && can_make_up(task, function)
}

/// The same for inputs that are only likely to be valid, which is enough to explain a failure.
pub fn can_make_up(task: &Task, function: &Function) -> bool {
    // The one answer of a reference cannot stand for several right ones.
    let has_one_answer = || !has_choices(task, function) && function.compare.regex != Some(true);
    let can_judge = || {
        let has_a_program = task.reference.is_some() || task.against.is_some();
        if task.is_whole_program() {
            let is_comparable =
                task.cases.is_empty() || piped::comparable_cases(task).next().is_some();
            has_a_program && task.interactor.is_none() && is_comparable && has_one_answer()
        } else {
            !function.reads_stdin && (task.checker.is_some() || (has_a_program && has_one_answer()))
        }
    };
    match Source::of(task, function) {
        Source::Engine(_) => task.against.is_none() || has_one_answer(),
        Source::Signature => {
            function.params.iter().all(|(_, kind)| is_drawable(kind)) && can_judge()
        }
        Source::StoredBytes => task.program == Some(ProgramStyle::Piped) && can_judge(),
        Source::Maker(_) | Source::StoredCalls => can_judge(),
    }
}

/// Cases that may be shown, and that do not depend on what a run selects.
pub fn standard_cases(task: &Task) -> Vec<Case> {
    let Some(engine) = task.engine else {
        return task.visible_cases().cloned().collect();
    };
    let mut cases = Vec::new();
    for (_name, input) in engine.inputs.generated() {
        if let Ok(expectation) = engine.solver.expectation(&input) {
            cases.push(Case::unstored(input, expectation));
        }
    }
    cases
}

/// Whether a stored case of the function has several right answers.
fn has_choices(task: &Task, function: &Function) -> bool {
    task.cases.iter().any(|case| {
        *case.input.function() == function.name && matches!(case.expect, Expectation::Any(_))
    })
}

/// Nothing if the signature allows too many to list.
pub fn every_call(function: &Function) -> Option<Vec<Input>> {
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

/// The call with these arguments, which are in calling order.
pub fn call_of(function: &Function, values: Vec<Value>) -> Input {
    let names = function.params.iter().map(|(name, _)| name.clone());
    Input::call_with(function.name.clone(), Value::map(names.zip(values)))
}
