//! Whole programs: their ending, their bytes, and their prompts.

use super::*;
use crate::judge::testing::{answering, judge_of, trial};
use crate::model::{
    Content, Demands, Dialogue, ExpectedExit, Outcome, ProgramEnd, ProgramStyle, ProgramTrace,
    TaskFault, Trial, Unmet, Verdict, WorkingFile,
};
use std::sync::Arc;

pub(super) fn task(style: ProgramStyle, given: &str) -> Task {
    Task {
        program: Some(style),
        compare: options(given),
        ..Task::default()
    }
}

pub(super) fn demanding(demands: Demands) -> Case {
    let expect = Expectation::Detailed(Arc::new(demands));
    Case::unstored(ProgramRun::default().into(), expect)
}

pub(super) fn printing(stdout: &[u8]) -> Case {
    demanding(Demands {
        stdout: Some(stdout.into()),
        ..Demands::default()
    })
}

pub(super) fn ended(end: ProgramEnd, stdout: &[u8]) -> Observation {
    let text = Value::from(&*String::from_utf8_lossy(stdout));
    let outcome = match end {
        ProgramEnd::Exited(0) | ProgramEnd::Waiting => Outcome::Result(text),
        ProgramEnd::Exited(101 | 126) | ProgramEnd::Crashed => Outcome::Crash,
        ProgramEnd::Exited(_) => Outcome::Error,
    };
    let trace = ProgramTrace {
        end,
        stdout: stdout.into(),
        stderr: b"oops\n".into(),
        files: vec![Some(b"a\nb\n".into()), None],
        without_prompts: None,
        screen: None,
        ruling: None,
    };
    Observation {
        trace: Some(Box::new(trace)),
        ..Observation::of(outcome, "")
    }
}

pub(super) fn printed(stdout: &[u8]) -> Observation {
    ended(ProgramEnd::Exited(0), stdout)
}

pub(super) fn piped(given: &str, case: Case, seen: Observation) -> Trial<'static> {
    trial(&task(ProgramStyle::Piped, given), case, seen)
}

#[test]
fn each_expected_exit_is_met_by_its_endings_alone() {
    use ProgramEnd::{Crashed, Exited, Waiting};
    let endings = [0, 1, 2, 101, 125, 126, 255].map(Exited);
    for (exit, meeting) in [
        (None, &[Exited(0)][..]),
        (Some(ExpectedExit::Code(2)), &[Exited(2)]),
        (Some(ExpectedExit::Code(101)), &[Exited(101)]),
        (
            Some(ExpectedExit::Nonzero),
            &[Exited(1), Exited(2), Exited(125)],
        ),
        (Some(ExpectedExit::Waiting), &[Waiting]),
    ] {
        let case = demanding(Demands {
            exit,
            ..Demands::default()
        });
        for style in [ProgramStyle::Piped, ProgramStyle::Typed] {
            for end in endings.into_iter().chain([Crashed, Waiting]) {
                let judged = trial(&task(style, ""), case.clone(), ended(end, b""));
                assert_eq!(judged.passed(), meeting.contains(&end), "{exit:?} {end:?}");
                let has_crashed = matches!(end, Crashed | Exited(101 | 126));
                assert_eq!(
                    judged.verdict == Verdict::Crash,
                    has_crashed && !judged.passed()
                );
            }
        }
    }
}

