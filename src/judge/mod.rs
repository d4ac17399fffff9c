//! Decides whether what a solution did is what a case expects.
//!
//! This file hands each shape of case to its own checks: [`answer`] and [`errors`] for a call,
//! [`steps`] for a script and [`program`] for a whole program. All rest on [`compare`] to find where
//! two values differ. A task with a [`checker`] leaves the last word on an answer to that program.

mod answer;
mod checker;
mod compare;
mod errors;
mod judgement;
mod pictures;
mod program;
pub mod recorded;
mod steps;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod texts;

pub use checker::checker_task;

use crate::locale::tr;
use crate::model::{
    Case, CaseRef, Function, Input, Observation, Obstacle, Outcome, OutputValidator, Rulebook,
    Solution, Task, TaskFault, Trial, Verdict,
};
use answer::Attempt;
use anyhow::Context;
use judgement::{Checked, Judgement, Stop};
use rayon::prelude::*;
use std::sync::Arc;

/// Fewer calls than this are not worth handing to another thread.
const CALLS_FOR_A_THREAD: usize = 256;

/// Gives the verdicts of one task.
pub struct Judge<'a> {
    pub task: &'a Task,
    /// Whether a built-in task holds answers to the letter of its exercise.
    pub strict: bool,
    /// The task's own program for judging answers, if it has one.
    pub checker: Option<Arc<dyn Solution + Send>>,
    /// The task's own program for judging whole outputs, if it has one.
    pub validator: Option<Arc<dyn OutputValidator>>,
}

impl<'a> Judge<'a> {
    /// A judge that compares answers itself, with no program of the task's.
    pub fn new(task: &'a Task, strict: bool) -> Self {
        Self {
            task,
            strict,
            checker: None,
            validator: None,
        }
    }

    /// Judges each case by the observation in the same position.
    ///
    /// `Err` is a fault of the task, such as a checker that fails, and never of the solution.
    pub fn try_all<'c>(
        &self,
        cases: Vec<impl Into<CaseRef<'c>> + Send>,
        observations: Vec<Observation>,
    ) -> anyhow::Result<Vec<Trial<'c>>> {
        let for_a_thread = match self.validator {
            Some(_) => 1,
            None => CALLS_FOR_A_THREAD,
        };
        let judged: Vec<_> = cases
            .into_par_iter()
            .zip(observations)
            .with_min_len(for_a_thread)
            .map(|(case, observation)| self.try_one(case.into(), observation))
            .collect();
        // Collected in order, so that the first fault is the one that is told.
        let mut trials = judged.into_iter().collect::<anyhow::Result<Vec<_>>>()?;
        if let Some(checker) = &self.checker {
            checker::rule_on(&**checker, self.task, &mut trials).with_context(|| {
                TaskFault(tr!(
                    "the checker of the task `{}` failed, which is not the solution's fault",
                    "программа проверки задачи `{}` дала сбой, и решение в этом не виновато",
                    self.task.name
                ))
            })?;
        }
        for trial in &mut trials {
            self.blame_read_past_input(trial);
            steps::adopt_failing_step(trial);
            recorded::let_go(trial);
        }
        Ok(trials)
    }

    fn try_one<'c>(
        &self,
        case: CaseRef<'c>,
        mut observation: Observation,
    ) -> anyhow::Result<Trial<'c>> {
        share_memory_of_right_answer(&case, &mut observation);
        let mut trial = Trial {
            case,
            observation,
            verdict: Verdict::Pass,
            message: String::new(),
            shortfall: None,
        };
        match self.check(&trial) {
            Ok(()) => {}
            Err(Stop::Judged(judgement)) => judgement.record_in(&mut trial),
            Err(Stop::Fault(fault)) => return Err(fault),
        }
        Ok(trial)
    }

    fn check(&self, trial: &Trial) -> Checked {
        let (case, seen) = (&*trial.case, &trial.observation);
        // A program that speaks the protocol gives a plain answer as a function does.
        let is_a_run = seen.trace.is_some() || case.expect.demands().is_some();
        match &case.input {
            Input::Program(run) if is_a_run => self.check_program(case, run, seen),
            Input::Call(_) | Input::Program(_) => self.check_call(Attempt::of(trial)),
            Input::Steps(script) => self.check_script(case, script, seen),
            Input::Test(_) => check_test(seen),
        }
    }

    /// Reading past the input is a normal end only for a program whose output is right. For any
    /// other, that error is what gets judged.
    fn blame_read_past_input(&self, trial: &mut Trial) {
        if trial.verdict == Verdict::Wrong
            && let Some(end) = trial.observation.take_end_of_input()
        {
            let mut judgement = self.without_answer(&trial.case, &end.error);
            if trial.case.expect.demands().is_some() {
                judgement.message += &format!("\n{}", trial.message);
                judgement.shortfall = trial.shortfall.take();
            }
            judgement.record_in(trial);
            trial.observation = Observation {
                duration: trial.observation.duration,
                ..end.error
            };
        }
    }

    /// The judgement on a run that should have given an answer, and ended otherwise.
    fn without_answer(&self, case: &Case, seen: &Observation) -> Judgement {
        let is_optional = self
            .function_of(case)
            .is_some_and(|function| function.optional);
        match seen.outcome {
            Outcome::Unsupported | Outcome::Unusable(Obstacle::FunctionMissing) if is_optional => {
                Judgement::new(Verdict::Skipped, &seen.message)
            }
            Outcome::Unsupported => required_but_unsupported(self.task, case),
            _ => Judgement::of_ending(seen),
        }
    }

    fn function_of(&self, case: &Case) -> Option<&Function> {
        self.task.function(case.input.function())
    }

    /// The task's own way to judge and draw answers, if it has one.
    fn rulebook(&self) -> Option<&'static dyn Rulebook> {
        self.task.engine.map(|engine| engine.rules)
    }
}

/// A test of another framework judges by itself. One that fails with no exception has a failed assertion.
fn check_test(seen: &Observation) -> Checked {
    match seen.outcome {
        Outcome::Result(_) => Ok(()),
        Outcome::Error if seen.raised.is_none() => Err(Judgement::wrong(&seen.message).into()),
        _ => Err(Judgement::of_ending(seen).into()),
    }
}

/// Replaces a right answer by the case's own copy of it, so that a large run keeps each once.
fn share_memory_of_right_answer(case: &Case, observation: &mut Observation) {
    let answers = case.expect.answers();
    if let Some(actual) = observation.value()
        && let Some(same) = answers.iter().find(|answer| answer.is_identical_to(actual))
    {
        observation.outcome = Outcome::Result(same.clone());
    }
}

fn required_but_unsupported(task: &Task, case: &Case) -> Judgement {
    let message = match (&case.input, case.input.function()) {
        (Input::Steps(_), _) => tr!(
            "`{}` has steps, but the solution says `unsupported`.",
            "В задаче `{}` есть шаги, а решение отвечает `unsupported`.",
            task.name
        ),
        (_, function) => tr!(
            "`{function}` is required, but the solution says `unsupported`.",
            "Функция `{function}` обязательна, а решение отвечает `unsupported`."
        ),
    };
    Judgement::new(Verdict::Error, message)
}
