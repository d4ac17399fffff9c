//! Each `compare` option, at its boundaries.

use super::Comparer;
use crate::judge::testing::{json, options};
use crate::model::{Notation, Type, Value};

const SAME: &str = "same";

/// The path and the words of the difference, or [`SAME`].
fn told(expected: &Value, actual: &Value, kind: &str, given: &str) -> String {
    let comparer = Comparer {
        options: &options(given),
        notation: Notation::JSON,
    };
    match comparer.difference(expected, actual, &kind.parse().unwrap()) {
        Some(found) => format!("{} {}", found.path, found.what).trim().into(),
        None => SAME.into(),
    }
}

fn values(expected: &str, actual: &str, kind: &str, given: &str) -> String {
    told(&json(expected), &json(actual), kind, given)
}

fn texts(expected: &str, actual: &str, given: &str) -> String {
    told(&expected.into(), &actual.into(), "any", given)
}

#[test]
fn numbers_are_equal_by_value_and_exactly() {
    let integers = "[4, 100000000000000000000, 0]";
    assert_eq!(values(integers, "[4.0, 1e20, -0.0]", "any", ""), SAME);
    for (expected, actual) in [
        ("4", "\"4\""),
        ("1", "true"),
        ("4", "4.4"),
        ("0", "null"),
        ("9007199254740993", "9007199254740992.0"),
        ("100000000000000000001", "1e20"),
    ] {
        assert_ne!(values(expected, actual, "any", ""), SAME, "{actual}");
    }
}

#[test]
fn a_tolerance_includes_its_ends() {
    let both = "tolerance: 1, relative_tolerance: 0.1";
    for (expected, given, inside, outside) in [
        ("1.0", "tolerance: 0.1", "1.1", "1.1001"),
        ("1.0", "tolerance: 0.1", "0.9", "0.8999"),
        ("1", "tolerance: 0.1", "1.05", "2"),
        ("1.05", "tolerance: 0.1", "1", "2"),
        ("10", "tolerance: 1", "11", "12"),
        ("200", "relative_tolerance: 0.1", "220", "221"),
        ("-200", "relative_tolerance: 0.1", "-180", "-179"),
        ("0", "relative_tolerance: 0.1", "0.0", "1e-30"),
        ("2", both, "3", "3.1"),
        ("50", both, "55", "55.5"),
    ] {
        assert_eq!(values(expected, inside, "any", given), SAME, "{inside}");
        assert_ne!(values(expected, outside, "any", given), SAME, "{outside}");
    }
}

#[test]
fn a_tolerance_does_not_hide_what_a_float_cannot_hold() {
    let (big, next) = ("100000000000000000001", "100000000000000000002");
    assert_ne!(values(big, next, "any", "tolerance: 0.1"), SAME);
    let endless = "9".repeat(400);
    assert_ne!(values(&endless, "1", "any", "relative_tolerance: 1"), SAME);
}

#[test]
fn the_path_leads_to_the_difference() {
    let expected = r#"{"a": [1, [2, 3]], "b": 0}"#;
    let actual = r#"{"b": 0, "a": [1, [2, 4]]}"#;
    assert_eq!(
        values(expected, actual, "any", ""),
        r#"["a"][1][1] expected 3, got 4"#
    );
}

#[test]
fn lists_of_two_lengths_say_where_they_part() {
    assert_eq!(
        values("[1, 2, 3]", "[1, 2]", "any", ""),
        "the length is 2, not 3, and the first difference is at [2]"
    );
    assert_eq!(
        values("[1, 2]", "[1, 5, 2]", "any", ""),
        "the length is 3, not 2, and the first difference is at [1]"
    );
}

