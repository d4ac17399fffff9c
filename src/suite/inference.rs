//! What a task leaves undeclared is taken from its cases.

use super::problem::Problem;
use super::task_file::make_whole_program;
use crate::model::{Case, Function, Name, PROGRAM, Task, Type};

pub fn complete(task: &mut Task) -> Option<Problem> {
    if task.functions.is_empty() && !task.cases.is_empty() {
        if task.cases.iter().all(|case| case.call.function.is_empty() && case.call.args.entries().is_empty()) {
            make_whole_program(task);
            task.cases.iter_mut().for_each(|case| case.call.function = PROGRAM.into());
        } else if let Err(problem) = infer_functions(task) {
            return Some(problem);
        }
    }
    for function in task.functions.iter_mut().filter(|function| !function.has_signature) {
        let mut cases: Vec<_> = task.cases.iter_mut().filter(|case| case.call.function == function.name).collect();
        if let Some(fullest) = cases.iter().min_by_key(|case| std::cmp::Reverse(case.call.args.entries().len())) {
            function.params = fullest.call.args.entries().iter().map(|(name, _)| (name.clone(), Type::Any)).collect();
        }
        function.reads_stdin |= cases.iter().any(|case| case.call.stdin.is_some());
        // Python is called by position, so every case must list the arguments in one order.
        for case in &mut cases {
            case.call.args = function.arrange(&case.call.args).unwrap_or_else(|_| case.call.args.clone());
        }
    }
    None
}

fn infer_functions(task: &mut Task) -> Result<(), Problem> {
    let names: indexmap::IndexSet<Name> =
        task.cases.iter().map(|case| case.call.function.clone()).filter(|name| !name.is_empty()).collect();
    let unnamed = |case: &&mut Case| case.call.function.is_empty();
    let only: Name = names.first().cloned().unwrap_or_else(|| task.name.replace(['-', ' ', '.'], "_").into());
    for case in task.cases.iter_mut().filter(unnamed) {
        if names.len() > 1 || case.call.args.entries().is_empty() {
            let message = format!(
                "the case at line {} names no `function`; name it, as the task's other cases call functions",
                case.line
            );
            return Err(Problem { file: case.file.clone(), line: None, message });
        }
        case.call.function = only.clone();
    }
    let names = [only].into_iter().chain(names.into_iter().skip(1));
    task.functions =
        names.map(|name| Function { name, compare: task.compare.clone(), ..Function::default() }).collect();
    Ok(())
}
