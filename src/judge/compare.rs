//! Where two values differ, under a task's leniencies.

mod pairing;
mod printed;

use crate::locale::tr;
use crate::model::{Comparison, Notation, Type, Value};
use crate::text::{shorten, trim_line_ends};
use pairing::Unpaired;

pub struct Difference {
    /// Such as `[2]["name"]`; empty for the whole value.
    pub path: String,
    pub what: String,
}

/// A value for a message. One that is not of the type is not shown as if it were.
fn brief(notation: Notation, kind: &Type, value: &Value) -> String {
    let text = notation.write(
        if kind.check(value).is_ok() {
            kind
        } else {
            &Type::Any
        },
        value,
    );
    if text.len() > 200 {
        shorten(&text, 200)
    } else {
        text
    }
}

fn differs(what: String) -> Option<Difference> {
    Some(Difference {
        path: String::new(),
        what,
    })
}

fn below(step: impl FnOnce() -> String, difference: Option<Difference>) -> Option<Difference> {
    difference.map(|inner| Difference {
        path: step() + &inner.path,
        ..inner
    })
}

#[cfg(test)]
pub fn difference(
    expected: &Value,
    actual: &Value,
    kind: &Type,
    how: &Comparison,
) -> Option<Difference> {
    difference_in(Notation::JSON, expected, actual, kind, how)
}

/// Values in the message are spelt in this notation.
pub fn difference_in(
    notation: Notation,
    expected: &Value,
    actual: &Value,
    kind: &Type,
    how: &Comparison,
) -> Option<Difference> {
    match (expected, actual) {
        _ if expected == actual => None,
        (Value::Text(expected), Value::Text(actual)) => whole_text(notation, expected, actual, how),
        (Value::List(expected), Value::List(_)) if how.any_order == Some(true) => in_any_order(
            notation,
            expected,
            kind.normalise(actual).as_list()?,
            kind,
            how,
        ),
        _ => within(notation, expected, &kind.normalise(actual), kind, how),
    }
}

fn within(
    notation: Notation,
    expected: &Value,
    actual: &Value,
    kind: &Type,
    how: &Comparison,
) -> Option<Difference> {
    let kind = kind.narrow(expected);
    let same = match (expected, actual) {
        (Value::List(expected), Value::List(actual)) if has_free_order(kind) => {
            return in_any_order(notation, expected, actual, kind, how);
        }
        (Value::List(expected), Value::List(actual)) => {
            let item = |(index, (wanted, got))| {
                below(
                    || format!("[{index}]"),
                    within(notation, wanted, got, &kind.item(index), how),
                )
            };
            let (wanted, got) = (expected.len(), actual.len());
            if wanted != got {
                let first = expected
                    .iter()
                    .zip(actual.iter())
                    .enumerate()
                    .position(|pair| item(pair).is_some())
                    .unwrap_or(wanted.min(got));
                return differs(tr!(
                    "the length is {got}, not {wanted}, and the first difference is at [{first}]",
                    "длина {got}, а нужна {wanted}, и первое отличие в [{first}]"
                ));
            }
            return expected
                .iter()
                .zip(actual.iter())
                .enumerate()
                .find_map(item);
        }
        (Value::Map(_), Value::Map(_)) => return maps(notation, expected, actual, kind, how),
        (Value::Text(expected), Value::Text(actual)) => plain(expected, how) == plain(actual, how),
        _ => expected == actual || same_number(expected, actual, how),
    };
    if same {
        None
    } else {
        differs(tr!(
            "expected {}, got {}",
            "ожидалось {}, получено {}",
            brief(notation, kind, expected),
            brief(notation, kind, actual)
        ))
    }
}

