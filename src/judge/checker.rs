//! Answers that only a program can judge. It is asked over the protocol, as the function `check`.

use crate::locale::tr;
use crate::model::{
    Expectation, Function, Input, Patience, Solution, Task, Trial, Type, Value, Verdict,
};
use anyhow::bail;

const CHECK: &str = "check";
const PARAMS: [&str; 3] = ["case", "expected", "actual"];

/// The task that a checker solves.
pub fn checker_task(task: &Task) -> Task {
    let params = PARAMS.map(|name| (name.into(), Type::Any)).to_vec();
    Task {
        name: task.name.clone(),
        folder: task.folder.clone(),
        functions: vec![Function {
            name: CHECK.into(),
            params,
            ..Function::default()
        }],
        ..Task::default()
    }
}

pub fn rule_on(checker: &dyn Solution, task: &Task, trials: &mut [Trial]) -> anyhow::Result<()> {
    let question = |trial: &Trial| {
        let spoilt =
            trial.case.expect == Expectation::Error || super::spoilt(&trial.observation).is_some();
        let (call, actual) = (
            &trial.case.input,
            trial.observation.value().filter(|_| !spoilt)?,
        );
        let stdin = Value::list(call.lines().iter().map(String::as_str));
        let case = Value::map([
            ("function", Value::Text(call.function().clone())),
            ("args", call.args().clone()),
            ("stdin", stdin),
        ]);
        Some(Input::call(
            CHECK,
            [
                (PARAMS[0], case),
                (PARAMS[1], trial.case.expect.to_value()),
                (PARAMS[2], actual.clone()),
            ],
        ))
    };
    let (calls, trials): (Vec<_>, Vec<_>) = trials
        .iter_mut()
        .filter_map(|trial| Some((question(trial)?, trial)))
        .unzip();
    let rulings = checker.ask(
        &checker_task(task),
        &calls.iter().collect::<Vec<_>>(),
        Patience::UntilFirstTimeout,
    )?;
    for (trial, ruling) in trials.into_iter().zip(rulings) {
        (trial.verdict, trial.message) = match ruling.value() {
            Some(Value::Bool(true)) => (Verdict::Pass, String::new()),
            Some(Value::Bool(false)) => (
                Verdict::Wrong,
                tr!(
                    "The checker does not accept this answer.",
                    "Проверяющая программа не принимает этот ответ."
                ),
            ),
            Some(Value::Text(why)) => (Verdict::Wrong, crate::text::shorten(why, 1000)),
            _ if ruling.outcome == crate::model::Outcome::NotRun => {
                (Verdict::NotRun, String::new())
            }
            _ if trial.case.is_hidden() => bail!("it gave no ruling on a hidden case"),
            Some(other) => bail!(
                "it must answer true, false or a message, not {}",
                crate::text::shorten(&other.to_string(), 80)
            ),
            None => {
                let place = ruling
                    .place
                    .map(|place| format!(" ({}:{})", place.file, place.line))
                    .unwrap_or_default();
                bail!("{}{place}", ruling.message)
            }
        };
    }
    Ok(())
}
