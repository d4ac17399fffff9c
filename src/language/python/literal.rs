//! Values as Python writes them, for calls that a student can paste.

use crate::model::{Name, Notation, Type, Value};

pub const NOTATION: Notation = Notation(literal);

/// The value as a Python literal. `declared` tells what JSON does not, such as whether a list stands for a tuple.
fn literal(declared: &Type, value: &Value) -> String {
    let kind = declared.narrow(value);
    match value {
        Value::Null => "None".into(),
        Value::Bool(true) => "True".into(),
        Value::Bool(false) => "False".into(),
        Value::Text(text) => string(text),
        Value::Map(entries) => dict(kind, entries),
        Value::List(items) => collection(kind, items),
        Value::Int(_) | Value::Big(_) | Value::Float(_) => value.to_string(),
    }
}

/// In single quotes, as Python prefers, unless the text holds a quote.
fn string(text: &Name) -> String {
    let in_double_quotes = Value::Text(text.clone()).to_string();
    if text.contains(['\'', '"']) {
        in_double_quotes
    } else {
        in_double_quotes.replace('"', "'")
    }
}

fn dict(kind: &Type, entries: &[(Name, Value)]) -> String {
    let mut written = Vec::new();
    for (key, value) in entries {
        written.push(format!(
            "{}: {}",
            string(key),
            literal(&kind.item(0), value)
        ));
    }
    format!("{{{}}}", written.join(", "))
}

/// A JSON list, which stands for a list, a tuple, a set, or the pairs of a dict.
fn collection(kind: &Type, items: &[Value]) -> String {
    let mut written = Vec::new();
    for (index, item) in items.iter().enumerate() {
        written.push(match (kind, item.as_array()) {
            (Type::Dict { key, value, .. }, Some([first, second])) => {
                format!("{}: {}", literal(key, first), literal(value, second))
            }
            _ => literal(&kind.item(index), item),
        });
    }
    let inner = written.join(", ");
    match kind {
        Type::Set { .. } if items.is_empty() => "set()".into(),
        Type::Set { .. } | Type::Dict { .. } => format!("{{{inner}}}"),
        Type::Tuple { .. } | Type::List { tuple: true, .. } if items.len() == 1 => {
            format!("({inner},)")
        }
        Type::Tuple { .. } | Type::List { tuple: true, .. } => format!("({inner})"),
        _ => format!("[{inner}]"),
    }
}
