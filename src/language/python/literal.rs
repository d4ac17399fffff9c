//! Values as Python writes them, for calls that a student can paste.

use crate::model::{Notation, Type, Value};

pub const NOTATION: Notation = Notation(Type::python);

impl Type {
    /// The value as a Python literal.
    fn python(&self, value: &Value) -> String {
        let kind = self.narrow(value);
        match value {
            Value::Null => "None".into(),
            Value::Bool(flag) => if *flag { "True" } else { "False" }.into(),
            Value::Text(text) if !text.contains(['\'', '"']) => value.to_string().replace('"', "'"),
            Value::Map(entries) => {
                let entry = |(key, value): &(_, _)| {
                    format!(
                        "{}: {}",
                        Self::Any.python(&Value::Text(Clone::clone(key))),
                        kind.item(0).python(value)
                    )
                };
                format!(
                    "{{{}}}",
                    entries.iter().map(entry).collect::<Vec<_>>().join(", ")
                )
            }
            Value::List(items) => {
                let literal = |(index, item): (usize, &Value)| match (kind, item.as_array()) {
                    (Self::Dict { key, value, .. }, Some([k, v])) => {
                        format!("{}: {}", key.python(k), value.python(v))
                    }
                    _ => kind.item(index).python(item),
                };
                let inner = items
                    .iter()
                    .enumerate()
                    .map(literal)
                    .collect::<Vec<_>>()
                    .join(", ");
                match kind {
                    Self::Set { .. } if items.is_empty() => "set()".into(),
                    Self::Set { .. } | Self::Dict { .. } => format!("{{{inner}}}"),
                    Self::Tuple { .. } if items.len() == 1 => format!("({inner},)"),
                    Self::Tuple { .. } => format!("({inner})"),
                    _ => format!("[{inner}]"),
                }
            }
            _ => value.to_string(),
        }
    }
}
