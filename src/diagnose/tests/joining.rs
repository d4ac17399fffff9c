//! Which causes are taken for one fault.

use super::*;
use crate::diagnose::{Cause, join};
use crate::model::{Example, Function, Verdict};

/// A wrong answer of a stored case, whose id is the name of the function.
fn wrong(function: &str, rule: &str) -> Finding {
    Finding {
        function: Some(function.into()),
        rule: Some(rule.into()),
        verdict: Verdict::Wrong,
        cases: vec![function.into()],
        example: Example {
            file: Some("cases.yaml".into()),
            ..Example::default()
        },
        ..Finding::default()
    }
}

fn named(mistake: &str, finding: Finding) -> Finding {
    Finding {
        mistake: Some(mistake.into()),
        ..finding
    }
}

fn raising(message: &str, finding: Finding) -> Finding {
    Finding {
        verdict: Verdict::Error,
        message: message.into(),
        ..finding
    }
}

fn of_a_check(rule: &str) -> Finding {
    Finding {
        example: Example::default(),
        ..wrong("check", rule)
    }
}

/// A task with the optional function `extra`. Any other is required.
fn teachers_task() -> Task {
    let extra = Function {
        name: "extra".into(),
        optional: true,
        ..Function::default()
    };
    Task {
        functions: vec![extra],
        ..Task::default()
    }
}

fn built_in_task() -> Task {
    Task {
        engine: crate::tasks::engine("2048"),
        ..teachers_task()
    }
}

/// The one finding that two are joined into, if they are.
fn joined(task: &Task, first: Finding, second: Finding) -> Option<Finding> {
    let cause = |finding: Finding| Cause::of_check(task, finding.rule.clone(), finding);
    let mut causes = join(task, vec![cause(first), cause(second)]);
    (causes.len() == 1).then(|| causes.remove(0).finding)
}

#[test]
fn one_error_in_two_functions_is_one_finding_about_no_rule() {
    let task = teachers_task();
    let in_f = raising("boom", wrong("f", "a"));
    let both = joined(&task, in_f.clone(), raising("boom", wrong("g", "b"))).unwrap();
    assert_eq!(both.cases, ["f", "g"]);
    assert_eq!(both.rule, None);
    assert!(joined(&task, in_f, raising("other", wrong("g", "b"))).is_none());
}

#[test]
fn only_the_same_mistake_is_joined() {
    let task = built_in_task();
    let first = named("one", wrong("f", "a"));
    assert!(joined(&task, first.clone(), named("one", wrong("g", "a"))).is_some());
    assert!(joined(&task, first, named("two", wrong("g", "a"))).is_none());
}

#[test]
fn a_check_joins_a_fault_of_its_rule() {
    let task = teachers_task();
    assert!(joined(&task, wrong("f", "a"), of_a_check("a")).is_some());
    assert!(joined(&task, wrong("f", "a"), of_a_check("b")).is_none());
}

#[test]
fn only_a_built_in_task_knows_that_two_wrong_answers_are_related() {
    for second in [
        wrong("extra", "b"),
        wrong("f", "a"),
        named("one", wrong("extra", "a")),
    ] {
        assert!(joined(&built_in_task(), wrong("f", "a"), second.clone()).is_some());
        assert!(joined(&teachers_task(), wrong("f", "a"), second).is_none());
    }
    for second in [
        wrong("f", "b"),
        wrong("g", "a"),
        named("one", wrong("extra", "b")),
    ] {
        assert!(joined(&built_in_task(), wrong("f", "a"), second).is_none());
    }
}
