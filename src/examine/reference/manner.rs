//! What the teacher's own cases ask of a function, so that made-up ones ask the same.
//!
//! The answer of a function that prints is its output, and a task may insist on the type of an error.

use crate::model::{Case, Demands, Expectation, Input, Name, Observation, Task, Value};

/// Of a longer output an adapter may have kept only the start.
const LONGEST_OUTPUT: usize = 64 << 10;

/// What the cases of one function ask for, as far as they were written by hand.
#[derive(Default)]
pub struct Manner {
    asks_for_answers: bool,
    /// Only by a case with no `compare` of its own: where one is lenient, a made-up case must not be strict.
    asks_for_output: bool,
    /// Whether some case waits for `generate`.
    has_open_cases: bool,
    error_types: Vec<Name>,
    takes_any_error: bool,
}

impl Manner {
    pub fn of(task: &Task, function: &str) -> Self {
        let is_own = |case: &&Case| {
            matches!(case.input, Input::Call(_))
                && &**case.input.function() == function
                && !is_generated(case)
        };
        let mut manner = Self::default();
        for case in task.cases.iter().filter(is_own) {
            let demands = case.expect.demands();
            let has_output = demands.is_some_and(|demands| demands.output.is_some());
            manner.asks_for_answers |= !case.expect.answers().is_empty();
            manner.asks_for_output |= has_output && case.compare.is_none();
            manner.has_open_cases |= case.expect == Expectation::Open && task.checker.is_none();
            match demands.and_then(|demands| demands.error_type.clone()) {
                Some(name) => manner.error_types.push(name),
                None => manner.takes_any_error |= case.expect.is_a_refusal(),
            }
        }
        manner
    }

    /// What is expected of a call to which the reference gave this answer.
    pub fn of_answer(&self, answer: Value, seen: &Observation) -> Expectation {
        let printed = whole_output(seen);
        let has_printed = printed.is_some_and(|text| !text.is_empty());
        let counts_output = match (self.asks_for_output, self.asks_for_answers) {
            (true, false) => true,
            (true, true) => has_printed,
            (false, false) => self.has_open_cases && has_printed && answer == Value::Null,
            (false, true) => false,
        };
        let Some(printed) = printed.filter(|_| counts_output) else {
            return Expectation::One(answer);
        };
        Expectation::from(Demands {
            answer: match self.asks_for_answers {
                true => Expectation::One(answer),
                false => Expectation::Open,
            },
            output: Some(printed.into()),
            ..Demands::default()
        })
    }

    /// What is expected of a call that the reference refused: the nearest of its types that the cases name.
    pub fn of_refusal(&self, seen: &Observation) -> Expectation {
        let raised = seen.raised.as_deref().filter(|_| !self.takes_any_error);
        let mut types = raised
            .into_iter()
            .flat_map(|raised| raised.exception.iter().chain(&raised.supertypes));
        Expectation::from(Demands {
            answer: Expectation::Error,
            error_type: types.find(|name| self.error_types.contains(name)).cloned(),
            ..Demands::default()
        })
    }
}

/// Whether `generate` wrote the case.
pub fn is_generated(case: &Case) -> bool {
    case.file.ends_with("generated.yaml")
}

/// What a call or a step printed, less trailing space. Nothing if it is not known in full.
pub fn whole_output(seen: &Observation) -> Option<&str> {
    let printed = seen.printed.as_deref().unwrap_or_default();
    (printed.len() <= LONGEST_OUTPUT).then(|| printed.trim_end())
}
