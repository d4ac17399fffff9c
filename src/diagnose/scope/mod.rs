//! Which calls of a function may be made up.
//!
//! A signature says so. Without one, [`types`] guesses it from the visible cases, and [`habits`] finds what else they
//! all have in common, which may be a precondition that nobody wrote down. Both guess narrowly: an input that is
//! refused for no reason costs a little shrinking, while one that is invalid would mislead.

mod habits;
mod types;

pub use habits::order;

use super::must_refuse;
use crate::model::{Function, Input, Task, Value};
use habits::Habit;
use std::borrow::Cow;

/// So many cases are enough to guess from.
const MOST_SAMPLES: usize = 500;

/// The inputs that one function is taken to accept, before its `assume` is asked.
pub struct Scope<'a> {
    task: &'a Task,
    /// With the declared types, or else with guessed ones.
    pub function: Cow<'a, Function>,
    habits: Vec<Habit>,
}

impl<'a> Scope<'a> {
    pub fn of(task: &'a Task, function: &'a Function) -> Self {
        Self::including(task, function, None)
    }

    /// A guess is widened so that it admits `known`.
    pub fn including(task: &'a Task, function: &'a Function, known: Option<&Input>) -> Self {
        let mut scope = Self {
            task,
            function: Cow::Borrowed(function),
            habits: Vec::new(),
        };
        if function.has_signature {
            return scope;
        }
        let own = task
            .visible_cases()
            .filter(|case| *case.input.function() == function.name && !must_refuse(case));
        let mut inputs: Vec<_> = own.map(|case| &case.input).take(MOST_SAMPLES).collect();
        inputs.extend(known.filter(|known| !inputs.contains(known)));
        let samples: Vec<&Value> = inputs.into_iter().map(Input::args).collect();

        for (name, kind) in &mut scope.function.to_mut().params {
            let values: Vec<_> = samples.iter().filter_map(|args| args.get(name)).collect();
            *kind = types::of_argument(&values);
        }
        if function.assume.is_none() {
            scope.habits = habits::shared_by(function, &samples);
        }
        scope
    }

    pub fn admits(&self, input: &Input) -> bool {
        let args = input.args();
        self.task.admits(input)
            && (self.function.has_signature || self.function.check(args).is_ok())
            && self.habits.iter().all(|habit| habit.holds_for(args))
    }
}
