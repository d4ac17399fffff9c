//! What a reader of a report should know besides its verdicts.

use super::Options;
use super::plan::is_asked_of_python;
use crate::locale::tr;
use crate::model::{Report, Task, Verdict};
use crate::text::shell_word;

pub fn only_validated(task: &Task) -> String {
    let name = &task.name;
    tr!(
        "{name}: the files were only validated. The task has no `reference:`, so no answer was checked.",
        "{name}: проверен только формат файлов. У задачи нет `reference:`, поэтому ответы не проверялись."
    )
}

/// The verdict of the task's cases, and why.
pub fn not_attempted(task: &Task, undetected: bool, options: &Options) -> (Verdict, String) {
    let name = &task.name;
    let mut note = tr!("{name} was not attempted.", "Задача {name} не выполнялась.");
    if undetected {
        let functions = task
            .functions
            .iter()
            .filter(is_asked_of_python)
            .map(|function| &*function.name)
            .collect::<Vec<_>>()
            .join(", ");
        note += &tr!(
            " The file has none of its functions: {functions}.",
            " В файле нет её функций: {functions}."
        );
        note += &next_step(task, options);
    }
    if !options.every_task_counts {
        return (Verdict::Skipped, note);
    }
    let why = tr!(
        " Here that is a failure, so that no gate is passed by dropping a task. Name just the tasks that you solve with --task.",
        " Здесь это ошибка, чтобы нельзя было пройти проверку, пропустив задачу. Укажите в --task только те, что решаете."
    );
    (Verdict::Error, note + &why)
}

/// For a Python file in which nothing of the task was found.
fn next_step(task: &Task, options: &Options) -> String {
    let name = shell_word(&task.name);
    if !task.is_a_program() {
        return tr!(
            " If it is for this task, use those names.",
            " Если он для этой задачи, назовите функции так."
        );
    }
    // In a class, the solution goes by its student's name.
    let file = Some(options.solution.as_str())
        .filter(|file| file.ends_with(".py"))
        .unwrap_or("main.py");
    let command = shell_word(&format!("python3 {}", shell_word(file)));
    tr!(
        " To check it as a whole program, give `--console {command} --task {name}` in place of the file.",
        " Чтобы проверить программу целиком, укажите вместо файла `--console {command} --task {name}`."
    )
}

pub fn not_fully_explained(task: &Task, error: &str) -> String {
    let name = &task.name;
    tr!(
        "{name}: the search for smaller failing inputs stopped early, which changes no verdict: {error}",
        "{name}: поиск более простых примеров прерван, на вердикты это не влияет: {error}"
    )
}

pub fn not_deep(task: &Task) -> String {
    let name = &task.name;
    tr!(
        "{name}: --deep has nothing to add. It needs functions with typed arguments, and a reference or a checker.",
        "{name}: для --deep нет работы. Нужны функции с типами аргументов и эталон или проверяющая программа."
    )
}

/// For a solution that answers every request as if it were for its one task.
pub fn about_ignored_tasks(report: &Report) -> Option<String> {
    let verdicts = |task| {
        report
            .cases
            .iter()
            .filter(move |case| case.task == task)
            .map(|case| case.verdict)
    };
    let (solved, others): (Vec<_>, Vec<_>) = report
        .tasks()
        .into_iter()
        .partition(|&task| verdicts(task.clone()).any(|verdict| verdict == Verdict::Pass));
    let fails_others = others.into_iter().any(|task| {
        verdicts(task.clone()).any(|verdict| verdict.is_failure() && verdict != Verdict::NotRun)
    });
    let flags = solved
        .iter()
        .map(|task| format!("--task {task}"))
        .collect::<Vec<_>>()
        .join(" ");
    (fails_others && !solved.is_empty() && !report.notes.iter().any(|note| note.contains("--task")))
        .then(|| {
            tr!(
                "Some tasks fail entirely. If the solution is not meant for them, add {flags}.",
                "Некоторые задачи не прошли целиком. Если решение не для них, добавьте {flags}."
            )
        })
}
