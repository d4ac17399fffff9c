//! Decides when to stop asking a function that keeps running out of time.
//!
//! Inputs are first asked in file order. Slow cases tend to stand together, so when that pass gives
//! up, the inputs that it left get a second pass, in an order that jumps all over the function.

use crate::locale::tr;
use crate::model::{Input, Observation, Outcome, Patience};
use crate::process::is_interrupted;
use std::collections::{BTreeSet, HashMap, HashSet};

/// How many timeouts of one function end a pass.
#[derive(Clone, Copy)]
pub struct Tolerance {
    in_a_row: usize,
    in_all: usize,
}

impl Tolerance {
    const FIRST_PASS: Self = Self {
        in_a_row: 3,
        in_all: 10,
    };
    const SECOND_PASS: Self = Self {
        in_a_row: 7,
        in_all: 20,
    };
    const NONE: Self = Self {
        in_a_row: 1,
        in_all: 1,
    };

    /// The position at which these timeouts become too many, if they do.
    fn exhausted_at(self, timeouts: &BTreeSet<usize>) -> Option<usize> {
        let mut in_a_row = 0;
        let mut continues_the_row = 0;
        for (earlier, &position) in timeouts.iter().enumerate() {
            if position != continues_the_row {
                in_a_row = 0;
            }
            in_a_row += 1;
            continues_the_row = position + 1;
            if in_a_row == self.in_a_row || earlier + 1 == self.in_all {
                return Some(position);
            }
        }
        None
    }
}

/// Gives one observation for each input, from one or two calls of `pass`.
///
/// `is_hopeless` tells that the solution does not even start, so that a second pass would be wasted.
pub fn ask_in_passes(
    inputs: &[&Input],
    patience: Patience,
    pass: impl Fn(&[&Input], Tolerance) -> anyhow::Result<Vec<Observation>>,
    is_hopeless: impl Fn() -> bool,
) -> anyhow::Result<Vec<Observation>> {
    let pass_over = |indices: &[usize], tolerance| {
        let chosen: Vec<&Input> = indices.iter().map(|&index| inputs[index]).collect();
        pass(&chosen, tolerance)
    };
    ask_by_index_in_passes(inputs.len(), patience, pass_over, is_hopeless)
}

/// The same, where `pass` is told the indices of its inputs, which are below `count`.
pub fn ask_by_index_in_passes(
    count: usize,
    patience: Patience,
    pass: impl Fn(&[usize], Tolerance) -> anyhow::Result<Vec<Observation>>,
    is_hopeless: impl Fn() -> bool,
) -> anyhow::Result<Vec<Observation>> {
    let mut left: Vec<usize> = (0..count).collect();
    if patience != Patience::Full {
        return pass(&left, Tolerance::NONE);
    }
    let mut observations = pass(&left, Tolerance::FIRST_PASS)?;
    left.retain(|&index| observations[index].outcome == Outcome::NotRun);
    if left.is_empty() || is_hopeless() || is_interrupted() {
        return Ok(observations);
    }

    tracing::debug!(
        left = left.len(),
        "too many timeouts; asking the rest in a scattered order"
    );
    left.sort_by_key(|&index| scattered(index));
    let second_pass = pass(&left, Tolerance::SECOND_PASS)?;
    for (index, observation) in left.into_iter().zip(second_pass) {
        observations[index] = observation;
    }
    Ok(observations)
}

/// A sort key that puts far-apart indices side by side.
pub fn scattered(index: usize) -> u32 {
    /// 2^32 over the golden ratio. Steps of this size fall in with no period that the cases may have.
    const GOLDEN_STEP: u32 = 0x9E37_79B9;
    (index as u32).wrapping_mul(GOLDEN_STEP)
}

/// Tells which inputs of a pass are still worth asking, given the timeouts so far.
///
/// That depends on the order of the inputs alone, so the results are the same in whatever order the
/// timeouts became known.
pub struct GivingUp {
    tolerance: Tolerance,
    /// One for each input.
    seats: Vec<Seat>,
    functions: Vec<FunctionRecord>,
    always_wanted: HashSet<usize>,
}

/// Where an input stands among the inputs of its function.
#[derive(Clone, Copy)]
struct Seat {
    /// An index into [`GivingUp::functions`].
    function: usize,
    position: usize,
}

/// The timeouts of one function, by the positions of their seats.
#[derive(Clone, Default)]
struct FunctionRecord {
    timeouts: BTreeSet<usize>,
    given_up_after: Option<usize>,
}

