//! The earlier names of this module, for the callers that still use them.

use super::*;
use crate::language::SourceFile;
use crate::model::Task;
use crate::solution::{Kind, Style};

pub mod inputs {
    pub use crate::examine::{can_explore, drawn};
}

pub type Outcome = RunResult;

#[derive(Clone, Default)]
pub struct Options {
    pub tasks: Vec<String>,
    pub filter: Option<String>,
    pub deep: bool,
    pub fail_fast: bool,
    pub shard: Option<(usize, usize)>,
    pub reveal_hidden: bool,
    pub also_revealed: bool,
    pub every_task_counts: bool,
    pub without_findings: bool,
    pub shows_progress: bool,
    pub solution: String,
    pub command: String,
    pub identity: String,
}

fn chosen<T: Default>(is_set: bool, choice: T) -> T {
    if is_set { choice } else { T::default() }
}

impl From<&Options> for RunOptions {
    fn from(old: &Options) -> Self {
        Self {
            tasks: old.tasks.clone(),
            filter: old.filter.clone(),
            shard: old.shard.map(|(index, count)| Shard { index, count }),
            depth: chosen(old.deep, Depth::Deep),
            on_failure: chosen(old.fail_fast, OnFailure::Stop),
            hidden: if old.reveal_hidden {
                HiddenCases::Revealed
            } else {
                chosen(old.also_revealed, HiddenCases::InSecondReport)
            },
            unattempted: chosen(old.every_task_counts, Unattempted::Fails),
            detail: chosen(old.without_findings, Detail::VerdictsOnly),
            progress: chosen(old.shows_progress, Progress::Shown),
            solution: old.solution.clone(),
            command: old.command.clone(),
            identity: old.identity.clone(),
        }
    }
}

pub fn check(
    suite: &Suite,
    kind: Kind,
    setup: &Setup,
    options: &Options,
) -> anyhow::Result<Outcome> {
    check_solution(suite, kind, setup, &options.into())
}

pub fn check_cases(suite: &Suite, setup: &Setup, options: &Options) -> anyhow::Result<Outcome> {
    Ok(Outcome {
        report: check_references(suite, setup, &options.into())?,
        revealed: None,
        smallest: Vec::new(),
    })
}

pub fn full_marks(task: &Task, style: Style, options: &Options) -> f64 {
    most_points(
        task,
        &Description::<()>::from(style),
        chosen(options.deep, Depth::Deep),
    )
}

pub fn detect<'a>(file: &impl Detects, tasks: &[&'a Task]) -> Vec<&'a Task> {
    file.detect(tasks)
}

pub trait Detects {
    fn detect<'a>(&self, tasks: &[&'a Task]) -> Vec<&'a Task>;
}

impl Detects for SourceFile {
    fn detect<'a>(&self, tasks: &[&'a Task]) -> Vec<&'a Task> {
        detection::detect(self, tasks)
    }
}

impl Detects for crate::language::python::PythonFile {
    fn detect<'a>(&self, tasks: &[&'a Task]) -> Vec<&'a Task> {
        use crate::model::Function;
        let share = |task: &Task, has: &dyn Fn(&Function) -> bool| {
            let wanted: Vec<_> = task
                .functions
                .iter()
                .filter(|function| !function.calling.skip && !task.whole_program)
                .collect();
            wanted.iter().filter(|function| has(function)).count() as f64
                / wanted.len().max(1) as f64
        };
        let tests: [&dyn Fn(&Task) -> bool; 4] = [
            &|task| share(task, &|function| self.defines(function)) >= 0.5,
            &|task| share(task, &|function| self.nearly_defines(function)) >= 0.5,
            &|task| share(task, &|function| self.defines(function)) > 0.0,
            &|task| self.reads_input() && task.is_a_program(),
        ];
        let mut chosen = tests.iter().map(|test| {
            tasks
                .iter()
                .copied()
                .filter(|task| test(task))
                .collect::<Vec<_>>()
        });
        chosen.find(|tasks| !tasks.is_empty()).unwrap_or_default()
    }
}
