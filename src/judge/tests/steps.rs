//! Scripts: which step fails, and its transcript.

use super::*;
use crate::judge::recorded;
use crate::judge::testing::{answering, judge_of, raising, trial};
use crate::model::{Obstacle, Outcome, Script, Spelling, Step, Trial, Verdict};
use std::sync::Arc;

/// Judges a bare step `a`, a step `b` that must fail, and a step `c` that must give 3.
fn judged(steps: Vec<Observation>, outcome: Outcome) -> Trial<'static> {
    let step = |code: &str| Step {
        code: code.into(),
        is_question: code != "a",
        line: 1,
    };
    let script = Script {
        steps: ["a", "b", "c"].map(step).into(),
        file: "cases.yaml".into(),
        time_limit: None,
    };
    let each = [
        Expectation::Open,
        Expectation::Error,
        Expectation::One(Value::Int(3)),
    ];
    let case = Case::unstored(
        Input::Steps(Arc::new(script)),
        Expectation::Steps(each.into()),
    );
    let seen = Observation {
        steps: steps.into(),
        ..Observation::of(outcome, "why")
    };
    trial(&plain_task(), case, seen)
}

fn to_the_end(steps: Vec<Observation>) -> Trial<'static> {
    judged(steps, Outcome::Result(Value::Null))
}

fn error() -> Observation {
    raising("KeyError", "k")
}

#[test]
fn a_script_fails_at_the_first_step_that_does() {
    let right = to_the_end(vec![answering("0"), error(), answering("3")]);
    assert!(right.passed() && right.observation.steps.is_empty());
    assert_eq!(recorded::actual(&right), None);

    let bare = to_the_end(vec![error(), answering("0"), answering("0")]);
    assert_eq!(
        (bare.verdict, bare.failing_step()),
        (Verdict::Error, Some(0))
    );
    assert_eq!(bare.observation.exception(), Some("KeyError"));
    assert_eq!(bare.observation.steps.len(), 1);

    let lenient = to_the_end(vec![answering("0"), answering("0"), answering("0")]);
    assert_eq!(
        (lenient.verdict, lenient.failing_step()),
        (Verdict::Wrong, Some(1))
    );
}

#[test]
fn a_failure_reads_as_a_transcript() {
    let wrong = to_the_end(vec![answering("0"), error(), answering("4")]);
    assert_eq!(wrong.message, "Step 3, `c`: expected 3, got 4.");
    assert_eq!(recorded::expected(&wrong), Value::Int(3));
    assert_eq!(recorded::actual(&wrong), Some(Value::Int(4)));
    let pictures = judge_of(&plain_task()).pictures(&wrong);
    let [Picture::Text { text, .. }, Picture::Grids { caption, .. }] = &pictures[..] else {
        panic!("{pictures:?}");
    };
    assert_eq!(text, ">>> a\n>>> b\nKeyError: k\n>>> c");
    assert_eq!(*caption, ["expected   3", "yours      4"]);
}

#[test]
fn a_script_that_ends_early_never_passes() {
    let hang = Observation::of(Outcome::Timeout, "");
    let hung = judged(vec![answering("0"), hang], Outcome::Timeout);
    assert_eq!(
        (hung.verdict, hung.failing_step()),
        (Verdict::Timeout, Some(1))
    );

    let unloaded = judged(Vec::new(), Outcome::Unusable(Obstacle::FileDoesNotLoad));
    assert_eq!(
        (unloaded.verdict, unloaded.failing_step()),
        (Verdict::Error, None)
    );
    assert_eq!(to_the_end(vec![answering("0")]).verdict, Verdict::Protocol);
    assert_eq!(judged(Vec::new(), Outcome::NotRun).verdict, Verdict::NotRun);
}

#[test]
fn a_value_that_cannot_be_compared_matters_only_where_one_is_asked_for() {
    let mut object = answering("3");
    object.set_spelling(Spelling {
        written: None,
        uncarried: Some("a jar".into()),
    });
    assert!(to_the_end(vec![object.clone(), error(), answering("3")]).passed());
    let lenient = to_the_end(vec![answering("0"), object.clone()]);
    assert!(lenient.message.contains("It must raise an error"));
    let compared = to_the_end(vec![answering("0"), error(), object.clone()]);
    assert!(compared.message.contains("`a jar`"));
    assert!(!trial(&plain_task(), case_with(Expectation::Open), object).passed());
}
