//! What a checker is asked, and what its replies mean.

use super::programs::{printed, printing};
use super::*;
use crate::judge::testing::{answering, json, judge_of};
use crate::judge::{Judge, checker_task};
use crate::model::{
    Outcome, Patience, Place, Solution, TaskFault, Trial, Unmet, Verdict, WorkingFile,
};
use std::sync::{Arc, Mutex};

/// Gives one reply to every question, and remembers the questions.
struct FakeChecker {
    reply: Observation,
    questions: Mutex<Vec<Input>>,
}

impl FakeChecker {
    fn replying(reply: Observation) -> Arc<Self> {
        let questions = Mutex::default();
        Arc::new(Self { reply, questions })
    }

    fn judge(
        self: &Arc<Self>,
        runs: Vec<(Case, Observation)>,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        let task = plain_task();
        let judge = Judge {
            checker: Some(self.clone()),
            ..judge_of(&task)
        };
        let (cases, observations): (Vec<_>, _) = runs.into_iter().unzip();
        judge.try_all(cases, observations)
    }
}

impl Solution for FakeChecker {
    fn ask(&self, _: &Task, inputs: &[&Input], _: Patience) -> anyhow::Result<Vec<Observation>> {
        let mut questions = self.questions.lock().unwrap();
        questions.extend(inputs.iter().copied().cloned());
        Ok(vec![self.reply.clone(); inputs.len()])
    }
}

/// How a checker with this reply failed on the case.
fn fault(reply: Observation, case: Case) -> String {
    let judged = FakeChecker::replying(reply).judge(vec![(case, answering("1"))]);
    let error = judged.unwrap_err();
    assert!(error.is::<TaskFault>());
    error.root_cause().to_string()
}

#[test]
fn a_checker_solves_a_task_of_one_function_in_the_same_folder() {
    let task = checker_task(&Task {
        folder: Some("here".into()),
        checker: Some("check.py".into()),
        ..plain_task()
    });
    assert_eq!(&*task.name, "toy");
    assert_eq!(task.folder, Some("here".into()));
    assert_eq!(task.checker, None);
    let params = &task.function("check").unwrap().params;
    let names: Vec<_> = params.iter().map(|(name, _)| &**name).collect();
    assert_eq!(names, ["case", "expected", "actual"]);
}

#[test]
fn it_is_asked_only_about_answers_that_could_be_right() {
    let checker = FakeChecker::replying(answering("true"));
    let runs = vec![
        (expecting("1"), Observation::of(Outcome::Crash, "")),
        (case_with(Expectation::Error), answering("1")),
        (expecting("1"), flawed(answering("1"), FlawKind::Conduct)),
        (program_printing("1"), answering("2")),
    ];
    let trials = checker.judge(runs).unwrap();
    let verdicts: Vec<_> = trials.iter().map(|trial| trial.verdict).collect();
    assert_eq!(
        verdicts,
        [
            Verdict::Crash,
            Verdict::Wrong,
            Verdict::Wrong,
            Verdict::Pass
        ]
    );
    let case = json(r#"{"function": "main", "args": {}, "stdin": ["typed"]}"#);
    let args = [
        ("case", case),
        ("expected", json("1")),
        ("actual", json("2")),
    ];
    assert_eq!(
        *checker.questions.lock().unwrap(),
        [Input::call("check", args)]
    );
}

#[test]
fn its_ruling_stands_even_on_an_equal_answer() {
    for (reply, verdict, message) in [
        (answering("true"), Verdict::Pass, ""),
        (
            answering("false"),
            Verdict::Wrong,
            "The checker does not accept this answer.",
        ),
        (answering(r#""too long""#), Verdict::Wrong, "too long"),
        (Observation::of(Outcome::NotRun, ""), Verdict::NotRun, ""),
    ] {
        let checker = FakeChecker::replying(reply);
        let trials = checker
            .judge(vec![(expecting("1"), answering("1"))])
            .unwrap();
        assert_eq!(trials[0].verdict, verdict);
        assert_eq!(trials[0].message, message);
    }
}

#[test]
fn any_other_reply_is_the_fault_of_the_task() {
    assert_eq!(
        fault(answering("5"), expecting("1")),
        "it must answer true, false or a message, not 5"
    );
    let mut error = Observation::of(Outcome::Error, "broken");
    assert_eq!(fault(error.clone(), expecting("1")), "broken");
    error.place = Some(Box::new(Place {
        file: "check.py".into(),
        line: 3,
        code: String::new(),
    }));
    assert_eq!(fault(error, expecting("1")), "broken (check.py:3)");
}

#[test]
fn its_failure_tells_nothing_of_a_hidden_case() {
    let hidden = Case {
        hidden_id: Some("toy/hidden/1".into()),
        ..expecting("1")
    };
    for reply in [answering("[1]"), Observation::of(Outcome::Error, "secret")] {
        let message = fault(reply, hidden.clone());
        assert_eq!(message, "it gave no ruling on a hidden case");
    }
}

#[test]
fn it_is_given_all_that_a_program_was_given() {
    let input = Input::from(ProgramRun {
        exact_stdin: Some("a\nb".into()),
        argv: vec!["-v".into()],
        files: vec![WorkingFile {
            name: "f".into(),
            content: "c".into(),
        }],
        ..ProgramRun::default()
    });
    let checker = FakeChecker::replying(answering("true"));
    let case = Case {
        input,
        ..printing(b"right")
    };
    assert!(checker.judge(vec![(case, printed(b"other"))]).unwrap()[0].passed());
    let given = json(
        r#"{"function": "main", "args": {}, "stdin": ["a", "b"],
            "argv": ["-v"], "files": {"f": "c"}, "text": "a\nb"}"#,
    );
    let args = [
        ("case", given),
        ("expected", "right".into()),
        ("actual", "other".into()),
    ];
    assert_eq!(
        *checker.questions.lock().unwrap(),
        [Input::call("check", args)]
    );
}

#[test]
fn only_an_output_that_it_refuses_is_shown_with_its_ruling() {
    for (reply, unmet) in [("true", None), ("false", Some(Unmet::Ruling))] {
        let checker = FakeChecker::replying(answering(reply));
        let trials = checker
            .judge(vec![(printing(b"a"), printed(b"b"))])
            .unwrap();
        assert_eq!(trials[0].unmet(), unmet);
    }
}
