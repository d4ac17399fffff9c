//! The built-in tasks, with their named mistakes and their referee.

use crate::support::*;
use crate::tasks::fixture;

fn check(name: &str, source: &str, flags: &[&str]) -> Ran {
    let scratch = Scratch::new();
    scratch.write(name, source);
    scratch.grader(&[&["check", name, "--timeout", "20"], flags].concat())
}

#[test]
fn right_solutions_pass_every_case_and_the_deep_check() {
    for name in [
        "2048.js",
        "2048.java",
        "2048.rs",
        "arkanoid.mjs",
        "arkanoid.java",
    ] {
        check(name, &fixture(name), &["--deep"]).exits(0);
    }
}

#[test]
fn a_mistake_is_named_and_its_input_spelt_in_the_files_language() {
    for (name, right, wrong, call) in [
        ("2048.js", "lastIndexOf", "indexOf", "move2048([["),
        (
            "2048.java",
            "cell = 15; cell >= 0; cell--",
            "cell = 0; cell < 16; cell++",
            "move2048({{",
        ),
        ("2048.rs", "rfind", "find", "move2048(vec![vec!["),
    ] {
        check(name, &fixture(name).replace(right, wrong), &[])
            .exits(1)
            .says("first empty cell")
            .says(call);
    }
}

#[test]
fn a_right_game_passes_as_functions_and_under_the_referee() {
    for name in ["tictactoe.js", "tictactoe.java"] {
        check(name, &fixture(name), &["--sandbox", "--format", "tap"])
            .exits(0)
            .says("tictactoe/referee/outcome");
    }
}

#[test]
fn the_referee_plays_a_game_in_c_and_in_rust() {
    let in_c = std::fs::read_to_string(repo("tests/fixtures/consoles/clock.c")).unwrap();
    for (name, game) in [("game.c", in_c), ("game.rs", fixture("tictactoe.rs"))] {
        let flags = ["--sandbox", "--filter", "referee", "--format", "tap"];
        check(name, &game, &flags).exits(0);
        check(name, &game.replace("Tie!", "You won!"), &flags)
            .exits(1)
            .says("- tictactoe/referee/outcome\n  ---");
    }
}
