//! How strong a suite is: which wrong solutions it catches, and a case for each that it does not.

use super::examiner::TaskExaminer;
use super::{Options, check};
use crate::diagnose::{Matcher, shrink_by_model};
use crate::model::{Attempt, Case, MistakeSet, Name, RuleCoverage, Task, TaskAudit};
use crate::solution::{BuiltIn, Kind, Setup};
use crate::suite::Suite;
use rayon::prelude::*;
use std::sync::Arc;

pub fn coverage(task: &Task, mistakes: Vec<Attempt>) -> TaskAudit {
    let rule = |rule: &crate::model::Rule| RuleCoverage {
        rule: rule.id.clone(),
        tested_by: task
            .cases
            .iter()
            .filter(|case| case.rules.first() == Some(&rule.id))
            .count(),
        exercised_by: task
            .cases
            .iter()
            .filter(|case| case.rules.contains(&rule.id))
            .count(),
    };
    TaskAudit {
        task: task.name.clone(),
        cases: task.cases.len(),
        rules: task.rules.iter().map(rule).collect(),
        mistakes,
    }
}

fn attempt(
    suite: &Suite,
    task: &Task,
    id: &str,
    kind: Kind,
    setup: &Setup,
) -> anyhow::Result<Attempt> {
    let options = Options {
        tasks: vec![task.name.to_string()],
        every_task_counts: true,
        without_findings: true,
        ignores_the_clock: matches!(kind, Kind::BuiltIn(_)),
        ..Options::default()
    };
    let summary = check(suite, kind, setup, &options)?.report.summary;
    Ok(Attempt {
        id: id.into(),
        rule: None,
        caught: summary.failed > 0,
        failed: summary.failed,
        score: summary.percent(),
        witness: None,
    })
}

fn as_case_file(task: &Task, id: &str, case: Case) -> String {
    let rules = task
        .engine
        .map(|engine| {
            engine
                .rules
                .exercised_by(&case.input)
                .into_iter()
                .map(Name::from)
                .collect()
        })
        .unwrap_or_default();
    crate::suite::writer::case_file(
        "",
        task,
        &[Case {
            id: format!("catches {id}"),
            rules,
            ..case
        }],
    )
}

pub fn known_mistakes(suite: &Suite, task: &Task, setup: &Setup) -> anyhow::Result<Vec<Attempt>> {
    let Some(engine) = task.engine else {
        return Ok(Vec::new());
    };
    let audit = |(index, mistake): (usize, &crate::model::Mistake)| {
        let slips = MistakeSet::default().with(index);
        let mut attempt = attempt(
            suite,
            task,
            mistake.id,
            Kind::BuiltIn(BuiltIn { slips: Some(slips) }),
            setup,
        )?;
        if !attempt.caught {
            let bench = TaskExaminer::new(task, Arc::new(BuiltIn::default()), setup)?;
            let fails = |call: &_| {
                Matcher {
                    engine,
                    examiner: &bench,
                }
                .would_fail(slips, call)
            };
            let failing = engine
                .inputs
                .generated()
                .into_iter()
                .map(|(_, call)| call)
                .find(fails)
                .map(|call| shrink_by_model(task, &call, &fails));
            // A mistake in the use of chance shows in no single answer; any case of the function brings in the repeats.
            let call = failing.or_else(|| engine.repeats.map(|make| make())?.1.into_iter().next());
            attempt.witness = bench
                .make_cases(call.into_iter().collect(), false)?
                .pop()
                .map(|case| as_case_file(task, mistake.id, case));
        }
        Ok(Attempt {
            rule: Some(mistake.rule),
            ..attempt
        })
    };
    engine
        .mistakes
        .catalogue()
        .par_iter()
        .enumerate()
        .map(audit)
        .collect()
}

/// `open` starts the wrong solution, once for the suite and once more to search for a witness.
pub fn wrong_solution(
    suite: &Suite,
    task: &Task,
    id: &str,
    open: &dyn Fn() -> anyhow::Result<Kind>,
    setup: &Setup,
) -> anyhow::Result<Attempt> {
    let mut attempt = attempt(suite, task, id, open()?, setup)?;
    if !attempt.caught {
        let options = Options {
            tasks: vec![task.name.to_string()],
            deep: true,
            ..Options::default()
        };
        attempt.witness = check(suite, open()?, setup, &options)?
            .smallest
            .into_iter()
            .next()
            .map(|(_, case)| as_case_file(task, id, case));
    }
    Ok(attempt)
}
