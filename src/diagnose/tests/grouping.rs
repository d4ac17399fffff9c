//! Which failures share a finding.

use super::*;
use crate::model::{Flaw, FlawKind, Obstacle, Outcome};
use std::cell::Cell;

fn cases_of(findings: &[Finding]) -> Vec<String> {
    findings
        .iter()
        .map(|finding| finding.cases.join(" "))
        .collect()
}

#[test]
fn a_right_solution_is_asked_nothing_more() {
    let task = task_taking("int");
    let examiner = FakeExaminer::new(&task, &identity, &one_too_many_from_ten);
    assert_eq!(examiner.findings(examiner.cases("[1, 2]")), []);
    assert_eq!(examiner.asked.borrow().len(), 2);
}

#[test]
fn each_symptom_gets_a_finding_and_wrong_answers_come_first() {
    let task = task_taking("int");
    let solution = |input: &Input| match number(input) {
        x @ ..0 => Observation::of(Outcome::Error, format!("KeyError: {x}")),
        0 => Observation::of(Outcome::Error, "ZeroDivisionError: by zero"),
        5 => answer(Value::Null),
        _ => one_too_many_from_ten(input),
    };
    let examiner = FakeExaminer::new(&task, &identity, &solution);
    let findings = examiner.findings(examiner.cases("[0, -7, -8, -9, 1, 5, 20, 30]"));
    assert_eq!(cases_of(&findings), ["20 30", "5", "-7 -8 -9", "0"]);
    assert!(
        findings[0]
            .message
            .ends_with("the answer is too large by 1.")
    );
    assert_eq!(findings[0].exception, None);
    assert_eq!(findings[2].exception.as_deref(), Some("KeyError"));
}

#[test]
fn the_rule_that_passing_cases_do_not_exercise_is_blamed() {
    let task = task_taking("int");
    let examiner = FakeExaminer::new(&task, &identity, &one_too_many_from_ten);
    let mut cases = examiner.cases("[1, 2, 3, 4, 20, 30]");
    for case in &mut cases {
        case.rules.push("any".into());
        if number(&case.input) >= 10 {
            case.rules.push("large".into());
        }
    }
    assert_eq!(examiner.only_finding(cases).rule.as_deref(), Some("large"));
}

#[test]
fn a_missing_function_is_one_certain_finding_with_no_search() {
    let mut task = task_taking("int");
    task.loading.functions_rule = Some("names".into());
    let missing = |_: &Input| Observation::of(Outcome::Unusable(Obstacle::FunctionMissing), "no f");
    let examiner = FakeExaminer::new(&task, &identity, &missing);
    let finding = examiner.only_finding(examiner.cases("[20, 30]"));
    assert!(finding.established);
    assert_eq!(finding.rule.as_deref(), Some("names"));
    assert_eq!(finding.call, None);
    assert_eq!(examiner.asked.borrow().len(), 2);
}

#[test]
fn a_stub_explains_all_only_if_nothing_passes() {
    let task = task_taking("int");
    let stub = |_: &Input| {
        let mut observation = answer(Value::Int(0));
        observation.flaws.push(Flaw {
            kind: FlawKind::Stub,
            message: "not written".into(),
        });
        observation
    };
    let examiner = FakeExaminer::new(&task, &identity, &stub);
    let finding = examiner.only_finding(examiner.cases("[20, 30]"));
    assert!(finding.established);
    assert_eq!(finding.message, "not written");
    assert!(
        !examiner
            .only_finding(examiner.cases("[0, 20, 30]"))
            .established
    );
}

#[test]
fn a_failure_that_passes_when_asked_again_is_called_inconsistent() {
    let task = task_taking("int");
    let calls = Cell::new(0);
    let wrong_at_first = |input: &Input| {
        let is_first = calls.replace(calls.get() + 1) == 0;
        answer(if is_first { -1 } else { number(input) })
    };
    let examiner = FakeExaminer::new(&task, &identity, &wrong_at_first);
    let finding = examiner.only_finding(examiner.cases("[20]"));
    assert!(finding.message.contains("both passes and fails"));
}
