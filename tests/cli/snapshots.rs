//! Every kind of report and the main error messages, word for word.
//!
//! After a change that is meant, run `INSTA_UPDATE=always cargo test snapshots` and read the diff.

use crate::support::*;

const REPORT_KINDS: [&str; 8] = [
    "human",
    "json",
    "junit",
    "tap",
    "github",
    "markdown",
    "html",
    "gradescope",
];

const TASK: &str = "task: mean
title: The mean of a list
functions:
  mean: {args: {numbers: 'list[int(-9..9)](0..4)'}, returns: float}
rules:
  average: {text: the sum is divided by the length, points: 3}
  empty: {text: the mean of no numbers is 0, points: 1, hint: What is the length of an empty list?}
reference: reference.py
";

const CASES: &str = "task: mean
cases:
  - {name: one number, rules: [average], args: {numbers: [4]}, expect: 4}
  - {name: a half, rules: [average], args: {numbers: [7, 8]}, expect: 7.5}
  - {name: a quarter, rules: [average], args: {numbers: [1, 2, 2, 8]}, expect: 3.25}
  - {name: nothing, rules: [empty], args: {numbers: []}, expect: 0}
  - {name: secret, rules: [average], args: {numbers: [-3, 0]}, expect: -1.5, hidden: true, hint: Try a negative sum.}
";

const RIGHT: &str =
    "def mean(numbers):\n    return sum(numbers) / len(numbers) if numbers else 0\n";
const WRONG: &str =
    "def mean(numbers):\n    print('adding', numbers)\n    return sum(numbers) // len(numbers)\n";

/// A teacher's task with a right and a wrong solution.
fn exercise() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("mean/task.yaml", TASK)
        .write("mean/cases.yaml", CASES)
        .write("mean/reference.py", RIGHT);
    scratch.write("right.py", RIGHT).write("wrong.py", WRONG);
    scratch
}

/// The command with its exit code and all that it printed.
fn transcript(scratch: &Scratch, command: &str) -> String {
    let words = shlex::split(command).unwrap();
    let ran = scratch.grader(&words.iter().map(String::as_str).collect::<Vec<_>>());
    format!(
        "$ grader {command}\n{}{}(exit code {})\n",
        ran.stdout, ran.stderr, ran.code
    )
}

fn transcripts(scratch: &Scratch, commands: &[&str]) -> String {
    let each: Vec<_> = commands
        .iter()
        .map(|command| transcript(scratch, command))
        .collect();
    each.join("\n")
}

#[track_caller]
fn pin(name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let token = text
        .lines()
        .find_map(|line| line.strip_prefix("::stop-commands::"));
    let text = token.map_or(text.into(), |token| text.replace(token, "[random token]"));
    settings.bind(|| insta::assert_snapshot!(name, text));
}

#[test]
fn every_kind_of_report() {
    let scratch = exercise();
    for kind in REPORT_KINDS {
        pin(
            &format!("report_{kind}"),
            &transcript(&scratch, &format!("check mean wrong.py --format {kind}")),
        );
    }
}

#[test]
fn the_human_report_in_its_other_forms() {
    let commands = [
        "check mean right.py --deep",
        "check mean wrong.py --verbose --reveal-hidden",
        "check mean wrong.py --lang ru",
        "check mean wrong.py --min-score 50 --baseline known.txt --update-baseline",
        "check mean right.py --baseline known.txt",
    ];
    pin("human_forms", &transcripts(&exercise(), &commands));
}

#[test]
fn findings_of_the_built_in_tasks() {
    let scratch = Scratch::new();
    for name in [
        "2048_gap_left_after_merge",
        "arkanoid_always_bounces_down",
        "tictactoe_returns_after_first_row",
    ] {
        scratch.write(
            "solution.py",
            std::fs::read(repo(&format!("tests/fixtures/beginners/{name}.py"))).unwrap(),
        );
        pin(
            name,
            &transcript(&scratch, "check solution.py --timeout 20"),
        );
    }
}

