//! Runs one row of the table of combinations through every command, and compares the marks.

use crate::support::*;
use serde_json::Value;
use std::process::Command;

/// How the solution is handed to the grader.
#[derive(Clone, Copy)]
pub enum Kind {
    File,
    Bin,
    Cmd,
    Console,
    /// A plain file of this name, whose extension tells its language.
    #[allow(dead_code, reason = "only the tests of other languages have such rows")]
    Source(&'static str),
}

impl Kind {
    pub fn check_flags(self) -> [&'static str; 2] {
        match self {
            Self::File => ["--file", "solution.py"],
            Self::Bin => ["--bin", "./solution.py"],
            Self::Cmd => ["--cmd", "python3 solution.py"],
            Self::Console => ["--console", "python3 solution.py"],
            Self::Source(file) => ["--file", file],
        }
    }

    /// `grade` finds a plain file by itself, and takes an executable as a command.
    pub fn grade_flags(self) -> Vec<&'static str> {
        match self {
            Self::File | Self::Source(_) => Vec::new(),
            Self::Bin => vec!["--cmd", "./solution.py"],
            Self::Cmd | Self::Console => self.check_flags().into(),
        }
    }
}

/// A task with a right solution, and the edit of its text that makes it wrong.
pub struct Exercise {
    pub task: &'static str,
    /// The files of a teacher's task; none for a built-in one.
    pub task_files: &'static [(&'static str, &'static str)],
    pub right: String,
    pub mistake: [&'static str; 2],
}

macro_rules! table {
    ($($name:ident: $kind:ident $(($file:expr))?, $exercise:expr;)*) => {
        $(#[test]
        fn $name() {
            every_cell_agrees(Kind::$kind $(($file))?, $exercise);
        })*
    };
}

/// Lays out the task, and a class of two students named `right` and `wrong`.
pub fn lay_out(exercise: &Exercise) -> Scratch {
    lay_out_as(Kind::File, exercise)
}

fn lay_out_as(kind: Kind, exercise: &Exercise) -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in exercise.task_files {
        scratch.write(&format!("own/{name}"), text);
    }
    let [correct, mistaken] = exercise.mistake;
    let wrong = exercise.right.replace(correct, mistaken);
    for (student, source) in [("right", &exercise.right), ("wrong", &wrong)] {
        scratch.write(&format!("class/{student}/origin.txt"), "0");
        if let Kind::Source(file) = kind {
            scratch.write(&format!("class/{student}/{file}"), source);
            continue;
        }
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
pub fn marks(report: &Value) -> (Vec<(&str, &str)>, &Value) {
    let verdicts = column(report, "cases", "id")
        .into_iter()
        .zip(column(report, "cases", "verdict"));
    (verdicts.collect(), &report["summary"])
}

pub fn every_cell_agrees(kind: Kind, exercise: Exercise) {
    let scratch = lay_out_as(kind, &exercise);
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
            .grader(
                &[
                    &["grade", "class"][..],
                    &kind.grade_flags(),
                    &task_flags,
                    flags,
                ]
                .concat(),
            )
            .exits(0);
    }

    for (student, exit_code) in [("right", 0), ("wrong", 1)] {
        let check = |flags: &[&str]| -> Value {
            let args = [
                &["check", "--format", "json"][..],
                &kind.check_flags(),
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