fn maps(
    notation: Notation,
    expected: &Value,
    actual: &Value,
    kind: &Type,
    how: &Comparison,
) -> Option<Difference> {
    let got: std::collections::HashMap<_, _> = actual
        .entries()
        .iter()
        .map(|(key, value)| (key, value))
        .collect();
    for (key, wanted) in expected.entries() {
        let Some(got) = got.get(key) else {
            return differs(tr!("the key {key:?} is missing", "нет ключа {key:?}"));
        };
        if let Some(found) = below(
            || format!("[{key:?}]"),
            within(notation, wanted, got, &kind.item(0), how),
        ) {
            return Some(found);
        }
    }
    if actual.entries().len() != expected.entries().len() {
        let extra = actual
            .entries()
            .iter()
            .map(|(key, _)| key)
            .find(|key| expected.get(key).is_none());
        let key = extra.map(|key| shorten(key, 60)).unwrap_or_default();
        return differs(tr!(
            "the key {key:?} is one too many",
            "лишний ключ {key:?}"
        ));
    }
    let reordered = matches!(kind, Type::Dict { ordered: true, .. })
        && expected
            .entries()
            .iter()
            .zip(actual.entries())
            .any(|(a, b)| a.0 != b.0);
    if reordered {
        differs(tr!(
            "the keys are in another order",
            "ключи идут в другом порядке"
        ))
    } else {
        None
    }
}

fn has_free_order(kind: &Type) -> bool {
    matches!(kind, Type::Set { .. } | Type::Dict { ordered: false, .. })
}

fn in_any_order(
    notation: Notation,
    expected: &[Value],
    actual: &[Value],
    kind: &Type,
    how: &Comparison,
) -> Option<Difference> {
    let kind = kind.item(0);
    let suits = |wanted: &Value, got: &Value| within(notation, wanted, got, &kind, how).is_none();
    differs(
        match pairing::unpaired(expected, actual, &kind, how, suits)? {
            Unpaired::Expected(index) => tr!(
                "{} is missing",
                "не хватает {}",
                brief(notation, &kind, &expected[index])
            ),
            Unpaired::Actual(index) => {
                tr!(
                    "{} is one too many",
                    "лишнее значение {}",
                    brief(notation, &kind, &actual[index])
                )
            }
        },
    )
}

fn has_tolerance(how: &Comparison) -> bool {
    how.tolerance.or(how.relative_tolerance).is_some()
}

/// How far a number may be from this expected one, with room for the rounding of decimals.
fn allowance(wanted: f64, how: &Comparison) -> f64 {
    how.tolerance
        .unwrap_or(0.0)
        .max(how.relative_tolerance.unwrap_or(0.0) * wanted.abs())
        * (1.0 + 1e-9)
}

/// Equal for equal numbers, such as 4 and 4.0.
fn digits(value: &Value) -> String {
    match value {
        Value::Float(number) if number.fract() == 0.0 => format!("{:.0}", number + 0.0),
        other => other.to_string(),
    }
}

fn same_number(expected: &Value, actual: &Value, how: &Comparison) -> bool {
    let (Some(wanted), Some(got)) = (expected.as_float(), actual.as_float()) else {
        return false;
    };
    let is_integer = |value: &Value| !matches!(value, Value::Float(_));
    let gap = (wanted - got).abs();
    // Two integers that round to one float still differ by 1 or more.
    let least_gap = if is_integer(expected) && is_integer(actual) {
        1.0
    } else {
        0.0
    };
    let allowed = allowance(wanted, how);
    allowed > 0.0 && gap.is_finite() && gap.max(least_gap) <= allowed
        || digits(expected) == digits(actual)
}

fn plain(text: &str, how: &Comparison) -> String {
    let text = if how.ignore_trailing_space == Some(true) {
        trim_line_ends(text)
    } else {
        text.into()
    };
    if how.ignore_case == Some(true) {
        text.to_lowercase()
    } else {
        text
    }
}

