//! Advice for someone who stands beside a `task.yaml` and has not named it.
//!
//! Such a task is never picked up unasked: a solution could then bring its own cases to a gate.

use super::flags::CaseFlags;
use super::invocation::Invocation;
use crate::files::is_yaml;
use crate::locale::tr;
use std::path::{Path, PathBuf};

/// The user's own command with the cases added, if it names none and a task lies in one of `folders` or right here.
pub fn advice(cases: &CaseFlags, folders: &[&Path]) -> Option<String> {
    if cases.names_any() {
        return None;
    }
    let mut places = folders.iter().copied().chain([Path::new(".")]);
    let (folder, file) = places.find_map(|folder| Some((folder, task_file_in(folder)?)))?;
    let mut command = Invocation::as_typed();
    command.option("--cases", folder.display());
    let file = file.strip_prefix(".").unwrap_or(&file).display();
    Some(tr!(
        "`{file}` was not read, since cases are used only when they are named. For that task, run:\n  {command}",
        "`{file}` не прочитан: тесты используются, только если они указаны. Для этой задачи запустите:\n  {command}"
    ))
}

/// The error, followed by the advice if there is any.
pub fn explain(error: anyhow::Error, advice: Option<String>) -> anyhow::Error {
    match advice {
        Some(advice) => anyhow::anyhow!("{error:#}\n{advice}"),
        None => error,
    }
}

fn task_file_in(folder: &Path) -> Option<PathBuf> {
    let is_task_file = |path: &PathBuf| {
        is_yaml(path)
            && path
                .file_stem()
                .is_some_and(|stem| stem.eq_ignore_ascii_case("task"))
    };
    let entries = folder.read_dir().ok()?.flatten();
    entries.map(|entry| entry.path()).find(is_task_file)
}
