//! Programs that are run for the teacher: a task's reference and checker, and a submission's build.

use super::limits::Excerpt;
use super::{Candidate, Kind, Setup};
use crate::language::python::{Interpreter, PythonFile};
use crate::model::{Solution, Task};
use crate::process::child::{Event, Process, describe_exit};
use crate::process::launch::{Launch, split_command};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

const INTERPRETERS: [(&str, &str); 6] = [
    ("js", "node"),
    ("mjs", "node"),
    ("rb", "ruby"),
    ("pl", "perl"),
    ("sh", "sh"),
    ("java", "java"),
];

fn words(line: &str, folder: &Path) -> anyhow::Result<Vec<String>> {
    if folder.join(line).is_file() {
        Ok(vec![line.into()])
    } else {
        split_command(line)
    }
}

/// The files that a `reference:` or `checker:` line names.
pub fn task_program_files(line: &str, folder: &Path) -> Vec<PathBuf> {
    let named = words(line, folder)
        .unwrap_or_default()
        .into_iter()
        .filter(|word| Path::new(word).is_relative());
    named
        .map(|word| folder.join(word))
        .filter(|path| path.is_file())
        .collect()
}

/// The program that `line` names in the task's folder, to be asked the calls of `task`. It is never sandboxed.
pub fn task_program(
    line: &str,
    task: &Task,
    setup: &Setup,
) -> anyhow::Result<Arc<dyn Solution + Send>> {
    let folder = task.folder.clone().unwrap_or(".".into());
    let kind = match &words(line, &folder)?[..] {
        [name] if folder.join(name).is_file() || name.contains('.') => {
            kind_of_file(&folder.join(name), task, setup)?
        }
        words => kind_of_command(words.to_vec(), task),
    };
    let candidate = Candidate::new(kind, trusted(setup, folder), Vec::new())?;
    Ok(Candidate {
        is_trusted: true,
        ..candidate
    }
    .solution(task, false))
}

fn kind_of_command(words: Vec<String>, task: &Task) -> Kind {
    if task.whole_program {
        Kind::Console(words)
    } else {
        Kind::Command(words)
    }
}

/// How a solution that is named only by its file is run.
pub fn kind_of_file(path: &Path, task: &Task, setup: &Setup) -> anyhow::Result<Kind> {
    anyhow::ensure!(path.is_file(), "there is no file `{}`", path.display());
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let mut interpreter = INTERPRETERS
        .iter()
        .find(|(known, _)| ending == *known)
        .map(|(_, program)| program.to_string());
    if ending == "py" {
        let file = PythonFile::inspect(&Interpreter::new(setup.python.as_deref())?, path)?;
        if !file.speaks_the_protocol()
            || task.whole_program
            || task.functions.iter().all(|function| file.defines(function))
        {
            return Ok(Kind::Python(file));
        }
        interpreter = Some(file.executable().into());
    }
    Ok(kind_of_command(
        interpreter
            .into_iter()
            .chain([std::path::absolute(path)?.display().to_string()])
            .collect(),
        task,
    ))
}

/// A limit that is tightened for students must not stop the teacher's own programs.
fn trusted(setup: &Setup, folder: PathBuf) -> Setup {
    let usual = super::Limits::default();
    let limits = super::Limits {
        case: setup.limits.case.max(usual.case * 5),
        memory: setup.limits.memory.max(usual.memory),
        ..usual
    };
    Setup {
        folder,
        limits,
        sandbox: None,
        strict: false,
        ..setup.clone()
    }
}

/// Runs a program to its end. Gives what it printed, or `Err` with why it failed.
pub fn run_to_end(launch: &Launch, limit: Duration) -> anyhow::Result<Result<Vec<u8>, String>> {
    let (started, mut process) = (Instant::now(), Process::piped(launch)?);
    process.send(&[], true);
    let (mut printed, mut excerpt) = (Vec::new(), Excerpt::default());
    let failure = loop {
        match process.next(limit) {
            Event::Output(stream, bytes) => {
                excerpt.add(&bytes);
                if stream == crate::process::child::Stream::Out
                    && printed.len() < super::limits::MOST_OUTPUT
                {
                    printed.extend_from_slice(&bytes);
                }
            }
            Event::Exited(status) => break describe_exit(status),
            Event::Stopped(stop) => break Some(stop.message),
            Event::Idle => {}
        }
        if started.elapsed() > limit {
            break Some(super::limits::timed_out(limit).message);
        }
    };
    process.ensure_watched()?;
    Ok(failure.map_or(Ok(printed), |why| {
        Err(format!("{why}\n{}", excerpt.text()).trim().into())
    }))
}
