//! The plain starters compile, and say that they are not written yet.

use crate::support::*;
use crate::tasks::*;

#[test]
fn a_starter_of_functions_takes_the_arguments_of_every_case() {
    for (template, file) in [
        ("javascript-plain", "solution.js"),
        ("java", "Solution.java"),
        ("rust-plain", "solution.rs"),
    ] {
        for task in ["2048", "arkanoid", "tictactoe"] {
            let scratch = Scratch::new();
            scratch
                .grader(&["init", task, "--template", template])
                .exits(0)
                .says(file);
            scratch
                .grader(&["check", file, "--timeout", "20"])
                .exits(1)
                .says("is not written yet")
                .never_says("cannot take");
        }
    }
}

#[test]
fn a_starter_of_a_program_runs_in_every_language() {
    for (template, file) in [
        ("javascript-plain", "solution.js"),
        ("java", "Solution.java"),
        ("rust-plain", "solution.rs"),
        ("c", "solution.c"),
        ("cpp", "solution.cpp"),
    ] {
        let scratch = folder(SUM, &[]);
        scratch
            .grader(&["init", "own", "--cases", "own", "--template", template])
            .exits(0);
        scratch
            .grader(&["check", "own", file, "--timeout", "20"])
            .exits(1)
            .says("not written yet")
            .never_says("does not compile");
    }
}
