//! The right answers of a task: from its engine, or from the teacher's reference solution.

use crate::model::{Call, Expectation, Outcome, Patience, Solution, Task, TaskFault};
use crate::solution::{BuiltIn, Setup, is_interrupted, task_program};
use anyhow::{Context, anyhow};
use rayon::prelude::*;
use std::sync::Arc;

pub struct Reference<'a> {
    task: &'a Task,
    pub solution: Arc<dyn Solution + Send>,
}

impl<'a> Reference<'a> {
    /// Nothing for a task that has none.
    pub fn open(task: &'a Task, setup: &Setup) -> anyhow::Result<Option<Self>> {
        let solution: Arc<dyn Solution + Send> = match (&task.reference, task.engine) {
            (Some(line), _) => task_program(line, task, setup)
                .with_context(|| TaskFault(format!("cannot run the reference of the task `{}`", task.name)))?,
            (None, Some(_)) => Arc::new(BuiltIn::default()),
            (None, None) => return Ok(None),
        };
        Ok(Some(Self { task, solution }))
    }

    /// What each call must give. `Err` where the reference breaks down instead of answering or refusing.
    pub fn expectations(&self, calls: &[Call]) -> anyhow::Result<Vec<anyhow::Result<Expectation>>> {
        if let Some(engine) = self.task.engine {
            return Ok(calls
                .par_iter()
                .with_min_len(256)
                .map(|call| engine.expectation(call).map_err(|why| anyhow!(why)))
                .collect());
        }
        let observations =
            self.solution.ask(self.task, &calls.iter().collect::<Vec<_>>(), Patience::UntilFirstTimeout)?;
        let expectation = |(call, observation): (&Call, crate::model::Observation)| {
            let function = self.task.function(&call.function).context("unknown function")?;
            let printed = observation.with_prompts.filter(|_| function.compare.prompts == Some(true));
            match observation.outcome {
                Outcome::Result(answer) => Ok(Expectation::One(printed.unwrap_or(function.returns.normalise(&answer)))),
                Outcome::Error if !self.task.whole_program && !is_a_bug(&observation.message) => Ok(Expectation::Error),
                _ if is_interrupted() => Err(crate::solution::Interrupted.into()),
                _ => {
                    let place =
                        observation.place.map(|place| format!(" ({}:{})", place.file, place.line)).unwrap_or_default();
                    let input = crate::model::text::shorten(
                        &format!("{} {:?}", function.python_call(&call.args), call.lines()),
                        300,
                    );
                    Err(anyhow!(
                        "the reference of `{}` gives no answer for {}: {}{place}",
                        self.task.name,
                        input.trim_end_matches(" []"),
                        observation.message
                    ))
                }
            }
        };
        Ok(calls.iter().zip(observations).map(expectation).collect())
    }
}

/// Python exceptions that nobody raises to refuse an input.
fn is_a_bug(message: &str) -> bool {
    [
        "NameError",
        "UnboundLocalError",
        "AttributeError",
        "ImportError",
        "ModuleNotFoundError",
        "RecursionError",
        "SyntaxError",
        "EOFError",
    ]
    .iter()
    .any(|name| message.starts_with(name))
}
