//! Compares two texts as JSON.

use super::{Comparer, Difference, is_on};
use crate::locale::tr;
use crate::model::{Comparison, Notation, Type, Value};
use crate::text::shorten;
use std::collections::HashSet;

/// How many characters of a key a message quotes.
const LONGEST_KEY: usize = 60;

impl Comparer<'_> {
    /// Where the JSON in `actual` departs from `expected`.
    pub(super) fn json_difference(self, expected: &Value, actual: &str) -> Option<Difference> {
        let actual = match self.read_json(actual) {
            Ok(actual) => actual,
            Err(difference) => return Some(difference),
        };
        let options = self.options_inside_json();
        let comparer = Comparer {
            options: &options,
            notation: Notation::JSON,
        };
        let Difference { path, what } = comparer.difference(expected, &actual, &Type::Any)?;
        Some(Difference::new(at_path(&path, &what)))
    }

    /// The one value that the text holds. `Err` says why it holds none.
    pub fn read_json(self, text: &str) -> Result<Value, Difference> {
        let text = if is_on(self.options.last_line) {
            super::text::last_line(text)
        } else {
            text
        };
        if text.trim().is_empty() {
            return Err(Difference::new(tr!(
                "it is empty, which is not JSON",
                "он пуст, а это не JSON"
            )));
        }
        let value = serde_json::from_str(text).map_err(|error| {
            Difference::new(tr!("it is not JSON ({error})", "это не JSON ({error})"))
        })?;
        match repeated_key(&value) {
            Some(Difference { path, what }) => Err(Difference::new(at_path(&path, &what))),
            None => Ok(value),
        }
    }

    /// `actual` with its keys in the order of `expected`, and with the expected value wherever its
    /// own is as good. A diff of the two then shows only what counts.
    pub fn aligned_json(self, expected: &Value, actual: &Value) -> Value {
        let options = self.options_inside_json();
        let comparer = Comparer {
            options: &options,
            ..self
        };
        comparer.aligned(expected, actual)
    }

    fn aligned(self, expected: &Value, actual: &Value) -> Value {
        match (expected, actual) {
            (Value::List(expected), Value::List(actual)) => {
                let pairs = expected.iter().zip(actual.iter());
                let shared = pairs.map(|(wanted, got)| self.aligned(wanted, got));
                Value::list(shared.chain(actual.iter().skip(expected.len()).cloned()))
            }
            (Value::Map(expected), Value::Map(actual)) => {
                let mut rest: indexmap::IndexMap<_, _> = actual.iter().cloned().collect();
                let mut entries = Vec::new();
                for (key, wanted) in expected.iter() {
                    if let Some(got) = rest.swap_remove(key) {
                        entries.push((key.clone(), self.aligned(wanted, &got)));
                    }
                }
                Value::map(entries.into_iter().chain(rest))
            }
            _ => match self.value_difference(expected, actual, &Type::Any) {
                None => expected.clone(),
                Some(_) => actual.clone(),
            },
        }
    }

    /// White space inside a JSON string is data, whatever is ignored in the text around it.
    fn options_inside_json(self) -> Comparison {
        Comparison {
            tolerance: self.options.tolerance,
            relative_tolerance: self.options.relative_tolerance,
            any_order: self.options.any_order,
            ignore_case: self.options.ignore_case,
            ..Comparison::default()
        }
    }
}

fn at_path(path: &str, what: &str) -> String {
    tr!("at `${path}`, {what}", "в `${path}` {what}")
}

/// The first key that stands twice in one object. Readers disagree on which of the two counts.
fn repeated_key(value: &Value) -> Option<Difference> {
    if let Value::List(items) = value {
        let mut items = items.iter().enumerate();
        return items.find_map(|(index, item)| Some(repeated_key(item)?.under(index)));
    }
    let mut seen = HashSet::new();
    for (key, inner) in value.entries() {
        if !seen.insert(key) {
            let key = shorten(key, LONGEST_KEY);
            return Some(Difference::new(tr!(
                "the key {key:?} stands twice",
                "ключ {key:?} встречается дважды"
            )));
        }
        if let Some(difference) = repeated_key(inner) {
            return Some(difference.under(key));
        }
    }
    None
}