impl GivingUp {
    pub fn new(inputs: &[&Input], tolerance: Tolerance) -> Self {
        let mut next_seats: HashMap<&str, Seat> = HashMap::new();
        let mut seats = Vec::with_capacity(inputs.len());
        for input in inputs {
            let first_seat = Seat {
                function: next_seats.len(),
                position: 0,
            };
            let next_seat = next_seats.entry(input.function()).or_insert(first_seat);
            seats.push(*next_seat);
            next_seat.position += 1;
        }
        Self {
            tolerance,
            seats,
            functions: vec![FunctionRecord::default(); next_seats.len()],
            always_wanted: HashSet::new(),
        }
    }

    /// Takes note of what the input at `index` gave.
    pub fn note(&mut self, index: usize, observation: &Observation) {
        if observation.outcome != Outcome::Timeout {
            return;
        }
        let seat = self.seats[index];
        let function = &mut self.functions[seat.function];
        function.timeouts.insert(seat.position);
        function.given_up_after = self.tolerance.exhausted_at(&function.timeouts);
    }

    /// Keeps these inputs wanted, whatever happens before them.
    pub fn insist_on(&mut self, indices: &[usize]) {
        self.always_wanted.extend(indices);
    }

    pub fn wants(&self, index: usize) -> bool {
        let seat = self.seats[index];
        match self.functions[seat.function].given_up_after {
            Some(last) => seat.position <= last || self.always_wanted.contains(&index),
            None => true,
        }
    }

    /// Blanks the observations that came after giving up.
    pub fn apply(&self, observations: &mut [Observation]) {
        for (index, observation) in observations.iter_mut().enumerate() {
            if !self.wants(index) {
                let message = tr!(
                    "Given up on after repeated timeouts.",
                    "Не запускался: время выходило слишком часто."
                );
                *observation = Observation::of(Outcome::NotRun, message);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Value;

    fn timeout() -> Observation {
        Observation::of(Outcome::Timeout, "")
    }

    /// How many of 40 calls are still wanted once these have timed out.
    fn wanted_after(timeouts: &[usize]) -> usize {
        let call = Input::call("f", []);
        let mut giving_up = GivingUp::new(&[&call; 40], Tolerance::FIRST_PASS);
        for &index in timeouts {
            giving_up.note(index, &timeout());
        }
        (0..40).filter(|&call| giving_up.wants(call)).count()
    }

    #[test]
    fn three_in_a_row_or_ten_in_all_in_any_order() {
        assert_eq!(wanted_after(&[1, 2, 4, 5]), 40);
        assert_eq!(wanted_after(&[20, 21, 22, 7, 5, 6]), 8);
        assert_eq!(wanted_after(&[30, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0]), 19);
    }

    /// How many of 100 calls time out, and how many are not run.
    fn timed_out_and_not_run(is_slow: fn(u32) -> bool) -> [usize; 2] {
        let calls: Vec<_> = (0..100)
            .map(|repeat| Input::call("f", []).repeated(repeat))
            .collect();
        let pass = |calls: &[&Input], tolerance| {
            let observe = |call: &&Input| {
                if is_slow(call.repeat()) {
                    timeout()
                } else {
                    Observation::answer(Ok(Value::Null))
                }
            };
            let mut observations: Vec<_> = calls.iter().map(observe).collect();
            let mut giving_up = GivingUp::new(calls, tolerance);
            for (index, seen) in observations.iter().enumerate() {
                giving_up.note(index, seen);
            }
            giving_up.apply(&mut observations);
            Ok(observations)
        };
        let observations = ask_in_passes(
            &calls.iter().collect::<Vec<_>>(),
            Patience::Full,
            pass,
            || false,
        )
        .unwrap();
        [Outcome::Timeout, Outcome::NotRun].map(|kind| {
            observations
                .iter()
                .filter(|seen| seen.outcome == kind)
                .count()
        })
    }

    #[test]
    fn slow_cases_that_stand_together_cost_no_others() {
        assert_eq!(timed_out_and_not_run(|call| call < 20), [20, 0]);
        assert_eq!(timed_out_and_not_run(|call| call % 4 == 0), [25, 0]);
    }

    #[test]
    fn the_timeouts_of_a_function_are_bounded() {
        assert_eq!(timed_out_and_not_run(|_| true), [10, 90]);
        assert_eq!(timed_out_and_not_run(|call| call % 2 == 0)[0], 30);
    }
}
