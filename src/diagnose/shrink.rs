//! Asks again with simpler inputs until none of them fails in the same way.

use super::identity::fingerprint_of_input;
use super::shrink_bytes::shrink_bytes;
use super::simpler::{is_large, simpler_inputs};
use super::symptom::must_refuse;
use crate::model::{Examiner, Input, Patience, ProgramStyle, Task, Trial, Verdict};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// A round ends at this weight, some 20,000 numbers. That bounds the memory.
const WEIGHT_A_ROUND: f64 = 500_000.0;
/// The search from a large input may send so many times its weight, or that of a round.
const HEAVY_ROUNDS: f64 = 12.0;

/// What one more input costs.
#[derive(Clone, Copy, PartialEq)]
enum Cost {
    /// A call in a process that runs anyway.
    Call,
    /// A process of its own, or a timeout.
    Process,
}

impl Cost {
    fn of_failing_like(failure: &Trial, examiner: &dyn Examiner) -> Self {
        let ends_its_process = matches!(
            failure.verdict,
            Verdict::Timeout | Verdict::Limit | Verdict::Crash
        );
        if ends_its_process || examiner.starts_per_call() {
            Self::Process
        } else {
            Self::Call
        }
    }

    /// Whether the rounds that simplify this input are paid for by their weight. Those of a large
    /// input hold only a few calls, so counting them would end the search too soon.
    fn goes_by_weight(self, input: &Input) -> bool {
        self == Self::Call && is_large(input)
    }
}

/// How much more asking a search may take.
struct Budget {
    cost: Cost,
    rounds: usize,
    inputs_a_round: usize,
    /// The weight of large inputs that may still be sent.
    weight: f64,
    /// Only a slow solution meets this. For the others the counts decide, so that runs agree.
    deadline: Instant,
}

impl Budget {
    fn new(start: &Input, cost: Cost) -> Self {
        let seconds = if cost.goes_by_weight(start) { 10 } else { 3 };
        Self {
            cost,
            rounds: match cost {
                Cost::Call => 40,
                Cost::Process => 5,
            },
            inputs_a_round: match cost {
                Cost::Call => 300,
                Cost::Process => 12,
            },
            weight: HEAVY_ROUNDS * start.weight().max(WEIGHT_A_ROUND),
            deadline: Instant::now() + Duration::from_secs(seconds),
        }
    }

    /// As many of the `candidates` to replace `current` as the next round may ask; none once the
    /// budget is spent.
    fn next_round(
        &mut self,
        current: &Input,
        candidates: &mut impl Iterator<Item = Input>,
    ) -> Vec<Input> {
        let by_weight = self.cost.goes_by_weight(current);
        let is_spent = self.rounds == 0 || (by_weight && self.weight <= 0.0);
        if is_spent || Instant::now() > self.deadline {
            tracing::debug!(out_of_time = !is_spent, "shrinking has used up its budget");
            return Vec::new();
        }
        let mut inputs = Vec::new();
        let mut weight = 0.0;
        while inputs.len() < self.inputs_a_round && weight < WEIGHT_A_ROUND {
            let Some(input) = candidates.next() else {
                break;
            };
            weight += input.weight();
            inputs.push(input);
        }
        if by_weight {
            self.weight -= weight;
        } else {
            self.rounds -= 1;
        }
        inputs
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
        tracing::debug!(task = %task.name, "not shrinking: nothing can judge a made-up input");
        return Ok(start);
    }
    let fails_alike = |trial: &Trial| {
        trial.verdict == start.verdict
            && must_refuse(&trial.case) == must_refuse(&start.case)
            && same_way(trial)
    };
    // Only `assume` can tell whether a part of what a maker gives is still valid.
    let function = task.function(start.case.input.function());
    let has_an_assumption = function.is_some_and(|function| function.assume.is_some());
    let is_bound_to_a_maker = task.input_maker.is_some() && !has_an_assumption;
    if start.case.input.exact_stdin().is_some()
        && task.program == Some(ProgramStyle::Piped)
        && !is_bound_to_a_maker
    {
        return shrink_bytes(examiner, &start, &fails_alike);
    }

    let mut budget = Budget::new(&start.case.input, Cost::of_failing_like(&start, examiner));
    if is_bound_to_a_maker || task.is_whole_program() {
        return smallest_of_the_makers(examiner, &start, budget, &fails_alike);
    }
    let mut tried = HashSet::new();
    let mut smallest = start.clone();
    loop {
        let current = smallest.case.input.clone();
        let mut simpler: Box<dyn Iterator<Item = Input>> = simpler_inputs(task, &current);
        if has_an_assumption && !is_large(&current) {
            // So that no round is spent on inputs that the examiner leaves out.
            simpler = Box::new(examiner.valid_among(simpler.collect())?.into_iter());
        }
        let mut untried = simpler.filter(|input| tried.insert(fingerprint_of_input(task, input)));
        smallest = loop {
            let inputs = budget.next_round(&current, &mut untried);
            if inputs.is_empty() {
                return Ok(smallest);
            }
            let trials = examiner.examine(inputs, &start.case, Patience::Brief)?;
            if let Some(smaller) = trials.into_iter().find(fails_alike) {
                break smaller;
            }
        };
    }
}

/// The lightest of the maker's small inputs on which the solution fails alike, if that is lighter than `start`.
fn smallest_of_the_makers<'a>(
    examiner: &dyn Examiner,
    start: &Trial<'a>,
    mut budget: Budget,
    fails_alike: &dyn Fn(&Trial) -> bool,
) -> anyhow::Result<Trial<'a>> {
    let current = &start.case.input;
    let mut lighter = examiner.small_inputs(current.function())?;
    lighter.retain(|input| input.weight() < current.weight());
    lighter.sort_by(|one, other| one.weight().total_cmp(&other.weight()));
    let mut untried = lighter.into_iter();
    loop {
        let inputs = budget.next_round(current, &mut untried);
        if inputs.is_empty() {
            return Ok(start.clone());
        }
        let trials = examiner.examine(inputs, &start.case, Patience::Brief)?;
        if let Some(smaller) = trials.into_iter().find(|trial| fails_alike(trial)) {
            return Ok(smaller);
        }
    }
}

/// The same search where `fails` can foretell the solution's failures, so that nothing is asked.
pub fn shrink_by_model(task: &Task, start: &Input, fails: &dyn Fn(&Input) -> bool) -> Input {
    let mut smallest = start.clone();
    loop {
        let Some(smaller) = simpler_inputs(task, &smallest).find(fails) else {
            return smallest;
        };
        smallest = smaller;
    }
}