#[test]
fn a_difference_that_is_easy_to_overlook_is_named() {
    for (expected, actual, words) in [
        (&b"a\n"[..], &b"a"[..], "only the last newline is missing"),
        (b"a", b"a\n", "one newline too many"),
        (b"a\nb\n", b"a\r\nb\r\n", "end with CRLF, and"),
        (b"a\r\nb\r\n", b"a\nb\n", "end with LF, and"),
        (
            b"a\nb c\n",
            b"a\nb\tc\n",
            "only white space differs, from line 2",
        ),
        (b"a\nb\n", b"a\nc\n", "the text differs from line 2"),
        (b"a", b"", "it is empty"),
        (b"", b"a", "it must be empty"),
        (b"a\xff", b"a\xfe", "from offset 1"),
        (b"a\0", b"b\0", "from offset 0"),
    ] {
        assert!(piped("", printing(expected), printed(expected)).passed());
        let message = piped("", printing(expected), printed(actual)).message;
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn bytes_that_are_no_text_stay_apart_under_any_option() {
    let passes =
        |given, expected, actual| piped(given, printing(expected), printed(actual)).passed();
    assert!(passes("tokens: true", b"\xff", b"\xff\n"));
    assert!(!passes("tokens: true", b"\xff", b"\xfe"));
    assert!(!passes("json: true", br#""<0xFF>""#, b"\"\xff\""));
    let case = demanding(Demands {
        contains: vec![b"\xff\xd8"[..].into()],
        ..Demands::default()
    });
    assert!(piped("", case.clone(), printed(b"\xff\xd8\xa0")).passed());
    assert!(piped("", case, printed(b"\xff")).message.contains("ff d8"));
}

#[test]
fn a_long_output_is_drawn_around_its_first_difference() {
    let text = |middle| format!("{}{middle}{}", "a\n".repeat(900), "z\n".repeat(900));
    let wrong = piped(
        "",
        printing(text("b\n").as_bytes()),
        printed(text("").as_bytes()),
    );
    let diff = Picture::Diff {
        expected: "a\na\na\nb\nz\nz\nz\n".into(),
        actual: "a\na\na\nz\nz\nz\n".into(),
    };
    assert_eq!(wrong.shortfall.unwrap().pictures, [diff]);

    let wrong = piped("", printing(&[0; 40]), printed(&[0; 10]));
    let Picture::Lines(lines) = &wrong.shortfall.unwrap().pictures[0] else {
        panic!("no hex");
    };
    let zeros = |count| "00 ".repeat(count);
    assert_eq!(
        lines[1],
        format!("expected   … {}[00] {}…", zeros(8), zeros(11))
    );
    assert_eq!(lines[2], format!("yours      … {}[end]", zeros(8)));
}

#[test]
fn stderr_and_files_must_hold_too() {
    let unmet = |given, stderr: &str, files: &[&str]| {
        let file = |text: &&str| WorkingFile {
            name: "f".into(),
            content: (*text).into(),
        };
        let case = demanding(Demands {
            stderr: Some(stderr.into()),
            files: files.iter().map(file).collect(),
            ..Demands::default()
        });
        piped(given, case, printed(b"")).unmet()
    };
    assert_eq!(unmet("", "oops\n", &["a\nb\n"]), None);
    assert_eq!(unmet("json: true", "oops\n", &["a\nb\n"]), None);
    assert_eq!(unmet("regex: true", "^o+ps", &["^b"]), None);
    assert_eq!(unmet("", "oops", &[]), Some(Unmet::Stderr));
    assert_eq!(unmet("contains: true", "", &[]), Some(Unmet::Stderr));
    assert_eq!(
        unmet("last_line: true", "oops", &["b\n"]),
        Some(Unmet::File)
    );
    assert_eq!(unmet("", "oops\n", &["a\nb\n", ""]), Some(Unmet::File));
}

#[test]
fn a_lone_word_is_not_taken_from_a_prompt() {
    let passes = |given, contains: &[&str], absent: &[&str]| {
        let pieces = |texts: &[&str]| texts.iter().copied().map(Content::from).collect();
        let case = demanding(Demands {
            contains: pieces(contains),
            absent: pieces(absent),
            ..Demands::default()
        });
        let dialogue = Dialogue {
            with_prompts: Some("Guess odd or even: even\n".into()),
            ..Dialogue::default()
        };
        let dialogue = Some(Box::new(dialogue));
        let seen = Observation {
            dialogue,
            ..printed(b"even\n")
        };
        trial(&task(ProgramStyle::Typed, given), case, seen).passed()
    };
    assert!(passes("", &["even"], &["odd"]));
    assert!(!passes("", &["odd"], &[]));
    assert!(!passes("", &[], &["even"]));
    assert!(passes("", &["odd or even", "even"], &[]));
    assert!(passes("", &["even:"], &[]));
    assert!(!passes("regex: true", &["(?:odd)"], &[]));
    assert!(passes("regex: true", &[r"odd\sor"], &[]));
    assert!(passes("prompts: true", &["odd"], &[]));
    assert!(!passes("prompts: true", &[], &["odd"]));
}

#[test]
fn an_expected_text_that_is_no_json_is_never_a_verdict() {
    let task = task(ProgramStyle::Piped, "json: true");
    for seen in [
        printed(b"{"),
        printed(b"\xff"),
        ended(ProgramEnd::Crashed, b""),
    ] {
        let judged = judge_of(&task).try_all(vec![printing(b"{")], vec![seen]);
        assert!(judged.unwrap_err().is::<TaskFault>());
    }
}

#[test]
fn an_ending_is_told_with_what_the_case_asks() {
    let message = |exit, end| {
        let case = demanding(Demands {
            exit: Some(exit),
            ..Demands::default()
        });
        piped("", case, ended(end, b"")).message
    };
    let other_code = message(ExpectedExit::Code(2), ProgramEnd::Exited(1));
    assert_eq!(
        other_code,
        "The program must exit with code 2, but it exited with code 1."
    );
    let panic = message(ExpectedExit::Nonzero, ProgramEnd::Exited(101));
    assert!(panic.contains("code 101, which is a crash"), "{panic}");
    let waiting = message(ExpectedExit::Code(0), ProgramEnd::Waiting);
    assert!(waiting.contains("it waits for more input"), "{waiting}");
    let failed = piped("", printing(b"a"), ended(ProgramEnd::Exited(1), b"a"));
    assert_eq!(failed.verdict, Verdict::Error);
}

#[test]
fn a_forbidden_piece_may_stand_in_the_prompt_at_which_a_program_waits() {
    let passes = |given, exit, end, forbidden: &str| {
        let case = demanding(Demands {
            exit,
            absent: vec![forbidden.into()],
            ..Demands::default()
        });
        let dialogue = Dialogue {
            with_prompts: Some("Hour: Too late\nAgain".into()),
            without_last_prompt: Some("Too late\n".into()),
            end_of_input: None,
        };
        let seen = Observation {
            dialogue: Some(Box::new(dialogue)),
            ..ended(end, b"Too late\nAgain")
        };
        trial(&task(ProgramStyle::Typed, given), case, seen).passed()
    };
    let waiting = Some(ExpectedExit::Waiting);
    assert!(passes("", waiting, ProgramEnd::Waiting, "Again"));
    assert!(!passes("", waiting, ProgramEnd::Waiting, "late"));
    assert!(!passes(
        "prompts: true",
        waiting,
        ProgramEnd::Waiting,
        "Again"
    ));
    assert!(!passes("", None, ProgramEnd::Exited(0), "Again"));
}

#[test]
fn the_reply_of_a_protocol_program_stands_for_its_run() {
    let typed = task(ProgramStyle::Typed, "");
    let verdict = |case, seen| trial(&typed, case, seen).verdict;
    assert_eq!(verdict(printing(b"a"), answering(r#""a""#)), Verdict::Pass);
    assert_eq!(verdict(printing(b"a"), answering(r#""b""#)), Verdict::Wrong);
    let refusing = demanding(Demands {
        exit: Some(ExpectedExit::Nonzero),
        ..Demands::default()
    });
    assert_eq!(
        verdict(refusing, Observation::of(Outcome::Error, "no")),
        Verdict::Pass
    );
}

#[test]
fn forbidden_bytes_are_found_although_they_are_no_text() {
    let case = demanding(Demands {
        absent: vec![b"\xff\xd8"[..].into()],
        ..Demands::default()
    });
    assert!(!piped("", case.clone(), printed(b"a\xff\xd8")).passed());
    assert!(piped("", case, printed(b"a\xff")).passed());
}
