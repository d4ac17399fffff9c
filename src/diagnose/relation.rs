//! How a wrong answer relates to the expected one.

use super::identity::{fingerprint, hash, in_any_order};
use crate::locale::tr;
use crate::model::{Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Reordered,
    CaseOrSpacing,
    TooShort,
    TooLong,
    OppositeSign,
    /// The answer minus the expected number, in millionths, so that rounding errors make no difference.
    OffBy(i128),
}

pub const ONE: i128 = 1_000_000;

/// All numbers are of one type, as they are when answers are compared.
pub fn have_the_same_type(a: &Value, b: &Value) -> bool {
    std::mem::discriminant(a) == std::mem::discriminant(b)
        || a.as_float().is_some() && b.as_float().is_some()
}

impl Relation {
    pub fn between(expected: &Value, actual: &Value) -> Option<Self> {
        match (expected, actual) {
            (Value::Text(expected), Value::Text(actual)) => Self::between_texts(expected, actual),
            (Value::List(expected), Value::List(actual)) => {
                let items = |items: &[Value]| {
                    in_any_order(items.iter().map(|item| fingerprint(&Type::Any, item)))
                };
                Self::by_length(expected.len(), actual.len())
                    .or_else(|| (items(expected) == items(actual)).then_some(Self::Reordered))
            }
            (Value::Map(expected), Value::Map(actual)) => {
                Self::by_length(expected.len(), actual.len())
            }
            _ => Self::between_numbers(expected, actual),
        }
    }

    fn by_length(expected: usize, actual: usize) -> Option<Self> {
        (actual != expected).then_some(if actual < expected {
            Self::TooShort
        } else {
            Self::TooLong
        })
    }

    /// Two unrelated words differ in length too, so only a text that holds the other is longer.
    fn between_texts(expected: &str, actual: &str) -> Option<Self> {
        let bare = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
        let letters = |text: &str| in_any_order(text.chars().map(hash));
        let holds = |whole: &str, part: &str| {
            let mut rest = whole.chars();
            part.chars()
                .all(|wanted| rest.any(|letter| letter == wanted))
        };
        if bare(expected) == bare(actual) {
            Some(Self::CaseOrSpacing)
        } else if holds(expected, actual) || holds(actual, expected) {
            Self::by_length(expected.len(), actual.len())
        } else {
            (letters(expected) == letters(actual)).then_some(Self::Reordered)
        }
    }

    fn between_numbers(expected: &Value, actual: &Value) -> Option<Self> {
        if let Some((expected, actual)) = expected.as_int().zip(actual.as_int()) {
            let (expected, actual) = (i128::from(expected), i128::from(actual));
            return Some(if actual == -expected {
                Self::OppositeSign
            } else {
                Self::OffBy((actual - expected) * ONE)
            });
        }
        let (expected, actual) = (expected.as_float()?, actual.as_float()?);
        if actual == -expected {
            return Some(Self::OppositeSign);
        }
        // Past this size a float cannot tell the difference to a millionth.
        let is_precise = expected.abs().max(actual.abs()) < 1e9;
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
                let size = if offset % ONE == 0 {
                    (offset.abs() / ONE).to_string()
                } else {
                    (offset.abs() as f64 / ONE as f64).to_string()
                };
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
