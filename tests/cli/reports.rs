//! Every kind of report, and what must never get into one.

use crate::own_tasks::task;
use crate::support::*;
use serde_json::Value;

const KINDS: [&str; 8] = [
    "human",
    "json",
    "junit",
    "tap",
    "github",
    "markdown",
    "html",
    "gradescope",
];

/// A task of which `s.py` passes one case and fails another, after running this statement.
fn half_right(statement: &str) -> Scratch {
    let cases = [
        "name: fine, args: {n: 0}, expect: 0",
        "name: 'a,b: 100% #1', rules: [same], args: {n: 1}, expect: 1",
    ];
    let scratch = task("rules: {same: the number comes back}", &cases);
    scratch.write(
        "s.py",
        format!("import os\ndef f(n):\n    if n:\n        {statement}\n    return 0\n"),
    );
    scratch
}

/// One failing run that writes every kind to a file of that name.
fn all_reports(scratch: &Scratch, more: &[&str]) -> (Ran, [String; 8]) {
    let flags = KINDS.map(|kind| format!("--report={kind}=out/{kind}"));
    let ran = scratch
        .grader(
            &[
                &["check", "t", "s.py"],
                more,
                &flags.each_ref().map(String::as_str),
            ]
            .concat(),
        )
        .exits(1);
    (ran, KINDS.map(|kind| scratch.read(&format!("out/{kind}"))))
}

/// The lines that GitHub's runner would obey.
fn commands(log: &str) -> Vec<&str> {
    let mut resume = None;
    let is_obeyed = |line: &&str| {
        match (&resume, line.strip_prefix("::stop-commands::")) {
            (None, None) => return line.trim_start().starts_with("::"),
            (None, Some(token)) => resume = Some(format!("::{token}::")),
            (Some(end), _) if end == line => resume = None,
            (Some(_), _) => {}
        }
        false
    };
    log.lines().filter(is_obeyed).collect()
}

#[test]
fn every_kind_is_written_in_one_run() {
    let scratch = half_right("pass");
    let (ran, [human, json, junit, tap, github, markdown, html, gradescope]) =
        all_reports(&scratch, &[]);
    assert!(ran.stdout == human && human.starts_with("Cases: t"));

    let json: Value = serde_json::from_str(&json).unwrap();
    let summary = serde_json::json!({"total": 2, "passed": 1, "failed": 1, "skipped": 0, "score": 1, "max_score": 2});
    assert!(
        json["version"] == 1 && json["passed"] == false && json["summary"] == summary,
        "{json}"
    );
    let finding = &json["findings"][0];
    assert!(
        finding["rule"] == "same" && finding.get("mistake") == Some(&Value::Null),
        "{finding}"
    );
    assert!(
        finding["args"]["n"] == 1 && finding["expected"] == 1 && finding["actual"] == 0,
        "{finding}"
    );

    for part in [
        r#"tests="2""#,
        r#"classname="t""#,
        r#"file="t/cases.yaml""#,
        r#"line="5""#,
        "<failure message=",
    ] {
        assert!(junit.contains(part), "no {part} in {junit}");
    }
    assert!(
        junit.contains("</failure>"),
        "a failure needs a body: {junit}"
    );
    let start =
        "TAP version 14\n1..2\nok 1 - t/cases/fine\nnot ok 2 - t/cases/a,b: 100% \\#1\n  ---\n";
    assert!(tap.starts_with(start) && tap.ends_with("  ...\n"), "{tap}");
    assert!(
        [&github, &markdown, &html]
            .iter()
            .all(|report| report.contains("the number comes back"))
    );
    assert!(
        ["src=", "href=\"http", "@import"]
            .iter()
            .all(|outside| !html.contains(outside))
    );

    let results: Value = serde_json::from_str(&gradescope).unwrap();
    assert!(
        results["score"].as_f64() == Some(1.0) && results["output_format"] == "text",
        "{results}"
    );
    assert_eq!(column(&results, "tests", "status"), ["failed"]);
}

#[test]
fn format_prints_what_report_writes() {
    let scratch = half_right("print('noise')");
    for kind in KINDS.into_iter().filter(|kind| *kind != "github") {
        let ran = scratch
            .grader(&[
                "check",
                "t",
                "s.py",
                "--format",
                kind,
                "--report",
                &format!("{kind}=out"),
            ])
            .exits(1);
        assert_eq!(ran.stdout, without_times(&scratch.read("out")), "{kind}");
    }
}

#[test]
fn a_report_that_cannot_be_made_is_exit_2_and_spoils_no_file() {
    let scratch = half_right("pass");
    for report in ["pdf=out", "json", "json=", "json=s.py/out", "json=t"] {
        scratch
            .grader(&["check", "t", "s.py", "--report", report])
            .exits(2);
    }
    scratch
        .write("out", "earlier")
        .write("t/cases.yaml", "cases: [");
    scratch
        .grader(&["check", "t", "s.py", "--report", "json=out"])
        .exits(2);
    assert_eq!(scratch.read("out"), "earlier");
}

#[test]
fn stray_bytes_and_control_codes_spoil_no_report() {
    for statement in [
        r"os.write(1, b'seen \377\376\n')",
        r"print('seen \x1b[2J \x1b]0;x\x07 \0 ]]> \ufffe')",
        r"return 'seen \x1b[2J \0 ]]> \uffff'",
        r"raise ValueError('seen \x1b[2J \0 ]]>')",
    ] {
        let (ran, reports) = all_reports(&half_right(statement), &[]);
        for (kind, report) in KINDS.iter().zip(&reports) {
            assert!(
                !report.contains(['\x1b', '\0', '\x07']),
                "{kind} after {statement}"
            );
        }
        ran.says("seen").never_says("\x1b");
        let [_, json, junit, .., gradescope] = reports;
        assert!(
            [json, gradescope]
                .iter()
                .all(|text| serde_json::from_str::<Value>(text).is_ok())
        );
        assert!(
            !junit.contains("]]>") && !junit.contains(['\u{fffe}', '\u{ffff}']),
            "{junit}"
        );
    }
}

