//! Joins the stages: plans the work, asks the solution, explains its failures and gives a [`Report`].

pub mod audit;
pub mod baseline;
mod case_reports;
mod causes;
mod detection;
#[cfg(test)]
mod fixtures;
#[cfg(test)]
mod gate_tests;
mod glob;
pub mod merge;
mod notes;
mod one_cause;
mod options;
mod plan;
mod reporting;
mod scoring;
mod selection;
mod task_choice;
mod task_run;
mod whole_run;

pub use detection::detect;
pub use options::*;
pub use scoring::{is_tested, most_points};
pub use task_choice::{accepted_languages, ensure_takes_a_command};

use crate::examine::{Reference, TaskExaminer, examiner_for};
use crate::language::{self, SourceFile};
use crate::model::{Case, Input, Name, Report, Task};
use crate::solution::{Candidate, Description, Setup};
use crate::suite::Suite;
use plan::Plan;
use task_choice::runs_any_command;
use task_run::{Surroundings, TaskRun};
use whole_run::Run;

/// What checking a solution gives.
pub struct RunResult {
    pub report: Report,
    /// The second report of [`HiddenCases::InSecondReport`].
    pub revealed: Option<Report>,
    /// The smallest failing inputs, each with the name of its task.
    pub smallest: Vec<(Name, Case)>,
}

/// Checks one solution.
pub fn check_solution(
    suite: &Suite,
    solution: Description,
    setup: &Setup,
    options: &RunOptions,
) -> anyhow::Result<RunResult> {
    let plan = Plan::new(suite, Some(&solution), options)?;
    let is_built_in = matches!(solution, Description::BuiltIn(_));
    let speaks_the_protocol = matches!(solution, Description::Protocol(_));
    let source = solution.source().cloned();
    let as_program = as_program(&solution, &plan, setup)?;
    let candidate = Candidate::new(solution, setup.clone(), samples(&plan))?;
    let terminal = candidate.console();

    let mut tasks = Vec::new();
    for task_plan in plan.tasks {
        let program = as_program
            .as_ref()
            .filter(|_| runs_any_command(task_plan.task));
        let mut examiner = examiner_for(task_plan.task, program.unwrap_or(&candidate), setup)?;
        if options.reveals_hidden() {
            examiner.reveal_hidden();
        }
        tasks.push(TaskRun::new(task_plan, Some(examiner)).with_source(source.clone()));
    }
    let mut run = Run {
        suite,
        options,
        tasks,
        unrecognised: plan.unrecognised,
        may_ignore_tasks: speaks_the_protocol,
        surroundings: Surroundings {
            setup,
            console: terminal.as_deref(),
            may_read_the_clock: !is_built_in,
            progress: options.progress,
        },
    };
    run.reach_verdicts()?;
    let causes = match options.detail {
        Detail::Findings => run.explain()?,
        Detail::VerdictsOnly => Vec::new(),
    };
    Ok(run.conclude(causes))
}

/// Checks the cases against their references.
pub fn check_references(
    suite: &Suite,
    setup: &Setup,
    options: &RunOptions,
) -> anyhow::Result<Report> {
    let mut tasks = Vec::new();
    for task_plan in Plan::new(suite, None, options)?.tasks {
        let task = task_plan.task;
        let examiner = match Reference::open(task, setup)? {
            Some(reference) => Some(TaskExaminer::new(task, reference.solution, setup)?),
            None => None,
        };
        tasks
            .push(TaskRun::new(task_plan, examiner).with_source(source_of_reference(task, setup)?));
    }
    let mut run = Run {
        suite,
        options,
        tasks,
        unrecognised: None,
        may_ignore_tasks: false,
        surroundings: Surroundings {
            setup,
            console: None,
            may_read_the_clock: true,
            progress: options.progress,
        },
    };
    run.reach_verdicts()?;
    let disagreements = run
        .tasks
        .iter()
        .flat_map(|task| causes::disagreements(task, options))
        .collect();
    Ok(run.conclude(disagreements).report)
}

/// The reference's file, where there are rules on the source and it is a source file.
fn source_of_reference(task: &Task, setup: &Setup) -> anyhow::Result<Option<SourceFile>> {
    let (Some(folder), Some(line)) = (&task.folder, &task.reference) else {
        return Ok(None);
    };
    let path = folder.join(line);
    if task.source_rules.is_empty() || language::of_file(&path).is_none() || !path.is_file() {
        return Ok(None);
    }
    setup.runtimes.inspect(&path).map(Some)
}

/// A command that was given as speaking the protocol, ready for the tasks that simply run it.
fn as_program(
    solution: &Description,
    plan: &Plan,
    setup: &Setup,
) -> anyhow::Result<Option<Candidate>> {
    let is_needed = plan.tasks.iter().any(|plan| runs_any_command(plan.task));
    match solution {
        Description::Protocol(command) if is_needed => {
            let program = Description::Console(command.clone());
            Candidate::new(program, setup.clone(), Vec::new()).map(Some)
        }
        _ => Ok(None),
    }
}

/// One visible input of each task, to tell a solution that attempts few tasks from one that is dead.
fn samples(plan: &Plan) -> Vec<(Name, Input)> {
    let mut samples = Vec::new();
    for task in plan.tasks.iter().map(|task_plan| task_plan.task) {
        if let Some(case) = task.visible_cases().next()
            && !runs_any_command(task)
        {
            samples.push((task.name.clone(), case.input.clone()));
        }
    }
    samples
}
