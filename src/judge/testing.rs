//! Short ways for unit tests to write tasks, cases and observations.

use super::Judge;
use crate::model::{
    Case, Comparison, Expectation, Function, Input, Observation, Raised, Task, Trial, Value,
};

pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Options as a task file writes them between braces, such as `tolerance: 1, any_order: true`.
pub fn options(text: &str) -> Comparison {
    serde_yaml::from_str(&format!("{{{text}}}")).unwrap()
}

/// A task with one function, `f`, whose one parameter `x` has this type.
pub fn task_taking(kind: &str) -> Task {
    let function = Function {
        name: "f".into(),
        params: vec![("x".into(), kind.parse().unwrap())],
        has_signature: true,
        ..Function::default()
    };
    Task {
        name: "toy".into(),
        functions: vec![function],
        ..Task::default()
    }
}

/// The call `f(x)`.
pub fn call(x: Value) -> Input {
    Input::call("f", [("x", x)])
}

/// A case `f(0)` whose right answer is this JSON.
pub fn expecting(answer: &str) -> Case {
    Case::unstored(call(Value::Int(0)), Expectation::One(json(answer)))
}

/// The observation of a solution that answers this JSON.
pub fn answering(answer: &str) -> Observation {
    Observation::answer(Ok(json(answer)))
}

/// The observation of a solution that raises this subtype of `Exception`.
pub fn raising(kind: &str, text: &str) -> Observation {
    let mut observation = Observation::answer(Err(format!("{kind}: {text}")));
    observation.set_raised(Raised {
        exception: Some(kind.into()),
        supertypes: vec!["Exception".into()],
        text: text.into(),
        ..Raised::default()
    });
    observation
}

pub fn judge_of(task: &Task) -> Judge<'_> {
    Judge::new(task, false)
}

/// The trial that the task's judge makes of one observation.
pub fn trial(task: &Task, case: Case, observation: Observation) -> Trial<'static> {
    let trials = judge_of(task).try_all(vec![case], vec![observation]);
    trials.unwrap().remove(0)
}
