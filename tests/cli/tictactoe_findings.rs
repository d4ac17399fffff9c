//! Tic-tac-toe: a fixed seed, one finding for one cause, and points that are lost only for a reason that is told.

use crate::python_files::plain;
use crate::support::*;
use crate::toy::right_but;
use serde_json::{Value, json};

const O_COUNTS_AS_FREE: (&str, &str) = (r#"not in ("X", "O")"#, r#"!= "X""#);
const OWN_TEST_OF_AN_ENTRY: &str = r#"if board[row][column] in ("X", "O")"#;
const ENTRY_FROM_THE_LIST: (&str, &str) = (
    OWN_TEST_OF_AN_ENTRY,
    "if (row, column) not in make_list_of_free_fields(board)",
);
const CRASH_AT_THE_FIRST_MOVE: (&str, &str) = ("    enter_move(board)\n", "    enter_move(bord)\n");

/// A folder with the right game as `game.py`, after these replacements.
fn game(edits: &[(&str, &str)]) -> Scratch {
    let mut source = plain("tictactoe");
    for (find, put) in edits {
        assert!(source.contains(find), "{find}");
        source = source.replace(find, put);
    }
    let scratch = Scratch::new();
    scratch.write("game.py", source);
    scratch
}

fn check(edits: &[(&str, &str)]) -> Value {
    game(edits).report(&["check", "game.py"])
}

#[track_caller]
fn only_finding(report: &Value) -> &Value {
    let [finding] = &report["findings"].as_array().unwrap()[..] else {
        panic!("{:#}", report["findings"])
    };
    finding
}

fn message(finding: &Value) -> &str {
    finding["message"].as_str().unwrap()
}

fn rules_without_points(report: &Value) -> Vec<&str> {
    let lost = report["scores"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|score| score["score"] == 0);
    lost.map(|score| score["rule"].as_str().unwrap()).collect()
}

/// A protocol solution whose `draw_move` takes its square from the Python expression `generator`.
fn drawing_from(generator: &str) -> Value {
    let pick = format!(
        "{generator}.choice([cell for row in args['board'] for cell in row if cell not in ('X', 'O')])"
    );
    let solution = right_but(&format!(
        "if function == 'draw_move': import random, time; square = {pick}; \
         reply['result'] = [['X' if cell == square else cell for cell in row] for row in args['board']]"
    ));
    Scratch::new().report(&[
        "check",
        "--task",
        "tictactoe",
        "--cmd",
        &solution,
        "--filter",
        "repeats",
    ])
}

#[test]
fn a_fixed_seed_breaks_random_move() {
    let scratch = game(&[(
        "from random import randrange",
        "from random import randrange, seed\nseed(1)",
    )]);
    let ways = [
        &["check", "game.py"][..],
        &["check", "--console", "python3 -S game.py"],
    ];
    let kept_for_the_process = "globals().setdefault('generator', random.Random(1))";
    // Each run mostly waits for the clock, so they go side by side.
    std::thread::scope(|scope| {
        let games = ways.map(|args| scope.spawn(|| scratch.report(args)));
        let protocol = drawing_from(kept_for_the_process);
        for report in games
            .map(|game| game.join().unwrap())
            .into_iter()
            .chain([protocol])
        {
            assert!(
                message(only_finding(&report)).contains("same game every time"),
                "{}",
                report["findings"]
            );
            assert_eq!(rules_without_points(&report), ["random-move"]);
        }
    });
}

#[test]
fn a_seed_from_the_clock_passes_however_it_is_taken() {
    let own_generator =
        "import random, time\nrandrange = random.Random(int(time.time())).randrange";
    let file = game(&[("from random import randrange", own_generator)]).report(&[
        "check",
        "game.py",
        "--filter",
        "random-move",
    ]);
    let for_each_call = drawing_from("random.Random(int(time.time()))");
    let for_each_process =
        drawing_from("globals().setdefault('generator', random.Random(int(time.time())))");
    for report in [file, for_each_call, for_each_process] {
        assert_eq!(report["passed"], true, "{}", report["findings"]);
    }
}

#[test]
fn a_game_that_crashes_early_keeps_what_its_functions_earn() {
    let scratch = game(&[CRASH_AT_THE_FIRST_MOVE]);
    let report = scratch.report(&["check", "game.py"]);
    assert_eq!(rules_without_points(&report), ["user-move", "outcome"]);
    assert_eq!(
        (&report["passed"], &report["summary"]["max_score"]),
        (&json!(false), &json!(100))
    );
    assert!(
        message(only_finding(&report))
            .ends_with("No game got far enough to earn the points of outcome.")
    );

    for (shard, file) in [("1/2", "json=1.json"), ("2/2", "json=2.json")] {
        scratch
            .grader(&["check", "game.py", "--shard", shard, "--report", file])
            .exits(1);
    }
    let merged = scratch.report(&["merge", "1.json", "2.json"]);
    assert_eq!(
        (&merged["scores"], &merged["summary"]),
        (&report["scores"], &report["summary"])
    );
}

#[test]
fn a_console_program_earns_nothing_for_rules_that_no_game_reached() {
    let report =
        game(&[CRASH_AT_THE_FIRST_MOVE]).report(&["check", "--console", "python3 -S game.py"]);
    assert_eq!(
        (&report["summary"]["score"], &report["summary"]["max_score"]),
        (&json!(15), &json!(85))
    );
    assert!(
        message(only_finding(&report))
            .contains("valid-move, computer-move, random-move, victory, outcome")
    );
}

#[test]
fn names_in_another_style_are_one_finding() {
    let renamed = [
        ("display_board", "displayBoard"),
        ("enter_move", "enterMove"),
        ("make_list_of_free_fields", "makeListOfFreeFields"),
        ("victory_for", "victoryFor"),
        ("draw_move", "drawMove"),
    ];
    let report = check(&renamed);
    let finding = only_finding(&report);
    assert_eq!(finding["rule"], "functions");
    assert!(
        renamed
            .iter()
            .all(|(_, name)| message(finding).contains(name)),
        "{finding}"
    );
}

#[test]
fn a_taken_square_in_the_free_list_is_one_finding() {
    let report = check(&[O_COUNTS_AS_FREE, ENTRY_FROM_THE_LIST]);
    let finding = only_finding(&report);
    assert_eq!(finding["mistake"], "o-counts-as-free");
    assert_eq!(
        finding["cases"].as_array().unwrap().len(),
        report["summary"]["failed"]
    );
    assert!(
        rules_without_points(&report)
            .iter()
            .all(|rule| *rule == "free-fields" || message(finding).contains(rule))
    );
}

#[test]
fn a_second_bug_about_taken_squares_keeps_its_own_finding() {
    let report = check(&[O_COUNTS_AS_FREE, (OWN_TEST_OF_AN_ENTRY, "if False")]);
    assert_eq!(
        column(&report, "findings", "rule"),
        ["free-fields", "valid-move"]
    );
}

#[test]
fn a_layout_diff_marks_only_what_is_wrong() {
    let allowed = (
        "    print(border)\n    for",
        "    print('\\nBoard:\\n')\n    print(border + '  ')\n    for",
    );
    let slip = ("{row[2]}   |", "{row[2]}  |");
    let squeezed = [
        ("|       |       |       |", "| | | |"),
        (
            "|   {row[0]}   |   {row[1]}   |   {row[2]}   |",
            "| {row[0]} | {row[1]} | {row[2]}|",
        ),
    ];
    for edits in [[allowed, slip], squeezed] {
        let scratch = game(&edits);
        let as_a_function = [
            "check",
            "game.py",
            "--filter",
            "tictactoe/examples/the opening board",
        ];
        for args in [
            &as_a_function[..],
            &["check", "--console", "python3 -S game.py"],
        ] {
            let report = scratch.report(args);
            let diff = &only_finding(&report)["pictures"][0]["diff"];
            let [expected, actual] = ["expected", "actual"]
                .map(|side| diff[side].as_str().unwrap().lines().collect::<Vec<_>>());
            let differing: Vec<_> = (0..expected.len())
                .filter(|&line| expected[line] != actual[line])
                .collect();
            assert_eq!((actual.len(), differing), (13, vec![2, 6, 10]), "{diff}");
        }
    }
}

#[test]
fn a_python_files_values_are_shown_as_python() {
    let scratch = game(&[
        (r#"board[row][column] = "O""#, "board[row][column] = None"),
        ("return True", "return False"),
    ]);
    let report = scratch.report(&["check", "game.py", "--filter", "tictactoe/generated"]);
    let captions = [0, 1]
        .map(|index| report["findings"][index]["pictures"][0]["grids"]["caption"].to_string());
    assert!(
        captions[0].contains("None") && captions[1].contains("True"),
        "{captions:?}"
    );
}

#[test]
fn a_taken_square_that_is_overwritten_late_is_not_the_computers_fault() {
    let asks_again_and_goes_on = (
        "\"O\"):\n            continue",
        "\"O\"):\n            enter_move(board)",
    );
    assert_eq!(
        only_finding(&check(&[asks_again_and_goes_on]))["rule"],
        "valid-move"
    );
}
