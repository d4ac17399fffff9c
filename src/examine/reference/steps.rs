//! The answers of a script's steps, from what the reference did at each.

use super::manner::whole_output;
use super::reading::{cannot_be_stored, place_of, refuses};
use crate::locale::tr;
use crate::model::{Case, Demands, Expectation, Input, Observation, Script, Step, Value};
use anyhow::bail;

/// Whether the case, or one of its steps, waits for `generate` to fill in its answer.
pub fn lacks_answers(case: &Case) -> bool {
    match (&case.input, &case.expect) {
        (Input::Steps(script), Expectation::Steps(each)) => {
            let mut steps = script.steps.iter().zip(each.iter());
            steps.any(|(step, expect)| step.is_question && *expect == Expectation::Open)
        }
        (Input::Test(_), _) => false,
        (_, expect) => *expect == Expectation::Open,
    }
}

/// The case's own expectations, with what the reference did in place of each that is missing.
pub fn filled_in(
    script: &Script,
    stored: &[Expectation],
    seen: &Observation,
) -> anyhow::Result<Expectation> {
    let mut each = Vec::new();
    for (index, (step, stored)) in script.steps.iter().zip(stored).enumerate() {
        let done = seen.steps.get(index);
        let expect = match done {
            Some(_) if *stored != Expectation::Open => Some(stored.clone()),
            Some(done) if step.is_question => answer_of(done),
            Some(done) => done.value().map(|_| Expectation::Open),
            None => None,
        };
        match expect {
            Some(expect) => each.push(expect),
            None => bail!(no_answer(script, step, done.unwrap_or(seen))),
        }
    }
    Ok(Expectation::Steps(each.into()))
}

fn answer_of(seen: &Observation) -> Option<Expectation> {
    if refuses(seen) {
        return Some(Expectation::from(Demands {
            answer: Expectation::Error,
            error_type: seen.exception().map(Into::into),
            ..Demands::default()
        }));
    }
    let value = seen.value().filter(|_| seen.uncarried().is_none())?;
    if *value != Value::Null || whole_output(seen)?.is_empty() {
        return Some(Expectation::One(value.clone()));
    }
    Some(Expectation::from(Demands {
        output: whole_output(seen).map(Into::into),
        ..Demands::default()
    }))
}

fn no_answer(script: &Script, step: &Step, seen: &Observation) -> String {
    let why = match seen.uncarried() {
        Some(part) => cannot_be_stored(part),
        None if seen.value().is_some() => tr!(
            "it prints too much for a case file",
            "он печатает слишком много для файла тестов"
        ),
        None => seen.message.clone(),
    };
    let (file, line, place) = (&script.file, step.line, place_of(seen));
    tr!(
        "{file}:{line}: the reference gives no answer for `{}`: {why}{place}",
        "{file}:{line}: эталон не даёт ответа на `{}`: {why}{place}",
        step.code
    )
}
