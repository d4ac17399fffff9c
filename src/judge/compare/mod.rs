//! Finds where an answer differs from the expected one, under a task's `compare` options.
//!
//! An answer that is a text as a whole is compared by [`text`], and any other by [`values`]. Both
//! rest on [`numbers`] for tolerances and on [`pairing`] where order is free. A text may also be read
//! as [`json`] or as [`tokens`], or be the place to [`search`] for a piece or a pattern.

mod json;
mod numbers;
mod pairing;
mod printed;
mod search;
#[cfg(test)]
mod tests;
mod text;
#[cfg(test)]
mod text_tests;
mod tokens;
mod values;

pub use tokens::words;

use crate::locale::tr;
use crate::model::{Comparison, Notation, Type, Value};
use crate::text::shorten;

/// How many characters of a value a message quotes.
const LONGEST_QUOTE: usize = 200;

/// The first place where two values differ.
pub struct Difference {
    /// Such as `[2]["name"]`; empty for the whole value.
    pub path: String,
    /// Such as "expected 3, got 4".
    pub what: String,
}

impl Difference {
    /// A difference in the value as a whole.
    fn new(what: String) -> Self {
        Self {
            path: String::new(),
            what,
        }
    }

    /// This difference, seen from the list or map that holds the value at `step`.
    fn under(self, step: impl std::fmt::Debug) -> Self {
        Self {
            path: format!("[{step:?}]{}", self.path),
            ..self
        }
    }
}

/// Compares values under one set of options.
#[derive(Clone, Copy)]
pub struct Comparer<'a> {
    pub options: &'a Comparison,
    /// How messages spell values.
    pub notation: Notation,
}

impl<'a> Comparer<'a> {
    /// For texts that are no value of the solution's language.
    pub fn of_text(options: &'a Comparison) -> Self {
        Self {
            options,
            notation: Notation::JSON,
        }
    }

    /// Where `actual` departs from `expected`, an answer of the type `kind`.
    pub fn difference(self, expected: &Value, actual: &Value, kind: &Type) -> Option<Difference> {
        match (expected, actual) {
            (Value::Text(expected), Value::Text(actual)) => self.text_difference(expected, actual),
            (_, Value::Text(actual)) if is_on(self.options.json) => {
                self.json_difference(expected, actual)
            }
            (Value::List(expected), Value::List(_)) if is_on(self.options.any_order) => {
                let actual = kind.normalise(actual);
                self.unordered_difference(expected, actual.as_list()?, kind)
            }
            _ => self.value_difference(expected, &kind.normalise(actual), kind),
        }
    }

    /// The plainest difference, which quotes both values.
    fn mismatch(self, expected: &Value, actual: &Value, kind: &Type) -> Difference {
        Difference::new(tr!(
            "expected {}, got {}",
            "ожидалось {}, получено {}",
            self.quote(expected, kind),
            self.quote(actual, kind)
        ))
    }

    /// A value for a message. One that is not of the type is not spelt as if it were.
    fn quote(self, value: &Value, kind: &Type) -> String {
        let kind = match kind.check(value) {
            Ok(()) => kind,
            Err(_) => &Type::Any,
        };
        shorten(&self.notation.write(kind, value), LONGEST_QUOTE)
    }
}

/// Whether texts must be the same in every byte.
pub fn is_exact(options: &Comparison) -> bool {
    let loosening = [
        options.any_order,
        options.ignore_trailing_space,
        options.ignore_case,
        options.ignore_blank_lines,
        options.last_line,
        options.contains,
        options.tokens,
    ];
    !loosening.into_iter().any(is_on) && !reads_meaning(options) && !numbers::has_tolerance(options)
}

/// Whether the expected text is a pattern or JSON, so that a text may equal it and still not match.
pub fn reads_meaning(options: &Comparison) -> bool {
    is_on(options.regex) || is_on(options.json)
}

/// Whether the expected text need only be found somewhere.
pub fn looks_for_a_part(options: &Comparison) -> bool {
    !is_on(options.json) && (is_on(options.regex) || is_on(options.contains))
}

/// Whether an option is switched on. One that nobody set is off.
pub fn is_on(option: Option<bool>) -> bool {
    option == Some(true)
}
