//! An expectation and an observation to a verdict.

mod checker;
mod compare;
mod pictures;

pub use checker::checker_task;

use crate::locale::tr;
use crate::model::{
    Case, Comparison, Expectation, FlawKind, Notation, Observation, Obstacle, Outcome, Solution,
    Task, TaskFault, Trial, Type, Value, Verdict,
};
use anyhow::Context;
use rayon::prelude::*;
use std::borrow::Cow;
use std::sync::Arc;

pub struct Judge<'a> {
    pub task: &'a Task,
    pub strict: bool,
    pub checker: Option<Arc<dyn Solution + Send>>,
}

impl Judge<'_> {
    /// `Err` when the task's checker fails, which is never the solution's fault.
    pub fn try_all<'c>(
        &self,
        cases: Vec<Cow<'c, Case>>,
        observations: Vec<Observation>,
    ) -> anyhow::Result<Vec<Trial<'c>>> {
        let judged = cases
            .into_par_iter()
            .zip(observations)
            .with_min_len(256)
            .map(|(case, mut observation)| {
                // A right answer shares the expected one's memory.
                if let Some(same) = case
                    .expect
                    .answers()
                    .iter()
                    .find(|answer| Some(*answer) == observation.value())
                {
                    observation.outcome = Outcome::Result(same.clone());
                }
                let (verdict, message) = self.verdict(&case, &observation);
                Trial {
                    case,
                    observation,
                    verdict,
                    message,
                }
            });
        let mut trials: Vec<_> = judged.collect();
        if let Some(checker) = &self.checker {
            let fault = || {
                TaskFault(format!(
                    "the checker of the task `{}` failed, which is not the solution's fault",
                    self.task.name
                ))
            };
            checker::rule_on(&**checker, self.task, &mut trials).with_context(fault)?;
        }
        for trial in trials
            .iter_mut()
            .filter(|trial| trial.verdict == Verdict::Wrong)
        {
            // A read past the input is a normal end only for a program whose output is right.
            if let Some(end) = trial.observation.end_of_input.take() {
                trial.observation = end.error;
                (trial.verdict, trial.message) = self.verdict(&trial.case, &trial.observation);
            }
        }
        Ok(trials)
    }

    fn verdict(&self, case: &Case, observation: &Observation) -> (Verdict, String) {
        let flaw = |kind| {
            observation
                .flaws
                .iter()
                .find(|flaw| flaw.kind == kind)
                .map(|flaw| flaw.message.clone())
        };
        let verdict = match &observation.outcome {
            Outcome::Result(actual) => {
                let checked =
                    spoilt(observation).map_or_else(|| self.check(case, actual, observation), Err);
                return match checked {
                    Ok(()) => (Verdict::Pass, String::new()),
                    Err(why) => (Verdict::Wrong, flaw(FlawKind::Note).unwrap_or(why)),
                };
            }
            _ if observation.is_refusal() && case.expect == Expectation::Error => {
                return (Verdict::Pass, String::new());
            }
            Outcome::Unsupported
                if self
                    .task
                    .function(case.input.function())
                    .is_some_and(|function| function.optional) =>
            {
                Verdict::Skipped
            }
            Outcome::Unsupported => {
                let function = case.input.function();
                return (
                    Verdict::Error,
                    tr!(
                        "`{function}` is required, but the solution says `unsupported`.",
                        "Функция `{function}` обязательна, а решение отвечает `unsupported`."
                    ),
                );
            }
            Outcome::Unusable(Obstacle::FunctionMissing)
                if self
                    .task
                    .function(case.input.function())
                    .is_some_and(|function| function.optional) =>
            {
                Verdict::Skipped
            }
            Outcome::Timeout | Outcome::Unusable(Obstacle::FileHangs) => Verdict::Timeout,
            Outcome::Error | Outcome::Unusable(_) => Verdict::Error,
            Outcome::Crash => Verdict::Crash,
            Outcome::Limit => Verdict::Limit,
            Outcome::Protocol => Verdict::Protocol,
            Outcome::NotRun => Verdict::NotRun,
        };
        (verdict, observation.message.clone())
    }

    fn check(&self, case: &Case, actual: &Value, observation: &Observation) -> Result<(), String> {
        let prompts_count = self
            .task
            .function(case.input.function())
            .is_some_and(|function| function.compare.prompts == Some(true));
        let with_prompts = observation.with_prompts.as_ref();
        let actual = with_prompts.filter(|_| prompts_count).unwrap_or(actual);
        let other_readings = [
            with_prompts,
            observation
                .without_last_prompt
                .as_ref()
                .filter(|_| !prompts_count),
        ];
        let mut refusal = None;
        for expected in case.expect.answers() {
            let is_right = |reading: &&Value| self.compare(case, expected, reading).is_ok();
            match self.compare_in(observation.notation, case, expected, actual) {
                Err(why) if !other_readings.iter().flatten().any(is_right) => {
                    refusal.get_or_insert(why)
                }
                _ => return Ok(()),
            };
        }
        match (&case.expect, refusal) {
            (Expectation::Error, _) => Err(tr!(
                "This input must be refused with an error, but an answer came.",
                "Такой ввод нужно отклонить с ошибкой, а получен ответ."
            )),
            (Expectation::Any(answers), _) if answers.len() > 1 && self.task.engine.is_none() => {
                Err(tr!(
                    "The answer is none of the right ones.",
                    "Ответ не совпадает ни с одним из верных."
                ))
            }
            (_, refusal) => refusal.map_or(Ok(()), Err),
        }
    }

    fn comparison(&self, case: &Case) -> (&Type, Comparison) {
        let function = self.task.function(case.input.function());
        let usual = function.map_or(&self.task.compare, |function| &function.compare);
        (
            function.map_or(&Type::Any, |function| &function.returns),
            case.compare
                .as_ref()
                .map_or(usual.clone(), |own| own.or(usual)),
        )
    }

    pub fn compare(&self, case: &Case, expected: &Value, actual: &Value) -> Result<(), String> {
        self.compare_in(Notation::JSON, case, expected, actual)
    }

    /// Values in the message are spelt in this notation.
    fn compare_in(
        &self,
        notation: Notation,
        case: &Case,
        expected: &Value,
        actual: &Value,
    ) -> Result<(), String> {
        if expected == actual {
            return Ok(());
        }
        if let Some(ruling) = self.task.engine.and_then(|engine| {
            engine
                .rules
                .judge(&case.input, expected, actual, self.strict)
        }) {
            return ruling;
        }
        let (kind, how) = self.comparison(case);
        match compare::difference_in(notation, expected, actual, kind, &how) {
            None => Ok(()),
            Some(compare::Difference { what, .. }) if self.task.whole_program => Err(tr!(
                "The output is wrong: {what}.",
                "Вывод неверен: {what}."
            )),
            Some(compare::Difference { path, what }) => Err(tr!(
                "`result{path}` is wrong: {what}.",
                "`result{path}` неверен: {what}."
            )),
        }
    }
}

/// Why an answer is wrong whatever it is compared with.
fn spoilt(observation: &Observation) -> Option<String> {
    if let Some(flaw) = observation
        .flaws
        .iter()
        .find(|flaw| flaw.kind == FlawKind::Conduct)
    {
        return Some(flaw.message.clone());
    }
    let part = observation.uncarried.as_ref()?;
    Some(tr!(
        "The answer holds a value that cannot be compared: `{part}`.",
        "В ответе есть значение, которое нельзя сравнить: `{part}`."
    ))
}