#[test]
fn markup_from_a_solution_stays_text() {
    let markup = "'```\\n</pre></script><script>alert(1)</script>'";
    for statement in [
        format!("print({markup})"),
        format!("return {markup}"),
        format!("raise ValueError({markup})"),
    ] {
        let (_, [.., markdown, html, _]) = all_reports(&half_right(&statement), &[]);
        assert!(
            html.contains("alert(1)") && !html.contains("<script>alert"),
            "{statement}"
        );
        let mut fence = 0;
        for line in markdown.lines() {
            let ticks = line.trim_start().chars().take_while(|&c| c == '`').count();
            match fence {
                0 if ticks >= 3 => fence = ticks,
                0 => assert!(!line.replace("\\<", "").contains("<script"), "{markdown}"),
                _ if ticks >= fence && ticks == line.trim().len() => fence = 0,
                _ => {}
            }
        }
        assert_eq!(fence, 0, "{markdown}");
    }
}

#[test]
fn an_annotation_is_escaped_and_a_printed_command_is_not_obeyed() {
    let scratch = half_right("print('::error::x')");
    scratch.write("t/task.yaml", "task: t\nrules: {same: 'a,b: 100%'}");
    let ran = scratch
        .grader(&[
            "check", "t", "s.py", "--format", "github", "--hints", "none",
        ])
        .exits(1);
    let [annotation] = commands(&ran.stdout)[..] else {
        panic!("{ran:?}")
    };
    assert!(
        annotation.starts_with("::error title=") && annotation.contains("a%2Cb%3A 100%25"),
        "{annotation}"
    );
    assert!(
        annotation.contains(",file=t/cases.yaml,line=5::"),
        "{annotation}"
    );

    // A quoted line of the solution is no command either.
    let hinted = scratch.grader(&["check", "t", "s.py", "--format", "github"]);
    assert_eq!(commands(&hinted.stdout).len(), 1, "{hinted:?}");
    hinted.says(",file=s.py,line=");

    half_right("1 / 0")
        .grader(&["check", "t", "s.py", "--format", "github"])
        .says(",file=s.py,line=4::");
}

#[test]
fn under_github_actions_findings_and_the_summary_need_no_flag() {
    let scratch = Scratch::new();
    let run = |more: &[&str]| {
        scratch.write("summary.md", "earlier step\n");
        let mut command = scratch.command(&["check", &repo("examples/student_2048.py")]);
        let ran = Ran::of(
            command
                .args(more)
                .env("GITHUB_ACTIONS", "true")
                .env("GITHUB_STEP_SUMMARY", "summary.md"),
        );
        let summary = scratch.read("summary.md");
        assert!(
            summary.starts_with("earlier step\n") && summary.contains("2048"),
            "{summary}"
        );
        ran.exits(1)
    };
    let (human, json) = (run(&[]), run(&["--format", "json"]));
    let report: Value = serde_json::from_str(&json.stdout).unwrap();
    let findings = report["findings"].as_array().unwrap().len();
    assert!(findings > 0 && report["summary"]["failed"].as_u64().unwrap() > findings as u64);
    assert_eq!(
        [commands(&human.stdout).len(), commands(&json.stderr).len()],
        [findings; 2]
    );
}

#[test]
fn hidden_cases_leak_into_no_report() {
    let secrets = ["secret name", "864213", "975310"];
    for ending in [
        "return n",
        "raise ValueError(n)",
        "os.abort()",
        "return {n}",
    ] {
        let cases = [
            "name: secret name, hidden: true, args: {n: 864213}, expect: 975310, hint: think big",
            "name: open, args: {n: 1}, expect: 2",
        ];
        let scratch = task("", &cases);
        let body = format!(
            "seen.append(n)\n    print(seen, flush=True)\n    os.write(2, b'%d' % n)\n    {ending}"
        );
        scratch.write(
            "s.py",
            format!("import os\nseen = []\ndef f(n):\n    {body}\n"),
        );
        let (ran, reports) = all_reports(&scratch, &["--verbose", "--save-failures", "saved.yaml"]);
        let others = [ran.stderr, scratch.read("saved.yaml")];
        for report in reports.iter().chain(&others) {
            assert!(
                secrets.iter().all(|secret| !report.contains(secret)),
                "{report}"
            );
        }
        for (kind, report) in KINDS.iter().zip(&reports) {
            assert!(report.contains("think big"), "no hint in {kind}: {report}");
        }
        let revealed = scratch
            .grader(&["check", "t", "s.py", "--reveal-hidden", "--format", "json"])
            .stdout;
        assert!(
            secrets.iter().all(|secret| revealed.contains(secret)),
            "{revealed}"
        );
    }
}

#[test]
fn no_finding_comes_from_a_hidden_case() {
    let scratch = task("", &["name: secret, hidden: true, expect: 1"]);
    let report = scratch
        .write("s.py", "def f():\n    return 2\n")
        .report(&["check", "t", "s.py"]);
    assert_eq!(column(&report, "cases", "verdict"), ["wrong"]);
    assert!(column(&report, "findings", "message").is_empty());
    scratch
        .grader(&["check", "t", "s.py", "--filter", "secret"])
        .exits(2);
}
