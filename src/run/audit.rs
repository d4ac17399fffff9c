//! How strong a suite is: which wrong solutions it catches, and a case for each that it does not.

use super::{Depth, Detail, RunOptions, Unattempted, check_solution};
use crate::diagnose::{Matcher, shrink_by_model};
use crate::examine::{TaskExaminer, Unanswered};
use crate::model::{
    Attempt, Case, Engine, Input, MistakeSet, Name, Rule, RuleCoverage, Task, TaskAudit,
};
use crate::solution::{BuiltIn, Description, Setup};
use crate::suite::{Suite, writer};
use rayon::prelude::*;
use std::sync::Arc;

/// The audit of a task: how many cases each rule has, and how the wrong solutions fared.
pub fn coverage(task: &Task, mistakes: Vec<Attempt>) -> TaskAudit {
    let rules = task.rules.iter().map(|rule| rule_coverage(task, rule));
    TaskAudit {
        task: task.name.clone(),
        cases: task.cases.len(),
        rules: rules.collect(),
        mistakes,
    }
}

fn rule_coverage(task: &Task, rule: &Rule) -> RuleCoverage {
    let cases = || task.cases.iter();
    let testing = cases().filter(|case| case.rules.first() == Some(&rule.id));
    let exercising = cases().filter(|case| case.rules.contains(&rule.id));
    RuleCoverage {
        rule: rule.id.clone(),
        tested_by: testing.count(),
        exercised_by: exercising.count(),
    }
}

/// Tries each mistake that the task's engine can act out.
pub fn known_mistakes(suite: &Suite, task: &Task, setup: &Setup) -> anyhow::Result<Vec<Attempt>> {
    let Some(engine) = task.engine else {
        return Ok(Vec::new());
    };
    let catalogue = engine.mistakes.catalogue().par_iter().enumerate();
    let attempts = catalogue.map(|(place, mistake)| {
        let slips = MistakeSet::default().with(place);
        let solution = Description::BuiltIn(BuiltIn { slips: Some(slips) });
        let mut attempt = attempt(suite, task, mistake.id, solution, setup)?;
        attempt.rule = Some(mistake.rule);
        if !attempt.caught {
            let witness = case_that_catches(task, engine, slips, setup)?;
            attempt.witness = witness.map(|case| as_case_file(task, mistake.id, case));
        }
        Ok(attempt)
    });
    attempts.collect()
}

/// Tries a teacher's wrong solution. `open` gives it, once for the suite and once more to search for a witness.
pub fn wrong_solution(
    suite: &Suite,
    task: &Task,
    id: &str,
    open: &dyn Fn() -> anyhow::Result<Description>,
    setup: &Setup,
) -> anyhow::Result<Attempt> {
    let mut attempt = attempt(suite, task, id, open()?, setup)?;
    if !attempt.caught {
        let options = RunOptions {
            tasks: vec![task.name.to_string()],
            depth: Depth::Deep,
            ..RunOptions::default()
        };
        let smallest = check_solution(suite, open()?, setup, &options)?.smallest;
        if let Some((_, case)) = smallest.into_iter().next() {
            attempt.witness = Some(as_case_file(task, id, case));
        }
    }
    Ok(attempt)
}

/// Runs the task's stored cases and checks against a wrong solution.
fn attempt(
    suite: &Suite,
    task: &Task,
    id: &str,
    solution: Description,
    setup: &Setup,
) -> anyhow::Result<Attempt> {
    let options = RunOptions {
        tasks: vec![task.name.to_string()],
        unattempted: Unattempted::Fails,
        detail: Detail::VerdictsOnly,
        ..RunOptions::default()
    };
    let report = check_solution(suite, solution, setup, &options)?.report;
    Ok(Attempt {
        id: id.into(),
        rule: None,
        caught: report.summary.failed > 0,
        failed: report.summary.failed,
        score: report.summary.percent(),
        witness: None,
    })
}

/// A small case that a solution with these mistakes fails.
fn case_that_catches(
    task: &Task,
    engine: &'static Engine,
    slips: MistakeSet,
    setup: &Setup,
) -> anyhow::Result<Option<Case>> {
    let examiner = TaskExaminer::new(task, Arc::new(BuiltIn::default()), setup)?;
    let matcher = Matcher {
        engine,
        examiner: &examiner,
    };
    let fails = |input: &Input| matcher.would_fail(slips, input);
    let generated = engine.inputs.generated();
    let input = match generated.iter().find(|(_name, input)| fails(input)) {
        Some((_name, failing)) => Some(shrink_by_model(task, failing, &fails)),
        // A mistake in the use of chance shows in no single answer; any case of the function brings in the repeats.
        None => engine
            .chance
            .and_then(|make| make().calls.into_iter().next()),
    };
    let mut cases = examiner.make_cases(Vec::from_iter(input), Unanswered::IsLeftOut)?;
    Ok(cases.pop())
}

/// The text of a case file that holds this one case, named after the wrong solution `id`.
fn as_case_file(task: &Task, id: &str, mut case: Case) -> String {
    case.id = format!("catches {id}");
    case.rules.clear();
    if let Some(engine) = task.engine {
        let exercised = engine.rules.exercised_by(&case.input);
        case.rules.extend(exercised.into_iter().map(Name::from));
    }
    writer::case_file("", task, &[case])
}
