//! Finds the faults of a task before anyone is graded, so that they do not depend on what was handed in.

use super::Grading;
use crate::checks::ensure_source_rules_apply;
use crate::examine::Supply;
use crate::language::{self, Language};
use crate::model::Task;
use crate::run::accepted_languages;
use std::path::Path;

impl Grading<'_> {
    /// Fails if a task's steps, prelude, assumptions or rules on the source are at fault.
    pub fn check_the_tasks(&self) -> anyhow::Result<()> {
        for task in &self.tasks {
            Supply::new(task, &self.setup)
                .assumptions
                .check(task.cases.iter())?;
            if self.solution.is_source() {
                self.check_the_code_of(task)?;
            }
            self.check_the_source_rules_of(task)?;
        }
        Ok(())
    }

    /// Steps are in the language of the solutions, so they are sound if any that the task takes can read them.
    fn check_the_code_of(&self, task: &Task) -> anyhow::Result<()> {
        let runtimes = &self.setup.runtimes;
        let mut first_fault = None;
        for language in languages_of(task)? {
            if language::ensure_can_solve(language, task).is_ok()
                && runtimes.executable(language).is_ok()
            {
                match runtimes.check_task(language, task) {
                    Ok(()) => return Ok(()),
                    Err(fault) => first_fault = first_fault.or(Some(fault)),
                }
            }
        }
        first_fault.map_or(Ok(()), Err)
    }

    /// Judges an empty file by them.
    fn check_the_source_rules_of(&self, task: &Task) -> anyhow::Result<()> {
        if task.source_rules.is_empty() {
            return Ok(());
        }
        let empty = tempfile::NamedTempFile::new()?;
        let solution = self
            .solution
            .with_source(|_| self.setup.runtimes.inspect(empty.path()))?;
        ensure_source_rules_apply(task, solution.source())
    }
}

/// The languages that the task's own code may be in: those that it lists, that of its prelude or reference, or any.
fn languages_of(task: &Task) -> anyhow::Result<Vec<&'static dyn Language>> {
    let mut languages = accepted_languages(task)?;
    if languages.is_empty() {
        let prelude = task.prelude.iter().map(|setting| &setting.text);
        let mut own_files = prelude.chain(&task.reference);
        languages.extend(own_files.find_map(|name| language::of_file(Path::new(name))));
    }
    if languages.is_empty() {
        languages.extend(language::all());
    }
    Ok(languages)
}
