//! When a known mistake is named, on the game 2048.

use super::*;
use crate::model::{Engine, MistakeSet};

fn engine() -> &'static Engine {
    crate::tasks::engine("2048").unwrap()
}

fn game() -> Task {
    Task {
        engine: Some(engine()),
        ..Task::default()
    }
}

fn right(input: &Input) -> Value {
    engine().solver.answer(input).unwrap()
}

/// A move to the left on a board of which only this top row has tiles.
fn top_row(row: &str) -> Input {
    let state = json(&format!(
        "[{row}, [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]"
    ));
    Input::call("move2048", [("state", state), ("move", "left".into())])
}

fn direction(input: &Input) -> &str {
    input.arg("move").unwrap().as_text().unwrap()
}

/// The right answer for the same board and another direction.
fn moved(input: &Input, direction: &str) -> Observation {
    let state = input.arg("state").unwrap().clone();
    let args = [("state", state), ("move", direction.into())];
    answer(right(&Input::call("move2048", args)))
}

fn finding_for(solution: &dyn Fn(&Input) -> Observation) -> Finding {
    let task = game();
    let examiner = FakeExaminer::new(&task, &right, solution);
    examiner.only_finding(vec![examiner.stored(top_row("[0, 2, 4, 0]"))])
}

#[test]
fn a_mistake_that_predicts_every_answer_is_named() {
    let finding = finding_for(&|input| match direction(input) {
        "left" => moved(input, "right"),
        "right" => moved(input, "left"),
        other => moved(input, other),
    });
    assert_eq!(finding.mistake.as_deref(), Some("left-and-right-swapped"));
    assert_eq!(finding.rule.as_deref(), Some("slide"));
    assert!(finding.established);
    assert!(!finding.message.contains("only for"));
}

#[test]
fn a_mistake_in_one_direction_is_confined_to_it() {
    let mistakes = engine().mistakes;
    let mut ids = mistakes.catalogue().iter().map(|mistake| mistake.id);
    let index = ids.position(|id| id == "no-new-tile").unwrap();
    let no_new_tile = MistakeSet::default().with(index);
    let finding = finding_for(&|input| match direction(input) {
        "left" => answer(mistakes.mistaken(input, no_new_tile).remove(0)),
        other => moved(input, other),
    });
    assert!(finding.message.ends_with("\nThis happens only for: left."));
}

#[test]
fn a_mistake_that_further_inputs_refute_is_not_named() {
    let finding = finding_for(&|input| {
        if *input == top_row("[0, 2, 4, 0]") {
            moved(input, "right")
        } else {
            answer(right(input))
        }
    });
    assert_eq!(finding.mistake, None);
    assert!(!finding.established);
}

#[test]
fn a_case_that_the_solver_contradicts_is_blamed_instead_of_the_solution() {
    let task = game();
    let solution = |input: &Input| answer(right(input));
    let examiner = FakeExaminer::new(&task, &right, &solution);
    let mut case = examiner.stored(top_row("[2, 2, 0, 0]"));
    case.expect = Expectation::One(right(&top_row("[8, 0, 0, 0]")));
    let finding = examiner.only_finding(vec![case]);
    assert!(
        finding
            .message
            .contains("the case itself is probably wrong")
    );
}
