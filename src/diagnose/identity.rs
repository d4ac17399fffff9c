//! Tells inputs apart by value, not by spelling: 4 is 4.0, and a set or a dict has no order.

use crate::model::{Call, Content, Input, Name, ProgramRun, Task, Type, Value};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

/// A file of more bytes than this is known by its size alone, and is not read.
const LARGEST_READ: u64 = 1 << 20;

/// The inputs that only hidden cases have. A made-up input that equals one would give that case
/// away.
#[derive(Default)]
pub struct HiddenInputs {
    fingerprints: HashSet<u64>,
}

impl HiddenInputs {
    pub fn of(task: &Task) -> Self {
        let hidden = task.cases.iter().filter(|case| case.is_hidden());
        let mut fingerprints: HashSet<_> = hidden
            .map(|case| fingerprint_of_input(task, &case.input))
            .collect();
        if !fingerprints.is_empty() {
            for case in task.visible_cases() {
                fingerprints.remove(&fingerprint_of_input(task, &case.input));
            }
        }
        Self { fingerprints }
    }

    pub fn contains(&self, task: &Task, input: &Input) -> bool {
        let fingerprints = &self.fingerprints;
        !fingerprints.is_empty() && fingerprints.contains(&fingerprint_of_input(task, input))
    }
}

/// A hash that is equal for equal inputs.
pub fn fingerprint_of_input(task: &Task, input: &Input) -> u64 {
    match input {
        Input::Call(call) => hash((
            &call.function,
            fingerprint_of_args(task, call),
            input.lines(),
        )),
        Input::Program(run) => fingerprint_of_run(run),
        Input::Steps(script) => hash(Vec::from_iter(script.code())),
        Input::Test(name) => hash(name),
    }
}

/// Lines equal the bytes that spell them, wherever those are kept.
fn fingerprint_of_run(run: &ProgramRun) -> u64 {
    let stdin = match &run.exact_stdin {
        Some(content) => fingerprint_of_content(content),
        None => {
            let typed: String = run.stdin.iter().map(|line| format!("{line}\n")).collect();
            hash(typed.as_bytes())
        }
    };
    let files = run.files.iter();
    let files = files.map(|file| hash((&file.name, fingerprint_of_content(&file.content))));
    hash((stdin, &run.argv, in_any_order(files)))
}

fn fingerprint_of_content(content: &Content) -> u64 {
    if content.size() <= LARGEST_READ
        && let Ok(bytes) = content.read()
    {
        return hash(&*bytes);
    }
    hash(content.size())
}

fn fingerprint_of_args(task: &Task, call: &Call) -> u64 {
    let function = task.function(&call.function);
    let params = function.map_or(&[][..], |function| &function.params);
    let of_argument = |(name, value): &(Name, Value)| {
        let declared = params.iter().find(|(param, _)| param == name);
        let kind = declared.map_or(&Type::Any, |(_, kind)| kind);
        hash((name, fingerprint(kind, value)))
    };
    in_any_order(call.args.entries().iter().map(of_argument))
}

/// A hash that is equal for equal values of this type.
pub fn fingerprint(kind: &Type, value: &Value) -> u64 {
    if let Some(number) = value.as_int() {
        return hash(("integer", number));
    }
    let kind = kind.narrow(value);
    match value {
        Value::Big(digits) => hash(("digits", &**digits)),
        Value::Float(number) if number.fract() == 0.0 => hash(("digits", format!("{number:.0}"))),
        Value::Text(text) => hash(("text", text)),
        Value::List(items) => {
            let of_item = |(index, item)| fingerprint(&kind.item(index), item);
            let items = items.iter().enumerate().map(of_item);
            match kind {
                Type::Set { .. } | Type::Dict { .. } => in_any_order(items),
                _ => in_order(items),
            }
        }
        Value::Map(entries) => {
            let value_type = kind.item(0);
            let of_entry =
                |(key, value): &(Name, Value)| hash((key, fingerprint(&value_type, value)));
            in_any_order(entries.iter().map(of_entry))
        }
        scalar => hash(scalar.to_string()),
    }
}

fn in_order(fingerprints: impl Iterator<Item = u64>) -> u64 {
    fingerprints.fold(hash("list"), |earlier, next| hash((earlier, next)))
}

/// A hash that is equal for the same fingerprints in whatever order.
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

    fn equal(kind: &Type, one: &str, other: &str) -> bool {
        let of = |json: &str| fingerprint(kind, &serde_json::from_str(json).unwrap());
        of(one) == of(other)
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
        for (one, other) in [
            ("[1, 2]", "[2, 1]"),
            ("4", "\"4\""),
            ("4", "4.5"),
            ("[[1], 2]", "[1, [2]]"),
            ("0", "null"),
        ] {
            assert!(!equal(&Type::Any, one, other), "{one} and {other}");
        }
    }
}
