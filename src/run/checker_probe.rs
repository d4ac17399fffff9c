//! Finds out whether a checker can judge an answer without being told the expected one.
//!
//! Without a reference, a made-up input has no expected answer. A checker that relies on one would fail on it, or
//! rule at random.

use crate::judge::Judge;
use crate::model::{Case, Expectation, Observation, Value, Verdict};
use std::borrow::Cow;

const MOST_CASES: usize = 200;

/// Whether the checker's rulings on the function's stored cases change when `expected` is withheld.
pub fn needs_expected(judge: &Judge, function: &str) -> anyhow::Result<bool> {
    let is_answered =
        |case: &&Case| &**case.input.function() == function && !case.expect.answers().is_empty();
    let answered: Vec<_> = judge.task.cases.iter().filter(is_answered).collect();
    let cases: Vec<_> = answered
        .iter()
        .copied()
        .step_by(answered.len().div_ceil(MOST_CASES).max(1))
        .collect();
    let unanswered: Vec<_> = cases
        .iter()
        .map(|&case| Case {
            expect: Expectation::Open,
            ..case.clone()
        })
        .collect();
    let unanswered: Vec<_> = unanswered.iter().collect();

    let right: Vec<_> = cases
        .iter()
        .map(|case| case.expect.answers()[0].clone())
        .collect();
    // The next case's answer has the right type, and is most likely wrong.
    let likely_wrong: Vec<_> = right
        .iter()
        .cycle()
        .skip(1)
        .take(right.len())
        .cloned()
        .collect();
    for answers in [right, likely_wrong] {
        let told = rulings(judge, &cases, &answers)?;
        if told.is_some() && told != rulings(judge, &unanswered, &answers)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Nothing if the checker breaks down. `Err` if the machine could not run it.
fn rulings(
    judge: &Judge,
    cases: &[&Case],
    answers: &[Value],
) -> anyhow::Result<Option<Vec<(Verdict, String)>>> {
    let cases = cases.iter().map(|&case| Cow::Borrowed(case)).collect();
    let observations = answers
        .iter()
        .map(|answer| Observation::answer(Ok(answer.clone())))
        .collect();
    match judge.try_all(cases, observations) {
        Ok(trials) => Ok(Some(
            trials
                .into_iter()
                .map(|trial| (trial.verdict, trial.message))
                .collect(),
        )),
        Err(error) if error.root_cause().is::<std::io::Error>() => Err(error),
        Err(_) => Ok(None),
    }
}
