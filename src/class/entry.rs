//! Which Python file of a submission is the solution of a task.

use super::obstacle::Obstacle;
use super::staging::Staged;
use crate::language::python::{Interpreter, PythonFile};
use crate::locale::tr;
use crate::model::{Function, Task};
use crate::text::shorten;
use anyhow::bail;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Each inspection starts a Python.
const MOST_INSPECTED: usize = 200;

pub struct Search<'a> {
    pub staged: &'a Staged,
    pub task: &'a Task,
    /// The tasks that are graded in this run.
    pub graded: &'a [&'a Task],
    /// All the tasks that a file may be named for.
    pub known: &'a [Task],
    pub pattern: Option<&'a globset::GlobMatcher>,
    pub interpreter: &'a Arc<Interpreter>,
}

struct Source<'a> {
    path: &'a Path,
    text: String,
}

/// A sign that a file is the solution.
#[derive(Clone, Copy)]
enum Sign {
    HasADef,
    IsDetected,
    IsNamedForTheTask,
    IsMain,
}

impl Search<'_> {
    pub fn find(&self) -> anyhow::Result<PathBuf> {
        let mut sources = self.sources()?;
        let mut any_sign_held = false;
        // Each sign narrows the choice, unless it would leave nothing.
        for sign in [
            Sign::HasADef,
            Sign::IsDetected,
            Sign::IsNamedForTheTask,
            Sign::IsMain,
        ] {
            let is_too_costly = matches!(sign, Sign::IsDetected) && sources.len() > MOST_INSPECTED;
            if sources.len() == 1 || is_too_costly {
                continue;
            }
            let mut kept = HashSet::new();
            for source in &sources {
                if self.shows(sign, source)? {
                    kept.insert(source.path);
                }
            }
            if !kept.is_empty() {
                any_sign_held = true;
                sources.retain(|source| kept.contains(source.path));
            }
        }
        if sources.iter().all(|source| source.text == sources[0].text) {
            return Ok(sources[0].path.into());
        }
        let names: Vec<_> = sources
            .iter()
            .map(|source| source.path.display().to_string())
            .collect();
        let listed = shorten(&names.join(", "), 200);
        if any_sign_held || self.task.whole_program {
            bail!(Obstacle::ambiguous(tr!(
                "Several files could be the solution: {listed}.",
                "Решением могут быть несколько файлов: {listed}."
            )));
        }
        bail!(self.missing(tr!(
            "No file defines the task's functions: {listed}.",
            "Ни в одном файле нет функций задачи: {listed}."
        )))
    }

    /// The files that may be the solution: at least one.
    fn sources(&self) -> anyhow::Result<Vec<Source<'_>>> {
        let paths: Vec<_> = self
            .staged
            .files
            .iter()
            .filter(|path| self.is_wanted(path))
            .collect();
        if paths.is_empty() {
            bail!(self.missing(match self.pattern {
                Some(pattern) => tr!(
                    "No file matches {}.",
                    "Нет файла, подходящего под {}.",
                    pattern.glob()
                ),
                None => tr!("There is no Python file.", "Нет файла на Python."),
            }));
        }
        let mut sources = Vec::new();
        for path in paths {
            let text = String::from_utf8_lossy(&std::fs::read(self.staged.path().join(path))?)
                .into_owned();
            let source = Source { path, text };
            if !self.is_for_another_task(&source)? {
                sources.push(source);
            }
        }
        if sources.is_empty() {
            bail!(self.missing(no_file_for(self.task)));
        }
        Ok(sources)
    }

    /// The solution may be in a zip that cannot be opened, which is then the better reason.
    fn missing(&self, reason: String) -> Obstacle {
        if self.staged.unopened.is_empty() {
            Obstacle::missing(reason)
        } else {
            Obstacle::broken(format!("{} {reason}", self.staged.unopened.join(" ")))
        }
    }

    fn is_wanted(&self, path: &Path) -> bool {
        let without = |skipped| path.iter().skip(skipped).collect::<PathBuf>();
        match self.pattern {
            Some(pattern) => {
                (0..path.iter().count()).any(|skipped| pattern.is_match(without(skipped)))
            }
            None => path
                .extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("py")),
        }
    }

    fn shows(&self, sign: Sign, source: &Source) -> anyhow::Result<bool> {
        let task = self.task;
        Ok(match sign {
            Sign::HasADef => source.has_a_def_of(task),
            // A program that is named for its task is the solution even if a helper does its reading.
            Sign::IsDetected
                if task.whole_program && self.shows(Sign::IsNamedForTheTask, source)? =>
            {
                true
            }
            Sign::IsDetected => self
                .inspect(source)?
                .is_some_and(|file| !crate::run::detect(&file, &[task]).is_empty()),
            Sign::IsNamedForTheTask => {
                (task.whole_program || self.graded.len() > 1)
                    && self
                        .named_for(source.path)
                        .is_some_and(|named| named.name == task.name)
            }
            Sign::IsMain => {
                task.whole_program && source.path.file_stem().is_some_and(|stem| stem == "main")
            }
        })
    }

    /// Nothing for a file that cannot be inspected through its own fault.
    fn inspect(&self, source: &Source) -> anyhow::Result<Option<PythonFile>> {
        Ok(Obstacle::sift(PythonFile::inspect(
            self.interpreter,
            &self.staged.path().join(source.path),
        ))?
        .ok())
    }

    /// The task whose name the file has, or else the nearest folder around it.
    fn named_for(&self, path: &Path) -> Option<&Task> {
        let plain = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
        path.with_extension("").iter().rev().find_map(|part| {
            let part = plain(&part.to_string_lossy());
            self.known.iter().find(|task| plain(&task.name) == part)
        })
    }

    /// Whether the file's name or its functions give it to another task, and nothing in it is for this one alone.
    fn is_for_another_task(&self, source: &Source) -> anyhow::Result<bool> {
        if self.pattern.is_some() && self.graded.len() == 1 {
            return Ok(false);
        }
        let named = self.named_for(source.path);
        let by_functions = || {
            self.graded
                .iter()
                .copied()
                .find(|task| source.has_a_def_of(task))
        };
        let Some(other) = named
            .or_else(by_functions)
            .filter(|other| other.name != self.task.name)
        else {
            return Ok(false);
        };
        let Some(file) = self.inspect(source)? else {
            return Ok(true);
        };
        if self.task.whole_program {
            return Ok(named.is_some() || !file.reads_input());
        }
        let is_for_this_task = |function: &Function| {
            file.defines(function) && (named.is_none() || other.function(&function.name).is_none())
        };
        Ok(!self.task.functions.iter().any(is_for_this_task))
    }
}

impl Source<'_> {
    fn has_a_def_of(&self, task: &Task) -> bool {
        let has_def = |name: &str| {
            ["(", " ("]
                .iter()
                .any(|opening| self.text.contains(&format!("def {name}{opening}")))
        };
        let defines = |function: &Function| {
            has_def(&function.name) || function.calling.aliases.iter().any(|name| has_def(name))
        };
        !task.whole_program && task.functions.iter().any(defines)
    }
}

pub fn no_file_for(task: &Task) -> String {
    tr!(
        "No file was handed in for the task `{}`.",
        "Для задачи `{}` файл не сдан.",
        task.name
    )
}
