//! The order of the work on all tasks: first every verdict, then the explanations.

use super::plan::Plan;
use super::task_run::{Surroundings, TaskRun};
use super::{OnFailure, RunOptions, causes, sanitizing};
use crate::diagnose::Cause;
use crate::language::Language;
use crate::model::Patience;
use crate::solution::Setup;
use crate::suite::Suite;

/// A run that is under way.
pub struct Run<'a> {
    pub suite: &'a Suite,
    pub options: &'a RunOptions,
    pub tasks: Vec<TaskRun<'a>>,
    /// The language of a source file that seems to be for none of the tasks.
    pub unrecognised: Option<&'static dyn Language>,
    /// See [`Plan::left_out`].
    pub left_out: Vec<String>,
    /// Remarks on the whole run.
    pub notes: Vec<String>,
    /// Whether the solution may answer every request as if it were for its one task.
    pub may_ignore_tasks: bool,
    /// Whether the solution's build failed, so that nothing is run.
    pub is_unbuilt: bool,
    pub surroundings: Surroundings<'a>,
}

impl<'a> Run<'a> {
    /// A run of this plan in which there is nobody to ask yet.
    pub fn new(
        suite: &'a Suite,
        plan: Plan<'a>,
        setup: &'a Setup,
        options: &'a RunOptions,
    ) -> Self {
        Self {
            suite,
            options,
            tasks: plan
                .tasks
                .into_iter()
                .map(|plan| TaskRun::new(plan, None))
                .collect(),
            unrecognised: plan.unrecognised,
            left_out: plan.left_out,
            notes: plan.notes,
            may_ignore_tasks: false,
            is_unbuilt: false,
            surroundings: Surroundings {
                setup,
                console: None,
                may_read_the_clock: true,
                progress: options.progress,
            },
        }
    }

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
            let mut causes = causes::of_failures(task, self.options)?;
            if let Some(file) = &task.source
                && let Err(error) =
                    sanitizing::explain(file, task.plan.task, self.surroundings.setup, &mut causes)
            {
                task.note_setback(&error);
            }
            for cause in causes {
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
