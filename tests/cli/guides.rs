//! The commands of a guide work, and print what the guide shows.

use crate::support::*;

/// The page's blocks of code of this kind.
fn blocks<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    let after_fences = page
        .split(&format!("```{kind}\n"))
        .skip(1)
        .collect::<Vec<_>>();
    let block = |rest: &'a str| &rest[..=rest.find("\n```\n").unwrap()];
    after_fences.into_iter().map(block).collect()
}

/// Runs the page's commands in one shell, in a folder that has a copy of the example tasks.
fn follow(guide: &str) {
    let page = std::fs::read_to_string(repo(guide)).unwrap();
    let script = format!(
        "mkdir examples\ncp -r \"$1\" examples\n{}",
        blocks(&page, "sh").concat()
    );
    let scratch = Scratch::new();
    let mut shell = std::process::Command::new("sh");
    for (name, value) in scratch.command(&[]).get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell.args(["-ec", &script, "sh", &repo("examples/tasks")]);
    let mut ran = Ran::of(shell.current_dir(scratch.path(""))).exits(0);
    for shown in blocks(&page, "text") {
        ran = ran.says(shown);
    }
    ran.says("exit code 1");
}

#[test]
fn conformance_suites() {
    follow("docs/conformance-suites.md");
}

#[test]
fn faulty_lines() {
    follow("docs/faulty-lines.md");
}

#[test]
fn matrix() {
    follow("docs/matrix.md");
}

#[test]
fn existing_tests() {
    follow("docs/existing-tests.md");
}

#[test]
fn source_rules() {
    follow("docs/source-rules.md");
}

#[test]
fn steps() {
    follow("docs/steps.md");
}

#[test]
fn valid_inputs() {
    follow("docs/valid-inputs.md");
}

#[test]
fn writing_tasks() {
    follow("docs/writing-tasks.md");
}
