//! What a reader of a report should know besides its verdicts.

use super::{RunOptions, Unattempted};
use crate::language::{self, Language};
use crate::locale::tr;
use crate::model::{CaseReport, Name, Report, Rule, Task, Verdict};
use crate::text::shell_word;
use std::path::Path;

/// For a task whose cases have no reference to be checked against.
pub fn only_validated(task: &Task) -> String {
    let name = &task.name;
    tr!(
        "{name}: the files were only validated. The task has no `reference:`, so no answer was checked.",
        "{name}: проверен только формат файлов. У задачи нет `reference:`, поэтому ответы не проверялись."
    )
}

/// `unrecognised` is the language of a source file that seems to be for none of the tasks.
pub fn not_attempted(
    task: &Task,
    unrecognised: Option<&dyn Language>,
    options: &RunOptions,
) -> String {
    let name = &task.name;
    let mut note = tr!("{name} was not attempted.", "Задача {name} не выполнялась.");
    if let Some(language) = unrecognised {
        note += &missing_functions(task, language);
        note += &next_step(task, language, &options.solution);
    }
    if options.unattempted == Unattempted::Fails {
        note += &tr!(
            " Here that is a failure, so that no gate is passed by dropping a task. Name just the tasks that you solve with --task.",
            " Здесь это ошибка, чтобы нельзя было пройти проверку, пропустив задачу. Укажите в --task только те, что решаете."
        );
    }
    note
}

fn missing_functions(task: &Task, language: &dyn Language) -> String {
    let names: Vec<_> = task
        .functions
        .iter()
        .filter(|function| language.is_asked(function))
        .map(|function| &*function.name)
        .collect();
    if names.is_empty() {
        return String::new();
    }
    let functions = names.join(", ");
    tr!(
        " The file has none of its functions: {functions}.",
        " В файле нет её функций: {functions}."
    )
}

/// What to do about a source file in which nothing of the task was found.
fn next_step(task: &Task, language: &dyn Language, solution: &str) -> String {
    if !task.is_a_program() {
        return tr!(
            " If it is for this task, use those names.",
            " Если он для этой задачи, назовите функции так."
        );
    }
    // In a class, the solution goes by its student's name.
    let file = match language::of_file(Path::new(solution)) {
        Some(_) => solution.to_string(),
        None => language.default_file_name(),
    };
    let command = shell_word(&language.command_to_run(&file));
    let name = shell_word(&task.name);
    tr!(
        " To check it as a whole program, give `--console {command} --task {name}` in place of the file.",
        " Чтобы проверить программу целиком, укажите вместо файла `--console {command} --task {name}`."
    )
}

/// For a solution that leaves an optional function out. `cases` are the entries of the task's cases.
pub fn forgone_points(task: &Task, cases: &[CaseReport]) -> Option<String> {
    let skipped = cases.iter().find(|case| case.verdict == Verdict::Skipped)?;
    let function = skipped.function.as_ref()?;
    let mut note = tr!(
        "`{function}` is optional and was not attempted.",
        "Функция `{function}` необязательна и не выполнялась."
    );
    let forgone: Vec<_> = task
        .rules
        .iter()
        .filter(|rule| rule.points.is_some() && is_tested_only_by(task, rule, function))
        .map(|rule| &*rule.id)
        .collect();
    if !forgone.is_empty() {
        let rules = forgone.join(", ");
        note += &tr!(
            " Without it the points of {rules} are not earned.",
            " Без неё не начисляются баллы за {rules}."
        );
    }
    Some(note)
}

fn is_tested_only_by(task: &Task, rule: &Rule, function: &Name) -> bool {
    let mut tests = task
        .cases
        .iter()
        .filter(|case| case.rules.first() == Some(&rule.id))
        .peekable();
    tests.peek().is_some() && tests.all(|case| case.input.function() == function)
}

/// For an error that was met while explaining failures.
pub fn not_fully_explained(task: &Task, error: &str) -> String {
    let name = &task.name;
    tr!(
        "{name}: the search for smaller failing inputs stopped early, which changes no verdict: {error}",
        "{name}: поиск более простых примеров прерван, на вердикты это не влияет: {error}"
    )
}

/// For a task whose inputs cannot be made up.
pub fn not_deep(task: &Task) -> String {
    let name = &task.name;
    tr!(
        "{name}: --deep has nothing to add. It needs a reference, a checker or --against, and functions with typed arguments, `inputs:` or a piped program.",
        "{name}: для --deep нет работы. Нужны эталон, проверяющая программа или --against, а также функции с типами аргументов, `inputs:` или программа-фильтр."
    )
}

/// For a glob of `--exclude` that matches nothing, which is most likely a slip.
pub fn idle_exclusion(glob: &str) -> String {
    tr!(
        "--exclude `{glob}` matches nothing. It must fit a whole tag or a whole id, <task>/<file>/<name>, and `*` is any text.",
        "--exclude `{glob}` ничему не соответствует. Шаблон сравнивается с целой меткой или целым id, <задача>/<файл>/<имя>; `*` означает любой текст."
    )
}

/// Tells how to get the same made-up inputs again.
pub fn seed(seed: u64) -> String {
    tr!(
        "--deep used --seed {seed}.",
        "--deep использовал --seed {seed}."
    )
}

/// For a solution that answers every request as if it were for its one task.
pub fn ignored_tasks(report: &Report) -> Option<String> {
    let mut flags = Vec::new();
    let mut fails_a_whole_task = false;
    for task in report.tasks() {
        let cases = report.cases.iter().filter(|case| case.task == *task);
        let mut verdicts = cases.map(|case| case.verdict);
        if verdicts.clone().any(|verdict| verdict == Verdict::Pass) {
            flags.push(format!("--task {task}"));
        } else if verdicts.any(|verdict| verdict.is_failure() && verdict != Verdict::NotRun) {
            fails_a_whole_task = true;
        }
    }
    if flags.is_empty() || !fails_a_whole_task {
        return None;
    }
    let flags = flags.join(" ");
    Some(tr!(
        "Some tasks fail entirely. If the solution is not meant for them, add {flags}.",
        "Некоторые задачи не прошли целиком. Если решение не для них, добавьте {flags}."
    ))
}
