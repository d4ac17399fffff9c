//! A task's own programs: its reference, checker, validator and interactor, and the command of `--against`.

use super::{Candidate, Description, Limits, Setup, existing_tests};
use crate::language::Form;
use crate::model::{Solution, Task, TimeLimit};
use crate::process::{find_on_path, split_command};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// A task's program gets at least this many times the longest time that a case has.
const TIME_FACTOR: u32 = 5;

/// The program that a `reference:` or `checker:` line names, to be asked the inputs of `task`.
pub fn task_program(
    line: &str,
    task: &Task,
    setup: &Setup,
) -> anyhow::Result<Arc<dyn Solution + Send>> {
    if task.tests.is_some() && task.reference.as_deref() == Some(line) {
        return Ok(Arc::new(existing_tests::of_reference(task, setup)?));
    }
    let candidate = open(line, task, &trusting(task, setup))?;
    Ok(candidate.solution(task, Form::USUAL))
}

/// The other implementation that `--against` names. It runs where the user stands, with no sandbox.
///
/// It is a solution's peer, and so has a solution's time.
pub fn open_against(
    line: &str,
    task: &Task,
    setup: &Setup,
) -> anyhow::Result<Arc<dyn Solution + Send>> {
    let setup = Setup {
        sandbox: None,
        strict: false,
        folder: ".".into(),
        ..setup.clone()
    };
    Ok(open(line, task, &setup)?.solution(task, Form::USUAL))
}

/// The source file, script, executable or command that a line names in the folder of `setup`.
pub(super) fn open(line: &str, task: &Task, setup: &Setup) -> anyhow::Result<Candidate> {
    let folder = &setup.folder;
    // A lone word with a dot is meant as a file, so that a misspelt name is reported as one.
    let is_a_file = |name: &str| {
        folder.join(name).is_file() || name.contains('.') && find_on_path(name).is_none()
    };
    let description = match &words_of(line, folder)?[..] {
        [name] if is_a_file(name) => Description::of_file(&folder.join(name), task, setup)?,
        words => Description::of_command(words.to_vec(), task),
    };
    let candidate = Candidate::new(description, setup.clone(), Vec::new())?;
    Ok(candidate.with_largest_answers())
}

/// The files in `folder` that the line of a task's program names.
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
pub(super) fn trusting(task: &Task, setup: &Setup) -> Setup {
    let usual = Limits::default();
    let of_cases = task.cases.iter().filter_map(|case| case.input.time_limit());
    let asked = of_cases.map(TimeLimit::duration).chain(task.timeout);
    let longest = asked.fold(usual.case, Duration::max);
    let limits = Limits {
        case: setup.limits.case.max(longest * TIME_FACTOR),
        memory: setup.limits.memory.max(usual.memory),
        is_case_forced: true,
        turn: usual.turn,
    };
    Setup {
        folder: task.folder.clone().unwrap_or(".".into()),
        limits,
        sandbox: None,
        strict: false,
        ..setup.clone()
    }
}
