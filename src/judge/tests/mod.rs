//! The judge as its callers see it.

mod checker;
mod errors;
mod kept;
mod pictures;
mod programs;
mod rulings;
mod steps;
mod verdicts;

use super::testing::{call, expecting, options, task_taking};
use crate::model::{
    Blame, Case, Engine, Expectation, Flaw, FlawKind, Input, Observation, Picture, ProgramRun,
    Rulebook, Task, Value,
};

fn plain_task() -> Task {
    task_taking("any")
}

/// A task whose function has these `compare` options.
fn task_comparing(given: &str) -> Task {
    let mut task = plain_task();
    task.functions[0].compare = options(given);
    task
}

fn case_with(expect: Expectation) -> Case {
    Case::unstored(call(Value::Int(0)), expect)
}

fn one_or_two() -> Case {
    case_with(Expectation::Any(vec![Value::Int(1), Value::Int(2)]))
}

/// A run of a whole program, which must print this JSON text.
fn program_printing(output: &str) -> Case {
    Case {
        input: Input::from(ProgramRun {
            stdin: ["typed".into()].into(),
            ..ProgramRun::default()
        }),
        ..expecting(output)
    }
}

fn flawed(mut observation: Observation, kind: FlawKind) -> Observation {
    let message = "a flaw".into();
    observation.flaws.push(Flaw { kind, message });
    observation
}

/// Accepts 7 for any answer unless it is strict, objects to 8, and leaves the rest to a comparison.
struct LuckySeven;

impl Rulebook for LuckySeven {
    fn exercised_by(&self, _: &Input) -> Vec<&'static str> {
        Vec::new()
    }

    fn judge(
        &self,
        _: &Input,
        _: &Value,
        actual: &Value,
        strict: bool,
    ) -> Option<Result<(), String>> {
        match actual.as_int()? {
            7 if !strict => Some(Ok(())),
            7 | 8 => Some(Err("unlucky".into())),
            _ => None,
        }
    }

    fn blame(&self, _: &Input, _: &Value) -> Blame {
        Blame::certain("luck")
    }

    fn picture(&self, _: &Input, _: &Value, _: Option<&Value>) -> Option<Picture> {
        Some(Picture::Lines(vec!["a clover".into()]))
    }
}

fn task_with_rulebook() -> Task {
    let engine = Engine {
        rules: &LuckySeven,
        ..*crate::tasks::engine("2048").unwrap()
    };
    Task {
        engine: Some(Box::leak(Box::new(engine))),
        ..plain_task()
    }
}
