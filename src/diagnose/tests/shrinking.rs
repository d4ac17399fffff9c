//! Which input a finding shows.

use super::*;
use crate::model::Outcome;

fn hidden(x: &str) -> Case {
    Case {
        hidden_id: Some("toy/hidden/1".into()),
        ..Case::unstored(call(json(x)), Expectation::Open)
    }
}

/// The call that is shown for a solution that fails from 10 on, given the case `f(900)`.
fn call_shown(task: &Task) -> String {
    let examiner = FakeExaminer::new(task, &identity, &one_too_many_from_ten);
    examiner.only_finding(examiner.cases("[900]")).call.unwrap()
}

#[test]
fn a_number_shrinks_to_the_first_that_fails() {
    assert_eq!(call_shown(&task_taking("int")), "f(10)");
}

#[test]
fn a_list_shrinks_to_the_item_that_matters() {
    let task = task_taking("list[int]");
    let drops_large_items = |input: &Input| {
        let mut items = identity(input).as_list().unwrap().to_vec();
        items.retain(|item| item.as_int() < Some(50));
        answer(Value::list(items))
    };
    let examiner = FakeExaminer::new(&task, &identity, &drops_large_items);
    let finding = examiner.only_finding(examiner.cases("[[3, 1, 700, 4, 1, 5]]"));
    assert_eq!(finding.call.as_deref(), Some("f([50])"));
    assert!(finding.example.simplified);
}

#[test]
fn shrinking_keeps_the_symptom() {
    let task = task_taking("int");
    let solution = |input: &Input| match number(input) {
        ..40 => Observation::of(Outcome::Error, "IndexError: small"),
        _ => Observation::of(Outcome::Error, "KeyError: large"),
    };
    let examiner = FakeExaminer::new(&task, &identity, &solution);
    let finding = examiner.only_finding(examiner.cases("[900]"));
    assert_eq!(finding.call.as_deref(), Some("f(40)"));
}

#[test]
fn without_a_reference_the_simplest_stored_case_is_shown() {
    let task = task_taking("int");
    let mut examiner = FakeExaminer::new(&task, &identity, &one_too_many_from_ten);
    examiner.can_judge = false;
    let finding = examiner.only_finding(examiner.cases("[900, 70, 800]"));
    assert_eq!(finding.call.as_deref(), Some("f(70)"));
    assert_eq!(finding.example.id, "70");
    assert!(!finding.example.simplified);
}

#[test]
fn the_input_of_a_hidden_case_is_not_shown_however_it_is_spelt() {
    let mut task = task_taking("int");
    task.cases.push(hidden("10.0"));
    assert_eq!(call_shown(&task), "f(11)");
}

#[test]
fn an_input_that_a_visible_case_has_too_is_no_secret() {
    let mut task = task_taking("set[int]");
    let visible = Case {
        hidden_id: None,
        ..hidden("[4, 3]")
    };
    task.cases = vec![hidden("[1, 2]"), hidden("[3, 4]"), visible];
    let secrets = HiddenInputs::of(&task);
    assert!(secrets.contains(&task, &call(json("[2, 1]"))));
    assert!(!secrets.contains(&task, &call(json("[3, 4]"))));
}
