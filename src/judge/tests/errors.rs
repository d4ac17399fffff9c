//! Typed errors, and what a call prints.

use super::*;
use crate::judge::testing::{answering, raising, trial};
use crate::model::{Demands, Outcome, Unmet, Verdict};

fn refusing_with(kind: Option<&str>, message: Option<&str>) -> Case {
    case_with(Expectation::from(Demands {
        answer: Expectation::Error,
        error_type: kind.map(Into::into),
        error_message: message.map(Into::into),
        ..Demands::default()
    }))
}

fn verdict(kind: &str, seen: Observation) -> Verdict {
    trial(&plain_task(), refusing_with(Some(kind), None), seen).verdict
}

#[test]
fn a_type_is_met_by_itself_and_by_its_subtypes() {
    for (wanted, raised, expected) in [
        ("KeyError", "KeyError", Verdict::Pass),
        ("Exception", "KeyError", Verdict::Pass),
        ("ValueError", "KeyError", Verdict::Wrong),
        ("Error", "KeyError", Verdict::Wrong),
        ("json.DecodeError", "DecodeError", Verdict::Pass),
        ("DecodeError", "json.decoder.DecodeError", Verdict::Pass),
        ("queue.Empty", "_queue.inner.Empty", Verdict::Pass),
        ("re.error", "struct.error", Verdict::Wrong),
    ] {
        assert_eq!(verdict(wanted, raising(raised, "")), expected, "{wanted}");
    }
    assert_eq!(verdict("KeyError", answering("1")), Verdict::Wrong);
    let late = Observation::of(Outcome::Timeout, "KeyError: 1");
    assert_eq!(verdict("KeyError", late), Verdict::Timeout);
}

#[test]
fn a_slip_meets_only_its_very_type() {
    let mut slip = raising("NameError", "x");
    slip.set_slip(true);
    assert_eq!(verdict("NameError", slip.clone()), Verdict::Pass);
    assert_eq!(verdict("Exception", slip.clone()), Verdict::Error);
    let by_message = refusing_with(None, Some("x"));
    assert_eq!(
        trial(&plain_task(), by_message, slip).verdict,
        Verdict::Error
    );
}

#[test]
fn a_reply_may_give_the_type_in_its_text() {
    let passes = |kind, message, reply| {
        let seen = Observation::of(Outcome::Error, reply);
        trial(&plain_task(), refusing_with(kind, Some(message)), seen).passed()
    };
    assert!(passes(Some("KeyError"), "a: b", "KeyError: a: b"));
    assert!(passes(None, "note: b", "note: b"));
    assert!(passes(None, "an Error: b", "an Error: b"));
    assert!(!passes(Some("KeyError"), "b", "b"));
}

#[test]
fn the_message_is_compared_as_a_text_is() {
    let judged = |given, text| {
        let case = refusing_with(Some("KeyError"), Some("f.ll"));
        trial(&task_comparing(given), case, raising("KeyError", text))
    };
    assert!(judged("", "f.ll").passed());
    assert!(judged("json: true", "f.ll").passed());
    assert!(judged("regex: true", "too full").passed());
    let wrong = judged("", "full");
    assert_eq!(wrong.unmet(), Some(Unmet::ErrorMessage));
    let lines = ["expected   KeyError: f.ll", "yours      KeyError: full"];
    assert_eq!(
        wrong.shortfall.unwrap().pictures,
        [Picture::Lines(lines.map(String::from).into())]
    );
}

#[test]
fn both_the_answer_and_the_output_must_be_right() {
    let judged = |answer, printed: Option<&str>| {
        let case = case_with(Expectation::from(Demands {
            answer: Expectation::One(Value::Int(1)),
            output: Some("a\nb".into()),
            ..Demands::default()
        }));
        let printed = printed.map(Into::into);
        trial(
            &plain_task(),
            case,
            Observation {
                printed,
                ..answering(answer)
            },
        )
    };
    assert!(judged("1", Some("a \r\nb\n\n")).passed());
    assert!(!judged("2", Some("a\nb")).passed());
    assert_eq!(judged("1", Some(" a\nb")).unmet(), Some(Unmet::Output));
    assert_eq!(judged("1", None).verdict, Verdict::Protocol);
}

#[test]
fn an_answer_does_not_match_a_pattern_by_being_equal_to_it() {
    let task = task_comparing("regex: true");
    let passes = |answer| trial(&task, expecting(r#""a+b""#), answering(answer)).passed();
    assert!(passes(r#""aab""#));
    assert!(!passes(r#""a+b""#));
}

#[test]
fn a_test_that_fails_without_an_exception_is_a_wrong_answer() {
    let verdict = |seen| {
        let case = Case::unstored(Input::Test("t".into()), Expectation::Open);
        trial(&plain_task(), case, seen).verdict
    };
    assert_eq!(verdict(answering("null")), Verdict::Pass);
    assert_eq!(verdict(Observation::of(Outcome::Error, "")), Verdict::Wrong);
    assert_eq!(verdict(raising("KeyError", "")), Verdict::Error);
}
