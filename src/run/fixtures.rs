//! Small tasks, solutions and reports for the unit tests of this folder.

use super::plan::{Outline, TaskPlan};
use crate::language;
use crate::model::{
    Case, CaseReport, Expectation, Function, Input, Report, Rule, Task, Text, Value, Verdict,
};
use crate::solution::{CommandLine, Description};
use crate::suite::Suite;

/// A task with one function, `f`, and a case `<task>/cases/<name>` for each name.
pub fn task(task: &str, names: &[&str]) -> Task {
    let case = |name| Case {
        id: format!("{task}/cases/{name}"),
        file: "cases.yaml".into(),
        ..Case::unstored(Input::call("f", []), Expectation::One(Value::Null))
    };
    Task {
        name: task.into(),
        functions: vec![Function {
            name: "f".into(),
            has_signature: true,
            ..Function::default()
        }],
        cases: names.iter().map(case).collect(),
        ..Task::default()
    }
}

/// The task with two checks for a source file, of the rules `defined` and `copy`.
pub fn with_checks(mut task: Task) -> Task {
    task.loading.functions_rule = Some("defined".into());
    task.functions[0].calling.copy_rule = Some("copy".into());
    task
}

pub fn rule(id: &str, points: Option<f64>) -> Rule {
    Rule {
        id: id.into(),
        text: Text::default(),
        points,
        hint: Text::default(),
    }
}

pub fn suite(tasks: Vec<Task>) -> Suite {
    Suite {
        tasks,
        description: String::new(),
        files: Vec::new(),
        named_files: Vec::new(),
        warnings: Vec::new(),
    }
}

pub fn protocol() -> Outline {
    Description::Protocol(CommandLine::of_words(vec!["solution".into()]))
}

pub fn console() -> Description {
    Description::Console(CommandLine::of_words(vec!["solution".into()]))
}

pub fn source() -> Outline {
    Description::Source(language::default_language())
}

/// The ids of what a run reports, task by task.
pub fn ids(plans: &[TaskPlan]) -> Vec<String> {
    let mut ids = Vec::new();
    for plan in plans {
        for place in plan.own_cases() {
            ids.push(plan.task.cases[place].id.clone());
        }
        for place in plan.own_checks() {
            ids.push(plan.checks[place].item.id.clone());
        }
    }
    ids
}

/// The entry of the case `t/cases/<name>`.
pub fn entry(name: &str, verdict: Verdict) -> CaseReport {
    CaseReport {
        id: format!("t/cases/{name}"),
        task: "t".into(),
        verdict,
        ..CaseReport::default()
    }
}

pub fn report(cases: Vec<CaseReport>) -> Report {
    Report {
        cases,
        ..Report::default()
    }
}
