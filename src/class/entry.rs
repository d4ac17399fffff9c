//! Which file of a submission is the solution.

use super::staging::Staged;
use crate::model::{Status, Task, tr};
use crate::solution::python::{Interpreter, PythonFile};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Why a submission cannot be run.
pub type Obstacle = (Status, String);

/// Takes a file's path and its text.
type Test<'a> = dyn Fn(&Path, &str) -> bool + 'a;

const MOST_INSPECTED: usize = 20;

pub fn find(
    staged: &Staged,
    task: &Task,
    pattern: Option<&globset::GlobMatcher>,
    interpreter: &Arc<Interpreter>,
) -> Result<PathBuf, Obstacle> {
    let is_wanted = |file: &&PathBuf| match pattern {
        Some(pattern) => {
            (0..file.iter().count()).any(|skipped| pattern.is_match(file.iter().skip(skipped).collect::<PathBuf>()))
        }
        None => file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("py")),
    };
    let text = |file: &Path| {
        String::from_utf8_lossy(&std::fs::read(staged.path().join(file)).unwrap_or_default()).into_owned()
    };
    let mut files: Vec<_> = staged.files.iter().filter(is_wanted).map(|file| (file, text(file))).collect();
    let mut texts = std::collections::HashSet::new();
    files.retain(|(_, text)| texts.insert(text.clone()));

    // Each test narrows the choice, unless it would leave nothing.
    let names = || {
        task.functions.iter().flat_map(|function| {
            [&*function.name].into_iter().chain(function.python.aliases.iter().map(String::as_str))
        })
    };
    let has_a_def = |_: &Path, text: &str| {
        !task.whole_program
            && names().any(|name| text.contains(&format!("def {name}(")) || text.contains(&format!("def {name} (")))
    };
    let is_detected = |file: &Path, _: &str| {
        PythonFile::inspect(interpreter, &staged.path().join(file))
            .is_ok_and(|file| !crate::run::detect(&file, &[task]).is_empty())
    };
    let is_main = |file: &Path, _: &str| {
        task.whole_program && file.file_stem().is_some_and(|stem| stem == "main" || *stem == *task.name)
    };
    let tests: [&Test; 3] = [&has_a_def, &is_detected, &is_main];
    let mut any_test_held = false;
    for test in tests {
        if files.len() > 1 {
            let kept: Vec<_> = files
                .iter()
                .take(MOST_INSPECTED * 10)
                .filter(|(file, text)| test(file, text))
                .take(MOST_INSPECTED)
                .cloned()
                .collect();
            any_test_held |= !kept.is_empty();
            files = if kept.is_empty() { files } else { kept };
        }
    }
    let listed = crate::model::text::shorten(
        &files.iter().map(|(file, _)| file.display().to_string()).collect::<Vec<_>>().join(", "),
        200,
    );
    match (&files[..], pattern) {
        ([(file, _)], _) => Ok((*file).clone()),
        ([], Some(pattern)) => {
            Err((Status::Missing, tr!("No file matches {}.", "Нет файла, подходящего под {}.", pattern.glob())))
        }
        ([], None) => Err((Status::Missing, tr!("There is no Python file.", "Нет файла на Python."))),
        _ if any_test_held || task.whole_program => Err((
            Status::Ambiguous,
            tr!("Several files could be the solution: {listed}.", "Решением могут быть несколько файлов: {listed}."),
        )),
        _ => Err((
            Status::Missing,
            tr!("No file defines the task's functions: {listed}.", "Ни в одном файле нет функций задачи: {listed}."),
        )),
    }
}