fn whole_text(
    notation: Notation,
    expected: &str,
    actual: &str,
    how: &Comparison,
) -> Option<Difference> {
    let quoted = |text: &str| brief(notation, &Type::Any, &text.into());
    let prepare = |text: &str| {
        let text = plain(text, how);
        let mut lines: Vec<_> = text.lines().collect();
        if how.last_line == Some(true) {
            return lines
                .iter()
                .rev()
                .find(|line| !line.trim().is_empty())
                .unwrap_or(&"")
                .to_string();
        }
        lines.sort_unstable();
        if how.any_order == Some(true) {
            lines.join("\n")
        } else {
            text.clone()
        }
    };
    let (wanted, got) = (prepare(expected), prepare(actual));
    if how.contains == Some(true) {
        let missing = !contains(&got, wanted.trim())
            && !(has_tolerance(how) && nearly_contains(&got, wanted.trim(), how));
        return missing.then(|| {
            differs(tr!(
                "it does not contain {}",
                "в нём нет {}",
                quoted(wanted.trim())
            ))
        })?;
    }
    if wanted == got || has_tolerance(how) && nearly_same_text(&wanted, &got, how) {
        None
    } else if wanted.contains('\n') || got.contains('\n') {
        let is_same =
            |(a, b): &(&str, &str)| a == b || has_tolerance(how) && nearly_same_text(a, b, how);
        let line = 1 + wanted
            .split('\n')
            .zip(got.split('\n'))
            .take_while(is_same)
            .count();
        differs(tr!(
            "the text differs from line {line} on",
            "текст отличается начиная со строки {line}"
        ))
    } else {
        differs(tr!(
            "expected {}, got {}",
            "ожидалось {}, получено {}",
            quoted(&wanted),
            quoted(&got)
        ))
    }
}

/// Whether the texts differ only in numbers, and those within the tolerance.
fn nearly_same_text(wanted: &str, got: &str, how: &Comparison) -> bool {
    printed::READINGS
        .into_iter()
        .any(|last_dot| nearly_same_lines(wanted, got, last_dot, how))
}

fn nearly_same_lines(
    wanted: &str,
    got: &str,
    last_dot: printed::LastDot,
    how: &Comparison,
) -> bool {
    let lines = |text: &str| -> Vec<_> {
        text.split('\n')
            .map(|line| Value::list(printed::pieces(line, last_dot)))
            .collect()
    };
    let (wanted, got) = (lines(wanted), lines(got));
    let suits = |wanted: &Value, got: &Value| {
        wanted
            .as_list()
            .zip(got.as_list())
            .is_some_and(|(wanted, got)| same_pieces(wanted, got, how))
    };
    if how.any_order == Some(true) {
        return pairing::unpaired(&wanted, &got, &Type::Any, how, suits).is_none();
    }
    wanted.len() == got.len()
        && wanted
            .iter()
            .zip(&got)
            .all(|(wanted, got)| suits(wanted, got))
}

fn same_pieces(wanted: &[Value], got: &[Value], how: &Comparison) -> bool {
    wanted.len() == got.len()
        && wanted
            .iter()
            .zip(got)
            .all(|(a, b)| a == b || same_number(a, b, how))
}

/// Whether `wanted` stands in the text, with its numbers within the tolerance.
fn nearly_contains(text: &str, wanted: &str, how: &Comparison) -> bool {
    let wanted = printed::pieces(wanted, printed::LastDot::FullStop);
    let [Value::Text(start), middle @ .., Value::Text(end)] = &wanted[..] else {
        return false;
    };
    printed::pieces(text, printed::LastDot::FullStop)
        .windows(wanted.len())
        .any(|window| match window {
            [Value::Text(before), inner @ .., Value::Text(after)] => {
                before.ends_with(&**start)
                    && after.starts_with(&**end)
                    && same_pieces(middle, inner, how)
            }
            _ => false,
        })
}

