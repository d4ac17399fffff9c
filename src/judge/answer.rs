//! Whether a call or a step gave the answer, and printed the text, that is expected of it.

use super::compare::{Comparer, Difference, is_on, reads_meaning};
use super::judgement::{Checked, Judgement, Stop};
use super::texts::check_usable;
use super::{Judge, pictures};
use crate::locale::tr;
use crate::model::{
    Case, Comparison, Expectation, FlawKind, Input, Notation, Observation, Trial, Type, Unmet,
    Value, Verdict,
};

/// A call or one step of a script, with what is expected of it.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub case: &'a Case,
    pub expect: &'a Expectation,
    pub seen: &'a Observation,
}

impl<'a> Attempt<'a> {
    pub fn of(trial: &'a Trial) -> Self {
        Self {
            case: &trial.case,
            expect: &trial.case.expect,
            seen: &trial.observation,
        }
    }
}

/// The ways to read one answer. Only a program's output has several, since what is a prompt in it
/// can only be guessed.
struct Readings<'a> {
    /// The reading that a message speaks of.
    main: &'a Value,
    /// Readings that pass too, if they are right.
    others: [Option<&'a Value>; 2],
}

impl Judge<'_> {
    pub(super) fn check_call(&self, attempt: Attempt) -> Checked {
        let Attempt { case, expect, seen } = attempt;
        match seen.value() {
            _ if expect.is_a_refusal() => self.check_refusal(attempt)?,
            Some(actual) => {
                (self.check_answer(attempt, actual)).map_err(|stop| noted(stop, seen))?
            }
            None => return Err(self.without_answer(case, seen).into()),
        }
        self.check_output(attempt)
    }

    /// For an attempt that must end with an error.
    pub(super) fn check_refusal(&self, attempt: Attempt) -> Checked {
        let dialogue = attempt.seen.dialogue.as_ref();
        let past_the_input = dialogue.and_then(|dialogue| dialogue.end_of_input.as_ref());
        let seen = past_the_input.map_or(attempt.seen, |end| &end.error);
        if seen.value().is_none() {
            return self.check_error(Attempt { seen, ..attempt });
        }
        let message = match attempt.case.input {
            Input::Steps(_) => tr!(
                "It must raise an error, but it did not.",
                "Здесь нужна ошибка, а её не было."
            ),
            _ => tr!(
                "This input must be refused with an error, but an answer came.",
                "Такой ввод нужно отклонить с ошибкой, а получен ответ."
            ),
        };
        let judgement =
            Judgement::wrong(flaw(seen, FlawKind::Conduct).map_or(message, String::from));
        Err(noted(judgement.into(), seen))
    }

    /// Accepts `actual`, the answer of this attempt, or says what is wrong with it.
    fn check_answer(&self, attempt: Attempt, actual: &Value) -> Checked {
        let Attempt { case, expect, seen } = attempt;
        let is_a_step = matches!(case.input, Input::Steps(_));
        let has_a_checker = self.checker.is_some() && !is_a_step;
        let is_asked = !expect.answers().is_empty()
            || has_a_checker
            || (!is_a_step && *expect == Expectation::Open);
        let why = match is_asked {
            true => why_spoilt(seen),
            false => flaw(seen, FlawKind::Conduct).map(String::from),
        };
        if let Some(why) = why {
            return Err(Judgement::wrong(why).into());
        }
        if has_a_checker {
            return Ok(());
        }

        let readings = self.readings(attempt, actual);
        let mut first_objection = None;
        for expected in expect.answers() {
            let Err(objection) = self.compare_in(seen.notation, case, expected, readings.main)
            else {
                return Ok(());
            };
            let mut others = readings.others.into_iter().flatten();
            if others.any(|reading| self.compare(case, expected, reading).is_ok()) {
                return Ok(());
            }
            if let Some(text) = expected.as_text() {
                check_usable(case, &self.comparison_for(case), text)?;
            }
            first_objection.get_or_insert(objection);
        }

        // How it differs from the first of several right answers would mislead. A rulebook's
        // objection holds for them all.
        if expect.answers().len() > 1 && self.rulebook().is_none() {
            return Err(none_of_the_right_ones().into());
        }
        first_objection.map_or(Ok(()), |why| Err(Judgement::wrong(why).into()))
    }

    /// For `expect_output`.
    fn check_output(&self, Attempt { case, expect, seen }: Attempt) -> Checked {
        let Some(expected) = expect.demands().and_then(|all| all.output.as_deref()) else {
            return Ok(());
        };
        let Some(printed) = &seen.printed else {
            let message = tr!(
                "The reply must carry what was printed, in `output`.",
                "В ответе должно быть напечатанное, в поле `output`."
            );
            return Err(Judgement::new(Verdict::Protocol, message).into());
        };
        let options = Comparison {
            ignore_trailing_space: Some(true),
            ..self.options_beside_the_answer(case, expected)
        };
        let Some(what) = self.text_difference(case, &options, expected, printed)? else {
            return Ok(());
        };
        let message = tr!(
            "What it prints is wrong: {what}.",
            "Напечатано не то: {what}."
        );
        let shown = pictures::of_texts(expected, printed, &options);
        Err(Judgement::wrong(message)
            .showing(Unmet::Output, shown)
            .into())
    }

    fn readings<'t>(&self, attempt: Attempt<'t>, actual: &'t Value) -> Readings<'t> {
        let with_prompts = attempt.seen.with_prompts();
        let prompts_count = self
            .function_of(attempt.case)
            .is_some_and(|function| is_on(function.compare.prompts));
        if prompts_count {
            return Readings {
                main: with_prompts.unwrap_or(actual),
                others: [None, None],
            };
        }
        Readings {
            main: actual,
            others: [with_prompts, attempt.seen.without_last_prompt()],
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
        let is_read_for_meaning =
            || expected.as_text().is_some() && reads_meaning(&self.comparison_for(case));
        if expected == actual && !is_read_for_meaning() {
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

pub(super) fn none_of_the_right_ones() -> Judgement {
    Judgement::wrong(tr!(
        "The answer is none of the right ones.",
        "Ответ не совпадает ни с одним из верных."
    ))
}

/// A note, such as "it prints its answer", helps more than where two values differ.
fn noted(mut stop: Stop, seen: &Observation) -> Stop {
    if let (Stop::Judged(judgement), Some(note)) = (&mut stop, flaw(seen, FlawKind::Note)) {
        judgement.message = note.into();
    }
    stop
}

fn flaw(seen: &Observation, kind: FlawKind) -> Option<&str> {
    let flaw = seen.flaws.iter().find(|flaw| flaw.kind == kind)?;
    Some(&flaw.message)
}

/// Why an answer is wrong whatever it is compared with, if it is.
pub(super) fn why_spoilt(seen: &Observation) -> Option<String> {
    if let Some(misconduct) = flaw(seen, FlawKind::Conduct) {
        return Some(misconduct.into());
    }
    let part = seen.uncarried()?;
    Some(tr!(
        "The answer holds a value that cannot be compared: `{part}`.",
        "В ответе есть значение, которое нельзя сравнить: `{part}`."
    ))
}

fn objection(input: &Input, Difference { path, what }: Difference) -> String {
    match input {
        Input::Steps(_) if path.is_empty() => format!("{what}."),
        Input::Call(_) | Input::Steps(_) => tr!(
            "`result{path}` is wrong: {what}.",
            "`result{path}` неверен: {what}."
        ),
        Input::Program(_) | Input::Test(_) => {
            tr!("The output is wrong: {what}.", "Вывод неверен: {what}.")
        }
    }
}
