//! Protocol version 1, as `docs/protocol.md` promises it.

use crate::support::*;
use crate::toy::*;
use serde_json::{Value, json};

fn edited(edit: &str) -> String {
    format!("python3 misbehave.py --edit \"{edit}\"")
}

#[test]
fn a_request_holds_the_call_and_nothing_else() {
    let scratch = Scratch::new();
    let solution = right_but("note(json.dumps(request))");
    scratch
        .grader(&[
            "check",
            "--cmd",
            &solution,
            "--filter",
            "/examples/",
            "--jobs",
            "1",
        ])
        .exits(0);
    let requests: Vec<Value> = scratch
        .read("notes")
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert_eq!(requests[0]["task"], "2048");
    assert_eq!(requests[0]["args"]["move"], "up");
    for request in &requests {
        let mut keys: Vec<_> = request.as_object().unwrap().keys().cloned().collect();
        keys.sort();
        let stdin = if request["function"] == "play" {
            " stdin"
        } else {
            ""
        };
        assert_eq!(keys.join(" "), format!("args function id{stdin} task"));
    }
    assert!(
        requests
            .iter()
            .any(|request| request["stdin"] == json!(["1", "8", "4", "7"]))
    );
}

#[test]
fn three_styles_of_program_work_with_no_flag() {
    let toy = Toy::new(
        Kind::Bin,
        &["", "", "result = 0", "", "", "raise ValueError('no')", ""],
    );
    let expected = "pass pass wrong pass pass error pass";
    toy.gives(&[], expected);
    for style in ["one-line", "document"] {
        let report = toy.report_on(&format!("python3 misbehave.py --reads {style}"), &[]);
        assert_eq!(verdicts(&report), expected, "{style}");
    }
}

#[test]
fn other_output_is_never_an_answer_or_a_failure() {
    let toy = Toy::new(Kind::Cmd, &[""; 3]);
    for edit in [
        "print('dbg'); print([2, 2]); print(); print('null')",
        "print('warning', file=sys.stderr)",
        "print(json.dumps(request))",
        "print('no newline {', end='')",
        "print(json.dumps({'id': 999, 'result': 'bad'}))",
        "print(json.dumps({'id': id, 'result': 'bad'}), file=sys.stderr)",
        "line = chr(0xfeff) + json.dumps(reply) + chr(13)",
        "import atexit; atexit.register(print, json.dumps(reply)); line = 'replies come last, in reverse'",
    ] {
        assert_eq!(
            verdicts(&toy.report_on(&edited(edit), &[])),
            "pass pass pass",
            "{edit}"
        );
    }
}

#[test]
fn prints_show_beside_the_case_that_failed() {
    let scripts = [
        "print('a' * 9)",
        "print('b' * 9); print('c' * 9, file=sys.stderr); result = 0",
        "print('d' * 9)",
    ];
    for kind in [Kind::Cmd, Kind::File] {
        let ran = Toy::new(kind, &scripts).check(&[]).exits(1);
        ran.says("bbbbbbbbb")
            .says("ccccccccc")
            .never_says("aaaaaaaaa")
            .never_says("ddddddddd");
    }
}

#[test]
fn a_line_that_is_almost_a_reply_is_a_protocol_fault() {
    let toy = Toy::new(Kind::Cmd, &[""]);
    for (edit, advice) in [
        ("line = str(reply)", "double quotes"),
        ("line = json.dumps(reply, indent=1)", "one line"),
        ("del reply['id']", "`id`"),
        ("reply['id'] += 1", "`id`"),
        ("reply['error'] = 'both'", "one of"),
        ("reply = reply['result']", "A reply is"),
    ] {
        let report = toy.report_on(&edited(edit), &[]);
        assert_eq!(verdicts(&report), "protocol", "{edit}");
        assert!(
            column(&report, "cases", "message")[0].contains(advice),
            "{edit}: {report}"
        );
    }
}

