//! What is kept of a case once it is judged: in the trial, and in a report.
//!
//! A suite may name gigabytes of files, so nothing here grows with their size.

use crate::model::{Case, Content, Expectation, Input, Outcome, Trial, Value};
use crate::text::{decoded, shorten};
use std::sync::Arc;

/// How many characters are kept of a file, and of a program's wrong output.
const KEPT_CHARACTERS: usize = 2000;
/// A program's output up to this many bytes is kept whole, unless the case names files.
const LARGEST_KEPT_OUTPUT: usize = 32 << 10;

/// The lines of the input. Those of a file are read, and cut if they are many.
pub fn stdin(input: &Input) -> Option<Arc<[String]>> {
    match exact_stdin(input) {
        Some(content) => Some(excerpt(content)?.lines().map(String::from).collect()),
        None => input.stdin().cloned(),
    }
}

/// As [`stdin`], but nothing for an input that lies in a file.
pub fn inline_stdin(input: &Input) -> Option<Arc<[String]>> {
    match exact_stdin(input) {
        Some(Content::File(_)) => None,
        _ => stdin(input),
    }
}

/// The right answer of a trial; for a script, that of the step that failed.
pub fn expected(trial: &Trial) -> Value {
    if let (Expectation::Steps(each), Some(index)) = (&trial.case.expect, trial.failing_step()) {
        return each
            .get(index)
            .map(Expectation::to_value)
            .unwrap_or_default();
    }
    match expected_stdout(&trial.case).and_then(excerpt) {
        Some(text) => text.into(),
        None => stored_answer(&trial.case),
    }
}

/// The right answer of a case, with `{"file": PATH}` for one that lies in a file.
pub fn stored_answer(case: &Case) -> Value {
    match expected_stdout(case) {
        Some(Content::File(file)) => Value::map([("file", file.label.as_str().into())]),
        Some(bytes) => excerpt(bytes).map(Value::from).unwrap_or_default(),
        None => case.expect.to_value(),
    }
}

/// The solution's answer, if it gave one that is still held.
pub fn actual(trial: &Trial) -> Option<Value> {
    let answer = trial.observation.value()?;
    match &trial.case.input {
        Input::Call(_) => Some(answer.clone()),
        Input::Program(_) => (*answer != Value::Null).then(|| answer.clone()),
        Input::Steps(_) => trial.failing_step().map(|_| answer.clone()),
        Input::Test(_) => None,
    }
}

/// Frees what nobody needs of a trial that is judged.
pub(super) fn let_go(trial: &mut Trial) {
    let has_passed = trial.passed();
    if has_passed && !trial.is_stored() && trial.case.expect == Expectation::Open {
        // Nothing was asked of it, so its caller wants to see what it did.
        return;
    }
    if has_passed {
        trial.observation.steps = Box::default();
        trial.observation.printed = None;
    }
    if !matches!(trial.case.input, Input::Program(_)) {
        return;
    }
    let seen = &mut trial.observation;
    seen.trace = None;
    let text = seen.value().and_then(Value::as_text).unwrap_or_default();
    let answers = trial.case.expect.answers();
    let is_shared = answers.iter().any(|one| one.as_text() == Some(text));
    let is_needed = match has_passed {
        // It is no larger than what the case file holds.
        true => !answers.is_empty(),
        // Its picture is still to be drawn.
        false => trial.shortfall.is_none(),
    };
    let is_bulky = names_a_file(&trial.case) || (text.len() > LARGEST_KEPT_OUTPUT && !is_needed);
    if is_bulky && !is_shared && seen.value().is_some() {
        seen.outcome = Outcome::Result(match has_passed {
            true => Value::Null,
            false => shorten(text, KEPT_CHARACTERS).into(),
        });
    }
    if has_passed || is_bulky {
        seen.dialogue = None;
    }
    if has_passed {
        seen.output = String::new();
        seen.message = String::new();
    }
}

fn names_a_file(case: &Case) -> bool {
    let Input::Program(run) = &case.input else {
        return false;
    };
    let given = (run.files.iter().map(|file| &file.content)).chain(&run.exact_stdin);
    let expected = case
        .expect
        .demands()
        .into_iter()
        .flat_map(|all| all.contents());
    given.chain(expected).any(|one| one.file().is_some())
}

fn exact_stdin(input: &Input) -> Option<&Content> {
    match input {
        Input::Program(run) => run.exact_stdin.as_ref(),
        Input::Call(_) | Input::Steps(_) | Input::Test(_) => None,
    }
}

fn expected_stdout(case: &Case) -> Option<&Content> {
    case.expect.demands()?.stdout.as_ref()
}

/// Nothing if the file can no longer be read.
fn excerpt(content: &Content) -> Option<String> {
    Some(shorten(&decoded(&content.read().ok()?), KEPT_CHARACTERS))
}
