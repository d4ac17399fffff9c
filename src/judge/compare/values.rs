//! Compares lists, maps and scalars, part by part.

use super::numbers::same_number;
use super::pairing::{Unpaired, has_free_order, unpaired};
use super::text::normalised;
use super::{Comparer, Difference};
use crate::locale::tr;
use crate::model::{Name, Type, Value};
use crate::text::shorten;
use std::collections::{HashMap, HashSet};

/// How many characters of an unexpected key a message quotes.
const LONGEST_KEY: usize = 60;

type Entries = [(Name, Value)];

impl Comparer<'_> {
    /// Compares two values at any depth of an answer.
    pub(super) fn value_difference(
        self,
        expected: &Value,
        actual: &Value,
        kind: &Type,
    ) -> Option<Difference> {
        let kind = kind.narrow(expected);
        match (expected, actual) {
            (Value::List(expected), Value::List(actual)) if has_free_order(kind) => {
                self.unordered_difference(expected, actual, kind)
            }
            (Value::List(expected), Value::List(actual)) => {
                self.list_difference(expected, actual, kind)
            }
            (Value::Map(expected), Value::Map(actual)) => {
                self.map_difference(expected, actual, kind)
            }
            _ if self.same_scalar(expected, actual) => None,
            _ => Some(self.mismatch(expected, actual, kind)),
        }
    }

    fn same_scalar(self, expected: &Value, actual: &Value) -> bool {
        match (expected, actual) {
            (Value::Text(expected), Value::Text(actual)) => {
                normalised(expected, self.options) == normalised(actual, self.options)
            }
            _ => expected == actual || same_number(expected, actual, self.options),
        }
    }

    fn list_difference(
        self,
        expected: &[Value],
        actual: &[Value],
        kind: &Type,
    ) -> Option<Difference> {
        let shared_length = expected.len().min(actual.len());
        let first_unlike_item = (0..shared_length).find_map(|index| {
            let inner = self.value_difference(&expected[index], &actual[index], &kind.item(index));
            Some((index, inner?))
        });
        if expected.len() == actual.len() {
            return first_unlike_item.map(|(index, inner)| inner.under(index));
        }
        let wanted = expected.len();
        let got = actual.len();
        let first = first_unlike_item.map_or(shared_length, |(index, _)| index);
        Some(Difference::new(tr!(
            "the length is {got}, not {wanted}, and the first difference is at [{first}]",
            "длина {got}, а нужна {wanted}, и первое отличие в [{first}]"
        )))
    }

    /// Compares two collections of the type `kind` whose items may come in any order.
    pub(super) fn unordered_difference(
        self,
        expected: &[Value],
        actual: &[Value],
        kind: &Type,
    ) -> Option<Difference> {
        let item_type = kind.item(0);
        let suits =
            |wanted: &Value, got: &Value| self.value_difference(wanted, got, &item_type).is_none();
        let what = match unpaired(expected, actual, &item_type, self.options, suits)? {
            Unpaired::Expected(index) => {
                let item = self.quote(&expected[index], &item_type);
                tr!("{item} is missing", "не хватает {item}")
            }
            Unpaired::Actual(index) => {
                let item = self.quote(&actual[index], &item_type);
                tr!("{item} is one too many", "лишнее значение {item}")
            }
        };
        Some(Difference::new(what))
    }

    fn map_difference(
        self,
        expected: &Entries,
        actual: &Entries,
        kind: &Type,
    ) -> Option<Difference> {
        let actual_by_key: HashMap<_, _> = actual.iter().map(|(key, value)| (key, value)).collect();
        for (key, wanted) in expected {
            let Some(got) = actual_by_key.get(key) else {
                let what = tr!("the key {key:?} is missing", "нет ключа {key:?}");
                return Some(Difference::new(what));
            };
            if let Some(inner) = self.value_difference(wanted, got, &kind.item(0)) {
                return Some(inner.under(key));
            }
        }
        if actual.len() != expected.len() {
            return Some(extra_key(expected, actual));
        }
        let order_counts = matches!(kind, Type::Dict { ordered: true, .. });
        if order_counts && !keys(expected).eq(keys(actual)) {
            return Some(Difference::new(tr!(
                "the keys are in another order",
                "ключи идут в другом порядке"
            )));
        }
        None
    }
}

fn keys(entries: &Entries) -> impl Iterator<Item = &Name> {
    entries.iter().map(|(key, _)| key)
}

/// Names the first key of `actual` that is not expected.
fn extra_key(expected: &Entries, actual: &Entries) -> Difference {
    let expected_keys: HashSet<_> = keys(expected).collect();
    let extra = keys(actual).find(|key| !expected_keys.contains(key));
    let key = shorten(extra.map_or("", |key| key), LONGEST_KEY);
    Difference::new(tr!(
        "the key {key:?} is one too many",
        "лишний ключ {key:?}"
    ))
}
