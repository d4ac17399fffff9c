//! The right answers of a task: from its engine, or from the teacher's reference solution.

use crate::model::{Expectation, Input, Observation, Outcome, Patience, Solution, Task, TaskFault};
use crate::solution::{BuiltIn, Setup, is_interrupted, task_program};
use crate::text::shorten;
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
            (Some(line), _) => task_program(line, task, setup).with_context(|| {
                TaskFault(format!(
                    "cannot run the reference of the task `{}`",
                    task.name
                ))
            })?,
            (None, Some(_)) => Arc::new(BuiltIn::default()),
            (None, None) => return Ok(None),
        };
        Ok(Some(Self { task, solution }))
    }

    /// What each call must give. `Err` where the reference breaks down instead of answering or refusing.
    pub fn expectations(
        &self,
        calls: &[Input],
    ) -> anyhow::Result<Vec<anyhow::Result<Expectation>>> {
        if let Some(engine) = self.task.engine {
            return Ok(calls
                .par_iter()
                .with_min_len(256)
                .map(|call| engine.solver.expectation(call).map_err(|why| anyhow!(why)))
                .collect());
        }
        let observations = self.solution.ask(
            self.task,
            &calls.iter().collect::<Vec<_>>(),
            Patience::UntilFirstTimeout,
        )?;
        Ok(calls
            .iter()
            .zip(observations)
            .map(|(call, observation)| self.expectation(call, observation))
            .collect())
    }

    fn expectation(
        &self,
        call: &Input,
        mut observation: Observation,
    ) -> anyhow::Result<Expectation> {
        let function = self
            .task
            .function(call.function())
            .context("unknown function")?;
        // With no expected output to go by, only a pause shows that the program had finished.
        if let Some(end) = observation.end_of_input.take().filter(|end| !end.is_pause) {
            observation = end.error;
        }
        let why = match (&observation.outcome, &observation.uncarried) {
            (Outcome::Result(answer), None) => {
                let printed = observation
                    .with_prompts
                    .filter(|_| function.compare.prompts == Some(true));
                return Ok(Expectation::One(
                    printed.unwrap_or_else(|| function.returns.normalise(answer)),
                ));
            }
            (_, Some(part)) => format!(
                "a case file cannot hold its `{part}`; return finite numbers, text, booleans, None, or containers of them"
            ),
            _ if !self.task.whole_program && refuses(&observation) => {
                return Ok(Expectation::Error);
            }
            _ if is_interrupted() => return Err(crate::solution::Interrupted.into()),
            _ => observation.message,
        };
        let place = observation
            .place
            .map(|place| format!(" ({}:{})", place.file, place.line))
            .unwrap_or_default();
        let input = shorten(
            &format!(
                "{} {:?}",
                crate::language::python::NOTATION.write_call(function, call.args()),
                call.lines()
            ),
            300,
        );
        let input = input.trim_end_matches(" []");
        Err(anyhow!(
            "the reference of `{}` gives no answer for {input}: {why}{place}",
            self.task.name
        ))
    }
}

/// Whether a reference refuses the input. It is held to more than a solution, since its bug would become the right answer.
fn refuses(observation: &Observation) -> bool {
    let is_likely_a_bug = matches!(
        observation.exception.as_deref(),
        Some("AttributeError" | "EOFError")
    );
    observation.is_refusal()
        && (observation.is_deliberate || !is_likely_a_bug)
        && observation.outcome == Outcome::Error
}
