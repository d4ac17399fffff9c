//! `grader handout`, and the commands that tell of a task of each shape.

use crate::support::*;

const HAND_OUT: [&str; 4] = ["handout", "t", "--out", "h"];

/// The names of the handout's files, and all their text together.
fn contents(scratch: &Scratch) -> (Vec<String>, String) {
    let mut names = Vec::new();
    let mut text = String::new();
    for entry in walkdir::WalkDir::new(scratch.path("h")).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            names.push(
                path.strip_prefix(scratch.path("h"))
                    .unwrap()
                    .display()
                    .to_string(),
            );
            text += &std::fs::read_to_string(path).unwrap();
        }
    }
    (names, text)
}

/// Runs a command that the handout's README prints, in the handout's folder.
fn run_printed(scratch: &Scratch, subcommand: &str) -> Ran {
    let readme = scratch.read("h/README.md");
    let start = format!("    grader {subcommand}");
    let line = readme
        .lines()
        .find(|line| line.starts_with(&start))
        .unwrap();
    let words: Vec<_> = line.split_whitespace().skip(1).collect();
    Ran::of(scratch.command(&words).current_dir(scratch.path("h")))
}

#[test]
fn a_new_task_of_each_shape_is_handed_out_with_commands_that_work() {
    for (shape, shown) in [
        ("function", "digit_sum(number)"),
        ("program", "It prints:"),
        ("piped", "It reads:"),
        ("steps", "tally.add(3)"),
        ("tests", "digits_test.py"),
    ] {
        let scratch = Scratch::new();
        scratch.grader(&["new", "t", "--shape", shape]).exits(0);
        scratch.grader(&["run", "t"]).exits(0);
        let printed = scratch.grader(&HAND_OUT).exits(0).stdout;
        let (names, text) = contents(&scratch);
        assert!(
            !names.iter().any(|name| name.contains("teacher")),
            "{names:?}"
        );
        assert!(
            !text.contains("teacher/") && !text.contains("hidden"),
            "{text}"
        );

        run_printed(&scratch, "show").exits(0).says(shown);
        run_printed(&scratch, "check").exits(1);
        let starter = printed.split_whitespace().last().unwrap();
        scratch.write(
            &format!("h/{starter}"),
            scratch.read("t/teacher/reference.py"),
        );
        run_printed(&scratch, "check").exits(0);
    }
}

