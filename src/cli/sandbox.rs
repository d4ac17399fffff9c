//! What the sandbox keeps from a solution, as the flags and the suite decide it.

use super::output::warn;
use crate::files::folder_of;
use crate::language;
use crate::model::Task;
use crate::process::{Policy, sandbox_shortfall};
use crate::solution::task_program_files;
use crate::suite::Suite;
use anyhow::Context;
use std::path::{Path, PathBuf};

/// Hides the case files with the files that they name, and each task's programs with the folders that they lie in.
///
/// A folder that holds one of `solution_files` or of `allowed` stays open but for those programs.
pub fn policy(
    suite: &Suite,
    solution_files: &[PathBuf],
    allowed: &[PathBuf],
) -> anyhow::Result<Policy> {
    for path in allowed {
        path.metadata()
            .with_context(|| format!("--allow-read `{}`", path.display()))?;
    }
    let readable: Vec<PathBuf> = solution_files
        .iter()
        .chain(allowed)
        .filter_map(|path| path.canonicalize().ok())
        .collect();

    let mut secrets = suite.files.clone();
    secrets.extend(suite.named_files.iter().map(|file| file.path.clone()));
    secrets.extend(language::compilation_cache());
    for task in &suite.tasks {
        if let Some(folder) = &task.folder {
            secrets.extend(secrets_of(task, folder, &readable));
        }
    }
    if let Some(shortfall) = sandbox_shortfall()? {
        warn(&format!("note: {shortfall}"));
    }
    Policy::new(secrets, allowed.to_vec(), language::sandbox_support())
}

/// The task's programs, their compiled copies, and those of its folders that hold nothing `readable`.
fn secrets_of(task: &Task, task_folder: &Path, readable: &[PathBuf]) -> Vec<PathBuf> {
    let mut programs = Vec::new();
    for line in task.secret_programs() {
        programs.extend(task_program_files(line, task_folder));
    }

    let mut secrets = Vec::new();
    for cache in language::all().iter().filter_map(|one| one.cache_folder()) {
        secrets.extend(programs.iter().map(|program| program.with_file_name(cache)));
    }
    let program_folders = programs.iter().map(|program| folder_of(program));
    for folder in program_folders.chain([task_folder]) {
        if let Ok(folder) = folder.canonicalize()
            && !readable.iter().any(|path| path.starts_with(&folder))
        {
            secrets.push(folder);
        }
    }
    secrets.extend(programs);
    secrets
}
