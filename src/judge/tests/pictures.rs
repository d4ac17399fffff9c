//! Which picture a failure gets.

use super::*;
use crate::judge::testing::{answering, json, judge_of, trial};
use crate::model::{Dialogue, Notation, Outcome, Panel, Spelling};

const GRID: &str = "[[1, 2], [3, 4]]";

fn picture(task: &Task, case: Case, observation: Observation) -> Picture {
    let mut pictures = judge_of(task).pictures(&trial(task, case, observation));
    assert_eq!(pictures.len(), 1);
    pictures.remove(0)
}

fn lines<const N: usize>(lines: [&str; N]) -> Picture {
    Picture::Lines(lines.map(String::from).into())
}

fn diff(expected: &str, actual: &str) -> Picture {
    Picture::Diff {
        expected: expected.into(),
        actual: actual.into(),
    }
}

/// The panels and the caption of a failure that must be drawn as grids.
#[track_caller]
fn grids(case: Case, observation: Observation) -> (Vec<Panel>, Vec<String>) {
    match picture(&plain_task(), case, observation) {
        Picture::Grids { panels, caption } => (panels, caption),
        other => panic!("{other:?}"),
    }
}

/// An answer from a language that writes values between angle brackets.
fn in_angles(answer: &str) -> Observation {
    Observation {
        notation: Notation(|_, value| format!("<{value}>")),
        ..answering(answer)
    }
}

#[test]
fn without_one_expected_answer_there_are_only_lines() {
    let task = plain_task();
    assert_eq!(
        picture(&task, case_with(Expectation::Error), answering("3")),
        lines(["expected   an error", "yours      3"])
    );
    assert_eq!(
        picture(&task, case_with(Expectation::Open), answering("3")),
        lines(["yours      3"])
    );
    assert_eq!(
        picture(&task, one_or_two(), in_angles("3")),
        lines(["expected   <1> or <2>", "yours      <3>"])
    );
}

#[test]
fn a_rulebook_draws_its_own() {
    let drawn = picture(&task_with_rulebook(), one_or_two(), answering("3"));
    assert_eq!(drawn, lines(["a clover"]));
}

#[test]
fn output_and_texts_of_several_lines_get_a_diff() {
    let task = plain_task();
    let (one_line, two_lines) = (r#""a""#, r#""a\nb""#);
    for (case, actual, expected_picture) in [
        (expecting(two_lines), one_line, diff("a\nb", "a")),
        (expecting(one_line), two_lines, diff("a", "a\nb")),
        (program_printing(one_line), r#""b""#, diff("a", "b")),
    ] {
        assert_eq!(picture(&task, case, answering(actual)), expected_picture);
    }
    let (_, caption) = grids(expecting(one_line), answering(r#""b""#));
    assert_eq!(caption, [r#"expected   "a""#, r#"yours      "b""#]);
}

#[test]
fn a_diff_shows_only_what_counts() {
    let output = Observation {
        dialogue: Some(Box::new(Dialogue {
            with_prompts: Some("? b".into()),
            ..Dialogue::default()
        })),
        ..answering(r#""b  ""#)
    };
    let under = |given| {
        picture(
            &task_comparing(given),
            expecting(r#""a\n""#),
            output.clone(),
        )
    };
    assert_eq!(under(""), diff("a\n", "b  "));
    assert_eq!(under("ignore_trailing_space: true"), diff("a\n", "b\n"));
    assert_eq!(under("prompts: true"), diff("a\n", "? b"));
}

#[test]
fn long_texts_are_cut_alike_before_their_first_difference() {
    let differing_after = |shared: usize| {
        let text = |end| format!("\"{}{end}\"", "=".repeat(shared));
        picture(
            &plain_task(),
            program_printing(&text("a")),
            answering(&text("b")),
        )
    };
    let ending = |start: String| diff(&format!("{start}a"), &format!("{start}b"));
    assert_eq!(differing_after(3000), ending("=".repeat(3000)));
    assert_eq!(
        differing_after(3001),
        ending(format!("… {}", "=".repeat(1500)))
    );
}

#[test]
fn grids_stand_side_by_side_with_their_differences_marked() {
    let board = json(r#"[["X", " "]]"#);
    let case = Case {
        input: Input::call("f", ["a", "b", "c"].map(|name| (name, board.clone()))),
        ..expecting(GRID)
    };
    let (panels, caption) = grids(case, answering("[[1, 2], [0, 4]]"));
    let titles: Vec<_> = panels.iter().map(|panel| &panel.title).collect();
    assert_eq!(titles, ["a", "b", "expected", "yours"]);
    assert_eq!(panels[0].rows, [["X", "\" \""]]);
    assert_eq!(panels[3].marks, [[1, 0]]);
    assert!(caption.is_empty());
}

#[test]
fn what_is_no_grid_is_written_as_the_language_writes_it() {
    let caption = |expected, observation| grids(expecting(expected), observation).1;
    assert_eq!(caption(GRID, in_angles("5")), ["yours      <5>"]);
    assert_eq!(
        caption("4", in_angles("5")),
        ["expected   <4>", "yours      <5>"]
    );
    assert_eq!(
        caption("4", Observation::of(Outcome::Crash, "")),
        ["expected   4"]
    );
}

#[test]
fn a_grid_of_other_types_is_also_written_out() {
    let mut tuples = answering("[[0, 0]]");
    tuples.set_spelling(Spelling {
        written: Some("((0, 0),)".into()),
        uncarried: None,
    });
    let (_, caption) = grids(expecting(GRID), tuples);
    assert_eq!(
        caption,
        ["expected   [[1, 2], [3, 4]]", "yours      ((0, 0),)"]
    );
}
