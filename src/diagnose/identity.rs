//! Tells inputs apart by value, not by spelling: 4 is 4.0, and a set or a dict has no order.

use crate::model::{Case, Input, Task, Type, Value};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

/// The inputs that only hidden cases have. A made-up input that equals one would give that case away.
#[derive(Default)]
pub struct HiddenInputs(HashSet<u64>);

impl HiddenInputs {
    pub fn of(task: &Task) -> Self {
        let input = |case: &Case| fingerprint_of_call(task, &case.input);
        let mut hidden: HashSet<_> = task
            .cases
            .iter()
            .filter(|case| case.is_hidden())
            .map(input)
            .collect();
        if !hidden.is_empty() {
            for case in task.visible_cases() {
                hidden.remove(&input(case));
            }
        }
        Self(hidden)
    }

    pub fn contains(&self, task: &Task, call: &Input) -> bool {
        !self.0.is_empty() && self.0.contains(&fingerprint_of_call(task, call))
    }
}

/// Equal for calls with equal inputs.
pub fn fingerprint_of_call(task: &Task, call: &Input) -> u64 {
    let params = task
        .function(call.function())
        .map_or(&[][..], |function| &function.params);
    let args = call.args().entries().iter().map(|(name, value)| {
        let declared = params.iter().find(|(param, _)| param == name);
        hash((
            name,
            fingerprint(declared.map_or(&Type::Any, |(_, kind)| kind), value),
        ))
    });
    hash((call.function(), in_any_order(args), call.lines()))
}

/// Equal for equal values of this type.
pub fn fingerprint(kind: &Type, value: &Value) -> u64 {
    let kind = kind.narrow(value);
    if let Some(number) = value.as_int() {
        return hash(("integer", number));
    }
    match value {
        Value::Big(digits) => hash(("digits", &**digits)),
        Value::Float(number) if number.fract() == 0.0 => hash(("digits", format!("{number:.0}"))),
        Value::Text(text) => hash(("text", text)),
        Value::List(items) => {
            let items = items
                .iter()
                .enumerate()
                .map(|(index, item)| fingerprint(&kind.item(index), item));
            match kind {
                Type::Set { .. } | Type::Dict { .. } => in_any_order(items),
                _ => items.fold(hash("list"), |earlier, item| hash((earlier, item))),
            }
        }
        Value::Map(entries) => in_any_order(
            entries
                .iter()
                .map(|(key, value)| hash((key, fingerprint(&kind.item(0), value)))),
        ),
        scalar => hash(scalar.to_string()),
    }
}

/// Equal for the same fingerprints in whatever order.
pub fn in_any_order(fingerprints: impl Iterator<Item = u64>) -> u64 {
    hash(("unordered", fingerprints.fold(0, u64::wrapping_add)))
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn equal(kind: &Type, a: &str, b: &str) -> bool {
        let of = |json: &str| fingerprint(kind, &serde_json::from_str(json).unwrap());
        of(a) == of(b)
    }

    #[test]
    fn spelling_does_not_count() {
        assert!(equal(
            &Type::Any,
            "[4, 0, 100000000000000000000]",
            "[4.0, -0.0, 1e20]"
        ));
        assert!(equal(
            &Type::Any,
            r#"{"a": 1, "b": 2}"#,
            r#"{"b": 2, "a": 1}"#
        ));
        assert!(equal(
            &Type::Set {
                item: Box::default(),
                length: Default::default()
            },
            "[1, 2]",
            "[2, 1]"
        ));
    }

    #[test]
    fn value_counts() {
        for (a, b) in [
            ("[1, 2]", "[2, 1]"),
            ("4", "\"4\""),
            ("4", "4.5"),
            ("[[1], 2]", "[1, [2]]"),
            ("0", "null"),
        ] {
            assert!(!equal(&Type::Any, a, b), "{a} and {b}");
        }
    }
}
