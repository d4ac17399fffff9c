//! Uses the search for the faulty line to split a task's failures by cause, and to point at the lines.

use super::causes::explain_each_function;
use super::task_run::TaskRun;
use crate::diagnose::Cause;
use crate::examine::TaskExaminer;
use crate::locate::{Confined, Investigation, ProvenCause};
use crate::model::{Case, Examiner, Finding, Suspect, Trial};
use indexmap::IndexMap;

/// So many findings of a task get their lines. Each costs a few runs.
const MOST_POINTED_AT: usize = 12;

/// The causes of a task's failures.
#[derive(Default)]
pub struct SplitCauses {
    /// One for each edit that mends some failures.
    pub proven: Vec<Cause>,
    /// Those of the other failures, which are only known to look alike.
    pub others: Vec<Cause>,
}

/// Explains apart the failures among `trials` that each edit mends, and those that none does.
pub fn split_by_cause(
    examiner: &TaskExaminer,
    investigation: &Investigation,
    trials: &[&Trial],
) -> anyhow::Result<SplitCauses> {
    let (failures, passes): (Vec<&Trial>, Vec<&Trial>) =
        trials.iter().partition(|trial| trial.went_wrong());
    let cases: Vec<&Case> = failures.iter().map(|trial| &*trial.case).collect();
    let mut groups: IndexMap<Option<ProvenCause>, Vec<&Trial>> = IndexMap::new();
    for (cause, failure) in investigation.causes_of(&cases).into_iter().zip(failures) {
        groups.entry(cause).or_default().push(failure);
    }

    let mut split = SplitCauses::default();
    for (cause, members) in groups {
        let confined = Confined {
            examiner,
            investigation,
            cause,
        };
        let trials = [&passes[..], &members].concat();
        let causes = explain_each_function(examiner.task, &confined, &trials)?;
        match cause {
            Some(_) => split.proven.extend(as_one(examiner, causes, &members)),
            None => split.others = causes,
        }
    }
    Ok(split)
}

/// One established cause for failures that one edit mends, however differently they show.
fn as_one(examiner: &TaskExaminer, mut causes: Vec<Cause>, members: &[&Trial]) -> Vec<Cause> {
    if causes.len() > 1
        && let Some(merged) = merged(examiner, &causes, members)
    {
        causes = vec![merged];
    }
    for cause in &mut causes {
        cause.finding.established = true;
    }
    causes
}

/// The finding is written anew, since what each said of its own cases is not true of them all.
fn merged(examiner: &TaskExaminer, causes: &[Cause], members: &[&Trial]) -> Option<Cause> {
    let first_function = &causes.first()?.finding.function;
    let of_that_function = causes
        .iter()
        .filter(|cause| cause.finding.function == *first_function);
    let largest = of_that_function
        .rev()
        .max_by_key(|cause| cause.finding.cases.len())?;
    let smallest = largest.smallest.as_ref()?;
    let shown = match members
        .iter()
        .find(|trial| trial.case.input == smallest.input)
    {
        Some(&trial) => trial.clone(),
        None => examiner
            .repeat(smallest, 1)
            .ok()?
            .pop()
            .filter(Trial::went_wrong)?,
    };
    let rule = largest.finding.rule.clone();
    Some(Cause::new(examiner.task, examiner, &shown, members, rule))
}

/// Gives the findings their suspect lines, and the repair if there is one.
pub fn point_at_lines(run: &TaskRun, investigation: Option<&Investigation>, causes: &mut [Cause]) {
    if let Some(investigation) = investigation {
        let repair = investigation.repair().filter(|_| fails_only_cases(run));
        for cause in causes.iter_mut().take(MOST_POINTED_AT) {
            let flawed = flawed_case(run, &cause.finding);
            if let Some(case) = cause.smallest.as_ref().or(flawed) {
                investigation.point_at_the_fault(&mut cause.finding, case);
            }
            cause.finding.repair = repair.cloned();
        }
    }
    // In any language, the line of an error is the first to suspect.
    for finding in causes.iter_mut().map(|cause| &mut cause.finding) {
        if let (Some(place), []) = (&finding.place, &finding.suspects[..]) {
            let (file, line) = (place.file.clone(), place.line);
            finding.suspects.push(Suspect { file, line });
        }
    }
}

/// The case that this finding shows, if it is that of a rule on shapes or copies.
fn flawed_case<'r>(run: &'r TaskRun, finding: &Finding) -> Option<&'r Case> {
    let mut cases = run
        .results()
        .filter_map(|(_, result)| result.flawed_case.as_ref());
    cases.find(|case| {
        finding.function.as_ref() == Some(case.input.function())
            && finding.args == *case.input.args()
    })
}

/// The search mends only cases. It cannot satisfy a referee or a rule on the source that the solution fails.
fn fails_only_cases(run: &TaskRun) -> bool {
    run.results().all(|(_, result)| {
        !result.verdict.is_failure() || !result.failures.is_empty() || result.flawed_case.is_some()
    })
}
