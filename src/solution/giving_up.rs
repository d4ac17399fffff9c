//! When a function that keeps running out of time is given up on.
//!
//! Calls are first put in file order. Slow cases tend to stand together, so when that pass gives up, the calls that
//! it left get a second pass in an order that jumps all over the function.

use crate::locale::tr;
use crate::model::{Input, Observation, Outcome, Patience};
use std::collections::{BTreeSet, HashMap, HashSet};

/// How many timeouts of one function end a pass.
#[derive(Clone, Copy)]
pub struct Tolerance {
    in_a_row: usize,
    in_all: usize,
}

impl Tolerance {
    pub const FIRST_PASS: Self = Self {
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
}

/// One observation for each call. `is_hopeless` says that the solution does not even start.
pub fn ask_in_passes(
    calls: &[&Input],
    patience: Patience,
    pass: impl Fn(&[&Input], Tolerance) -> anyhow::Result<Vec<Observation>>,
    is_hopeless: impl Fn() -> bool,
) -> anyhow::Result<Vec<Observation>> {
    if patience != Patience::Full {
        return pass(calls, Tolerance::NONE);
    }
    let mut observations = pass(calls, Tolerance::FIRST_PASS)?;
    let mut left: Vec<_> = (0..calls.len())
        .filter(|&call| observations[call].outcome == Outcome::NotRun)
        .collect();
    if left.is_empty() || is_hopeless() || super::is_interrupted() {
        return Ok(observations);
    }
    left.sort_by_key(|&call| scattered(call));
    let calls_left: Vec<_> = left.iter().map(|&call| calls[call]).collect();
    for (call, observation) in left
        .into_iter()
        .zip(pass(&calls_left, Tolerance::SECOND_PASS)?)
    {
        observations[call] = observation;
    }
    Ok(observations)
}

/// A sort key that puts far-apart positions side by side. Steps of the golden ratio fall in with no period.
pub fn scattered(position: usize) -> u32 {
    (position as u32).wrapping_mul(0x9E37_79B9)
}

/// Finds the call of each function after which a pass gives up. That depends on the order of the calls alone,
/// so the results are the same in whatever order the timeouts became known.
pub struct GivingUp {
    /// For each call, its function and its place among that function's calls.
    places: Vec<(usize, usize)>,
    timeouts: Vec<BTreeSet<usize>>,
    last_wanted: Vec<usize>,
    always_wanted: HashSet<usize>,
    tolerance: Tolerance,
}

impl GivingUp {
    pub fn new(calls: &[&Input], tolerance: Tolerance) -> Self {
        let mut functions: HashMap<&str, (usize, usize)> = HashMap::new();
        let mut places = Vec::with_capacity(calls.len());
        for call in calls {
            let known = functions.len();
            let place = functions.entry(call.function()).or_insert((known, 0));
            places.push(*place);
            place.1 += 1;
        }
        Self {
            places,
            timeouts: vec![BTreeSet::new(); functions.len()],
            last_wanted: vec![usize::MAX; functions.len()],
            always_wanted: HashSet::new(),
            tolerance,
        }
    }

    pub fn note(&mut self, call: usize, observation: &Observation) {
        if observation.outcome != Outcome::Timeout {
            return;
        }
        let Tolerance { in_a_row, in_all } = self.tolerance;
        let (function, place) = self.places[call];
        let timeouts = &mut self.timeouts[function];
        timeouts.insert(place);
        let ends_a_row = |place: usize| {
            (0..in_a_row).all(|back| {
                place
                    .checked_sub(back)
                    .is_some_and(|earlier| timeouts.contains(&earlier))
            })
        };
        let last = timeouts
            .iter()
            .enumerate()
            .find(|&(earlier, &place)| earlier + 1 == in_all || ends_a_row(place));
        self.last_wanted[function] = last.map_or(usize::MAX, |(_, &place)| place);
    }

    /// Keeps these calls wanted, whatever happens before them.
    pub fn insist_on(&mut self, calls: &[usize]) {
        self.always_wanted.extend(calls);
    }

    pub fn wants(&self, call: usize) -> bool {
        let (function, place) = self.places[call];
        place <= self.last_wanted[function] || self.always_wanted.contains(&call)
    }

    /// Blanks the answers that came after giving up.
    pub fn apply(&self, observations: &mut [Observation]) {
        for (_, observation) in observations
            .iter_mut()
            .enumerate()
            .filter(|(call, _)| !self.wants(*call))
        {
            *observation = Observation::of(
                Outcome::NotRun,
                tr!(
                    "Given up on after repeated timeouts.",
                    "Не запускался: время выходило слишком часто."
                ),
            );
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

    fn wanted_after(timeouts: &[usize]) -> usize {
        let call = Input::call("f", []);
        let mut giving_up = GivingUp::new(&[&call; 40], Tolerance::FIRST_PASS);
        timeouts
            .iter()
            .for_each(|&call| giving_up.note(call, &timeout()));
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
            observations
                .iter()
                .enumerate()
                .for_each(|(call, seen)| giving_up.note(call, seen));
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
