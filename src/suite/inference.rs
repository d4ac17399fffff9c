//! What a task leaves undeclared is taken from its cases: its functions and their parameters.

use super::problem::{Complaint, Problem};
use super::task_file::make_whole_program;
use crate::locale::{phrase, tr};
use crate::model::{Call, Case, Function, Input, Name, ProgramRun, ProgramStyle, Task, Type};
use indexmap::IndexSet;

/// Fills in what `task.yaml` does not say. All the task's cases must have been read.
pub fn complete(task: &mut Task) -> Result<(), Problem> {
    // Steps name what they use in their own code.
    let has_only_steps = task
        .cases
        .iter()
        .all(|case| matches!(case.input, Input::Steps(_)));
    if task.functions.is_empty() && !has_only_steps {
        if task.cases.iter().all(could_run_a_program) {
            tracing::debug!(task = %task.name, "no case calls a function, so this is a whole program");
            infer_program(task);
        } else {
            infer_functions(task)?;
        }
    }
    for function in &mut task.functions {
        if !function.has_signature {
            infer_signature(function, &mut task.cases);
        }
    }
    Ok(())
}

/// Whether the case names no function, has no arguments, and expects nothing that only a call gives.
fn could_run_a_program(case: &Case) -> bool {
    match &case.input {
        Input::Program(_) => true,
        Input::Steps(_) | Input::Test(_) => false,
        Input::Call(call) => {
            call.function.is_empty()
                && call.args.entries().is_empty()
                && case.expect.demands().is_none()
        }
    }
}

fn infer_program(task: &mut Task) {
    make_whole_program(task, ProgramStyle::Typed);
    for case in &mut task.cases {
        // A case with `args: {}` looked like a call when it was read.
        if let Input::Call(call) = &case.input {
            let stdin = call.stdin.clone().unwrap_or_default();
            case.input = Input::from(ProgramRun {
                time_limit: call.time_limit,
                ..ProgramRun::typing(stdin)
            });
        }
    }
}

/// Declares the functions that the cases name, or else one that is named after the task.
fn infer_functions(task: &mut Task) -> Result<(), Problem> {
    let mut names: IndexSet<Name> = calls(&mut task.cases)
        .map(|call| call.function.clone())
        .filter(|name| !name.is_empty())
        .collect();
    if names.is_empty() {
        names.insert(task.name.replace(['-', ' ', '.'], "_").into());
    }
    for case in &mut task.cases {
        match &mut case.input {
            Input::Steps(_) => {}
            Input::Call(call) if !call.function.is_empty() => {}
            Input::Call(call) if names.len() == 1 && !call.args.entries().is_empty() => {
                call.function = names[0].clone();
            }
            Input::Call(_) | Input::Program(_) | Input::Test(_) => {
                return Err(names_no_function(case));
            }
        }
    }
    tracing::debug!(task = %task.name, functions = ?names, "took the functions from the cases");
    for name in names {
        task.functions.push(Function {
            name,
            compare: task.compare.clone(),
            ..Function::default()
        });
    }
    Ok(())
}

fn names_no_function(case: &Case) -> Problem {
    let cause = tr!(
        "the case at line {} names no `function`",
        "у теста в строке {} не указана `function`",
        case.line
    );
    let advice = phrase(
        "name it, as the task's other cases call functions",
        "укажите её: остальные тесты этой задачи вызывают функции",
    );
    Problem {
        file: case.file.clone(),
        line: None,
        complaint: Complaint::new(cause, advice),
    }
}

/// Takes the parameters from the first of the calls that have the most arguments.
fn infer_signature(function: &mut Function, cases: &mut [Case]) {
    let mut own_calls: Vec<_> = calls(cases)
        .filter(|call| call.function == function.name)
        .collect();
    for call in &own_calls {
        let args = call.args.entries();
        if args.len() > function.params.len() {
            function.params = args
                .iter()
                .map(|(name, _)| (name.clone(), Type::Any))
                .collect();
        }
        function.reads_stdin |= call.stdin.is_some();
    }
    // A function may be called by position, so every case must list the arguments in one order.
    for call in &mut own_calls {
        if let Ok(arranged) = function.arrange(&call.args) {
            call.args = arranged;
        }
    }
}

fn calls(cases: &mut [Case]) -> impl Iterator<Item = &mut Call> {
    cases.iter_mut().filter_map(|case| match &mut case.input {
        Input::Call(call) => Some(call),
        Input::Program(_) | Input::Steps(_) | Input::Test(_) => None,
    })
}