#[test]
fn a_whole_programs_failures() {
    let scratch = Scratch::new();
    scratch.write("greet/task.yaml", "task: greet\nprogram: true\n");
    scratch.write(
        "greet/cases.yaml",
        "task: greet\ncases:\n  - {name: Ada, stdin: [Ada], expect: ['Hello, Ada!', Bye]}\n",
    );
    scratch.write(
        "comma.py",
        "print('Hello', input('Name: ') + '!')\nprint('Bye')\n",
    );
    scratch.write("slip.py", "name = input()\nprint(nmae)\n");
    pin(
        "whole_program",
        &transcripts(&scratch, &["check greet comma.py", "check greet slip.py"]),
    );
}

#[test]
fn the_other_commands() {
    let commands = [
        "list",
        "show mean --cases mean",
        "show arkanoid",
        "run mean",
        "audit mean --wrong mistakes",
        "check mean right.py --report json=old.json",
        "check mean wrong.py --report json=new.json --format tap --filter nothing",
        "diff old.json new.json",
        "diff old.json new.json --format markdown",
    ];
    pin(
        "commands",
        &transcripts(exercise().write("mistakes/floor.py", WRONG), &commands),
    );
}

#[test]
fn a_class() {
    let scratch = exercise();
    scratch
        .write("class/Ada.py", RIGHT)
        .write("class/Ben.py", WRONG)
        .write("class/Cy/notes.txt", "sorry");
    pin(
        "class_summary",
        &transcript(
            &scratch,
            "grade class --cases mean --out marks --no-sandbox",
        ),
    );
    pin("class_grades", &scratch.read("marks/grades.csv"));
    pin("class_page", &scratch.read("marks/index.html"));
}

#[test]
fn mistakes_on_the_command_line() {
    let commands = [
        "check",
        "check absent.py",
        "check right.py wrong.py",
        "check absent --file right.py",
        "check mean right.py --task maen",
        "check mean right.py --filter absent",
        "check mean --bin right.py",
        "check mean --cmd no-such-program",
        "check mean --console 'python3 right.py'",
        "check mean right.py --python no-such-python",
        "check mean right.py --baseline absent.txt",
        "check mean right.py --report json=mean/cases.yaml",
        "grade mean --out marks",
        "merge right.py",
    ];
    pin("command_line_errors", &transcripts(&exercise(), &commands));
}

#[test]
fn mistakes_in_case_files() {
    let scratch = exercise();
    let faulty_cases = "task: mean
cases:
  - {name: misspelt key, args: {numbers: [1]}, expcet: 1}
  - {name: unknown argument, args: {numbres: [1]}, expect: 1}
  - name: out of range
    args:
      numbers: [1, 20]
    expect: 1
  - {name: unknown rule, rules: [avreage], args: {numbers: [1]}, expect: 1}
  - {name: no answer, args: {numbers: [1]}}
  - {name: twice, args: {numbers: [1]}, expect: 1}
  - {name: twice, args: {numbers: [2]}, expect: 2}
";
    scratch
        .write("mean/cases.yaml", faulty_cases)
        .write("mean/broken.yaml", "task: mean\ncases:\n\t- name: a\n");
    scratch.write(
        "typed/task.yaml",
        "task: typed\nfunctions:\n  f: {args: {x: 'lsit[int]'}}\n",
    );
    pin(
        "case_file_errors",
        &transcripts(&scratch, &["run mean", "run typed"]),
    );
}

#[test]
fn files_that_cannot_be_called() {
    let scratch = exercise();
    scratch
        .write("stub.py", "def mean(numbers):\n    pass\n")
        .write("misspelt.py", "def maen(numbers):\n    return 0\n");
    scratch
        .write("raises.py", "LIMIT = int('ten')\n")
        .write("silent.py", "print('ready')\n");
    let commands = [
        "check mean stub.py",
        "check mean misspelt.py",
        "check mean raises.py",
        "check mean --cmd 'python3 silent.py'",
    ];
    pin("unusable_files", &transcripts(&scratch, &commands));
}
