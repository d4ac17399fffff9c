//! Every kind of solution, task and command together gives the same verdicts.
//!
//! A row of the table names a task, a kind of solution, a right source and the edit that makes it wrong. Both sources
//! go through `check` and `grade`, with and without the sandbox. A new feature adds its rows.

use crate::support::*;
use serde_json::Value;
use std::process::Command;

/// How the solution is handed to the grader.
#[derive(Clone, Copy)]
enum Kind {
    File,
    Bin,
    Cmd,
    Console,
}

impl Kind {
    fn check_flags(self) -> &'static [&'static str] {
        match self {
            Self::File => &["--file", "solution.py"],
            Self::Bin => &["--bin", "./solution.py"],
            Self::Cmd => &["--cmd", "python3 solution.py"],
            Self::Console => &["--console", "python3 solution.py"],
        }
    }

    /// `grade` finds a plain file by itself, and takes an executable as a command.
    fn grade_flags(self) -> &'static [&'static str] {
        match self {
            Self::File => &[],
            Self::Bin => &["--cmd", "./solution.py"],
            Self::Cmd | Self::Console => self.check_flags(),
        }
    }
}

/// A task with a right solution, and the edit of its text that makes it wrong.
struct Exercise {
    task: &'static str,
    /// The files of a teacher's task; none for a built-in one.
    task_files: &'static [(&'static str, &'static str)],
    right: String,
    mistake: [&'static str; 2],
}

macro_rules! table {
    ($($name:ident: $kind:ident, $exercise:expr;)*) => {
        $(#[test]
        fn $name() {
            every_cell_agrees(Kind::$kind, $exercise);
        })*
    };
}

mod existing_tests;
mod faulty_lines;
mod objects;
mod piped;
mod platforms;
mod valid_inputs;

table! {
    file_2048: File, built_in("2048", "examples/solution.py", SPAWNS_FIRST);
    bin_2048: Bin, built_in("2048", "examples/solution.py", SPAWNS_FIRST);
    cmd_2048: Cmd, built_in("2048", "examples/solution.py", SPAWNS_FIRST);
    file_arkanoid: File, built_in("arkanoid", "tests/fixtures/habits/arkanoid_plain.py", HITS_TWICE);
    bin_arkanoid: Bin, built_in("arkanoid", "examples/solution.py", HITS_TWICE);
    cmd_arkanoid: Cmd, built_in("arkanoid", "examples/solution.py", HITS_TWICE);
    file_tictactoe: File, built_in("tictactoe", "tests/fixtures/habits/tictactoe_plain.py", OTHER_BORDER);
    bin_tictactoe: Bin, built_in("tictactoe", "examples/solution.py", OTHER_BORDER);
    cmd_tictactoe: Cmd, built_in("tictactoe", "examples/solution.py", OTHER_BORDER);
    console_tictactoe: Console, built_in("tictactoe", "tests/fixtures/habits/tictactoe_plain.py", OTHER_BORDER);
    file_function: File, teachers_function("");
    bin_function: Bin, teachers_function(PROTOCOL_LOOP);
    cmd_function: Cmd, teachers_function(PROTOCOL_LOOP);
    file_program: File, teachers_program(PROGRAM_ASKS);
    bin_program: Bin, teachers_program(PROGRAM_SPEAKS_THE_PROTOCOL);
    cmd_program: Cmd, teachers_program(PROGRAM_SPEAKS_THE_PROTOCOL);
    console_program: Console, teachers_program(PROGRAM_ASKS);
}

const SPAWNS_FIRST: [&str; 2] = ["empty[-1]", "empty[0]"];
const HITS_TWICE: [&str; 2] = ["bricks[cell] -= 1", "bricks[cell] -= 2"];
const OTHER_BORDER: [&str; 2] = ["+-------+-------+-------+", "+-------+-------+------+"];

/// It reads a file beside it and writes a log, as honest solutions do.
const DISTANCE: &str = r#"
with open("origin.txt") as file:
    ORIGIN = int(file.read())

def distance(number):
    with open("debug.log", "a") as log:
        print(number, file=log)
    return abs(number - ORIGIN)
"#;

const PROTOCOL_LOOP: &str = r#"
import json, sys
for request in map(json.loads, sys.stdin):
    print(json.dumps({"id": request["id"], "result": distance(**request["args"])}))
"#;

const PROGRAM_ASKS: &str = "print(distance(int(input('Number: '))))\n";

const PROGRAM_SPEAKS_THE_PROTOCOL: &str = r#"
import json, sys
for request in map(json.loads, sys.stdin):
    print(json.dumps({"id": request["id"], "result": f"{distance(int(request['stdin'][0]))}\n"}))
"#;

fn built_in(task: &'static str, source: &str, mistake: [&'static str; 2]) -> Exercise {
    Exercise {
        task,
        task_files: &[],
        right: std::fs::read_to_string(repo(source)).unwrap(),
        mistake,
    }
}

