//! Joins the stages: plans the work, asks the solution, explains its failures and gives a [`Report`].

pub mod audit;
pub mod baseline;
mod case_reports;
mod causes;
mod detection;
mod faulty_lines;
mod fingerprint;
#[cfg(test)]
mod fixtures;
mod folders;
#[cfg(test)]
mod gate_tests;
mod glob;
pub mod merge;
mod notes;
mod one_cause;
mod options;
mod plan;
mod reporting;
mod sanitizing;
mod scoring;
mod selection;
mod tagging;
mod task_choice;
mod task_run;
mod whole_run;

pub use detection::detect;
pub use fingerprint::case_essence;
pub use options::*;
pub use scoring::{is_tested, most_points};
pub use task_choice::{accepted_languages, ensure_takes_a_command};

use crate::checks::ensure_source_rules_apply;
use crate::examine::{Reference, TaskExaminer, examiner_for};
use crate::language::{self, SourceFile};
use crate::model::{Case, Finding, Hints, Input, Name, Report, Task, Verdict};
use crate::solution::{Candidate, Description, Setup};
use crate::suite::Suite;
use plan::Plan;
use task_choice::runs_any_command;
use whole_run::Run;

/// What checking a solution gives.
pub struct RunResult {
    pub report: Report,
    /// The second report of [`HiddenCases::InSecondReport`].
    pub revealed: Option<Report>,
    /// The smallest failing inputs, each with the name of its task.
    pub smallest: Vec<(Name, Case)>,
    /// The public ids that were loaded and are not in the report.
    pub left_out: Vec<String>,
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
    for task_plan in plan.tasks.iter().filter(|plan| plan.has_source_rules()) {
        ensure_source_rules_apply(task_plan.task, source.as_ref())?;
    }
    let as_program = as_program(&solution, &plan, setup)?;
    let candidate = Candidate::new(solution, setup.clone(), samples(&plan))?;
    let terminal = candidate.console();

    let mut run = Run::new(suite, plan, setup, options);
    run.may_ignore_tasks = speaks_the_protocol;
    run.surroundings.console = terminal.as_deref();
    run.surroundings.may_read_the_clock = !is_built_in;
    for task_run in &mut run.tasks {
        let task = task_run.plan.task;
        let program = as_program.as_ref().filter(|_| runs_any_command(task));
        let mut examiner = examiner_for(task, program.unwrap_or(&candidate), setup)?;
        if options.reveals_hidden() {
            examiner.reveal_hidden();
        }
        if options.most_hints(task) > Hints::None {
            task_run.workbench = candidate.workbench(task, examiner.form);
        }
        task_run.examiner = Some(examiner);
        task_run.source.clone_from(&source);
    }
    run.reach_verdicts()?;
    let causes = match options.detail {
        Detail::Findings => run.explain()?,
        Detail::VerdictsOnly => Vec::new(),
    };
    let mut result = run.conclude(causes);
    if let Some(file) = &source
        && let Some(notebook) = &file.notebook
    {
        for report in result.revealed.iter_mut().chain([&mut result.report]) {
            notebook.place_in_cells(report, &file.label);
        }
    }
    Ok(result)
}

/// Checks the cases against their references.
pub fn check_references(
    suite: &Suite,
    setup: &Setup,
    options: &RunOptions,
) -> anyhow::Result<RunResult> {
    let mut run = Run::new(suite, Plan::new(suite, None, options)?, setup, options);
    for task_run in &mut run.tasks {
        let task = task_run.plan.task;
        if let Some(reference) = Reference::open(task, setup)? {
            task_run.examiner = Some(TaskExaminer::new(task, reference.solution, setup)?);
            task_run.source = source_of_reference(task, setup)?;
        }
    }
    run.reach_verdicts()?;
    let disagreements = run
        .tasks
        .iter()
        .flat_map(|task| causes::disagreements(task, options))
        .collect();
    Ok(run.conclude(disagreements))
}

/// The result for a solution whose build failed: no case has run, and one finding says `why`.
pub fn fail_unbuilt(
    suite: &Suite,
    solution: Option<&Description>,
    why: String,
    setup: &Setup,
    options: &RunOptions,
) -> anyhow::Result<RunResult> {
    let mut run = Run::new(suite, Plan::new(suite, solution, options)?, setup, options);
    run.is_unbuilt = true;
    let finding = Finding {
        task: run.tasks[0].plan.task.name.clone(),
        verdict: Verdict::Error,
        message: why,
        established: true,
        ..Finding::default()
    };
    let mut result = run.conclude(Vec::new());
    result.report.findings.push(finding);
    Ok(result)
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
