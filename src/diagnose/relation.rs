//! How a wrong answer relates to the expected one.

use super::identity::{fingerprint, hash, in_any_order};
use crate::locale::tr;
use crate::model::{Type, Value};
use std::cmp::Ordering;
use std::mem::discriminant;

/// An offset of 1, in millionths.
pub const ONE: i128 = 1_000_000;
/// Past this size a float cannot tell a difference to a millionth.
const LARGEST_PRECISE: f64 = 1e9;

/// A simple way in which an answer differs from the expected one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Reordered,
    CaseOrSpacing,
    TooShort,
    TooLong,
    OppositeSign,
    /// The answer minus the expected number, in millionths, so that rounding errors make no
    /// difference.
    OffBy(i128),
}

/// Whether two values are of one type. All numbers are, as when answers are compared.
pub fn have_the_same_type(one: &Value, other: &Value) -> bool {
    let are_numbers = one.as_float().is_some() && other.as_float().is_some();
    are_numbers || discriminant(one) == discriminant(other)
}

impl Relation {
    pub fn between(expected: &Value, actual: &Value) -> Option<Self> {
        match (expected, actual) {
            (Value::Text(expected), Value::Text(actual)) => Self::between_texts(expected, actual),
            (Value::List(expected), Value::List(actual)) => Self::between_lists(expected, actual),
            (Value::Map(expected), Value::Map(actual)) => {
                Self::by_length(expected.len(), actual.len())
            }
            _ => match (expected.as_int(), actual.as_int()) {
                (Some(expected), Some(actual)) => {
                    Some(Self::between_integers(expected.into(), actual.into()))
                }
                _ => Self::between_floats(expected.as_float()?, actual.as_float()?),
            },
        }
    }

    fn by_length(expected: usize, actual: usize) -> Option<Self> {
        match actual.cmp(&expected) {
            Ordering::Less => Some(Self::TooShort),
            Ordering::Equal => None,
            Ordering::Greater => Some(Self::TooLong),
        }
    }

    fn between_lists(expected: &[Value], actual: &[Value]) -> Option<Self> {
        if expected.len() != actual.len() {
            return Self::by_length(expected.len(), actual.len());
        }
        let contents =
            |items: &[Value]| in_any_order(items.iter().map(|item| fingerprint(&Type::Any, item)));
        (contents(expected) == contents(actual)).then_some(Self::Reordered)
    }

    fn between_texts(expected: &str, actual: &str) -> Option<Self> {
        let bare = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
        if bare(expected) == bare(actual) {
            return Some(Self::CaseOrSpacing);
        }
        // Two unrelated words differ in length too, so only a text that holds the other is longer.
        if is_subsequence(actual, expected) || is_subsequence(expected, actual) {
            return Self::by_length(expected.len(), actual.len());
        }
        let letters = |text: &str| in_any_order(text.chars().map(hash));
        (letters(expected) == letters(actual)).then_some(Self::Reordered)
    }

    fn between_integers(expected: i128, actual: i128) -> Self {
        if actual == -expected {
            Self::OppositeSign
        } else {
            Self::OffBy((actual - expected) * ONE)
        }
    }

    fn between_floats(expected: f64, actual: f64) -> Option<Self> {
        if actual == -expected {
            return Some(Self::OppositeSign);
        }
        let is_precise = expected.abs().max(actual.abs()) < LARGEST_PRECISE;
        let offset = ((actual - expected) * ONE as f64).round() as i128;
        (is_precise && offset != 0).then_some(Self::OffBy(offset))
    }

    /// Ends the sentence "In each of these cases …".
    pub fn describe(self) -> String {
        match self {
            Self::Reordered => {
                tr!(
                    "the answer has the right parts in another order",
                    "в ответе верные части идут в другом порядке"
                )
            }
            Self::CaseOrSpacing => {
                tr!(
                    "only letter case or spacing differs",
                    "отличаются только регистр букв или пробелы"
                )
            }
            Self::TooShort => tr!("the answer is too short", "ответ слишком короткий"),
            Self::TooLong => tr!("the answer is too long", "ответ слишком длинный"),
            Self::OppositeSign => tr!(
                "the answer has the opposite sign",
                "у ответа противоположный знак"
            ),
            Self::OffBy(offset) => {
                let size = decimal(offset.abs());
                if offset > 0 {
                    tr!(
                        "the answer is too large by {size}",
                        "ответ больше верного на {size}"
                    )
                } else {
                    tr!(
                        "the answer is too small by {size}",
                        "ответ меньше верного на {size}"
                    )
                }
            }
        }
    }
}

/// Whether `part` is `whole` with some characters left out.
fn is_subsequence(part: &str, whole: &str) -> bool {
    let mut rest = whole.chars();
    part.chars().all(|wanted| rest.any(|found| found == wanted))
}

fn decimal(millionths: i128) -> String {
    if millionths % ONE == 0 {
        (millionths / ONE).to_string()
    } else {
        (millionths as f64 / ONE as f64).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::Relation::*;
    use super::*;

    #[test]
    fn each_relation_is_recognised() {
        for (expected, actual, relation) in [
            ("[1, 2]", "[2.0, 1]", Some(Reordered)),
            ("[1, 2]", "[1]", Some(TooShort)),
            ("[1, 1, 2]", "[1, 2, 2]", None),
            ("{}", r#"{"a": 1}"#, Some(TooLong)),
            (r#""Hi there""#, r#""hi  There ""#, Some(CaseOrSpacing)),
            (r#""a, b""#, r#""a, b,""#, Some(TooLong)),
            (r#""abc""#, r#""cba""#, Some(Reordered)),
            (r#""Fizz""#, r#""3""#, None),
            ("2.5", "-2.5", Some(OppositeSign)),
            ("0.1", "1.1", Some(OffBy(ONE))),
            ("9007199254740993", "9007199254740992", Some(OffBy(-ONE))),
            ("true", "false", None),
        ] {
            let value = |json: &str| serde_json::from_str::<Value>(json).unwrap();
            assert_eq!(
                Relation::between(&value(expected), &value(actual)),
                relation,
                "{expected} and {actual}"
            );
        }
    }
}
