//! Asks again with simpler inputs until none of them fails in the same way.

use super::simpler::steps;
use crate::model::{Call, Examiner, Expectation, Patience, Task, Trial, Verdict};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const ROUNDS: usize = 40;
const CALLS_A_ROUND: usize = 300;
/// Where every call costs a process or a timeout.
const COSTLY_ROUNDS: usize = 5;
const COSTLY_CALLS_A_ROUND: usize = 12;
/// Only a slow solution meets this; for the others the counts above decide, so that runs agree.
const TIME_BUDGET: Duration = Duration::from_secs(3);

pub fn shrink<'a>(
    task: &Task,
    examiner: &dyn Examiner,
    start: Trial<'a>,
    same_way: &dyn Fn(&Trial) -> bool,
) -> anyhow::Result<Trial<'a>> {
    let costly =
        examiner.starts_per_call() || matches!(start.verdict, Verdict::Timeout | Verdict::Limit | Verdict::Crash);
    let (rounds, calls_a_round) = if costly { (COSTLY_ROUNDS, COSTLY_CALLS_A_ROUND) } else { (ROUNDS, CALLS_A_ROUND) };
    let (deadline, mut tried, mut smallest) = (Instant::now() + TIME_BUDGET, HashSet::new(), start);
    for _ in 0..rounds {
        let untried = steps(task, &smallest.case.call).into_iter().filter(|call| tried.insert(call.key()));
        let calls: Vec<_> = untried.take(calls_a_round).collect();
        if calls.is_empty() || Instant::now() > deadline {
            break;
        }
        let must_be_refused = |trial: &Trial| trial.case.expect == Expectation::Error;
        let trials = examiner.examine(calls, &smallest.case, Patience::Brief)?;
        let alike = |trial: &Trial| {
            trial.verdict == smallest.verdict && must_be_refused(trial) == must_be_refused(&smallest) && same_way(trial)
        };
        if let Some(smaller) = trials.into_iter().find(alike) {
            smallest = smaller;
        }
    }
    Ok(smallest)
}

/// The same walk where a model of the solution can tell what fails, so that nothing need be asked.
pub fn shrink_by_model(task: &Task, start: &Call, fails: &dyn Fn(&Call) -> bool) -> Call {
    let mut smallest = start.clone();
    while let Some(smaller) = steps(task, &smallest).into_iter().find(fails) {
        smallest = smaller;
    }
    smallest
}