#[test]
fn hidden_cases_leave_a_visible_file_with_their_comments_and_their_data() {
    const CASES: &str = r#"task: t
cases:
  - each: open/*.in
    stdin: {file: "{path}"}
    expect: {file: both.txt}
  # marmalade is the trap
  - name: trap
    hidden: true
    argv: [{file: closed/word.txt}]
    expect: {file: both.txt}
  - {name: spelt, stdin: 1.50, expect: 1.50}
"#;
    let scratch = Scratch::new();
    scratch
        .write("t/task.yaml", "task: t # marmalade\nprogram: piped\nfiles: {given.txt: {file: given.txt}}\ninputs: make.py\n")
        .write("t/cases.yaml", CASES.replace('\n', "\r\n"));
    for name in ["open/1.in", "both.txt", "given.txt"] {
        scratch.write(&format!("t/{name}"), "a\n");
    }
    for name in ["closed/word.txt", "make.py", "notes.txt"] {
        scratch.write(&format!("t/{name}"), "marmalade");
    }
    scratch.grader(&HAND_OUT).exits(0).says("2 cases");
    let (names, text) = contents(&scratch);
    assert_eq!(
        names.join(" "),
        "README.md both.txt cases.yaml given.txt open/1.in solution.py task.yaml"
    );
    assert!(
        !text.contains("marmalade") && !text.contains("trap"),
        "{text}"
    );
    scratch
        .grader(&["check", "h", "--cmd", "cat", "--timeout", "20"])
        .exits(0);
}

#[test]
fn a_case_file_on_one_line_is_parted_too() {
    let scratch = Scratch::new();
    scratch.write("t/task.yaml", "task: t\nfunctions: {f: {args: {n: int}}}\n").write(
        "t/cases.yaml",
        r#"{"task": "t", "cases": [{"name": "a", "args": {"n": 1}, "expect": 1}, {"name": "b", "hidden": true, "args": {"n": 777}, "expect": 1}]}"#,
    );
    scratch.grader(&HAND_OUT).exits(0).says("1 case");
    assert!(!contents(&scratch).1.contains("777"));
}

fn with_a_checker(first_line: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write(
            "t/task.yaml",
            "task: t\nprogram: piped\nvalidator: teacher/judge.py\nreference: teacher/right.py\n",
        )
        .write("t/cases.yaml", "task: t\ncases: [{name: a, stdin: a}]\n")
        .write(
            "t/teacher/judge.py",
            format!("{first_line}\n# Unlike other.py\nraise SystemExit(codes.RIGHT)\n"),
        )
        .write("t/teacher/codes.py", "RIGHT = 42\n")
        .write("t/teacher/other.py", "")
        .write("t/teacher/right.py", "print(1)\n");
    scratch
}

#[test]
fn a_judge_comes_with_what_it_imports_but_never_with_the_reference() {
    let scratch = with_a_checker("import codes");
    scratch
        .grader(&HAND_OUT)
        .exits(0)
        .says("teacher/codes.py, teacher/judge.py\n");
    scratch
        .grader(&["check", "h", "--cmd", "cat", "--timeout", "20"])
        .exits(0);

    let scratch = with_a_checker("import codes, right");
    scratch
        .grader(&HAND_OUT)
        .exits(2)
        .says("must not get `t/teacher/right.py`");
    assert!(!scratch.path("h").exists());
}

#[test]
fn a_handout_replaces_nothing_and_gives_no_reference_as_its_starter() {
    let scratch = with_a_checker("import codes");
    let with_starter = |file| scratch.grader(&[&HAND_OUT[..], &["--starter", file]].concat());
    with_starter("t/teacher/right.py")
        .exits(2)
        .says("is the task's reference");
    scratch
        .grader(&["handout", "t", "--out", "t/h"])
        .exits(2)
        .says("outside it");
    with_starter("t/teacher/other.py")
        .exits(0)
        .says("grader check . other.py");
    scratch.write("h/other.py", "my work");
    with_starter("t/teacher/other.py")
        .exits(2)
        .says("exists already");
    assert_eq!(scratch.read("h/other.py"), "my work");
}

#[test]
fn beside_a_task_that_was_not_named_the_working_command_is_printed() {
    let scratch = Scratch::new();
    scratch.grader(&["new", "mine"]).exits(0);
    let in_the_task = |args| Ran::of(scratch.command(args).current_dir(scratch.path("mine")));
    in_the_task(&["show", "mine"])
        .exits(2)
        .says("grader show mine --cases .");
    in_the_task(&["list"])
        .exits(0)
        .says("grader list --cases .");
}

#[test]
fn eval_asks_the_reference_of_each_shape() {
    for (shape, input, code, answer) in [
        (
            "piped",
            &["--stdin", "12", "--stdin", "7"][..],
            0,
            r#""3\n7\n""#,
        ),
        (
            "steps",
            &[
                "--step",
                "t = Tally()",
                "--step",
                "t.add(41)",
                "--step",
                "t.total",
            ],
            0,
            "41",
        ),
        (
            "steps",
            &["--step", "Tally().add(-1)", "--step", "1"],
            2,
            "only grows",
        ),
        ("steps", &[], 2, "--step"),
        ("tests", &[], 2, "grader run"),
    ] {
        let scratch = Scratch::new();
        scratch.grader(&["new", "t", "--shape", shape]).exits(0);
        let ran = scratch.grader(&[&["eval", "t", "--cases", "t"], input].concat());
        ran.exits(code).says(answer);
    }
}
