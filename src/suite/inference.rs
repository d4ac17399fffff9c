//! What a task leaves undeclared is taken from its cases.

use super::problem::Problem;
use super::task_file::make_whole_program;
use crate::model::{Case, Function, Input, Name, ProgramRun, Task, Type};

pub fn complete(task: &mut Task) -> Option<Problem> {
    if task.functions.is_empty() && !task.cases.is_empty() {
        if task
            .cases
            .iter()
            .all(|case| case.input.function().is_empty() && case.input.args().entries().is_empty())
        {
            make_whole_program(task);
        } else if let Err(problem) = infer_functions(task) {
            return Some(problem);
        }
    }
    if task.whole_program {
        for case in &mut task.cases {
            case.input = Input::Program(ProgramRun {
                stdin: case.input.lines().into(),
            });
        }
    }
    for function in task
        .functions
        .iter_mut()
        .filter(|function| !function.has_signature)
    {
        let mut cases: Vec<_> = task
            .cases
            .iter_mut()
            .filter(|case| *case.input.function() == function.name)
            .collect();
        if let Some(fullest) = cases
            .iter()
            .min_by_key(|case| std::cmp::Reverse(case.input.args().entries().len()))
        {
            function.params = fullest
                .input
                .args()
                .entries()
                .iter()
                .map(|(name, _)| (name.clone(), Type::Any))
                .collect();
        }
        function.reads_stdin |= cases.iter().any(|case| case.input.stdin().is_some());
        // Python is called by position, so every case must list the arguments in one order.
        for case in &mut cases {
            if let Ok(args) = function.arrange(case.input.args()) {
                case.input = case.input.with_args(args);
            }
        }
    }
    None
}

fn infer_functions(task: &mut Task) -> Result<(), Problem> {
    let names: indexmap::IndexSet<Name> = task
        .cases
        .iter()
        .map(|case| case.input.function().clone())
        .filter(|name| !name.is_empty())
        .collect();
    let unnamed = |case: &&mut Case| case.input.function().is_empty();
    let only: Name = names
        .first()
        .cloned()
        .unwrap_or_else(|| task.name.replace(['-', ' ', '.'], "_").into());
    for case in task.cases.iter_mut().filter(unnamed) {
        if names.len() > 1 || case.input.args().entries().is_empty() {
            let message = format!(
                "the case at line {} names no `function`; name it, as the task's other cases call functions",
                case.line
            );
            return Err(Problem {
                file: case.file.clone(),
                line: None,
                message,
            });
        }
        if let Input::Call(call) = &mut case.input {
            call.function = only.clone();
        }
    }
    let names = [only].into_iter().chain(names.into_iter().skip(1));
    task.functions = names
        .map(|name| Function {
            name,
            compare: task.compare.clone(),
            ..Function::default()
        })
        .collect();
    Ok(())
}
