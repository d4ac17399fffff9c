//! The verdict for each way in which a run can end.

use super::*;
use crate::judge::Judge;
use crate::judge::testing::{answering, json, judge_of, trial};
use crate::model::{Dialogue, EndOfInput, Notation, Obstacle, Outcome, Spelling, Verdict};
use std::sync::Arc;

/// The message of a trial that must be judged a wrong answer.
#[track_caller]
fn objection(task: &Task, case: Case, observation: Observation) -> String {
    let trial = trial(task, case, observation);
    assert_eq!(trial.verdict, Verdict::Wrong);
    trial.message
}

#[test]
fn each_ending_without_an_answer_has_its_verdict() {
    for (outcome, verdict) in [
        (Outcome::Error, Verdict::Error),
        (Outcome::Crash, Verdict::Crash),
        (Outcome::Timeout, Verdict::Timeout),
        (Outcome::Limit, Verdict::Limit),
        (Outcome::Protocol, Verdict::Protocol),
        (Outcome::NotRun, Verdict::NotRun),
        (Outcome::Unusable(Obstacle::FileHangs), Verdict::Timeout),
        (Outcome::Unusable(Obstacle::FileDoesNotLoad), Verdict::Error),
        (Outcome::Unusable(Obstacle::FunctionMissing), Verdict::Error),
    ] {
        let trial = trial(
            &plain_task(),
            expecting("1"),
            Observation::of(outcome, "why"),
        );
        assert_eq!(trial.verdict, verdict);
        assert_eq!(trial.message, "why");
    }
}

#[test]
fn only_an_optional_function_may_be_left_out() {
    let mut task = plain_task();
    let ending = |task: &Task, outcome| trial(task, expecting("1"), Observation::of(outcome, ""));
    let required = ending(&task, Outcome::Unsupported);
    assert_eq!(required.verdict, Verdict::Error);
    assert!(required.message.starts_with("`f` is required"));

    task.functions[0].optional = true;
    for (outcome, verdict) in [
        (Outcome::Unsupported, Verdict::Skipped),
        (
            Outcome::Unusable(Obstacle::FunctionMissing),
            Verdict::Skipped,
        ),
        (Outcome::Unusable(Obstacle::FileDoesNotLoad), Verdict::Error),
    ] {
        assert_eq!(ending(&task, outcome).verdict, verdict);
    }
}

#[test]
fn only_a_refusal_meets_an_expected_error() {
    let task = plain_task();
    let ending = |outcome| {
        trial(
            &task,
            case_with(Expectation::Error),
            Observation::of(outcome, ""),
        )
    };
    assert!(ending(Outcome::Error).passed());
    assert_eq!(ending(Outcome::Crash).verdict, Verdict::Crash);
    let message = objection(&task, case_with(Expectation::Error), answering("1"));
    assert!(message.contains("must be refused"));
}

