//! A task's own programs: its reference and its checker.

use super::{Candidate, Description, Limits, Setup};
use crate::language::Form;
use crate::model::{Solution, Task};
use crate::process::split_command;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A task's program gets at least this many times the usual time for a case.
const TIME_FACTOR: u32 = 5;

/// The program that a `reference:` or `checker:` line names, to be asked the inputs of `task`.
pub fn task_program(
    line: &str,
    task: &Task,
    setup: &Setup,
) -> anyhow::Result<Arc<dyn Solution + Send>> {
    let folder = task.folder.clone().unwrap_or(".".into());
    let description = match &words_of(line, &folder)?[..] {
        // A lone word with a dot is meant as a file, so that a misspelt name is reported as one.
        [name] if folder.join(name).is_file() || name.contains('.') => {
            Description::of_file(&folder.join(name), task, setup)?
        }
        words => Description::of_command(words.to_vec(), task),
    };
    let candidate = Candidate::new(description, trusting(setup, folder), Vec::new())?;
    Ok(candidate.with_largest_answers().solution(task, Form::USUAL))
}

/// The files in `folder` that a `reference:` or `checker:` line names.
pub fn task_program_files(line: &str, folder: &Path) -> Vec<PathBuf> {
    let words = words_of(line, folder).unwrap_or_default();
    words
        .iter()
        .filter(|word| Path::new(word).is_relative())
        .map(|word| folder.join(word))
        .filter(|path| path.is_file())
        .collect()
}

/// The words of a line. The name of a file in `folder` is one word, even with spaces in it.
fn words_of(line: &str, folder: &Path) -> anyhow::Result<Vec<String>> {
    if folder.join(line).is_file() {
        Ok(vec![line.into()])
    } else {
        split_command(line)
    }
}

/// The conditions for a task's program. It is never sandboxed, and a limit that is tightened for
/// students does not hold for it.
fn trusting(setup: &Setup, folder: PathBuf) -> Setup {
    let usual = Limits::default();
    let limits = Limits {
        case: setup.limits.case.max(usual.case * TIME_FACTOR),
        memory: setup.limits.memory.max(usual.memory),
        is_case_forced: false,
        turn: usual.turn,
    };
    Setup {
        folder,
        limits,
        sandbox: None,
        strict: false,
        ..setup.clone()
    }
}
