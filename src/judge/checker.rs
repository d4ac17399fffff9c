//! A checker: a program of the task's own that judges answers which no comparison can.
//!
//! It is started and asked just as a solution is, for one function: `check(case, expected, actual)`.
//! That returns `true`, `false`, or a message that says what is wrong.

use super::Judgement;
use super::answer::why_spoilt;
use crate::locale::tr;
use crate::model::{
    Case, Function, Input, Observation, Outcome, Patience, Solution, Task, Trial, Type, Value,
    Verdict,
};
use crate::text::shorten;
use anyhow::bail;

const FUNCTION: &str = "check";
const CASE: &str = "case";
const EXPECTED: &str = "expected";
const ACTUAL: &str = "actual";

/// How many characters are kept of a checker's message, and of a reply that is no ruling.
const LONGEST_MESSAGE: usize = 1000;
const LONGEST_STRAY_REPLY: usize = 80;

/// The task of which `task`'s checker is a solution: it has the function `check` and nothing else.
pub fn checker_task(task: &Task) -> Task {
    let params = [CASE, EXPECTED, ACTUAL].map(|name| (name.into(), Type::Any));
    let check = Function {
        name: FUNCTION.into(),
        params: params.into(),
        ..Function::default()
    };
    Task {
        name: task.name.clone(),
        folder: task.folder.clone(),
        functions: vec![check],
        ..Task::default()
    }
}

/// Replaces the verdict on each answer by the checker's.
pub fn rule_on(checker: &dyn Solution, task: &Task, trials: &mut [Trial]) -> anyhow::Result<()> {
    let mut questions = Vec::new();
    let mut waiting = Vec::new();
    for trial in trials {
        if let Some(question) = question_about(trial) {
            questions.push(question);
            waiting.push(trial);
        }
    }
    let questions: Vec<_> = questions.iter().collect();
    let replies = checker.ask(&checker_task(task), &questions, Patience::UntilFirstTimeout)?;
    for (trial, reply) in waiting.into_iter().zip(replies) {
        read_ruling(&reply, &trial.case)?.record_in(trial);
    }
    Ok(())
}

/// The call of `check` for this trial. There is none if no answer came, or if any would be wrong.
fn question_about(trial: &Trial) -> Option<Input> {
    let actual = trial.observation.value()?;
    if trial.case.expect.is_a_refusal() || why_spoilt(trial).is_some() {
        return None;
    }
    let input = &trial.case.input;
    let lines = input.lines().iter().map(String::as_str);
    let case = Value::map([
        ("function", Value::Text(input.function().clone())),
        ("args", input.args().clone()),
        ("stdin", Value::list(lines)),
    ]);
    let args = [
        (CASE, case),
        (EXPECTED, trial.case.expect.to_value()),
        (ACTUAL, actual.clone()),
    ];
    Some(Input::call(FUNCTION, args))
}

/// What the checker's reply means for the case. `Err` says how the checker failed.
fn read_ruling(reply: &Observation, case: &Case) -> anyhow::Result<Judgement> {
    match &reply.outcome {
        Outcome::Result(Value::Bool(true)) => Ok(Judgement::pass()),
        Outcome::Result(Value::Bool(false)) => {
            let message = tr!(
                "The checker does not accept this answer.",
                "Проверяющая программа не принимает этот ответ."
            );
            Ok(Judgement::new(Verdict::Wrong, message))
        }
        Outcome::Result(Value::Text(why)) => Ok(Judgement::new(
            Verdict::Wrong,
            shorten(why, LONGEST_MESSAGE),
        )),
        Outcome::NotRun => Ok(Judgement::new(Verdict::NotRun, "")),
        // Whatever the checker said could quote the case.
        _ if case.is_hidden() => bail!("it gave no ruling on a hidden case"),
        Outcome::Result(other) => bail!(
            "it must answer true, false or a message, not {}",
            shorten(&other.to_string(), LONGEST_STRAY_REPLY)
        ),
        _ => match &reply.place {
            Some(place) => bail!("{} ({}:{})", reply.message, place.file, place.line),
            None => bail!("{}", reply.message),
        },
    }
}
