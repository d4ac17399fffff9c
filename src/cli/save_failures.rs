//! `--save-failures`: the smallest failing inputs as case files.
//!
//! A case file holds one task, so each further task gets a file beside the one that the flag names.

use super::flags::chosen_tasks;
use super::output::warn;
use super::overwrite::OverwriteGuard;
use crate::author::checksum;
use crate::files;
use crate::locale::tr;
use crate::model::{Case, Input, Name};
use crate::suite::{Suite, writer};
use indexmap::IndexMap;
use std::path::{Path, PathBuf};

const FLAG: &str = "--save-failures";
const HEADER: &str = "# The smallest inputs on which a solution failed.\n";
const LARGEST_SAVED_FILE: u64 = 64 << 20;
/// How much of its input's digest a saved case has in its name.
const DIGITS_IN_A_NAME: usize = 8;

/// Tells the guard of every file that may be written for the tasks that `--task` names.
pub fn announce(
    path: &Path,
    suite: &Suite,
    task_names: &[String],
    guard: &mut OverwriteGuard,
) -> anyhow::Result<()> {
    guard.writes(path, FLAG)?;
    for task in chosen_tasks(suite, task_names)?.iter().skip(1) {
        guard.writes(&beside(path, &task.name), FLAG)?;
    }
    Ok(())
}

/// Writes the visible ones of the `smallest` failing cases, each of which comes with its task's name.
pub fn write(
    path: &Path,
    suite: &Suite,
    smallest: Vec<(Name, Case)>,
    guard: &OverwriteGuard,
) -> anyhow::Result<()> {
    let by_task = distinct_cases_by_task(smallest);
    if by_task.is_empty() {
        warn(&tr!(
            "No failing input to save, so `{}` was not written.",
            "Сохранять нечего, поэтому `{}` не записан.",
            path.display()
        ));
    }
    for (index, (task, cases)) in by_task.into_iter().enumerate() {
        let cases: Vec<Case> = cases.into_values().collect();
        let mut text = writer::case_file(HEADER, suite.task(&task)?, &cases);
        let mut target = path.to_path_buf();
        if index > 0 {
            target = free_name_beside(path, &task, guard);
            text = checksum::add(&text, HEADER);
        }
        files::write(&target, &text)?;
        warn(&tr!(
            "Saved the failing inputs of {task} to `{}`.",
            "Вводы с ошибками для {task} сохранены в `{}`.",
            target.display()
        ));
    }
    Ok(())
}

/// Names each visible case after its input, so that equal inputs are saved once.
fn distinct_cases_by_task(cases: Vec<(Name, Case)>) -> IndexMap<Name, IndexMap<String, Case>> {
    let mut by_task: IndexMap<Name, IndexMap<String, Case>> = IndexMap::new();
    for (task, mut case) in cases {
        if case.is_hidden() {
            continue;
        }
        let digest = files::fingerprint([case.input.key()]);
        let subject = match &case.input {
            Input::Call(_) | Input::Program(_) => case.input.function(),
            Input::Steps(_) => "steps",
            // A case file cannot hold a test of another framework.
            Input::Test(_) => continue,
        };
        case.id = format!("{subject} {}", &digest[..DIGITS_IN_A_NAME]);
        // Its path would not hold from where the case is saved.
        case.origin = None;
        let of_task = by_task.entry(task).or_default();
        of_task.insert(case.id.clone(), case);
    }
    by_task
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!("{stem}-{suffix}.yaml"))
}

/// Where a further task's cases go.
///
/// The user did not choose this name, so a file of theirs that has it stays, and a number is added.
fn free_name_beside(path: &Path, task: &str, guard: &OverwriteGuard) -> PathBuf {
    let usual = beside(path, task);
    if may_be_replaced(&usual) {
        return usual;
    }
    (2..)
        .map(|number| beside(path, &format!("{task}-{number}")))
        .find(|numbered| may_be_replaced(numbered) && !guard.is_in_use(numbered))
        .unwrap_or(usual)
}

/// Whether nothing is there, or only a file that we wrote and nobody has changed.
fn may_be_replaced(path: &Path) -> bool {
    path.symlink_metadata().is_err()
        || files::read_text(path, LARGEST_SAVED_FILE).is_ok_and(|text| checksum::holds(&text))
}
