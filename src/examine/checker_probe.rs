//! Finds out whether a checker can judge an answer without being told the expected one.
//!
//! Without a reference, a made-up input has no expected answer. A checker that relies on one would fail on it, or
//! rule at random.

use crate::judge::Judge;
use crate::model::{Case, Expectation, Observation, Task, Value, Verdict};
use std::borrow::Cow;

const MOST_CASES: usize = 200;

/// What a checker says of one answer.
#[derive(PartialEq)]
struct CheckerRuling {
    verdict: Verdict,
    remark: String,
}

/// Whether the checker's rulings on the function's stored cases change when `expected` is withheld.
pub fn needs_expected(judge: &Judge, function: &str) -> anyhow::Result<bool> {
    let answered = answered_cases(judge.task, function);
    let mut unanswered = answered.clone();
    for case in &mut unanswered {
        case.expect = Expectation::Open;
    }

    let right: Vec<_> = answered
        .iter()
        .map(|case| case.expect.answers()[0].clone())
        .collect();
    // The next case's answer has the right type, and is most likely wrong.
    let mut likely_wrong = right.clone();
    if !likely_wrong.is_empty() {
        likely_wrong.rotate_left(1);
    }

    for answers in [right, likely_wrong] {
        let told = rulings(judge, &answered, &answers)?;
        if told.is_some() && told != rulings(judge, &unanswered, &answers)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// An even spread of the function's cases that have an expected answer.
fn answered_cases(task: &Task, function: &str) -> Vec<Case> {
    let all: Vec<_> = task
        .cases
        .iter()
        .filter(|case| &**case.input.function() == function && !case.expect.answers().is_empty())
        .collect();
    let stride = all.len().div_ceil(MOST_CASES).max(1);
    all.into_iter().step_by(stride).cloned().collect()
}

/// The ruling on each answer. Nothing if the checker breaks down, and `Err` if the machine could not run it.
fn rulings(
    judge: &Judge,
    cases: &[Case],
    answers: &[Value],
) -> anyhow::Result<Option<Vec<CheckerRuling>>> {
    let cases = cases.iter().map(Cow::Borrowed).collect();
    let observations = answers
        .iter()
        .map(|answer| Observation::answer(Ok(answer.clone())))
        .collect();
    let trials = match judge.try_all(cases, observations) {
        Ok(trials) => trials,
        Err(error) if error.root_cause().is::<std::io::Error>() => return Err(error),
        Err(_) => return Ok(None),
    };
    let rulings = trials.into_iter().map(|trial| CheckerRuling {
        verdict: trial.verdict,
        remark: trial.message,
    });
    Ok(Some(rulings.collect()))
}