#[test]
fn a_crash_or_hang_costs_one_case_whether_or_not_replies_are_flushed() {
    let scripts = [
        "",
        "",
        "segfault()",
        "",
        "hang()",
        "",
        "os._exit(3)",
        "os._exit(0)",
        "",
    ];
    let toy = Toy::new(Kind::Cmd, &scripts);
    for command in [
        "env -u PYTHONUNBUFFERED python3 misbehave.py",
        "python3 -u misbehave.py",
    ] {
        let report = toy.report_on(command, &["--timeout", "1"]);
        assert_eq!(
            verdicts(&report),
            "pass pass crash pass timeout pass crash protocol pass",
            "{command}"
        );
    }
}

#[test]
fn a_process_that_fails_only_in_company_gets_no_verdict() {
    let toy = Toy::new(Kind::Cmd, &[""; 6]);
    for failure in ["segfault()", "hang()"] {
        let edit = format!("sys.seen = getattr(sys, 'seen', 0) + 1; sys.seen > 2 and {failure}");
        assert_eq!(
            toy.report_on(&edited(&edit), &[])["summary"]["passed"],
            6,
            "{failure}"
        );
    }
}

#[test]
fn slow_cases_at_the_start_cost_no_easy_ones() {
    for kind in KINDS {
        let toy = Toy::new(kind, &["hang()", "hang()", "hang()", "", ""]);
        toy.gives(&["--timeout", "0.5"], "timeout timeout timeout pass pass");
    }
    // The first, the middle and the last are what a silent solution is tried with.
    let toy = Toy::new(Kind::Cmd, &["hang()", "", "hang()", "", "hang()"]);
    toy.gives(&["--timeout", "0.5"], "timeout pass timeout pass timeout");
}

#[test]
fn results_do_not_depend_on_jobs() {
    // Too many cases for one batch, and a solution that fails the first case of each process.
    let toy = Toy::new(Kind::Cmd, &[""; 2100]);
    let solution = edited("reply['result'] = getattr(sys, 'kept', 'new'); sys.kept = 'ok'");
    let [one, seven] = ["1", "7"].map(|jobs| toy.report_on(&solution, &["--jobs", jobs]));

    for report in [&one, &seven] {
        let verdicts = column(report, "cases", "verdict");
        let failed: Vec<_> = (0..verdicts.len())
            .filter(|&index| verdicts[index] != "pass")
            .collect();
        assert_eq!(failed, [0, 1050]);
    }
    assert_eq!(one["findings"], seven["findings"]);
}

#[test]
fn the_same_cases_are_given_up_on_with_any_number_of_jobs() {
    let toy = Toy::new(Kind::Cmd, &[&[""][..], &["hang()"; 13]].concat());
    let [one, four] =
        ["1", "4"].map(|jobs| verdicts(&toy.report(&["--timeout", "0.3", "--jobs", jobs])));
    assert!(one.starts_with("pass") && one.contains("not-run"), "{one}");
    assert_eq!(one, four);
}

#[test]
fn a_slow_first_answer_is_not_taken_for_the_start() {
    for kind in [Kind::Cmd, Kind::Console] {
        let toy = Toy::new(kind, &["import time; time.sleep(3)"; 2]);
        toy.gives(&["--timeout", "0.5"], "timeout timeout");
        toy.gives(&["--timeout", "0.5", "--filter", "case 1"], "timeout");
    }
}

#[test]
fn an_answer_of_two_megabytes_passes() {
    let expected = json!({"expect": "x".repeat(2_000_000)});
    for kind in KINDS {
        let toy = Toy::with(kind, [("result = 'x' * 2_000_000", expected.clone())]);
        toy.gives(&["--timeout", "20"], "pass");
    }
    let report =
        Toy::new(Kind::Cmd, &["result = 'x' * (17 << 20)"]).gives(&["--timeout", "20"], "limit");
    assert!(column(&report, "cases", "message")[0].contains("16 MiB"));
}

#[test]
fn the_run_is_given_up_on_when_nothing_ever_replies() {
    let report = Scratch::new().report(&["check", "--cmd", "false"]);
    let count = |verdict| {
        column(&report, "cases", "verdict")
            .iter()
            .filter(|found| **found == verdict)
            .count()
    };
    assert_eq!(count("crash"), 3);
    assert_eq!(report["summary"]["total"], 3 + count("not-run"));
}

