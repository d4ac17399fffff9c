//! The options that read a text as JSON, as words or as the place to search, at their boundaries.

use super::{Comparer, is_exact};
use crate::judge::testing::{json, options};

const SAME: &str = "same";
const TRIMMED: &str = "ignore_trailing_space: true";

fn told(expected: &str, actual: &str, given: &str) -> String {
    let difference = Comparer::of_text(&options(given)).text_difference(expected, actual);
    difference.map_or(SAME.into(), |found| found.what)
}

/// Each row is the expected text, more options, a text that passes and one that fails.
#[track_caller]
fn assert_boundaries(option: &str, rows: &[[&str; 4]]) {
    for [expected, more, right, wrong] in rows {
        let given = format!("{option}: true, {more}");
        assert_eq!(told(expected, right, &given), SAME, "{given} {right:?}");
        assert_ne!(told(expected, wrong, &given), SAME, "{given} {wrong:?}");
    }
}

fn first_missing(pieces: &[&str], text: &str, given: &str) -> Option<usize> {
    let pieces = Vec::from_iter(pieces.iter().map(|piece| piece.to_string()));
    Comparer::of_text(&options(given)).first_missing(&pieces, text)
}

#[test]
fn any_option_but_prompts_loosens_a_comparison() {
    assert!(is_exact(&options("prompts: true, json: false")));
    let switches = "any_order ignore_trailing_space ignore_case ignore_blank_lines last_line contains tokens json regex";
    for switch in switches.split(' ') {
        assert!(!is_exact(&options(&format!("{switch}: true"))), "{switch}");
    }
    assert!(!is_exact(&options("tolerance: 0")));
}

