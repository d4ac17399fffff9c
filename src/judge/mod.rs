//! Decides whether what a solution did is what a case expects.
//!
//! This file gives a verdict for each way in which a run can end. If it ended with an answer,
//! [`answer`] says whether that is right, with [`compare`] to find where two values differ. A task
//! with a [`checker`] leaves the last word to that program.

mod answer;
mod checker;
mod compare;
mod pictures;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use checker::checker_task;

use crate::locale::tr;
use crate::model::{
    Case, CaseRef, FlawKind, Function, Observation, Obstacle, Outcome, Rulebook, Solution, Task,
    TaskFault, Trial, Verdict,
};
use anyhow::Context;
use rayon::prelude::*;
use std::sync::Arc;

/// Fewer cases than this are not worth handing to another thread.
const CASES_FOR_A_THREAD: usize = 256;

/// Gives the verdicts of one task.
pub struct Judge<'a> {
    pub task: &'a Task,
    /// Whether a built-in task holds answers to the letter of its exercise.
    pub strict: bool,
    /// The task's own program for judging answers, if it has one.
    pub checker: Option<Arc<dyn Solution + Send>>,
}

/// A verdict, and why it is not a pass.
struct Judgement {
    verdict: Verdict,
    message: String,
}

impl Judgement {
    fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            verdict,
            message: message.into(),
        }
    }

    fn pass() -> Self {
        Self::new(Verdict::Pass, "")
    }

    fn record_in(self, trial: &mut Trial) {
        trial.verdict = self.verdict;
        trial.message = self.message;
    }
}

impl<'a> Judge<'a> {
    /// A judge that compares answers itself, with no program of the task's.
    pub fn new(task: &'a Task, strict: bool) -> Self {
        Self {
            task,
            strict,
            checker: None,
        }
    }

    /// Judges each case by the observation in the same position.
    ///
    /// `Err` means that the task's checker failed, which is never the solution's fault.
    pub fn try_all<'c>(
        &self,
        cases: Vec<impl Into<CaseRef<'c>> + Send>,
        observations: Vec<Observation>,
    ) -> anyhow::Result<Vec<Trial<'c>>> {
        let mut trials: Vec<_> = cases
            .into_par_iter()
            .zip(observations)
            .with_min_len(CASES_FOR_A_THREAD)
            .map(|(case, observation)| self.try_one(case.into(), observation))
            .collect();
        if let Some(checker) = &self.checker {
            checker::rule_on(&**checker, self.task, &mut trials).with_context(|| {
                TaskFault(format!(
                    "the checker of the task `{}` failed, which is not the solution's fault",
                    self.task.name
                ))
            })?;
        }
        for trial in &mut trials {
            self.blame_read_past_input(trial);
        }
        Ok(trials)
    }

    fn try_one<'c>(&self, case: CaseRef<'c>, mut observation: Observation) -> Trial<'c> {
        share_memory_of_right_answer(&case, &mut observation);
        let mut trial = Trial {
            case,
            observation,
            verdict: Verdict::NotRun,
            message: String::new(),
        };
        self.judge(&trial).record_in(&mut trial);
        trial
    }

    /// Reading past the input is a normal end only for a program whose output is right. For any
    /// other, that error is what gets judged.
    fn blame_read_past_input(&self, trial: &mut Trial) {
        if trial.verdict == Verdict::Wrong
            && let Some(end) = trial.observation.take_end_of_input()
        {
            trial.observation = end.error;
            self.judge(trial).record_in(trial);
        }
    }

    fn judge(&self, trial: &Trial) -> Judgement {
        let Some(actual) = trial.observation.value() else {
            return self.judge_without_answer(&trial.case, &trial.observation);
        };
        match self.check_answer(trial, actual) {
            Ok(()) => Judgement::pass(),
            // A note, such as "it prints its answer", helps more than where two values differ.
            Err(why) => Judgement::new(Verdict::Wrong, trial.flaw(FlawKind::Note).unwrap_or(&why)),
        }
    }

    fn judge_without_answer(&self, case: &Case, observation: &Observation) -> Judgement {
        if case.expect.is_a_refusal() && observation.is_refusal() {
            return Judgement::pass();
        }
        let is_optional = self
            .function_of(case)
            .is_some_and(|function| function.optional);
        let verdict = match observation.outcome {
            Outcome::Unsupported | Outcome::Unusable(Obstacle::FunctionMissing) if is_optional => {
                Verdict::Skipped
            }
            Outcome::Unsupported => return required_but_unsupported(case),
            Outcome::Timeout | Outcome::Unusable(Obstacle::FileHangs) => Verdict::Timeout,
            Outcome::Error | Outcome::Unusable(_) => Verdict::Error,
            Outcome::Crash => Verdict::Crash,
            Outcome::Limit => Verdict::Limit,
            Outcome::Protocol => Verdict::Protocol,
            Outcome::NotRun => Verdict::NotRun,
            Outcome::Result(_) => unreachable!("an answer is judged by `check_answer`"),
        };
        Judgement::new(verdict, &observation.message)
    }

    fn function_of(&self, case: &Case) -> Option<&Function> {
        self.task.function(case.input.function())
    }

    /// The task's own way to judge and draw answers, if it has one.
    fn rulebook(&self) -> Option<&'static dyn Rulebook> {
        self.task.engine.map(|engine| engine.rules)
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

fn required_but_unsupported(case: &Case) -> Judgement {
    let function = case.input.function();
    let message = tr!(
        "`{function}` is required, but the solution says `unsupported`.",
        "Функция `{function}` обязательна, а решение отвечает `unsupported`."
    );
    Judgement::new(Verdict::Error, message)
}