#[test]
fn a_task_that_is_not_attempted_is_skipped_unless_there_is_a_gate() {
    let scratch = Scratch::new();
    scratch.write("baseline", "");
    let solution = right_but("if task != '2048': reply = {'id': id, 'unsupported': True}");
    let check = ["check", "--cmd", &solution, "--filter", "/examples/"];
    scratch
        .grader(&check)
        .exits(0)
        .says("arkanoid")
        .says("not attempted");
    let report = scratch.report(&check);
    assert_eq!(
        verdicts(&report),
        ("pass ".repeat(6) + &"skipped ".repeat(10)).trim()
    );
    for flags in [
        &["--task", "2048", "--task", "arkanoid"][..],
        &["--baseline", "baseline"],
        &["--min-score", "90"],
        &["--shard", "1/1"],
    ] {
        scratch
            .grader(&[&check, flags].concat())
            .exits(1)
            .says("--task");
    }
    Ran::of(scratch.command(&check).env("CI", "true"))
        .exits(1)
        .says("--task");
    Ran::of(
        scratch
            .command(&check)
            .env("CI", "true")
            .args(["--task", "2048"]),
    )
    .exits(0);

    let summary = &scratch.report(&check[..3])["summary"];
    assert_eq!(
        (&summary["score"], &summary["max_score"]),
        (&json!(100), &json!(300))
    );
}

#[test]
fn attempting_nothing_is_no_pass() {
    let toy = Toy::new(Kind::Cmd, &["raise NotImplementedError"; 2]);
    assert_eq!(toy.gives(&[], "skipped skipped")["passed"], false);
}

#[test]
fn a_solution_that_ignores_the_task_is_told_about_the_flag() {
    for (edit, verdict) in [
        ("args['state']", "crash"),
        ("if task != '2048': reply['result'] = 0", "wrong"),
    ] {
        let ran =
            Scratch::new().grader(&["check", "--cmd", &right_but(edit), "--filter", "/examples/"]);
        assert!(ran.exits(1).stdout.contains("--task 2048"), "{verdict}");
    }
}

#[test]
fn unsupported_fails_in_an_attempted_task_unless_the_function_is_optional() {
    let without = |name: &str| {
        right_but(&format!(
            "if function == '{name}': reply = dict(id=id, unsupported=True)"
        ))
    };
    let scratch = Scratch::new();
    scratch
        .grader(&[
            "check",
            "--task",
            "tictactoe",
            "--cmd",
            &without("victory_for"),
        ])
        .exits(1)
        .says("victory_for");
    let check = ["check", "--task", "tictactoe", "--cmd", &without("play")];
    scratch
        .grader(&check)
        .exits(0)
        .says("`play`")
        .says("first-move")
        .says("outcome")
        .says("80 of 100");
}

#[test]
fn numbers_are_equal_by_value_and_never_to_other_types() {
    let cases = [
        ("result = 4.0", json!(4)),
        ("result = 4", json!(4.0)),
        ("result = None", json!(null)),
        ("result = '4'", json!(4)),
        ("result = 4", json!("4")),
        ("result = True", json!(1)),
        ("result = [0]", json!([false])),
        ("result = 2 ** 53 + 1", json!(1u64 << 53)),
    ];
    let toy = Toy::with(
        Kind::Cmd,
        cases.map(|(script, answer)| (script, json!({"expect": answer}))),
    );
    toy.gives(&[], "pass pass pass wrong wrong wrong wrong wrong");
}

#[test]
fn only_an_error_reply_meets_expect_error() {
    let scripts = ["raise ValueError('no')", "", "segfault()"];
    for kind in [Kind::Cmd, Kind::File] {
        Toy::with(
            kind,
            scripts.map(|script| (script, json!({"expect_error": true}))),
        )
        .gives(&[], "pass wrong crash");
    }
}
