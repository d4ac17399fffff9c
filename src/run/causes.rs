//! The causes of what failed in one task.

use super::RunOptions;
use super::faulty_lines::{SplitCauses, point_at_lines, split_by_cause};
use super::one_cause::Failures;
use super::task_run::TaskRun;
use crate::diagnose::{self, Cause, Diagnosis};
use crate::examine::TaskExaminer;
use crate::locale::tr;
use crate::locate::Investigation;
use crate::model::{Examiner, Task, Trial, Verdict};

/// How many cases that disagree with their reference are explained.
const MOST_DISAGREEMENTS: usize = 100;
/// What stands for the function's name in an input that calls none.
const OF_STEPS_AND_TESTS: &str = "";

/// Why a solution fails the task's cases and checks.
pub fn of_failures(run: &TaskRun, options: &RunOptions) -> anyhow::Result<Vec<Cause>> {
    let Some(examiner) = &run.examiner else {
        return Ok(Vec::new());
    };
    let task = run.plan.task;
    let evidence = evidence(run, options);

    let workbench = run.workbench.as_ref();
    let investigation = workbench.and_then(|launch| Investigation::of(launch, examiner, &evidence));

    // A built-in task knows its mistakes by name, which tells more than an edit does.
    let SplitCauses {
        proven,
        others: mut causes,
    } = match &investigation {
        Some(investigation) if task.engine.is_none() => {
            split_by_cause(examiner, investigation, &evidence)?
        }
        _ => SplitCauses {
            proven: Vec::new(),
            others: explain_each_function(task, examiner, &evidence)?,
        },
    };
    causes.extend(of_checks(run));
    let mut causes = diagnose::join(task, causes);
    causes.extend(proven);

    if task.engine.is_some_and(|engine| engine.referee.is_some()) {
        let failures = Failures {
            run,
            examiner,
            trials: &evidence,
        };
        causes = failures.one_finding_for_each_fault(causes)?;
    }
    point_at_lines(run, investigation.as_ref(), &mut causes);
    Ok(causes)
}

/// The causes of the failures among `trials`, function by function.
pub fn explain_each_function(
    task: &Task,
    examiner: &dyn Examiner,
    trials: &[&Trial],
) -> anyhow::Result<Vec<Cause>> {
    let mut causes = Vec::new();
    for function in task.function_names().chain([OF_STEPS_AND_TESTS]) {
        let mut trials = trials.to_vec();
        trials.retain(|trial| **trial.case.input.function() == *function);
        if trials.iter().any(|trial| trial.went_wrong()) {
            causes.extend(Diagnosis { task, examiner }.explain(&trials)?);
        }
    }
    Ok(causes)
}

/// The findings that checks made by themselves.
fn of_checks(run: &TaskRun) -> Vec<Cause> {
    let causes = run.results().filter_map(|(check, result)| {
        Some(Cause::of_check(
            run.plan.task,
            check.rule.clone(),
            result.finding.clone()?,
        ))
    });
    causes.collect()
}

/// The trials that findings may speak of: those of the selected cases, and the wrong answers that checks met.
fn evidence<'r, 'a>(run: &'r TaskRun<'a>, options: &RunOptions) -> Vec<&'r Trial<'a>> {
    let selected = run.plan.cases.iter();
    let mut trials: Vec<_> = selected.filter_map(|case| run.trial(case.item)).collect();
    trials.retain(|trial| may_be_shown(trial, options));
    for (_, result) in run.results() {
        for failure in &result.failures {
            trials.push(failure);
        }
    }
    trials
}

fn may_be_shown(trial: &Trial, options: &RunOptions) -> bool {
    options.reveals_hidden() || !trial.case.is_hidden()
}

/// Where the cases and their reference disagree. Each wrong answer is a case to correct, and so a cause of its own.
pub fn disagreements(run: &TaskRun, options: &RunOptions) -> Vec<Cause> {
    let Some(examiner) = &run.examiner else {
        return Vec::new();
    };
    let failures = run
        .trials()
        .filter(|trial| trial.went_wrong() && may_be_shown(trial, options));
    let mut groups: Vec<Vec<&Trial>> = Vec::new();
    for failure in failures.take(MOST_DISAGREEMENTS) {
        let same = groups
            .iter_mut()
            .find(|group| break_down_alike(group[0], failure));
        match same {
            Some(group) => group.push(failure),
            None => groups.push(vec![failure]),
        }
    }
    let causes = groups.iter().map(|group| disagreement(examiner, group));
    causes.chain(of_checks(run)).collect()
}

/// Whether the reference gave no answer to either case, and the same reason for both.
fn break_down_alike(first: &Trial, second: &Trial) -> bool {
    second.verdict != Verdict::Wrong && first.message == second.message
}

/// One cause for a group of failures, shown by the first.
fn disagreement(examiner: &TaskExaminer, group: &[&Trial]) -> Cause {
    let first = group[0];
    let rule = first.case.rules.first().cloned();
    let mut cause = Cause::new(examiner.task, examiner, first, &[first], rule);
    cause.finding.message = tr!(
        "The case and the reference disagree. {}",
        "Тест и эталон расходятся. {}",
        first.message
    );
    for other in &group[1..] {
        cause.absorb([other.case.id.clone()]);
    }
    cause
}
