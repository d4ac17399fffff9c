//! Whatever a solution does, it gets a verdict, within limits of time, memory and output.

use crate::support::*;
use crate::toy::*;
use serde_json::json;

#[test]
fn a_crash_or_hang_costs_one_case() {
    for kind in KINDS {
        let toy = Toy::new(
            kind,
            &[
                "",
                "segfault()",
                "",
                "while True: pass",
                "",
                "os.kill(0, signal.SIGSTOP)",
                "",
            ],
        );
        toy.gives(
            &["--timeout", "1"],
            "pass crash pass timeout pass timeout pass",
        );
    }
}

#[test]
fn a_sleeper_that_never_reads_times_out_after_a_few_cases() {
    // More requests than a pipe holds.
    let script = format!("#{}", "x".repeat(2000));
    std::thread::scope(|scope| {
        for kind in [Kind::Cmd, Kind::Console] {
            let toy = Toy::new(kind, &[&script; 100]);
            scope.spawn(move || {
                let found = verdicts(&toy.report_on("sleep 600", &["--timeout", "0.5"]));
                assert_eq!(
                    (
                        found.matches("timeout").count(),
                        found.matches("not-run").count()
                    ),
                    (3, 97),
                    "{kind:?}"
                );
            });
        }
    });
}

#[test]
fn a_file_that_hangs_on_everything_is_given_up_on() {
    let verdicts = verdicts(&Toy::new(Kind::File, &["hang()"; 12]).report(&["--timeout", "0.3"]));
    assert_eq!(
        (
            verdicts.matches("timeout").count(),
            verdicts.matches("not-run").count()
        ),
        (10, 2),
        "{verdicts}"
    );
}

#[test]
fn starting_has_its_own_allowance() {
    let report = Toy::new(Kind::Cmd, &[""; 2])
        .report_on("sh -c 'sleep 3; exec ./misbehave.py'", &["--timeout", "1"]);
    assert_eq!(verdicts(&report), "pass pass");
    let toy = Toy::new(Kind::Console, &[""; 2]);
    let report = toy.report_on(
        "sh -c 'sleep 3; exec ./misbehave.py --program'",
        &["--timeout", "1"],
    );
    assert_eq!(verdicts(&report), "pass pass");
}

#[test]
fn much_on_stderr_is_no_deadlock_and_no_failure() {
    for kind in KINDS {
        Toy::new(kind, &["sys.stderr.write('w' * (512 << 10))"; 4])
            .gives(&[], "pass pass pass pass");
    }
}

#[test]
fn endless_output_is_a_limit_and_the_report_stays_small() {
    for kind in KINDS {
        let toy = Toy::new(
            kind,
            &[
                "",
                "while True: print('y' * 999)",
                "while True: os.write(2, bytes(9999))",
                "",
            ],
        );
        assert!(
            toy.gives(&[], "pass limit limit pass").to_string().len() < 200_000,
            "{kind:?}"
        );
    }
    for flag in ["--cmd", "--console"] {
        for flood in ["yes ''", "cat /dev/zero"] {
            let report = Scratch::new().report(&["check", flag, flood, "--task", "tictactoe"]);
            assert!(
                verdicts(&report).contains("limit") && !verdicts(&report).contains("pass"),
                "{flag} {flood}"
            );
            assert!(report.to_string().len() < 500_000, "{flag} {flood}");
        }
    }
}

#[test]
fn memory_is_limited_for_all_processes_together() {
    let scripts = [
        "",
        "held = b'x' * (200 << 20); hang()",
        "import mmap; shared = mmap.mmap(-1, 200 << 20); [shared.write(b'x' * (1 << 20)) for _ in range(200)]; hang()",
        "os.fork(); os.fork(); held = b'x' * (40 << 20); hang()",
        "import mmap; only_reserved = mmap.mmap(-1, 500 << 20)",
    ];
    for kind in KINDS {
        let report = Toy::new(kind, &scripts).gives(
            &["--memory", "100", "--timeout", "20"],
            "pass limit limit limit pass",
        );
        assert!(column(&report, "cases", "message")[1].contains("100 MiB"));
    }
}

#[test]
fn memory_has_a_limit_by_default() {
    Toy::new(Kind::Cmd, &["held = b'x' * (1100 << 20); hang()"])
        .gives(&["--timeout", "60"], "limit");
}

