//! The task `toy`, whose cases are lines of Python for `tests/fixtures/misbehave.py` to run.

use crate::support::*;
use serde_json::{Value, json};
use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Bin,
    Cmd,
    File,
    Console,
}

/// `--bin` differs from `--cmd` only in how it is named.
pub const KINDS: [Kind; 3] = [Kind::Cmd, Kind::File, Kind::Console];

pub struct Toy {
    pub scratch: Scratch,
    kind: Kind,
}

impl Toy {
    /// A case for each script, which expects "ok".
    pub fn new(kind: Kind, scripts: &[impl AsRef<str>]) -> Self {
        Self::with(
            kind,
            scripts
                .iter()
                .map(|script| (script.as_ref(), json!({"expect": "ok"}))),
        )
    }

    /// Each script comes with the other keys of its case.
    pub fn with<'a>(kind: Kind, cases: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        let mut text = String::from("task: toy\ncases:\n");
        for (number, (script, mut case)) in cases.into_iter().enumerate() {
            let script = format!("{script} # {number}");
            case["name"] = format!("case {number}").into();
            match kind {
                Kind::Console => case["stdin"] = json!([script]),
                _ => case["args"] = json!({"script": script}),
            }
            text += &format!("  - {case}\n");
        }
        let task = match kind {
            Kind::Console => "task: toy\nprogram: true\n",
            _ => "task: toy\nfunctions:\n  act: {args: {script: str}}\n",
        };
        let scratch = Scratch::new();
        scratch
            .write("toy/task.yaml", task)
            .write("toy/cases.yaml", text);
        // A file that this process wrote could still be open in another test's fork, and so not start.
        Ran::of(
            Command::new("cp")
                .arg(repo("tests/fixtures/misbehave.py"))
                .arg(scratch.path("")),
        )
        .exits(0);
        Self { scratch, kind }
    }

    pub fn args<'a>(&self, flags: &[&'a str]) -> Vec<&'a str> {
        let solution = match self.kind {
            Kind::Bin => ["--bin", "misbehave.py"],
            Kind::Cmd => ["--cmd", "python3 misbehave.py"],
            Kind::File => ["--file", "misbehave.py"],
            Kind::Console => ["--console", "python3 misbehave.py --program"],
        };
        [&["check", "toy"], &solution[..], flags].concat()
    }

    pub fn check(&self, flags: &[&str]) -> Ran {
        self.scratch.grader(&self.args(flags))
    }

    #[track_caller]
    pub fn report(&self, flags: &[&str]) -> Value {
        self.scratch.report(&self.args(flags))
    }

    #[track_caller]
    pub fn gives(&self, flags: &[&str], expected: &str) -> Value {
        let report = self.report(flags);
        assert_eq!(verdicts(&report), expected, "{:?}: {report}", self.kind);
        report
    }

    /// The report on another command line.
    #[track_caller]
    pub fn report_on(&self, command: &str, flags: &[&str]) -> Value {
        let flag = if self.kind == Kind::Console {
            "--console"
        } else {
            "--cmd"
        };
        self.scratch
            .report(&[&["check", "toy", flag, command], flags].concat())
    }
}

pub fn verdicts(report: &Value) -> String {
    column(report, "cases", "verdict").join(" ")
}

/// The right example solution, with Python that edits each reply.
pub fn right_but(edit: &str) -> String {
    let (fixture, right) = (
        repo("tests/fixtures/misbehave.py"),
        repo("examples/solution.py"),
    );
    format!("python3 '{fixture}' --like '{right}' --edit \"{edit}\"")
}
