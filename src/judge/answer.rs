//! Whether an answer is one that its case expects. An `Err` here says why it is not.

use super::Judge;
use super::compare::{Comparer, Difference, is_on};
use crate::locale::tr;
use crate::model::{Case, Comparison, FlawKind, Input, Notation, Trial, Type, Value};

/// The ways to read one answer. Only a program's output has several, since what is a prompt in it
/// can only be guessed.
struct Readings<'a> {
    /// The reading that a message speaks of.
    main: &'a Value,
    /// Readings that pass too, if they are right.
    others: [Option<&'a Value>; 2],
}

impl Judge<'_> {
    /// Accepts `actual`, the answer of this trial, or says what is wrong with it.
    pub(super) fn check_answer(&self, trial: &Trial, actual: &Value) -> Result<(), String> {
        if let Some(why) = why_spoilt(trial) {
            return Err(why);
        }
        let case = &*trial.case;
        if case.expect.is_a_refusal() {
            return Err(tr!(
                "This input must be refused with an error, but an answer came.",
                "Такой ввод нужно отклонить с ошибкой, а получен ответ."
            ));
        }

        let readings = self.readings(trial, actual);
        let notation = trial.observation.notation;
        let mut first_objection = None;
        for expected in case.expect.answers() {
            let Err(objection) = self.compare_in(notation, case, expected, readings.main) else {
                return Ok(());
            };
            let mut others = readings.others.into_iter().flatten();
            if others.any(|reading| self.compare(case, expected, reading).is_ok()) {
                return Ok(());
            }
            first_objection.get_or_insert(objection);
        }

        // How it differs from the first of several right answers would mislead. A rulebook's
        // objection holds for them all.
        if case.expect.answers().len() > 1 && self.rulebook().is_none() {
            return Err(tr!(
                "The answer is none of the right ones.",
                "Ответ не совпадает ни с одним из верных."
            ));
        }
        first_objection.map_or(Ok(()), Err)
    }

    fn readings<'t>(&self, trial: &'t Trial, actual: &'t Value) -> Readings<'t> {
        let with_prompts = trial.observation.with_prompts();
        let prompts_count = self
            .function_of(&trial.case)
            .is_some_and(|function| is_on(function.compare.prompts));
        if prompts_count {
            return Readings {
                main: with_prompts.unwrap_or(actual),
                others: [None, None],
            };
        }
        Readings {
            main: actual,
            others: [with_prompts, trial.observation.without_last_prompt()],
        }
    }

    /// Accepts `actual` if it would pass this case with `expected` as the right answer.
    pub fn compare(&self, case: &Case, expected: &Value, actual: &Value) -> Result<(), String> {
        self.compare_in(Notation::JSON, case, expected, actual)
    }

    /// As [`Self::compare`], with the values in the message spelt in `notation`.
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
        if let Some(rulebook) = self.rulebook()
            && let Some(ruling) = rulebook.judge(&case.input, expected, actual, self.strict)
        {
            return ruling;
        }
        let comparer = Comparer {
            options: &self.comparison_for(case),
            notation,
        };
        match comparer.difference(expected, actual, self.answer_type(case)) {
            Some(difference) => Err(objection(&case.input, difference)),
            None => Ok(()),
        }
    }

    /// The options of the case, over those of its function or task.
    pub(super) fn comparison_for(&self, case: &Case) -> Comparison {
        let usual = match self.function_of(case) {
            Some(function) => &function.compare,
            None => &self.task.compare,
        };
        match &case.compare {
            Some(own) => own.or(usual),
            None => usual.clone(),
        }
    }

    pub(super) fn answer_type(&self, case: &Case) -> &Type {
        self.function_of(case)
            .map_or(&Type::Any, |function| &function.returns)
    }
}

/// Why the trial's answer is wrong whatever it is compared with, if it is.
pub(super) fn why_spoilt(trial: &Trial) -> Option<String> {
    if let Some(misconduct) = trial.flaw(FlawKind::Conduct) {
        return Some(misconduct.into());
    }
    let part = trial.observation.uncarried()?;
    Some(tr!(
        "The answer holds a value that cannot be compared: `{part}`.",
        "В ответе есть значение, которое нельзя сравнить: `{part}`."
    ))
}

fn objection(input: &Input, Difference { path, what }: Difference) -> String {
    match input {
        Input::Call(_) => tr!(
            "`result{path}` is wrong: {what}.",
            "`result{path}` неверен: {what}."
        ),
        Input::Program(_) | Input::Steps(_) | Input::Test(_) => {
            tr!("The output is wrong: {what}.", "Вывод неверен: {what}.")
        }
    }
}
