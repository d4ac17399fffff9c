//! Rows for the faulty line: every way to run a wrong file points at the same line, and shows nothing hidden.

use super::*;

const FUNCTION: &str = "task: own
cases:
  - {name: right, args: {number: 3}, expect: 3}
  - {name: left, args: {number: -4}, expect: 4}
  - {name: far left, args: {number: -98765}, expect: 98765, hidden: true}
";
const PROGRAM: &str = r#"task: own
cases:
  - {name: right, stdin: [3], expect: "3\n"}
  - {name: left, stdin: [-45], expect: "45\n"}
  - {name: far left, stdin: [-98765], expect: "98765\n", hidden: true}
"#;
const STEPS: &str = "task: own
cases:
  - {name: right, steps: [{run: distance(3), expect: 3}]}
  - {name: left, steps: [{run: distance(-4), expect: 4}]}
  - {name: far left, steps: [{run: distance(-98765), expect: 98765}], hidden: true}
";
const PRINTS: &str = "print(distance(int(input())))\n";

#[test]
fn function() {
    const TASK: &str = "task: own\nfunctions:\n  distance: {args: {number: int}}\n";
    every_cell_points_alike(teachers(
        &[("task.yaml", TASK), ("cases.yaml", FUNCTION)],
        "",
    ));
}

#[test]
fn program() {
    const TASK: &str = "task: own\nprogram: true\n";
    every_cell_points_alike(teachers(
        &[("task.yaml", TASK), ("cases.yaml", PROGRAM)],
        PRINTS,
    ));
}

#[test]
fn filter() {
    const TASK: &str = "task: own\nprogram: piped\n";
    every_cell_points_alike(teachers(
        &[("task.yaml", TASK), ("cases.yaml", PROGRAM)],
        PRINTS,
    ));
}

#[test]
fn steps() {
    every_cell_points_alike(teachers(
        &[("task.yaml", "task: own\n"), ("cases.yaml", STEPS)],
        "",
    ));
}

fn every_cell_points_alike(exercise: Exercise) {
    let scratch = lay_out(&exercise);
    let source = scratch.read("class/wrong/solution.py");
    let line = 1 + source
        .lines()
        .position(|line| line.contains("number - ORIGIN"))
        .unwrap();
    let own_task = scratch.path("own").display().to_string();
    let flags = ["--cases", &own_task, "--timeout", "20", "--hints", "repair"];

    let check = |more: &[&str]| {
        let words = ["check", "--file", "solution.py", "--format", "json"];
        let mut command = scratch.command(&[&words[..], &flags, more].concat());
        Ran::of(command.current_dir(scratch.path("class/wrong")))
            .exits(1)
            .stdout
    };
    let grade = |folder: &str, more: &[&str]| {
        let words = ["grade", "class", "--out", folder];
        scratch
            .grader(&[&words[..], &flags, more].concat())
            .exits(0);
        scratch.read(&format!("{folder}/students/wrong.json"))
    };
    for (cell, text) in [
        ("check", check(&[])),
        ("check --sandbox", check(&["--sandbox"])),
        ("grade", grade("confined", &[])),
        ("grade --no-sandbox", grade("unconfined", &["--no-sandbox"])),
    ] {
        let finding = &serde_json::from_str::<Value>(&text).unwrap()["findings"][0];
        assert_eq!(
            finding["suspects"][0]["line"], line,
            "under {cell}: {finding}"
        );
        assert!(
            finding["quote"]["kind"].is_string(),
            "under {cell}: {finding}"
        );
        assert!(
            !finding.to_string().contains("98765"),
            "under {cell}: {finding}"
        );
    }
}
