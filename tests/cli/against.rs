//! `--against`, and `--deep` and shrinking for a piped program.

use crate::own_tasks::{speaker, task};
use crate::support::*;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

/// The filters are shell commands, which start quickly enough to be run many hundreds of times.
fn copying(settings: &str, more_cases: &[&str]) -> Scratch {
    let mut cases = vec![r#"name: a, stdin: "one 12\ntwo 7\n", expect: "one 12\ntwo 7\n""#];
    cases.extend(more_cases);
    task(&format!("program: piped\n{settings}"), &cases)
}

fn check(scratch: &Scratch, solution: &str, flags: &[&str]) -> Value {
    scratch.report(&[&["check", "t", "--cmd", solution, "--timeout", "20"], flags].concat())
}

/// The exact input of each finding, sorted.
fn smallest_inputs(report: &Value) -> Vec<Vec<u8>> {
    let encoded = column(report, "findings", "stdin_base64").into_iter();
    let mut inputs: Vec<_> = encoded
        .map(|text| BASE64_STANDARD.decode(text).unwrap())
        .collect();
    inputs.sort();
    inputs
}

const DEEP_AGAINST_CAT: &[&str] = &["--deep", "--against", "cat"];

#[test]
fn distinct_disagreements_are_found_shrunk_and_saved_byte_for_byte() {
    let scratch = copying("", &[]);
    let lossy = r"tr -d '\377\r-'";
    assert_eq!(check(&scratch, lossy, &[])["passed"], true);

    let report = check(
        &scratch,
        lossy,
        &[DEEP_AGAINST_CAT, &["--save-failures", "saved.yaml"]].concat(),
    );
    assert_eq!(smallest_inputs(&report), [b"\r", b"-", b"\xff"]);
    assert_eq!(
        check(&scratch, lossy, DEEP_AGAINST_CAT)["findings"],
        report["findings"]
    );

    scratch.write("t/saved.yaml", scratch.read("saved.yaml"));
    let again = check(&scratch, lossy, &["--filter", "saved"]);
    assert_eq!(column(&again, "cases", "verdict"), ["wrong"; 3]);
    assert_eq!(check(&scratch, "cat", &[])["passed"], true);
}

#[test]
fn a_stored_failure_is_shrunk_with_a_reference_too() {
    let scratch = copying("reference: cat", &[]);
    let report = check(&scratch, "tr w W", &[]);
    assert_eq!(report["findings"][0]["stdin"], json!(["w"]));
    assert_eq!(report["findings"][0]["example"]["simplified"], true);

    // An implementation that shares the fault cannot show it on a smaller input.
    let report = check(&scratch, "tr wo WO", &["--against", "tr wo WO"]);
    assert_eq!(report["findings"][0]["stdin"], json!(["one 12", "two 7"]));
}

/// A filter that copies its input, unless that has a minus.
fn on_a_minus(scratch: &Scratch, action: &str) -> &'static str {
    let script = format!(
        "file=$(mktemp -p .)\ncat > $file\nif grep -aq -e - $file; then {action}; fi\ncat $file\n"
    );
    scratch.write("minus.sh", script);
    "sh minus.sh"
}

#[test]
fn one_side_refusing_is_a_disagreement() {
    let scratch = copying("", &[]);
    let picky = on_a_minus(&scratch, "exit 1");
    assert_eq!(
        smallest_inputs(&check(&scratch, picky, DEEP_AGAINST_CAT)),
        [b"-"]
    );

    let flags = [
        "--deep",
        "--against",
        picky,
        "--save-failures",
        "saved.yaml",
    ];
    assert_eq!(smallest_inputs(&check(&scratch, "cat", &flags)), [b"-"]);
    assert!(scratch.read("saved.yaml").contains("expect_exit: nonzero"));
}

#[test]
fn inputs_on_which_the_other_crashes_are_dropped() {
    let scratch = copying("", &[]);
    let fragile = on_a_minus(&scratch, "kill -KILL $$");
    let args = [
        "check",
        "t",
        "--cmd",
        "tr -d -",
        "--deep",
        "--against",
        fragile,
        "--timeout",
        "20",
    ];
    scratch.grader(&args).exits(0).says("were dropped");
}

#[test]
fn output_is_compared_as_the_cases_say() {
    // The case that expects a refusal says nothing of how output is compared, so the other one decides.
    let cases = [
        r#"name: a, stdin: "Ab 1\n", expect: "ab 1\n", compare: {ignore_case: true}"#,
        r#"name: b, stdin: "Cd\n", expect_exit: nonzero"#,
    ];
    let scratch = task("program: piped\nassume: stdin.isascii()", &cases);
    let report = check(&scratch, "tr A-Z a-z", DEEP_AGAINST_CAT);
    assert_eq!(
        column(&report, "cases", "verdict"),
        ["pass", "wrong", "pass"]
    );
}

#[test]
fn nothing_of_a_hidden_case_is_changed_or_shown() {
    let hidden = [
        r#"name: h, stdin: "secret word\n", expect: "secret word\n", hidden: true"#,
        r#"name: i, stdin: "w", expect: "w", hidden: true"#,
    ];
    let scratch = copying("", &hidden);
    let logging = "sh -c 'tee -a seen | tr w W'";
    let report = check(&scratch, logging, DEEP_AGAINST_CAT);
    assert!(
        smallest_inputs(&report)
            .iter()
            .all(|input| input.len() == 2),
        "{report}"
    );
    let seen = std::fs::read(scratch.path("seen")).unwrap();
    assert_eq!(String::from_utf8_lossy(&seen).matches("secr").count(), 1);
}

#[test]
fn an_implementation_that_cannot_judge_is_no_fault_of_the_solution() {
    let scratch = copying("", &[]);
    for (other, complaint) in [
        ("no-such-program", "no-such-program"),
        ("false", "refuses every input"),
    ] {
        let args = ["check", "t", "--cmd", "cat", "--deep", "--against", other];
        scratch.grader(&args).exits(2).says(complaint);
    }
}

#[test]
fn a_function_is_compared_with_a_file_or_a_command() {
    let scratch = task(
        "functions: {f: {args: {n: int(0..500)}}}",
        &["name: c, args: {n: 3}, expect: 6"],
    );
    scratch
        .write("s.py", "def f(n):\n    return min(n * 2, 600)\n")
        .write("other.py", "def f(n):\n    return n + n\n")
        .write("speaker", speaker("args['n'] * 2"));
    for other in ["other.py", "python3 speaker"] {
        let report = scratch.report(&["check", "t", "s.py", "--deep", "--against", other]);
        assert_eq!(report["findings"][0]["args"], json!({"n": 301}), "{other}");
    }
}