fn teachers_function(ending: &str) -> Exercise {
    const TASK: &str = "task: own\nfunctions:\n  distance: {args: {number: int}, returns: int}\n";
    const CASES: &str = "task: own
cases:
  - {name: right, args: {number: 3}, expect: 3}
  - {name: left, args: {number: -4}, expect: 4}
  - {name: far left, args: {number: -90}, expect: 90, hidden: true}
";
    teachers(&[("task.yaml", TASK), ("cases.yaml", CASES)], ending)
}

fn teachers_program(ending: &str) -> Exercise {
    const CASES: &str = "task: own
cases:
  - {name: right, stdin: [3], expect: [3]}
  - {name: left, stdin: [-4], expect: [4]}
  - {name: far left, stdin: [-90], expect: [90], hidden: true}
";
    teachers(
        &[
            ("task.yaml", "task: own\nprogram: true\n"),
            ("cases.yaml", CASES),
        ],
        ending,
    )
}

fn teachers(task_files: &'static [(&'static str, &'static str)], ending: &str) -> Exercise {
    Exercise {
        task: "own",
        task_files,
        right: format!("{DISTANCE}{ending}"),
        mistake: ["abs(", "int("],
    }
}

/// Lays out the task, and a class of two students named `right` and `wrong`.
fn lay_out(exercise: &Exercise) -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in exercise.task_files {
        scratch.write(&format!("own/{name}"), text);
    }
    let [correct, mistaken] = exercise.mistake;
    let wrong = exercise.right.replace(correct, mistaken);
    for (student, source) in [("right", &exercise.right), ("wrong", &wrong)] {
        scratch.write(&format!("class/{student}/origin.txt"), "0");
        scratch.write("source", format!("#!{}\n{source}", *PYTHON));
        // An executable that this process wrote could still be open in another test's fork, and so not start.
        let solution = scratch.path(&format!("class/{student}/solution.py"));
        Ran::of(
            Command::new("install")
                .arg(scratch.path("source"))
                .arg(solution),
        )
        .exits(0);
    }
    scratch
}

/// What must not depend on how a solution is run: each verdict, and the score.
fn marks(report: &Value) -> (Vec<(&str, &str)>, &Value) {
    let verdicts = column(report, "cases", "id")
        .into_iter()
        .zip(column(report, "cases", "verdict"));
    (verdicts.collect(), &report["summary"])
}

fn every_cell_agrees(kind: Kind, exercise: Exercise) {
    let scratch = lay_out(&exercise);
    let own_task = scratch.path("own").display().to_string();
    let mut task_flags = vec!["--task", exercise.task, "--timeout", "20"];
    if !exercise.task_files.is_empty() {
        task_flags.extend(["--cases", &own_task]);
    }
    for flags in [
        &["--out", "confined"][..],
        &["--out", "unconfined", "--no-sandbox"],
    ] {
        scratch
            .grader(&[&["grade", "class"], kind.grade_flags(), &task_flags, flags].concat())
            .exits(0);
    }

    for (student, exit_code) in [("right", 0), ("wrong", 1)] {
        let check = |flags: &[&str]| -> Value {
            let args = [
                &["check", "--format", "json"],
                kind.check_flags(),
                &task_flags,
                flags,
            ]
            .concat();
            let mut command = scratch.command(&args);
            let ran = Ran::of(command.current_dir(scratch.path(&format!("class/{student}"))))
                .exits(exit_code);
            serde_json::from_str(&ran.stdout).unwrap()
        };
        let graded = |folder: &str| -> Value {
            serde_json::from_str(&scratch.read(&format!("{folder}/students/{student}.json")))
                .unwrap()
        };
        let alone = check(&[]);
        assert!(
            alone["summary"]["passed"].as_u64() > Some(0),
            "{student} passes nothing: {alone}"
        );
        for (cell, report) in [
            ("check --sandbox", check(&["--sandbox"])),
            ("grade", graded("confined")),
            ("grade --no-sandbox", graded("unconfined")),
        ] {
            assert_eq!(marks(&report), marks(&alone), "{student}, under {cell}");
        }
    }
}
