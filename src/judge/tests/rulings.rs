//! Whole programs that a validator or an interactor judges.

use super::programs::{demanding, ended, piped, printed, printing, task};
use super::*;
use crate::judge::Judge;
use crate::judge::testing::{judge_of, trial};
use crate::model::{
    Content, Demands, ExpectedExit, Outcome, OutputValidator, ProgramEnd, ProgramStyle, Setting,
    TaskFault, Trial,
};
use std::sync::Arc;

/// Accepts an output that is as long as the answer, and breaks down on an empty one.
struct SameLength;

impl OutputValidator for SameLength {
    fn rule_on(
        &self,
        _: &ProgramRun,
        answer: Option<&Content>,
        output: &[u8],
    ) -> anyhow::Result<Result<(), String>> {
        anyhow::ensure!(!output.is_empty(), "broken");
        let is_right = answer.map(Content::size) == Some(output.len() as u64);
        Ok(is_right.then_some(()).ok_or("too long".into()))
    }
}

#[test]
fn a_validator_or_an_interactor_rules_in_place_of_a_comparison() {
    let task = task(ProgramStyle::Piped, "");
    let judge = Judge {
        validator: Some(Arc::new(SameLength)),
        ..judge_of(&task)
    };
    let validated = |output| judge.try_all(vec![printing(b"a")], vec![printed(output)]);
    assert!(validated(b"b").unwrap()[0].passed());
    assert_eq!(validated(b"bb").unwrap()[0].message, "too long");
    assert!(validated(b"").unwrap_err().is::<TaskFault>());

    for (ruling, message) in [(Ok(()), ""), (Err("no".into()), "no")] {
        let mut seen = printed(b"b");
        seen.trace.as_mut().unwrap().ruling = Some(ruling);
        assert_eq!(piped("", printing(b"a"), seen).message, message);
    }
}

fn validated(style: ProgramStyle, case: Case, seen: Observation) -> anyhow::Result<Trial<'static>> {
    let task = task(style, "");
    let judge = Judge {
        validator: Some(Arc::new(SameLength)),
        ..judge_of(&task)
    };
    Ok(judge.try_all(vec![case], vec![seen])?.remove(0))
}

fn refusing() -> Case {
    demanding(Demands {
        exit: Some(ExpectedExit::Nonzero),
        ..Demands::default()
    })
}

#[test]
fn a_validator_is_not_asked_about_a_refusal() {
    for case in [
        refusing(),
        demanding(Demands {
            answer: Expectation::Error,
            ..Demands::default()
        }),
    ] {
        let seen = ended(ProgramEnd::Exited(1), b"");
        assert!(validated(ProgramStyle::Piped, case, seen).unwrap().passed());
    }
}

#[test]
fn a_validator_gets_the_very_bytes_of_a_filter_and_no_prompts_of_a_dialogue() {
    let binary = validated(ProgramStyle::Piped, printing(b"a"), printed(b"\xff"));
    assert!(binary.unwrap().passed());
    let prompted = Observation {
        outcome: Outcome::Result("b".into()),
        ..printed(b"Name: b")
    };
    let typed = validated(ProgramStyle::Typed, printing(b"a"), prompted);
    assert!(typed.unwrap().passed());
}

#[test]
fn the_words_of_a_broken_validator_are_told_only_for_a_visible_case() {
    let fault = |hidden_id: Option<&str>| {
        let case = Case {
            hidden_id: hidden_id.map(Into::into),
            ..printing(b"a")
        };
        let error = validated(ProgramStyle::Piped, case, printed(b"")).unwrap_err();
        format!("{error:#}")
    };
    assert!(fault(None).contains("broken"));
    assert!(!fault(Some("t/cases/#1")).contains("broken"));
}

#[test]
fn no_exit_code_makes_up_for_the_ruling_of_an_interactor() {
    let task = Task {
        interactor: Some(Setting {
            text: "game.py".into(),
            file: "task.yaml".into(),
            line: 1,
        }),
        ..task(ProgramStyle::Piped, "")
    };
    assert!(!trial(&task, refusing(), ended(ProgramEnd::Exited(1), b"")).passed());
}
