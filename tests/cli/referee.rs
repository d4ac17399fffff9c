//! `--console` and `play`: whole games.

use crate::python_files::{first_rule, plain};
use crate::support::*;
use serde::Deserialize;

#[derive(Deserialize)]
struct Fault {
    name: String,
    rule: String,
    game: String,
    edits: Vec<Edit>,
}

#[derive(Deserialize)]
struct Edit {
    find: String,
    put: String,
}

fn faults() -> Vec<(Fault, String)> {
    let faults: Vec<Fault> = serde_yaml::from_str(
        &std::fs::read_to_string(repo("tests/fixtures/habits/faults.yaml")).unwrap(),
    )
    .unwrap();
    let edited = |fault: &Fault| {
        fault.edits.iter().fold(plain("tictactoe"), |source, edit| {
            assert_eq!(source.matches(&edit.find).count(), 1, "{}", fault.name);
            source.replace(&edit.find, &edit.put)
        })
    };
    let sources: Vec<_> = faults.iter().map(edited).collect();
    faults.into_iter().zip(sources).collect()
}

fn console(source: &str, flags: &[&str]) -> serde_json::Value {
    Scratch::new()
        .write("game.py", source)
        .report(&[&["check", "--console", "python3 -S game.py"], flags].concat())
}

#[test]
fn every_fault_of_real_programs_gets_its_rule_under_file() {
    for (fault, source) in faults() {
        let report = Scratch::new()
            .write("s.py", source)
            .report(&["check", "s.py"]);
        assert!(
            fault
                .rule
                .split(" or ")
                .any(|rule| rule == first_rule(&report)),
            "{}: {}",
            fault.name,
            report["findings"]
        );
        let mut games = report["cases"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|case| case["id"].as_str().unwrap().contains("/referee/"));
        assert_eq!(
            games.all(|case| case["verdict"] == "pass"),
            fault.game == "pass",
            "{}",
            fault.name
        );
    }
}

#[test]
fn the_referee_alone_names_the_rule() {
    let quick = |fault: &Fault| fault.game == "fail" && !fault.name.contains("first free");
    for (fault, source) in faults().into_iter().filter(|(fault, _)| quick(fault)) {
        let report = console(&source, &[]);
        let rules = column(&report, "findings", "rule");
        assert!(
            fault.rule.split(" or ").any(|rule| rules.contains(&rule)),
            "{}: {rules:?}",
            fault.name
        );
        if fault.name.contains("square 9") {
            assert_eq!(rules, ["random-move"], "the hang has the same cause");
        }
    }
}

#[test]
fn a_program_that_repeats_itself_fails_only_for_a_plain_strategy() {
    let (_, first_free) = faults()
        .into_iter()
        .find(|(fault, _)| fault.name.contains("first free"))
        .unwrap();
    assert_eq!(first_rule(&console(&first_free, &[])), "random-move");
    let from_the_clock = console(
        &format!(
            "import random, time\nrandom.seed(int(time.time()))\n{}",
            plain("tictactoe")
        ),
        &[],
    );
    assert_eq!(
        first_rule(&from_the_clock),
        "pass",
        "{}",
        from_the_clock["findings"]
    );
}

#[test]
fn a_failure_shows_the_game_and_the_move() {
    let (_, source) = faults()
        .into_iter()
        .find(|(fault, _)| fault.name.contains("last square"))
        .unwrap();
    let ran =
        Scratch::new()
            .write("game.py", source)
            .grader(&["check", "--console", "python3 game.py"]);
    ran.exits(1)
        .says("✗ outcome")
        .says("move 9")
        .says("[X]")
        .says("Typed:")
        .says("Tie!");
}

#[test]
fn an_opening_question_is_got_past_or_reported_as_such() {
    let asking = |question: &str| console(&format!("{question}\n{}", plain("tictactoe")), &[]);
    assert_eq!(
        first_rule(&asking("while input('Empezamos? (si/no) ') != 'si': pass")),
        "pass"
    );
    assert_eq!(
        first_rule(&asking("if input('Start? y/n ') != 'y': raise SystemExit")),
        "pass"
    );
    let locked = asking("while input('Password: ') != 'swordfish': pass");
    assert_eq!(column(&locked, "findings", "rule"), [""]);
    assert!(
        locked["findings"][0]["message"]
            .as_str()
            .unwrap()
            .contains("no answer got past")
    );
}

#[test]
fn strict_takes_only_the_exercises_own_words() {
    let other_words = plain("tictactoe").replace("Tie!", "Draw.");
    assert_eq!(first_rule(&console(&other_words, &[])), "pass");
    assert_ne!(first_rule(&console(&other_words, &["--strict"])), "pass");
}

#[test]
fn the_reference_game_passes_its_own_referee() {
    Scratch::new()
        .grader(&["check", "--console", "grader play tictactoe", "--strict"])
        .exits(0)
        .says("9 of 9");
}

#[test]
fn a_seed_repeats_a_game() {
    let scratch = Scratch::new();
    let play = |task, seed, keys: &str| {
        let keys = std::fs::File::open(scratch.write("keys", keys).path("keys")).unwrap();
        Ran::of(scratch.command(&["play", task, "--seed", seed]).stdin(keys))
            .exits(0)
            .stdout
    };
    for (task, keys) in [
        ("tictactoe", "1\n2\n3\n4\n6\n7\n8\n9\n"),
        ("2048", "left\nw\nnonsense\nDOWN\nq\n"),
    ] {
        assert_eq!(play(task, "1", keys), play(task, "1", keys));
        assert_ne!(play(task, "1", keys), play(task, "2", keys));
    }
    scratch
        .grader(&["play", "arkanoid"])
        .exits(2)
        .says("no game");
}