#[test]
fn json_is_compared_by_value() {
    let (big, next) = ("100000000000000000001", "100000000000000000002");
    assert_boundaries(
        "json",
        &[
            [
                r#"{"a":1,"b":2}"#,
                "",
                r#"{"b": 2.0, "a": 1}"#,
                r#"{"a":1}"#,
            ],
            [big, "", big, next],
            ["[1]", "", "[1]\n", "[1] [1]"],
            ["[1]", "tolerance: 0.5", "[1.5]", "[1.6]"],
            ["[10]", "relative_tolerance: 0.1", "[11]", "[12]"],
            ["[1,[2,3]]", "any_order: true", "[[2,3],1]", "[1,[3,2]]"],
            [r#""a""#, TRIMMED, r#""\u0061" "#, r#""a ""#],
            [r#""a""#, "ignore_case: true", r#""A""#, r#""b""#],
            ["\u{feff}1", "last_line: true", "log\n1\n", "1\nlog"],
        ],
    );
}

#[test]
fn a_difference_in_json_is_told_at_its_path() {
    let told = |actual| told(r#"{"a": [1, {"b": 2}]}"#, actual, "json: true");
    assert_eq!(
        told(r#"{"a": [1, {"b": "2"}]}"#),
        r#"at `$["a"][1]["b"]`, expected 2, got "2""#
    );
    assert_eq!(
        told(r#"{"a": [1, {"b": 2, "b": 2}]}"#),
        r#"at `$["a"][1]`, the key "b" stands twice"#
    );
    assert_eq!(told(" \n"), "it is empty, which is not JSON");
    assert!(told("{'a': 1}").starts_with("it is not JSON ("));
}

#[test]
fn aligned_json_differs_only_where_it_counts() {
    let options = options("tolerance: 0.5");
    let aligned = Comparer::of_text(&options).aligned_json(
        &json(r#"{"a": [1, 2], "b": 3, "c": 4}"#),
        &json(r#"{"z": 0, "b": 3.1, "a": [1.0, 7, 8]}"#),
    );
    assert_eq!(aligned, json(r#"{"a": [1, 7, 8], "b": 3, "z": 0}"#));
}

#[test]
fn white_space_only_separates_tokens() {
    assert_boundaries(
        "tokens",
        &[
            ["a b\n", "", " a\r\n\t\x0bb", "ab"],
            ["a b", "", "a  b", "a\u{a0}b"],
            ["a", "", "a\n", "a a"],
            ["1", "", "1", "1.0"],
            ["1 x1", "tolerance: 0.1", "1.1e0 x1", "1 x1.0"],
            ["1", "tolerance: 9", "+2", "nan"],
            ["Yes", "ignore_case: true", "YES", "yes!"],
            ["1 2\n3", "any_order: true", "3\n\n1  2", "2 1\n3"],
            ["a b", "contains: true", "x a\nb y", "a x b"],
        ],
    );
    assert_eq!(
        told("a b c", "a\nb", "tokens: true"),
        r#"at word 3, expected "c", got the end of the text"#
    );
}

#[test]
fn a_pattern_must_match_somewhere() {
    assert_boundaries(
        "regex",
        &[
            ["a+b", "", "xaab!", "a+b"],
            ["^b$", "", "a\r\nb\r\nc", "ab\n"],
            ["^$", "", "a\n\nb", "a\n"],
            ["^$", "", "", "a"],
            ["", "", "", "a"],
            [r"^\D$", "ignore_case: true", "x", "1"],
            ["Yes", "ignore_case: true", "yES", "no"],
            ["^a$\n", TRIMMED, "a  ", "a b"],
            [r"a\z", TRIMMED, "a \n\n", "a\nb"],
            ["a $", TRIMMED, "a \n", "a b"],
            ["a", "last_line: true", "b\na\n", "a\nb\n"],
            ["a\nb", "ignore_blank_lines: true", "a\n \nb", "a\nc\nb"],
        ],
    );
}

#[test]
fn blank_lines_may_stand_anywhere() {
    let given = "ignore_blank_lines: true";
    assert_boundaries(
        "ignore_blank_lines",
        &[["a\n\nb\n", "", "\na\n \t\nb", "a \nb\n"]],
    );
    assert!(told("a\nb\nc", "\na\n\nx\nc", given).contains("line 4"));
    assert!(told("a\nb", "\na\n", given).contains("line 3"));
}

#[test]
fn an_expected_text_that_nothing_can_match_is_a_fault() {
    let fault = |text, given| Comparer::of_text(&options(given)).fault_in(text);
    assert_eq!(fault("(", ""), None);
    assert_eq!(fault("a", "regex: true"), None);
    assert_eq!(fault("1", "json: true"), None);
    assert_eq!(
        fault("(secret", "regex: true").unwrap(),
        "the pattern is not valid: unclosed group"
    );
    assert!(fault("(", "json: true").unwrap().contains("not JSON"));
}

#[test]
fn pieces_stand_in_order_and_do_not_overlap() {
    assert_eq!(first_missing(&["ab", "c"], "abc", ""), None);
    assert_eq!(first_missing(&["ab", "bc"], "abc", ""), Some(1));
    assert_eq!(first_missing(&["c", "a"], "abc", "any_order: true"), None);
    assert_eq!(first_missing(&["b.", "a"], "abc", "regex: true"), Some(1));
    assert_eq!(first_missing(&["a", "^b"], "ab", "regex: true"), Some(1));
    let near = |pieces| first_missing(pieces, "z x=1.04m y=2", "tolerance: 0.1");
    assert_eq!(near(&["z", "x=1m", " y"]), None);
    assert_eq!(near(&["z", "x=1m", "m"]), Some(2));
}

#[test]
fn a_piece_is_found_only_where_it_is_meant() {
    for [piece, given, with, without] in [
        ["5", "", "50 or 5", "50, -5, 1.5, 5.5"],
        ["1 1", "", "11 1 1", "11 1"],
        ["Ab", "ignore_case: true", "aB", "a b"],
        ["no ", TRIMMED, "no", "nothing"],
        ["no ", TRIMMED, "no way", "nothing"],
        ["a \nb\n", TRIMMED, "a\nb ", "a\nbc"],
        ["a\n\nb\n", "ignore_blank_lines: true", "a\nb", "a\nbc"],
        ["a  b", "tokens: true", "a\nb", "ab"],
    ] {
        assert_eq!(first_missing(&[piece], with, given), None, "{piece:?}");
        assert_eq!(
            first_missing(&[piece], without, given),
            Some(0),
            "{piece:?}"
        );
    }
}

#[test]
fn a_pattern_may_ask_for_letter_case_where_the_task_ignores_it() {
    assert_boundaries("regex", &[["(?-i:a)b", "ignore_case: true", "aB", "AB"]]);
}