#[test]
fn a_wrong_answer_is_told_in_the_terms_of_its_case() {
    let task = plain_task();
    let in_angles = Observation {
        notation: Notation(|_, value| format!("<{value}>")),
        ..answering("[2]")
    };
    assert_eq!(
        objection(&task, expecting("[1]"), in_angles),
        "`result[0]` is wrong: expected <1>, got <2>."
    );
    assert_eq!(
        objection(&task, program_printing(r#""a""#), answering(r#""b""#)),
        r#"The output is wrong: expected "a", got "b"."#
    );
}

#[test]
fn any_of_several_answers_passes() {
    let task = plain_task();
    assert!(trial(&task, one_or_two(), answering("2")).passed());
    assert!(trial(&task, case_with(Expectation::Open), answering("3")).passed());
    assert_eq!(
        objection(&task, one_or_two(), answering("3")),
        "The answer is none of the right ones."
    );
}

#[test]
fn a_right_answer_shares_the_memory_of_the_expected_one() {
    let trial = trial(&plain_task(), expecting("[1]"), answering("[1]"));
    let expected = trial.case.expect.answers()[0].as_list().unwrap();
    let actual = trial.observation.value().unwrap().as_list().unwrap();
    assert!(std::ptr::eq(expected, actual));
}

#[test]
fn a_spoilt_answer_is_wrong_even_if_it_is_equal() {
    let task = plain_task();
    let misconduct = flawed(answering("1"), FlawKind::Conduct);
    assert_eq!(objection(&task, expecting("1"), misconduct), "a flaw");
    let mut uncarried = answering("1");
    uncarried.set_spelling(Spelling {
        written: None,
        uncarried: Some("a date".into()),
    });
    assert!(objection(&task, expecting("1"), uncarried).contains("`a date`"));
}

#[test]
fn a_note_explains_a_wrong_answer_and_spoils_no_right_one() {
    let task = plain_task();
    let noted = flawed(answering("1"), FlawKind::Note);
    assert!(trial(&task, expecting("1"), noted.clone()).passed());
    assert_eq!(objection(&task, expecting("2"), noted), "a flaw");
}

#[test]
fn the_options_of_a_case_stand_over_those_of_its_function() {
    let task = task_comparing("tolerance: 1, any_order: true");
    let passes = |own: Option<&str>, actual| {
        let case = Case {
            compare: own.map(|own| Arc::new(options(own))),
            ..expecting("[1, 9]")
        };
        trial(&task, case, answering(actual)).passed()
    };
    assert!(passes(None, "[9, 2]"));
    assert!(!passes(Some("tolerance: 0"), "[9, 2]"));
    assert!(passes(Some("tolerance: 0"), "[9, 1]"));
}

#[test]
fn the_declared_type_and_the_options_of_the_task_count() {
    let mut task = plain_task();
    task.functions[0].returns = "set[int]".parse().unwrap();
    assert!(trial(&task, expecting("[1, 2]"), answering("[2, 1]")).passed());

    let without_functions = Task {
        compare: options("tolerance: 1"),
        ..Task::default()
    };
    assert!(trial(&without_functions, expecting("1"), answering("2")).passed());
}

#[test]
fn any_reading_of_the_prompts_passes_unless_they_count() {
    let output = Observation {
        dialogue: Some(Box::new(Dialogue {
            with_prompts: Some("all".into()),
            without_last_prompt: Some("less".into()),
            end_of_input: None,
        })),
        ..answering(r#""bare""#)
    };
    let passing = |given| {
        let task = task_comparing(given);
        [r#""bare""#, r#""all""#, r#""less""#, r#""other""#]
            .map(|expected| trial(&task, expecting(expected), output.clone()).passed())
    };
    assert_eq!(passing(""), [true, true, true, false]);
    assert_eq!(passing("prompts: true"), [false, true, false, false]);
}

#[test]
fn a_read_past_the_input_is_an_error_only_after_wrong_output() {
    let task = plain_task();
    let end = EndOfInput {
        error: Observation::of(Outcome::Error, "no more input"),
        is_pause: false,
    };
    let mut observation = answering("1");
    observation.set_end_of_input(end);
    assert!(trial(&task, expecting("1"), observation.clone()).passed());
    assert!(trial(&task, case_with(Expectation::Error), observation.clone()).passed());
    let wrong = trial(&task, expecting("2"), observation);
    assert_eq!(wrong.verdict, Verdict::Error);
    assert_eq!(wrong.message, "no more input");
}

#[test]
fn a_rulebook_rules_on_unequal_answers_before_a_comparison_does() {
    let task = task_with_rulebook();
    assert!(trial(&task, expecting("1"), answering("7")).passed());
    assert!(trial(&task, expecting("8"), answering("8")).passed());
    assert_eq!(objection(&task, one_or_two(), answering("8")), "unlucky");
    assert!(objection(&task, one_or_two(), answering("9")).contains("expected 1, got 9"));

    let strict = Judge {
        strict: true,
        ..judge_of(&task)
    };
    let ruling = strict.compare(&expecting("1"), &json("1"), &json("7"));
    assert_eq!(ruling, Err("unlucky".into()));
}
