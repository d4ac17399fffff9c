//! What tic-tac-toe leaves open to a protocol solution, and what `--strict` closes.

use crate::support::*;
use crate::toy::*;
use serde_json::Value;

/// `result` is Python for the function's new answer, in terms of the right answer `r`.
fn report(function: &str, result: &str, flags: &[&str]) -> Value {
    let solution = right_but(&format!(
        "if function == '{function}': r = reply['result']; reply['result'] = {result}"
    ));
    Scratch::new().report(&[&["check", "--task", "tictactoe", "--cmd", &solution], flags].concat())
}

const DIGIT_CELLS: &str = "[[str(cell) for cell in row] for row in r]";

#[test]
fn open_points_pass_and_strict_refuses_them() {
    for (function, result) in [
        ("enter_move", DIGIT_CELLS),
        ("make_list_of_free_fields", "r[::-1]"),
        (
            "display_board",
            "r.replace(chr(10), '  ' + chr(13) + chr(10))",
        ),
        (
            "display_board",
            "'Board:' + 2 * chr(10) + r + chr(10) + 'Your turn'",
        ),
        ("display_board", "__import__('re').sub(' +', ' ', r)"),
        (
            "play",
            "dict(r, output=r['output'].replace('Enter your move', 'Ваш ход').replace('Tie!', 'Ничья'))",
        ),
        ("play", "dict(r, output=r['output'] + 'Play again? ')"),
    ] {
        let lenient = report(function, result, &[]);
        assert_eq!(lenient["passed"], true, "{result}: {}", lenient["findings"]);
        assert_eq!(
            report(function, result, &["--strict", "--fail-fast"])["passed"],
            false,
            "{result}"
        );
    }
}

#[test]
fn strict_takes_the_reference_and_any_legal_computer_move() {
    let scratch = Scratch::new();
    scratch
        .grader(&["check", "--strict", "--cmd", "grader serve"])
        .exits(0);
    assert_eq!(report("draw_move", DIGIT_CELLS, &[])["passed"], true);
    assert_eq!(report("draw_move", "r", &["--strict"])["passed"], true);
}

#[test]
fn what_is_not_open_fails_its_rule() {
    for (function, result, rule) in [
        ("make_list_of_free_fields", "r + r[:1]", "free-fields"),
        (
            "make_list_of_free_fields",
            "[3 * a + b + 1 for a, b in r]",
            "free-fields",
        ),
        ("victory_for", "int(r)", "victory"),
        (
            "display_board",
            "r.replace('+-------', '+------')",
            "layout",
        ),
        ("draw_move", "args['board']", "computer-move"),
        (
            "draw_move",
            "[['X' if cell != 'O' else cell for cell in row] for row in r]",
            "computer-move",
        ),
        ("play", "dict(r, outcome='tie')", "outcome"),
        (
            "play",
            "dict(r, output=r['output'].replace('I won!', 'You won!'))",
            "outcome",
        ),
        (
            "play",
            "dict(r, output=r['output'].replace('I won!', 'Tie!'))",
            "outcome",
        ),
    ] {
        let report = report(function, result, &[]);
        assert!(
            column(&report, "findings", "rule").contains(&rule),
            "{result}: {}",
            report["findings"]
        );
    }
}

#[test]
fn a_strategy_fails_random_move_alone() {
    let first_free = "json.loads(__import__('re').sub('[1-9]', json.dumps('X'), json.dumps(args['board']), count=1))";
    let report = report("draw_move", first_free, &[]);
    let cases = report["cases"].as_array().unwrap();
    let failed: Vec<_> = cases
        .iter()
        .filter(|case| case["verdict"] != "pass")
        .map(|case| &case["id"])
        .collect();
    assert_eq!(failed, ["tictactoe/repeats/random-move"]);
    assert_eq!(column(&report, "findings", "rule"), ["random-move"]);
}
