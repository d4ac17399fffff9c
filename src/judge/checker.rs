//! A checker: a program of the task's own that judges answers which no comparison can.
//!
//! It is started and asked just as a solution is, for one function: `check(case, expected, actual)`.
//! That returns `true`, `false`, or a message that says what is wrong.

use super::judgement::Judgement;
use super::pictures;
use crate::locale::tr;
use crate::model::{
    Case, Content, ExpectedExit, Function, Input, Observation, Outcome, Patience, ProgramRun,
    ProgramStyle, Solution, Task, Trial, Type, Unmet, Value, Verdict,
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

/// Gives the checker's verdict to each trial that meets all else that its case asks.
pub fn rule_on(checker: &dyn Solution, task: &Task, trials: &mut [Trial]) -> anyhow::Result<()> {
    let mut questions = Vec::new();
    let mut waiting = Vec::new();
    for trial in trials {
        if let Some(question) = question_about(trial)? {
            questions.push(question);
            waiting.push(trial);
        }
    }
    let questions: Vec<_> = questions.iter().collect();
    let replies = checker.ask(&checker_task(task), &questions, Patience::UntilFirstTimeout)?;
    for (trial, reply) in waiting.into_iter().zip(replies) {
        let mut judgement = read_ruling(&reply, &trial.case)?;
        if let Some(trace) = &trial.observation.trace
            && judgement.verdict == Verdict::Wrong
            && (trial.case.expect.answers().is_empty() || task.program == Some(ProgramStyle::Piped))
        {
            judgement = judgement.showing(Unmet::Ruling, vec![pictures::stdout(&trace.stdout)]);
        }
        judgement.record_in(trial);
    }
    Ok(())
}

/// The call of `check` for this trial. There is none if it has failed already, or needs no answer.
fn question_about(trial: &Trial) -> anyhow::Result<Option<Input>> {
    let Case { input, expect, .. } = &*trial.case;
    let exit = expect.demands().and_then(|demands| demands.exit);
    let needs_an_answer = matches!(input, Input::Call(_) | Input::Program(_))
        && matches!(exit, None | Some(ExpectedExit::Code(0)))
        && !expect.is_a_refusal();
    let answer = trial.observation.value();
    let Some(actual) = answer.filter(|_| trial.passed() && needs_an_answer) else {
        return Ok(None);
    };
    let expected = match expect.demands().and_then(|demands| demands.stdout.as_ref()) {
        Some(stdout) => text_of(stdout)?.into(),
        None => expect.to_value(),
    };
    let args = [
        (CASE, describe(input)?),
        (EXPECTED, expected),
        (ACTUAL, actual.clone()),
    ];
    Ok(Some(Input::call(FUNCTION, args)))
}

/// The input as a checker is given it.
fn describe(input: &Input) -> anyhow::Result<Value> {
    let mut lines = Value::list(input.lines().iter().map(String::as_str));
    let mut more = Vec::new();
    if let Input::Program(run) = input {
        more = arguments_and_files(run)?;
        if let Some(stdin) = &run.exact_stdin {
            let text = text_of(stdin)?;
            lines = Value::list(text.lines());
            more.push(("text", text.into()));
        }
    }
    let usual = [
        ("function", Value::Text(input.function().clone())),
        ("args", input.args().clone()),
        ("stdin", lines),
    ];
    Ok(Value::map(usual.into_iter().chain(more)))
}

/// Each is left out if the run has none.
fn arguments_and_files(run: &ProgramRun) -> anyhow::Result<Vec<(&'static str, Value)>> {
    let mut entries = Vec::new();
    if !run.argv.is_empty() {
        entries.push(("argv", Value::list(run.argv.iter().map(String::as_str))));
    }
    let mut files = Vec::new();
    for file in &run.files {
        files.push((file.name.clone(), text_of(&file.content)?.into()));
    }
    if !files.is_empty() {
        entries.push(("files", Value::map(files)));
    }
    Ok(entries)
}

fn text_of(content: &Content) -> anyhow::Result<String> {
    Ok(String::from_utf8_lossy(&content.read()?).into())
}

/// What the checker's reply means for the case. `Err` says how the checker failed.
fn read_ruling(reply: &Observation, case: &Case) -> anyhow::Result<Judgement> {
    match &reply.outcome {
        Outcome::Result(Value::Bool(true)) => Ok(Judgement::new(Verdict::Pass, "")),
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
        _ if case.is_hidden() => bail!(tr!(
            "it gave no ruling on a hidden case",
            "она не вынесла решения на скрытом тесте"
        )),
        Outcome::Result(other) => bail!(tr!(
            "it must answer true, false or a message, not {}",
            "она должна отвечать true, false или сообщением, а не {}",
            shorten(&other.to_string(), LONGEST_STRAY_REPLY)
        )),
        _ => match &reply.place {
            Some(place) => bail!("{} ({}:{})", reply.message, place.file, place.line),
            None => bail!("{}", reply.message),
        },
    }
}
