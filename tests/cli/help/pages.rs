//! The pages that a newcomer reads show what their commands really print.
//!
//! In a `console` block, a line that starts with `$` is a command, and `…` stands for any output.

use crate::support::*;
use std::process::Command;

/// The text of each of the page's blocks of this kind.
fn blocks(page: &str, kind: &str) -> Vec<String> {
    let fence = format!("```{kind}\n");
    let texts = page
        .split(&fence)
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    texts.map(String::from).collect()
}

/// Runs the page's commands in turn, in a folder with the examples and the files that the page spells out.
fn follow(name: &str) {
    let page = std::fs::read_to_string(repo(&format!("docs/{name}.md"))).unwrap();
    let scratch = Scratch::new();
    shell(&scratch, &format!("cp -r '{}' .", repo("examples"))).exits(0);
    // With a reference, shrinking starts a process for each input, for lines that the pages leave out.
    let ini = "examples/tasks/ini/task.yaml";
    scratch.write(ini, scratch.read(ini).replace("reference: solution.py", ""));
    for code in blocks(&page, "python") {
        if let Some(file) = code.lines().next().unwrap().strip_prefix("# ") {
            scratch.write(file, &code);
        }
    }

    let mut sessions = blocks(&page, "console");
    // Installing needs a wheel, which `.ci/install.sh` tries.
    sessions.retain(|session| !session.contains("pip install"));
    assert!(!sessions.is_empty(), "{name} shows no command");
    for step in format!("\n{}", sessions.concat()).split("\n$ ").skip(1) {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let pieces = shown.split('…').map(str::trim);
        pieces.fold(shell(&scratch, command), Ran::says);
    }
}

fn shell(scratch: &Scratch, line: &str) -> Ran {
    let mut shell = Command::new("sh");
    for (name, value) in scratch.command(&[]).get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    Ran::of(shell.args(["-c", line]).current_dir(scratch.path("")))
}

#[test]
fn solving_a_task() {
    follow("solving");
}

#[test]
fn python_files() {
    follow("python-files");
}

#[test]
fn reports_and_the_gate() {
    follow("reports");
}

#[test]
fn the_built_in_tasks() {
    for task in ["2048", "arkanoid", "tictactoe"] {
        follow(&format!("tasks/{task}"));
    }
}
