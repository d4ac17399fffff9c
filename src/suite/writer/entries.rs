//! The keys and values that state a case's input and what is expected of it.

use super::form::{Entries, Form};
use crate::model::{
    Case, Comparison, Demands, Expectation, ExpectedExit, Input, ProgramRun, Script, Value,
    WorkingFile,
};

/// The keys that give the input. Those of steps hold their expectations too.
pub fn input(case: &Case) -> Entries {
    match &case.input {
        Input::Call(call) => {
            let mut entries = vec![("args".into(), call.args.clone().into())];
            entries.extend(
                call.stdin
                    .as_deref()
                    .map(|stdin| ("stdin".into(), lines(stdin))),
            );
            entries
        }
        Input::Program(run) => program(run),
        Input::Steps(script) => vec![("steps".into(), steps(script, &case.expect))],
        Input::Test(_) => Entries::new(),
    }
}

fn program(run: &ProgramRun) -> Entries {
    let stdin = match &run.exact_stdin {
        Some(content) => content.into(),
        None => lines(&run.stdin),
    };
    given([
        ("argv", (!run.argv.is_empty()).then(|| lines(&run.argv))),
        ("files", files(&run.files)),
        ("stdin", Some(stdin)),
        ("expect", run.interactors_answer.as_ref().map(Form::from)),
    ])
}

fn steps(script: &Script, expect: &Expectation) -> Form {
    let expectations = match expect {
        Expectation::Steps(expectations) => &expectations[..],
        _ => &[],
    };
    let mut items = Vec::new();
    for (index, step) in script.steps.iter().enumerate() {
        let code = Form::Code(step.code.clone());
        let expected = expectations.get(index).map(expectation).unwrap_or_default();
        items.push(if step.is_question {
            Form::Map([("run".into(), code)].into_iter().chain(expected).collect())
        } else {
            code
        });
    }
    Form::List(items)
}

/// The keys that state an expectation. An open one has none, and neither has that of steps.
pub fn expectation(expect: &Expectation) -> Entries {
    match expect {
        Expectation::One(answer) => vec![("expect".into(), answer.clone().into())],
        Expectation::Any(_) => vec![("expect_any".into(), expect.to_value().into())],
        Expectation::Error => vec![("expect_error".into(), Value::from(true).into())],
        Expectation::Detailed(demands) => detailed(demands),
        Expectation::Open | Expectation::Steps(_) => Entries::new(),
    }
}

fn detailed(demands: &Demands) -> Entries {
    let mut entries = match typed_error(demands) {
        Some(error) => vec![("expect_error".into(), error)],
        None => expectation(&demands.answer),
    };
    let pieces = |pieces: &[_]| {
        (!pieces.is_empty()).then(|| Form::List(pieces.iter().map(Form::from).collect()))
    };
    entries.extend(given([
        ("expect", demands.stdout.as_ref().map(Form::from)),
        ("expect_output", demands.output.as_deref().map(words)),
        ("expect_contains", pieces(&demands.contains)),
        ("expect_absent", pieces(&demands.absent)),
        ("expect_stderr", demands.stderr.as_ref().map(Form::from)),
        ("expect_files", files(&demands.files)),
        ("expect_exit", demands.exit.map(exit)),
    ]));
    entries
}

fn typed_error(demands: &Demands) -> Option<Form> {
    let error_type = demands.error_type.as_deref().map(words);
    match demands.error_message.as_deref() {
        None => error_type,
        Some(message) => Some(Form::Map(given([
            ("type", error_type),
            ("message", Some(words(message))),
        ]))),
    }
}

fn exit(exit: ExpectedExit) -> Form {
    match exit {
        ExpectedExit::Code(code) => Value::Int(code.into()).into(),
        ExpectedExit::Nonzero => words("nonzero"),
        ExpectedExit::Waiting => words("waiting"),
    }
}

/// The keys that say where a case is from and how it is selected.
pub fn labels(case: &Case) -> Entries {
    let origin = case.origin.as_deref();
    let names = |names: &[_]| (!names.is_empty()).then(|| lines(names));
    given([
        (
            "at",
            origin.map(|at| words(&format!("{}:{}", at.file, at.line))),
        ),
        ("tags", names(&case.tags)),
        ("rules", names(&case.rules)),
    ])
}

/// The keys that say how a case is run and judged.
pub fn settings(case: &Case) -> Entries {
    let seconds = case
        .input
        .time_limit()
        .map(|limit| limit.duration().as_secs_f64());
    given([
        (
            "timeout",
            seconds.map(|seconds| Value::Float(seconds).into()),
        ),
        ("compare", case.compare.as_deref().and_then(comparison)),
    ])
}

/// The comparison as a map, less the settings that it leaves open.
fn comparison(compare: &Comparison) -> Option<Form> {
    let json = serde_json::to_value(compare).ok()?;
    let all: Value = serde_json::from_value(json).ok()?;
    let entries = all.entries().iter();
    let given = entries.filter(|(_, value)| *value != Value::Null);
    Some(Value::map(given.cloned()).into())
}

fn files(files: &[WorkingFile]) -> Option<Form> {
    let entries = files
        .iter()
        .map(|file| (file.name.clone(), (&file.content).into()));
    (!files.is_empty()).then(|| Form::Map(entries.collect()))
}

fn words(text: &str) -> Form {
    Value::from(text).into()
}

fn lines(lines: &[impl AsRef<str>]) -> Form {
    Value::list(lines.iter().map(AsRef::as_ref)).into()
}

/// The entries that have a value.
fn given<const N: usize>(entries: [(&str, Option<Form>); N]) -> Entries {
    let entries = entries.into_iter();
    entries
        .filter_map(|(key, value)| Some((key.into(), value?)))
        .collect()
}