/// 42 is not contained in 142, -42 or 42.5.
fn contains(text: &str, wanted: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    text.match_indices(wanted).any(|(start, _)| {
        let (before, after) = (&text[..start], &text[start + wanted.len()..]);
        let runs_on_left = before
            .strip_suffix('.')
            .unwrap_or(before)
            .ends_with(is_digit)
            || before.ends_with('-');
        let runs_on_right = after
            .strip_prefix('.')
            .unwrap_or(after)
            .starts_with(is_digit);
        !(wanted.starts_with(is_digit) && runs_on_left
            || wanted.ends_with(is_digit) && runs_on_right)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(expected: &str, actual: &str, kind: &str, how: &str) -> Option<String> {
        let value = |text| serde_json::from_str(text).unwrap();
        difference(
            &value(expected),
            &value(actual),
            &kind.parse().unwrap(),
            &serde_json::from_str(how).unwrap(),
        )
        .map(|found| found.path)
    }

    #[test]
    fn numbers_are_equal_by_value_and_exactly() {
        assert_eq!(
            path(
                "[4, 100000000000000000000, 0]",
                "[4.0, 1e20, -0.0]",
                "any",
                "{}"
            ),
            None
        );
        for (expected, actual) in [
            ("4", "\"4\""),
            ("1", "true"),
            ("9007199254740993", "9007199254740992.0"),
            ("100000000000000000001", "1e20"),
        ] {
            assert_eq!(
                path(expected, actual, "any", "{}"),
                Some(String::new()),
                "{actual}"
            );
        }
        assert!(
            path(
                "100000000000000000001",
                "100000000000000000002",
                "any",
                r#"{"tolerance": 0.1}"#
            )
            .is_some()
        );
    }

    #[test]
    fn the_path_leads_to_the_difference() {
        assert_eq!(
            path(
                r#"{"a": [1, [2, 3]], "b": 0}"#,
                r#"{"b": 0, "a": [1, [2, 4]]}"#,
                "any",
                "{}"
            )
            .unwrap(),
            r#"["a"][1][1]"#
        );
    }

    #[test]
    fn order_is_free_where_the_type_or_the_task_says_so() {
        assert_eq!(path("[[1, 2]]", "[[2, 1]]", "list[set[int]]", "{}"), None);
        assert_eq!(
            path(
                "[[1, 5], [2, 6]]",
                r#"{"2": 6, "1": 5}"#,
                "dict[int, int]",
                "{}"
            ),
            None
        );
        assert!(
            path(
                "[[1, 5], [2, 6]]",
                "[[2, 6], [1, 5]]",
                "ordered_dict[int, int]",
                "{}"
            )
            .is_some()
        );
        assert!(path("[1, 1, 2]", "[2, 2, 1]", "any", r#"{"any_order": true}"#).is_some());
        assert_eq!(
            path(
                "[1.0, 1.1]",
                "[1.2, 1.1]",
                "any",
                r#"{"any_order": true, "tolerance": 0.1}"#
            ),
            None
        );
    }

    #[test]
    fn a_tolerance_applies_to_the_numbers_of_a_text_and_to_nothing_else() {
        let passes = |expected: &str, actual: &str, how: &str| {
            difference(
                &expected.into(),
                &actual.into(),
                &Type::Any,
                &serde_json::from_str(how).unwrap(),
            )
            .is_none()
        };
        let loose = r#"{"tolerance": 1}"#;
        for (expected, actual) in [
            ("t=3.0s", "t=3.01s"),
            ("(2.5, 1)", "(2.49, 1.0)"),
            ("x=0.0;", "x=-1e-9;"),
            ("It is 3.", "It is 3.2."),
            ("[0.5,1.5]", "[.5,1.6]"),
            ("5 +7", "5. 07"),
        ] {
            assert!(passes(expected, actual, loose), "{actual}");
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
        ] {
            assert!(!passes(expected, actual, loose), "{actual}");
        }
        assert!(passes(
            "9.99 a\n5 b",
            "5 b\n10.0 a",
            r#"{"tolerance": 0.1, "any_order": true}"#
        ));
        assert!(passes(
            "t=3.0s",
            "It took t=3.01s in all",
            r#"{"tolerance": 0.1, "contains": true}"#
        ));
        assert!(!passes(
            "3.0",
            "It took 13.0s",
            r#"{"tolerance": 0.1, "contains": true}"#
        ));
    }

    #[test]
    fn a_number_is_not_contained_in_another() {
        assert!(contains("Sum: 42.", "42"));
        assert!(
            ["142", "-42", "42.5", "1.42"]
                .iter()
                .all(|text| !contains(text, "42"))
        );
    }
}
