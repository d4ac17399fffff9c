//! Whole programs under `--console`: what is a prompt, and what is a refusal.

use crate::support::*;
use crate::toy::*;
use serde_json::{Value, json};

/// Acts as C does: what it prints stays in a buffer, which a read flushes only on a terminal.
const LIKE_C: &str = "
import os, sys
def say(text):
    sys.stdout.write(str(text))
def ask(prompt=''):
    say(prompt)
    if os.isatty(0) and os.isatty(1):
        sys.stdout.flush()
    return sys.stdin.buffer.readline().decode().rstrip('\\n')
";
/// Behind `env`, so that it is not known to be Python.
const COMMAND: &str = "env -u PYTHONUNBUFFERED python3 s.py";

fn task(case: Value) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("t/task.yaml", "task: t\nprogram: true\n");
    scratch.write("t/cases.yaml", format!("task: t\ncases:\n  - {case}\n"));
    scratch
}

fn verdict(program: &str, stdin: Value, expect: &str, flags: &[&str]) -> String {
    let scratch = task(json!({"name": "c", "stdin": stdin, "expect": expect}));
    scratch.write("s.py", format!("{LIKE_C}{program}"));
    verdicts(
        &scratch.report(
            &[
                &["check", "t", "--console", COMMAND, "--timeout", "10"],
                flags,
            ]
            .concat(),
        ),
    )
}

#[test]
fn a_prompt_that_only_a_terminal_shows_is_no_output() {
    let adds =
        "print('noise', file=sys.stderr); print(int(ask('a: ')) + int(ask('Now the second ')))";
    assert_eq!(verdict(adds, json!(["2", "3"]), "5", &[]), "pass");
    assert_eq!(verdict(adds, json!(["2", "3"]), "6", &[]), "wrong");
    let loops = "for line in iter(lambda: ask('> '), ''): print(len(line))";
    assert_eq!(
        verdict(
            loops,
            json!(["x".repeat(6000), "\u{3}\u{4}\u{15}\u{1a}!"]),
            "6000\n5",
            &[]
        ),
        "pass"
    );
    assert_eq!(
        verdict(loops, json!(vec!["x"; 250]), &"1\n".repeat(250), &[]),
        "pass"
    );
    if kernel_can_sandbox() {
        assert_eq!(
            verdict(adds, json!(["2", "3"]), "5", &["--sandbox"]),
            "pass"
        );
    }
}

#[test]
fn answers_between_reads_are_no_prompts() {
    let echoes = "for _ in range(3): say(ask() + ' ')";
    for words in [["1", "2", "3"], ["a", "b", "c"]] {
        assert_eq!(verdict(echoes, json!(words), &words.join(" "), &[]), "pass");
        assert_eq!(verdict(echoes, json!(words), words[2], &[]), "wrong");
    }
}

#[test]
fn the_answer_is_what_a_pipe_gets() {
    let colours =
        "say('\\x1b[33m' if os.isatty(1) else ''); print('sum'); say(sum(map(int, sys.stdin)))";
    assert_eq!(verdict(colours, json!(["2", "3"]), "sum\n5", &[]), "pass");
    assert_eq!(
        verdict(
            "ask(); print('yes' if os.isatty(1) else 'no')",
            json!(["2"]),
            "yes",
            &[]
        ),
        "wrong"
    );
    assert_eq!(
        verdict(
            "ask('a: '); print('yes', file=sys.stderr)",
            json!(["2"]),
            "yes",
            &[]
        ),
        "wrong"
    );
}

#[test]
fn a_slow_start_hides_no_prompt() {
    let scratch = task(json!({"name": "c", "stdin": ["2"], "expect": "2"}));
    scratch.write("s.py", "import time\ntime.sleep(1.5)\nprint(input('a: '))");
    scratch
        .grader(&["check", "t", "--console", "python3 s.py"])
        .exits(0);
}

#[test]
fn text_before_a_read_that_gets_no_line_is_output() {
    let scratch = task(json!({"name": "c", "stdin": ["21"]}));
    scratch.write("t/task.yaml", "task: t\nprogram: true\nreference: r.sh\n");
    scratch.write(
        "t/r.sh",
        "printf 'n: '; read n; printf $((n * 2)); read pause; echo",
    );
    scratch.grader(&["generate", "t"]).exits(0);
    let stored = scratch.read("t/cases.yaml");
    assert!(
        stored.contains("42") && !stored.contains("n: 42"),
        "{stored}"
    );

    // It may be a last prompt all the same.
    scratch.write(
        "s.sh",
        "read n; echo 42; printf 'Press Enter'; read pause; true",
    );
    scratch
        .grader(&["check", "t", "--console", "sh s.sh"])
        .exits(0);
}

#[test]
fn a_crash_or_a_slip_does_not_meet_expect_error() {
    let endings = [
        ("sys.exit(1)", "pass"),
        ("sys.exit(-1)", "pass"),
        ("int('x')", "pass"),
        ("sys.exit(101)", "crash"),
        ("sys.exit(127)", "crash"),
        ("sys.exit(139)", "crash"),
        ("segfault()", "crash"),
        ("resutl", "error"),
        ("import no_such_module", "error"),
    ];
    let toy = Toy::with(
        Kind::Console,
        endings.map(|(script, _)| (script, json!({"expect_error": true}))),
    );
    toy.gives(&[], &endings.map(|(_, verdict)| verdict).join(" "));
}

#[test]
fn the_adapters_own_exit_codes_are_never_shown() {
    // A file in such a folder is taken for a library, so its failure is told by the exit code alone.
    let file = "course/lib/python/s.py";
    let slip = "print(misspelt)";
    let program = task(json!({"name": "c", "stdin": [], "expect": "1"}));
    program
        .write(file, slip)
        .grader(&["check", "t", "--file", file])
        .exits(1)
        .says("exit code 1.");
    let game = Scratch::new()
        .write(file, slip)
        .report(&["check", file, "--task", "tictactoe"])
        .to_string();
    assert!(game.contains("exit code 1."), "{game}");
    assert!(!game.contains("exit code 8"), "{game}");
}

#[test]
fn a_missing_compiler_is_not_the_students_fault() {
    let scratch = task(json!({"name": "c", "stdin": ["2"], "expect": "2"}));
    scratch.write("class/ann/s.sh", "cat");
    let grade = |build| {
        scratch.grader(&[
            "grade",
            "class",
            "--cases",
            "t",
            "--out",
            "out",
            "--console",
            "sh s.sh",
            "--no-sandbox",
            "--build",
            build,
        ])
    };
    // The first word of a build is looked for at once. Any other is missed only by the build itself.
    for build in ["no-such-compiler s.sh", "true && no-such-compiler s.sh"] {
        grade(build).exits(2).says("`no-such-compiler` on the PATH");
    }
    grade("./build.sh").exits(0).never_says("on the PATH");
}
