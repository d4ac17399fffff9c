//! Asks again with simpler inputs until none of them fails in the same way.

use super::identity::fingerprint_of_call;
use super::simpler::{is_large, steps};
use crate::model::{Examiner, Expectation, Input, Patience, Task, Trial, Verdict};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// How much asking a search may take.
struct Budget {
    rounds: usize,
    calls_a_round: usize,
    /// The weight of large inputs that may still be sent. Their rounds are short, so they are charged by this instead.
    weight: f64,
    /// Only a slow solution meets this; for the others the counts decide, so that runs agree.
    deadline: Instant,
}

impl Budget {
    /// A round ends at this weight, some 20,000 numbers. That bounds the memory.
    const WEIGHT_A_ROUND: f64 = 500_000.0;

    fn new(start: &Input, is_costly: bool) -> Self {
        let seconds = if is_large(start) && !is_costly { 10 } else { 3 };
        Self {
            rounds: if is_costly { 5 } else { 40 },
            calls_a_round: if is_costly { 12 } else { 300 },
            weight: 12.0 * start.weight().max(Self::WEIGHT_A_ROUND),
            deadline: Instant::now() + Duration::from_secs(seconds),
        }
    }

    /// As many of the candidates as the next round may ask; none once the budget is spent.
    fn next_round(
        &mut self,
        candidates: &mut impl Iterator<Item = Input>,
        by_weight: bool,
    ) -> Vec<Input> {
        if self.rounds == 0 || by_weight && self.weight <= 0.0 || Instant::now() > self.deadline {
            return Vec::new();
        }
        let mut calls = Vec::new();
        let mut weight = 0.0;
        while calls.len() < self.calls_a_round && weight < Self::WEIGHT_A_ROUND {
            let Some(call) = candidates.next() else { break };
            weight += call.weight();
            calls.push(call);
        }
        if by_weight {
            self.weight -= weight;
        } else {
            self.rounds -= 1;
        }
        calls
    }
}

/// The simplest input found on which the solution fails as on `start`, and in the `same_way`.
pub fn shrink<'a>(
    task: &Task,
    examiner: &dyn Examiner,
    start: Trial<'a>,
    same_way: &dyn Fn(&Trial) -> bool,
) -> anyhow::Result<Trial<'a>> {
    if !examiner.can_judge_new_inputs(start.case.input.function())? {
        return Ok(start);
    }
    // Here every call costs a process or a timeout.
    let is_costly = examiner.starts_per_call()
        || matches!(
            start.verdict,
            Verdict::Timeout | Verdict::Limit | Verdict::Crash
        );
    let must_be_refused = |trial: &Trial| trial.case.expect == Expectation::Error;
    let is_alike = |trial: &Trial| {
        trial.verdict == start.verdict
            && must_be_refused(trial) == must_be_refused(&start)
            && same_way(trial)
    };
    let mut budget = Budget::new(&start.case.input, is_costly);
    let mut tried = HashSet::new();
    let mut smallest = start.clone();
    loop {
        let from = smallest.case.input.clone();
        let by_weight = is_large(&from) && !is_costly;
        let mut untried =
            steps(task, &from).filter(|call| tried.insert(fingerprint_of_call(task, call)));
        smallest = loop {
            let calls = budget.next_round(&mut untried, by_weight);
            if calls.is_empty() {
                return Ok(smallest);
            }
            if let Some(smaller) = examiner
                .examine(calls, &start.case, Patience::Brief)?
                .into_iter()
                .find(is_alike)
            {
                break smaller;
            }
        };
    }
}

/// The same walk where a model of the solution can tell what fails, so that nothing need be asked.
pub fn shrink_by_model(task: &Task, start: &Input, fails: &dyn Fn(&Input) -> bool) -> Input {
    let mut smallest = start.clone();
    loop {
        let Some(smaller) = steps(task, &smallest).find(fails) else {
            return smallest;
        };
        smallest = smaller;
    }
}
