//! Reports say only what is true.

use crate::own_tasks::{speaker, task};
use crate::support::*;
use serde_json::{Value, json};

#[test]
fn values_are_shown_as_the_solutions_language_writes_them() {
    let scratch = task(
        "",
        &["name: a, args: {flags: [true, null]}, expect: [[true, 1], null]"],
    );
    scratch.write("s.py", "def f(flags):\n    return [(False, 1), None]\n");
    for kind in ["human", "html", "junit", "markdown"] {
        let ran = scratch
            .grader(&["check", "t", "s.py", "--verbose", "--format", kind])
            .exits(1);
        let ran = ran
            .says("f([True, None])")
            .says("[(False, 1), None]")
            .says("[[True, 1], None]");
        ran.never_says("true").never_says("null");
    }
    scratch.write("speaker.py", speaker("[[False, 1], None]"));
    let ran = scratch
        .grader(&["check", "t", "--cmd", "python3 speaker.py", "--verbose"])
        .exits(1);
    ran.says("f([true, null])")
        .says("[[false, 1], null]")
        .never_says("None");
}

#[test]
fn a_score_is_not_rounded_up_to_full_marks() {
    let scratch = task(
        "",
        &[
            "name: a, args: {n: 0}, expect: 0, points: 100",
            "name: b, args: {n: 1}, expect: 1, points: 0.001",
        ],
    );
    scratch.write("s.py", "def f(n):\n    return 0\n");
    let ran = scratch
        .grader(&["check", "t", "s.py", "--min-score", "100"])
        .exits(1);
    ran.says("Score: 100 of 100.001")
        .says("The score is 99.999%");
}

#[test]
fn the_first_difference_of_a_long_text_stays_in_view() {
    for filler in [300, 20_000] {
        let case = format!("name: a, stdin: [], expect: {0}LEFT{0}", "x".repeat(filler));
        let scratch = task("program: true", &[&case]);
        scratch.write(
            "s.py",
            format!("print('x' * {filler} + 'RIGHT' + 'x' * {filler})\n"),
        );
        let ran = scratch.grader(&["check", "t", "s.py"]).exits(1);
        let shows = |sign: char, word: &str| {
            ran.stdout
                .lines()
                .any(|line| line.trim_start().starts_with(sign) && line.contains(word))
        };
        assert!(
            shows('-', "xLEFTx") && shows('+', "xRIGHTx"),
            "{}",
            ran.stdout
        );
    }
}

#[test]
fn tap_gives_a_whole_programs_input() {
    let scratch = task("program: true", &["name: a, stdin: [12, abc], expect: x"]);
    scratch.write("s.py", "print(input())\n");
    scratch
        .grader(&["check", "t", "s.py", "--format", "tap"])
        .exits(1)
        .says(r#"stdin: "[\"12\", \"abc\"]""#);
}

#[test]
fn a_failure_on_a_built_in_case_annotates_the_students_file() {
    let scratch = Scratch::new();
    scratch.write(
        "game.py",
        std::fs::read(repo("examples/student_2048.py")).unwrap(),
    );
    scratch
        .grader(&["check", "game.py", "--format", "github"])
        .exits(1)
        .says(",file=game.py,")
        .never_says("file=cases");
}

#[test]
fn a_case_file_named_referee_is_no_game() {
    let scratch = task("", &["name: a, args: {n: 1}, expect: 1"]);
    scratch.write(
        "t/referee.yaml",
        "task: t\nfunction: f\nhidden: true\ncases: [{name: b, args: {n: 2}, expect: 2}]",
    );
    scratch.write("s.py", "def f(n):\n    return n\n");
    scratch
        .grader(&["check", "t", "s.py"])
        .exits(0)
        .says("2 of 2 cases pass")
        .never_says("whole game");
}

#[test]
fn html_shows_code_as_code() {
    let scratch = task(
        "",
        &["name: a, args: {n: 1}, expect: 1, hint: 'Is `n < 2` true?'"],
    );
    scratch.write("s.py", "def f(n):\n    return 0\n");
    let ran = scratch
        .grader(&["check", "t", "s.py", "--format", "html"])
        .exits(1);
    ran.says("<code>result</code>")
        .says("<code>n &lt; 2</code>")
        .never_says("`");
}

#[test]
fn no_format_lets_a_runner_command_through() {
    let scratch = task("", &["name: a, args: {n: 1}, expect: 1"]);
    let answer = "##[warning]x\n::warning::y";
    let reply = json!({"id": 1, "error": format!("::error::z {answer}")});
    scratch.write(
        "s.py",
        format!("def f(n):\n    print({answer:?})\n    return {answer:?}\n"),
    );
    scratch.write("speaker.py", format!("print({:?})\n", reply.to_string()));
    for solution in [["--file", "s.py"], ["--cmd", "python3 speaker.py"]] {
        for kind in ["json", "junit", "tap", "markdown", "html", "gradescope"] {
            let mut command = scratch.command(&["check", "t", "--format", kind]);
            let ran = Ran::of(command.args(solution).env("GITHUB_ACTIONS", "true")).exits(1);
            assert!(
                !ran.stdout
                    .lines()
                    .any(|line| line.trim_start().starts_with("::")),
                "{kind}: {}",
                ran.stdout
            );
            ran.says("warning]x").never_says("##[");
        }
    }
    let report: Value = scratch.report(&["check", "t", "s.py"]);
    assert_eq!(report["cases"][0]["actual"], answer);
}