#[test]
fn bytes_that_are_not_utf8_leave_every_report_valid() {
    for kind in KINDS {
        let toy = Toy::new(
            kind,
            &["os.write(1, bytes([255, 254, 10])); result = 'bad'"],
        );
        toy.gives(&[], "wrong");
        for format in [
            "human",
            "junit",
            "tap",
            "github",
            "markdown",
            "html",
            "gradescope",
        ] {
            toy.check(&["--format", format]).exits(1);
        }
    }
}

#[test]
fn text_outside_ascii_works_in_the_c_locale() {
    for kind in KINDS {
        let toy = Toy::with(kind, [("result = 'ход ←'", json!({"expect": "ход ←"}))]);
        toy.scratch.write(
            "toy/cases.yaml",
            toy.scratch
                .read("toy/cases.yaml")
                .replace("case 0", "ход ←"),
        );
        let args = toy.args(&["--filter", "ход ←", "--format", "tap"]);
        Ran::of(toy.scratch.command(&args).env("LC_ALL", "C"))
            .exits(0)
            .says("toy/cases/ход ←");
    }
    let toy = Toy::with(Kind::File, [("", json!({"expect": "ход"}))]);
    toy.scratch.write(
        "misbehave.py",
        b"# coding: cp1251\r\ndef act(script):\r\n    return '\xf5\xee\xe4'\r\n",
    );
    Ran::of(toy.scratch.command(&toy.args(&[])).env("LC_ALL", "C")).exits(0);
}

#[test]
fn doing_nothing_never_passes() {
    let scratch = Scratch::new();
    scratch
        .write(
            "quits.py",
            "import sys\nsys.exit(0)\ndef move2048(state, move): pass\n",
        )
        .write("empty.py", "");
    for solution in [
        ["--cmd", "true"],
        ["--cmd", "cat"],
        ["--console", "true"],
        ["--file", "quits.py"],
        ["--file", "empty.py"],
    ] {
        scratch
            .grader(&["check", solution[0], solution[1]])
            .exits(1);
    }
}

/// A right console game with one piece of its source replaced.
fn game(from: &str, to: &str) -> Scratch {
    let right = std::fs::read_to_string(repo("tests/fixtures/habits/tictactoe_plain.py")).unwrap();
    assert!(right.contains(from));
    let scratch = Scratch::new();
    scratch.write("game.py", right.replace(from, to));
    scratch
}

#[test]
fn a_wrong_board_is_reported_and_not_the_crash_after_it() {
    let scratch = game(
        "board[1][1] = \"X\"\ndisplay_board(board)",
        "board[0][0] = \"X\"\ndisplay_board(board)\n1 / 0",
    );
    let report = scratch.report(&["check", "--console", "python3 game.py"]);
    assert!(
        column(&report, "findings", "rule").contains(&"first-move"),
        "{}",
        report["findings"]
    );

    let scratch = game("+-------+-------+-------+", "+---+---+---+");
    let report = scratch.report(&[
        "check",
        "--console",
        "python3 game.py",
        "--filter",
        "referee/layout",
    ]);
    assert_eq!(verdicts(&report), "wrong");
    assert!(!report.to_string().contains("EOFError"));
}

#[test]
fn a_no_break_space_in_a_board_is_made_visible() {
    let scratch = game("|   {row[0]}", "|\u{a0}  {row[0]}");
    let protocol = right_but(
        "if function == 'display_board': reply['result'] = reply['result'].replace('| ', '|' + chr(160), 1)",
    );
    for solution in [
        ["--cmd", &protocol, "opening board"],
        ["--file", "game.py", "opening board"],
        ["--console", "python3 game.py", "referee/layout"],
    ] {
        scratch
            .grader(&["check", solution[0], solution[1], "--filter", solution[2]])
            .exits(1)
            .says("<NBSP>");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_has_room_for_deep_recursion_and_threads_still_start() {
    let script = "import resource, threading; soft, hard = resource.getrlimit(resource.RLIMIT_STACK); \
                  assert soft >= 64 << 20 or soft == hard; [threading.Thread(target=int).start() for _ in range(50)]";
    Toy::new(Kind::Cmd, &[script]).gives(&["--timeout", "60"], "pass");
}
