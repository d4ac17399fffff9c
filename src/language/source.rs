//! Pieces of source text that the starters of all languages share.

use crate::model::{Bounds, Function, Task, Type, Value};

/// `name` as a legal identifier. `reserved_words` are separated by spaces.
pub fn identifier(name: &str, reserved_words: &str) -> String {
    let mut identifier = name.replace(|letter: char| !letter.is_alphanumeric(), "_");
    if reserved_words.split(' ').any(|word| word == identifier) {
        identifier.push('_');
    }
    if !identifier.starts_with(|letter: char| letter.is_alphabetic() || letter == '_') {
        identifier.insert(0, '_');
    }
    identifier
}

/// The function's parameters as legal identifiers.
pub fn parameters(function: &Function, reserved_words: &str) -> Vec<String> {
    let names = function.params.iter().map(|(name, _)| name);
    names.map(|name| identifier(name, reserved_words)).collect()
}

/// The function's description and types, each line behind the comment `marker`.
pub fn comment(function: &Function, marker: &str) -> String {
    let description = function.description.get();
    let mut lines: Vec<String> = description.lines().map(String::from).collect();
    if function.has_signature {
        for (name, kind) in function.params.iter() {
            lines.push(format!("{name}: {kind}"));
        }
        lines.push(format!("result: {}", function.returns));
    }
    let commented = |line: &String| format!("{marker} {}\n", line.replace('\n', " "));
    lines.iter().map(commented).collect()
}

/// The comment that opens a starter, and a blank line.
pub fn heading(task: &Task, marker: &str) -> String {
    let name = &task.name;
    format!("{marker} A solution of the task {name}. `grader show {name}` has the rules.\n\n")
}

/// The items of a list as `write` spells them, with commas between.
pub fn joined(kind: &Type, list: &Value, write: fn(&Type, &Value) -> String) -> String {
    let items = list.as_list().unwrap_or_default().iter().enumerate();
    let written: Vec<_> = items
        .map(|(index, item)| write(&kind.item(index), item))
        .collect();
    written.join(", ")
}

/// The keys and values of a dict as `write` spells them. In JSON it is an object or a list of pairs.
pub fn pairs_of(
    kind: &Type,
    dict: &Value,
    write: fn(&Type, &Value) -> String,
) -> Vec<(String, String)> {
    let (key_kind, value_kind) = match kind {
        Type::Dict { key, value, .. } => (&**key, &**value),
        _ => (&Type::Any, &Type::Any),
    };
    let mut pairs = Vec::new();
    for (key, value) in dict.entries() {
        pairs.push((
            write(key_kind, &Value::Text(key.clone())),
            write(value_kind, value),
        ));
    }
    for [key, value] in dict
        .as_list()
        .unwrap_or_default()
        .iter()
        .filter_map(Value::as_array)
    {
        pairs.push((write(key_kind, key), write(value_kind, value)));
    }
    pairs
}

/// Whether the value is a dict in one of its JSON forms.
pub fn is_a_dict(kind: &Type, value: &Value) -> bool {
    match (kind, value) {
        (Type::Dict { .. }, Value::List(pairs)) => {
            pairs.iter().all(|pair| pair.as_array::<2>().is_some())
        }
        _ => matches!(value, Value::Map(_)),
    }
}

/// The type that all values of `kind` but null have, for a language that must name one. `Any` if there is none.
pub fn common_type(kind: &Type) -> Type {
    let options: Vec<Type> = match kind {
        Type::Union { options } => options.iter().map(common_type).collect(),
        Type::OneOf { values } => values.iter().map(type_of).collect(),
        _ => return kind.clone(),
    };
    let mut others = options.into_iter().filter(|option| *option != Type::None);
    match others.next() {
        Some(first) if others.all(|other| other == first) => first,
        _ => Type::Any,
    }
}

fn type_of(value: &Value) -> Type {
    match value {
        Value::Null => Type::None,
        Value::Int(_) => Type::Int {
            range: Bounds {
                min: Some(i32::MIN.into()),
                max: Some(i32::MAX.into()),
            },
        },
        Value::Text(_) => Type::Str {
            length: Bounds::default(),
            alphabet: None,
        },
        _ => Type::Any,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_an_identifier() {
        assert_eq!(identifier("two-fer", "in if"), "two_fer");
        assert_eq!(identifier("2048", "in if"), "_2048");
        assert_eq!(identifier("in", "in if"), "in_");
        assert_eq!(identifier("i", "in if"), "i");
    }
}