#[test]
fn maps_must_have_the_same_keys() {
    let (one, two) = (r#"{"a": 1}"#, r#"{"a": 1, "b": 2}"#);
    assert_eq!(values(two, one, "any", ""), r#"the key "b" is missing"#);
    assert_eq!(
        values(one, two, "any", ""),
        r#"the key "b" is one too many"#
    );

    let (turned, ordered) = (r#"{"b": 2, "a": 1}"#, "ordered_dict[str, int]");
    assert_eq!(values(two, turned, "dict[str, int]", ""), SAME);
    assert_eq!(values(two, r#"{"a": 1.0, "b": 2}"#, ordered, ""), SAME);
    assert_eq!(
        values(two, turned, ordered, ""),
        "the keys are in another order"
    );
}

#[test]
fn order_is_free_where_the_type_says_so() {
    for (expected, actual, kind) in [
        ("[[1, 2]]", "[[2, 1]]", "list[set[int]]"),
        ("[[1, 5], [2, 6]]", r#"{"2": 6, "1": 5}"#, "dict[int, int]"),
        ("[1, 2]", "[2, 1]", "set[int] | none"),
    ] {
        assert_eq!(values(expected, actual, kind, ""), SAME, "{kind}");
    }
    for kind in ["ordered_dict[int, int]", "any"] {
        assert_ne!(
            values("[[1, 5], [2, 6]]", "[[2, 6], [1, 5]]", kind, ""),
            SAME
        );
    }
}

#[test]
fn any_order_frees_the_outermost_list_only() {
    let free = "any_order: true";
    assert_eq!(values("[1, 2]", "[2.0, 1]", "any", free), SAME);
    assert_ne!(values("[1, 2]", "[2, 1]", "any", "any_order: false"), SAME);
    assert_eq!(
        values("[[1, 2]]", "[[2, 1]]", "any", free),
        "[1, 2] is missing"
    );
    assert_eq!(
        values("[1, 1, 2]", "[2, 2, 1]", "any", free),
        "1 is missing"
    );
    assert_eq!(values("[1]", "[3, 1, 2]", "any", free), "3 is one too many");
}

#[test]
fn any_order_works_with_the_other_options() {
    let given = "any_order: true, tolerance: 0.1, ignore_case: true";
    for (expected, actual, kind) in [
        ("[1.0, 1.1]", "[1.2, 1.1]", "any"),
        ("[-1e300, 1e300]", "[1e300, -1e300]", "any"),
        (r#"["a", "B"]"#, r#"["b", "A"]"#, "any"),
        (r#"[{"x": 1, "y": 2}]"#, r#"[{"y": 2.1, "x": 1.1}]"#, "any"),
        ("[[[1, 9]]]", "[[[9, 1]]]", "list[list[set[int]] | none]"),
        (
            "[[0, [1, 9]]]",
            "[[0, [9, 1]]]",
            "list[tuple[int, set[int]] | none]",
        ),
    ] {
        assert_eq!(values(expected, actual, kind, given), SAME, "{actual}");
    }
}

#[test]
fn a_value_is_quoted_briefly_and_as_what_it_is() {
    let long = texts("a", &"b".repeat(500), "");
    assert!(long.contains('…') && long.len() < 250, "{long}");

    let comparer = Comparer {
        options: &options(""),
        notation: Notation(|kind, value| match kind {
            Type::Bool => format!("bool {value}"),
            _ => format!("other {value}"),
        }),
    };
    let found = comparer.difference(&true.into(), &Value::Int(1), &Type::Bool);
    assert_eq!(found.unwrap().what, "expected bool true, got other 1");
}

#[test]
fn each_text_option_forgives_its_own_difference_only() {
    let differences = [
        ("ignore_case: true", "ONE\nTwo"),
        ("ignore_trailing_space: true", "one \ntwo\t\n\n"),
        ("any_order: true", "two\none"),
        ("last_line: true", "zero\ntwo\n \n"),
    ];
    for (needed, actual) in differences {
        assert_ne!(texts("one\ntwo", actual, ""), SAME);
        for (given, _) in differences {
            let passes = texts("one\ntwo", actual, given) == SAME;
            assert_eq!(passes, given == needed, "{actual:?} with {given}");
        }
    }
    assert_ne!(texts("1.0", "1", ""), SAME);
}

#[test]
fn case_and_trailing_space_are_forgiven_inside_a_list_too() {
    let given = "ignore_case: true, ignore_trailing_space: true";
    assert_eq!(values(r#"["a"]"#, r#"["A "]"#, "any", given), SAME);
    assert_ne!(values(r#"["a"]"#, r#"[" a"]"#, "any", given), SAME);
}

#[test]
fn a_long_text_names_its_first_wrong_line() {
    assert_eq!(texts("a", "b", ""), r#"expected "a", got "b""#);
    for (expected, actual, given, line) in [
        ("a\nb\nc", "a\nb\nd", "", 3),
        ("a\nb", "a", "", 2),
        ("a", "b\na", "", 1),
        ("1.0\n2.0", "1.05\n3.0", "tolerance: 0.1", 2),
        ("1.0", "1.05\n3.0", "tolerance: 0.1", 2),
    ] {
        let message = format!("the text differs from line {line} on");
        assert_eq!(texts(expected, actual, given), message);
    }
}

#[test]
fn a_tolerance_applies_to_the_numbers_of_a_text_and_to_nothing_else() {
    for (expected, actual) in [
        ("t=3.0s", "t=3.01s"),
        ("(2.5, 1)", "(2.49, 1.0)"),
        ("x=0.0;", "x=-1e-9;"),
        ("It is 3.", "It is 3.2."),
        ("[0.5,1.5]", "[.5,1.6]"),
        ("5 +7", "5. 07"),
    ] {
        assert_eq!(texts(expected, actual, "tolerance: 1"), SAME, "{actual}");
    }
    for (expected, actual) in [
        ("t=3.0s", "t=4.1s"),
        ("t=3.0s", "t=3.0m"),
        ("t=3.0s", "t=-3.0s"),
        ("(2.5, 1)", "(2.5,1)"),
        ("x1", "x2"),
        ("1.2.3", "1.2.4"),
        ("2024-11-15", "2024-11-16"),
        ("12:30", "12:31"),
        ("1,000", "1,0"),
        ("n=1", "n=nan"),
        ("1\n5", "5\n1"),
    ] {
        assert_ne!(texts(expected, actual, "tolerance: 1"), SAME, "{actual}");
    }
    assert_eq!(texts("100", "101", "relative_tolerance: 0.01"), SAME);

    let free = "tolerance: 0.1, any_order: true";
    assert_eq!(texts("9.99 a\n5 b", "5 b\n10.0 a", free), SAME);
    assert_ne!(texts("9.99 a\n5 b", "5 a\n10.0 b", free), SAME);
}

#[test]
fn a_number_is_not_contained_in_another() {
    let given = "contains: true";
    for (part, text) in [
        ("42\n", "Sum: 42."),
        ("42", "142 or 42"),
        ("42", "No.42"),
        ("cat", "1cat2"),
    ] {
        assert_eq!(texts(part, text, given), SAME, "{text}");
    }
    for text in ["142", "421", "-42", "42.5", "1.42", "42.0", "none"] {
        assert_eq!(texts("42", text, given), r#"it does not contain "42""#);
    }
}

#[test]
fn a_contained_number_may_be_within_the_tolerance() {
    let given = "tolerance: 0.1, contains: true";
    assert_eq!(texts("t=3.0s", "It took t=3.01s in all", given), SAME);
    for text in ["t=13.0s", "x=3.01s", "t=3.01m", "t=s"] {
        assert_ne!(texts("t=3.0s", text, given), SAME, "{text}");
    }
    assert_ne!(texts("word", "other", given), SAME);
}
