//! The right answers of a task: from its engine, the teacher's reference solution, or the command of `--against`.

mod manner;
mod reading;
mod steps;

pub use manner::is_generated;
pub use reading::Crash;
pub use steps::lacks_answers;

use crate::locale::tr;
use crate::model::{
    Case, Engine, Expectation, Input, Interrupted, Observation, Outcome, Patience, Solution, Task,
    TaskFault,
};
use crate::process::is_interrupted;
use crate::solution::{BuiltIn, Setup, open_against, task_program};
use anyhow::{Context, anyhow, ensure};
use rayon::prelude::*;
use reading::{Reader, Role};
use std::sync::Arc;

/// Fewer inputs than this are not worth handing to another thread.
const INPUTS_FOR_A_THREAD: usize = 256;
/// After so many hangs in one round, its other inputs are dropped too.
const MOST_HANGS: usize = 8;

/// For each input, what it must give, or why that is not known.
pub type Expectations = Vec<anyhow::Result<Expectation>>;

/// Tells what inputs must give.
trait Answers {
    /// `Err` if it could not be asked at all.
    fn expectations(&self, inputs: &[&Input]) -> anyhow::Result<Expectations>;
}

/// What is taken to be right for a task.
pub struct Reference<'a> {
    /// The reference, to be asked like any solution.
    pub solution: Arc<dyn Solution + Send>,
    answers: Box<dyn Answers + 'a>,
}

/// Whether anything knows the answers to made-up inputs. It may still be missing from the disk.
pub fn has_reference(task: &Task) -> bool {
    task.reference.is_some() || task.engine.is_some() || task.against.is_some()
}

impl<'a> Reference<'a> {
    /// The task's own reference; nothing for a task that has none.
    pub fn open(task: &'a Task, setup: &Setup) -> anyhow::Result<Option<Self>> {
        if task.reference.is_none() && task.engine.is_none() {
            return Ok(None);
        }
        let solution: Arc<dyn Solution + Send> = match &task.reference {
            Some(line) => task_program(line, task, setup).with_context(|| {
                let name = &task.name;
                TaskFault(tr!(
                    "cannot run the reference of the task `{name}`",
                    "не удалось запустить эталон задачи `{name}`"
                ))
            })?,
            None => Arc::new(BuiltIn::default()),
        };
        let answers: Box<dyn Answers> = match task.engine {
            Some(engine) => Box::new(EngineAnswers(engine)),
            None => Box::new(ProgramAnswers {
                reader: Reader::new(task, Role::Reference),
                program: solution.clone(),
            }),
        };
        Ok(Some(Self { solution, answers }))
    }

    /// The implementation that `--against` names; nothing without that flag.
    pub fn against(task: &'a Task, setup: &Setup) -> anyhow::Result<Option<Self>> {
        let Some(line) = &task.against else {
            return Ok(None);
        };
        let solution = open_against(line, task, setup).with_context(|| {
            TaskFault(tr!(
                "cannot run `--against {line}`",
                "не удалось запустить `--against {line}`"
            ))
        })?;
        let answers = Box::new(ProgramAnswers {
            reader: Reader::new(task, Role::Peer),
            program: solution.clone(),
        });
        Ok(Some(Self { solution, answers }))
    }

    /// What a stored case that [`lacks_answers`] is to expect, for each of these.
    pub fn fill_in(&self, task: &Task, cases: &[&Case]) -> anyhow::Result<Vec<Expectation>> {
        let is_a_script = |case: &&Case| matches!(case.input, Input::Steps(_));
        let (scripts, others): (Vec<&Case>, Vec<&Case>) =
            cases.iter().copied().partition(is_a_script);
        let mut answers = self
            .expectations(others.iter().map(|case| &case.input))?
            .into_iter();
        let scripts: Vec<_> = scripts.iter().map(|case| &case.input).collect();
        let mut runs = Vec::new().into_iter();
        if !scripts.is_empty() {
            runs = self
                .solution
                .ask(task, &scripts, Patience::UntilFirstTimeout)?
                .into_iter();
        }
        let answer_for = |case: &&Case| match (&case.input, &case.expect) {
            (Input::Steps(script), Expectation::Steps(stored)) => {
                steps::filled_in(script, stored, &runs.next().unwrap_or_default())
            }
            _ => {
                let answer = answers.next().context("no answer")?;
                answer.map_err(|error| anyhow!("{}:{}: {error:#}", case.file, case.line))
            }
        };
        cases.iter().map(answer_for).collect()
    }

    /// What each input must give. An item is `Err` where the reference breaks down instead of answering or refusing.
    ///
    /// That error is a [`Crash`] if it says nothing about the other inputs.
    pub fn expectations<'i>(
        &self,
        inputs: impl IntoIterator<Item = &'i Input>,
    ) -> anyhow::Result<Expectations> {
        match &Vec::from_iter(inputs)[..] {
            [] => Ok(Vec::new()),
            inputs => self.answers.expectations(inputs),
        }
    }
}

/// The answers of a built-in task. Unlike a program, an engine knows every right answer to an input.
struct EngineAnswers(&'static Engine);

impl Answers for EngineAnswers {
    fn expectations(&self, inputs: &[&Input]) -> anyhow::Result<Expectations> {
        let solver = self.0.solver;
        let expectations = inputs
            .par_iter()
            .with_min_len(INPUTS_FOR_A_THREAD)
            .map(|input| solver.expectation(input).map_err(|why| anyhow!(why)));
        Ok(expectations.collect())
    }
}

/// The answers of a program that is taken to be right.
struct ProgramAnswers<'a> {
    reader: Reader<'a>,
    program: Arc<dyn Solution + Send>,
}

impl Answers for ProgramAnswers<'_> {
    fn expectations(&self, inputs: &[&Input]) -> anyhow::Result<Expectations> {
        let observations = self.observe(inputs)?;
        ensure!(!is_interrupted(), Interrupted);
        let pairs = inputs.iter().zip(observations);
        Ok(pairs
            .map(|(input, seen)| self.reader.expectation(input, seen))
            .collect())
    }
}

impl ProgramAnswers<'_> {
    /// A hang ends a round. Where it only drops its input, the inputs after it are asked in another.
    fn observe(&self, inputs: &[&Input]) -> anyhow::Result<Vec<Observation>> {
        let ask = |inputs| {
            self.program
                .ask(self.reader.task, inputs, Patience::UntilFirstTimeout)
        };
        let mut observations = ask(inputs)?;
        let further_rounds = if self.reader.may_hang() {
            MOST_HANGS - 1
        } else {
            0
        };
        for _ in 0..further_rounds {
            let not_run = observations
                .iter()
                .position(|seen| seen.outcome == Outcome::NotRun);
            let Some(first) = not_run.filter(|_| !is_interrupted()) else {
                break;
            };
            observations.truncate(first);
            observations.extend(ask(&inputs[first..])?);
        }
        Ok(observations)
    }
}
