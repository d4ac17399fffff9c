//! Every kind of solution, task and command together gives the same verdicts.
//!
//! A row of the table names a task, a kind of solution, a right source and the edit that makes it wrong. Both sources
//! go through `check` and `grade`, with and without the sandbox. A new feature adds its rows.

use crate::support::*;
use cells::*;
use serde_json::Value;

#[macro_use]
mod cells;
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
