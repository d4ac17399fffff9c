//! The order of the work on all tasks: first every verdict, then the explanations.

use super::task_run::{Surroundings, TaskRun};
use super::{OnFailure, RunOptions, causes};
use crate::diagnose::Cause;
use crate::language::Language;
use crate::model::Patience;
use crate::suite::Suite;

/// A run that is under way.
pub struct Run<'a> {
    pub suite: &'a Suite,
    pub options: &'a RunOptions,
    pub tasks: Vec<TaskRun<'a>>,
    /// The language of a source file that seems to be for none of the tasks.
    pub unrecognised: Option<&'static dyn Language>,
    /// Whether the solution may answer every request as if it were for its one task.
    pub may_ignore_tasks: bool,
    pub surroundings: Surroundings<'a>,
}

impl Run<'_> {
    /// A missing function is a failure of the task, unless the file has nothing of any task.
    pub fn is_attempted(&self, task: &TaskRun) -> bool {
        match self.unrecognised {
            Some(_) => !task.is_absent(),
            None => !task.is_declined(),
        }
    }

    /// The places in `self.tasks` of those that the solution attempts.
    fn attempted_tasks(&self) -> Vec<usize> {
        (0..self.tasks.len())
            .filter(|&place| self.is_attempted(&self.tasks[place]))
            .collect()
    }

    /// Runs the cases of all tasks, and then their checks.
    pub fn reach_verdicts(&mut self) -> anyhow::Result<()> {
        let stops_at_failure = self.options.on_failure == OnFailure::Stop;
        for task in &mut self.tasks {
            if !stops_at_failure {
                task.run_cases(&task.plan.own_cases(), Patience::Full)?;
            } else if task.run_until_failure()? {
                return Ok(());
            }
        }
        for place in self.attempted_tasks() {
            let task = &mut self.tasks[place];
            for check in task.plan.own_checks() {
                task.run_check(check, &self.surroundings)?;
                let has_failed = task
                    .result(check)
                    .is_some_and(|result| result.verdict.is_failure());
                if has_failed && stops_at_failure {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Finds the causes of all failures.
    pub fn explain(&mut self) -> anyhow::Result<Vec<Cause>> {
        // A cause shows in the whole task, so a shard that has failures looks at the whole task too.
        let needs_other_shards =
            self.options.shard.is_some() && self.options.on_failure == OnFailure::GoOn;
        let mut all = Vec::new();
        for place in self.attempted_tasks() {
            let task = &mut self.tasks[place];
            if !task.has_failures() {
                continue;
            }
            if needs_other_shards && let Err(error) = task.run_other_shards(&self.surroundings) {
                task.note_setback(&error);
            }
            for cause in causes::of_failures(task, self.options)? {
                if self.unrecognised.is_some() {
                    add_unless_told(&mut all, cause);
                } else {
                    all.push(cause);
                }
            }
            if let Err(error) = task.attribute_output() {
                task.note_setback(&error);
            }
        }
        Ok(all)
    }
}

/// A file that is tried on every task fails each for the same reason, which a reader should be told once.
fn add_unless_told(causes: &mut Vec<Cause>, cause: Cause) {
    let new = &cause.finding;
    let same = causes
        .iter_mut()
        .find(|old| old.finding.place == new.place && old.finding.message == new.message);
    match same {
        Some(same) => same.absorb(cause.finding.cases),
        None => causes.push(cause),
    }
}
