//! The types of a signature: their JSON forms, and how they are spelt.

use super::Value;
use serde::Serialize;
use std::fmt;

/// An inclusive range with optional ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Bounds<T> {
    pub min: Option<T>,
    pub max: Option<T>,
}

impl<T: PartialOrd + Copy> Bounds<T> {
    pub fn contains(&self, value: T) -> bool {
        self.min.is_none_or(|min| min <= value) && self.max.is_none_or(|max| value <= max)
    }
}

/// The type of an argument or a result. It is serialised for a language's adapter, which converts values by it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Type {
    #[default]
    Any,
    None,
    Bool,
    Int {
        range: Bounds<i64>,
    },
    Float {
        range: Bounds<f64>,
    },
    Str {
        length: Bounds<i64>,
        alphabet: Option<String>,
    },
    OneOf {
        values: Vec<Value>,
    },
    List {
        item: Box<Type>,
        length: Bounds<i64>,
        /// `tuple[int, ...]`: a list in all but the type that a language gives it.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        tuple: bool,
    },
    Set {
        item: Box<Type>,
        length: Bounds<i64>,
    },
    Tuple {
        items: Vec<Type>,
    },
    /// In JSON an object if its keys are text, else a list of pairs.
    Dict {
        key: Box<Type>,
        value: Box<Type>,
        length: Bounds<i64>,
        ordered: bool,
        pairs: bool,
    },
    Union {
        options: Vec<Type>,
    },
}

impl Type {
    /// Rewrites `{1: a}`, the natural YAML and JSON for a dict with integer keys, as a list of pairs.
    pub fn normalise(&self, value: &Value) -> Value {
        match (self, value) {
            (
                Self::Dict {
                    value: kind,
                    pairs: true,
                    ..
                },
                Value::Map(entries),
            ) => Value::list(entries.iter().map(|(name, value)| {
                Value::list([
                    Value::integer(name).unwrap_or(Value::Text(name.clone())),
                    kind.normalise(value),
                ])
            })),
            (Self::Dict { value: kind, .. }, Value::Map(entries)) => Value::map(
                entries
                    .iter()
                    .map(|(name, value)| (name.clone(), kind.normalise(value))),
            ),
            (_, Value::List(items)) if self.holds_dict() => Value::list(
                items
                    .iter()
                    .enumerate()
                    .map(|(index, item)| self.item(index).normalise(item)),
            ),
            _ => value.clone(),
        }
    }

    fn holds_dict(&self) -> bool {
        match self {
            Self::Dict { .. } => true,
            Self::List { item, .. } => item.holds_dict(),
            Self::Tuple { items } => items.iter().any(Self::holds_dict),
            _ => false,
        }
    }

    /// The type of the item at `index` in this type's JSON form.
    pub fn item(&self, index: usize) -> std::borrow::Cow<'_, Type> {
        use std::borrow::Cow::{Borrowed, Owned};
        match self {
            Self::List { item, .. } | Self::Set { item, .. } => Borrowed(item),
            Self::Tuple { items } => Borrowed(items.get(index).unwrap_or(&Self::Any)),
            Self::Dict {
                key,
                value,
                pairs: true,
                ..
            } => Owned(Self::Tuple {
                items: vec![(**key).clone(), (**value).clone()],
            }),
            Self::Dict { value, .. } => Borrowed(value),
            _ => Borrowed(&Self::Any),
        }
    }

    /// The option of a union that the value belongs to; any other type as it is.
    pub fn narrow(&self, value: &Value) -> &Type {
        match self {
            Self::Union { options } => options
                .iter()
                .find(|option| option.check(value).is_ok())
                .unwrap_or(&Self::Any),
            _ => self,
        }
    }
}

impl<T: fmt::Display + PartialEq> fmt::Display for Bounds<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let end = |end: &Option<T>| end.as_ref().map(T::to_string).unwrap_or_default();
        match (&self.min, &self.max) {
            (None, None) => Ok(()),
            (min, max) if min == max => write!(out, "({})", end(min)),
            (min, max) => write!(out, "({}..{})", end(min), end(max)),
        }
    }
}

/// As a task file spells it.
impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fn joined<T: ToString>(items: &[T], separator: &str) -> String {
            items
                .iter()
                .map(T::to_string)
                .collect::<Vec<_>>()
                .join(separator)
        }
        match self {
            Self::Any => write!(out, "any"),
            Self::None => write!(out, "none"),
            Self::Bool => write!(out, "bool"),
            Self::Int { range } => write!(out, "int{range}"),
            Self::Float { range } => write!(out, "float{range}"),
            Self::Str {
                length,
                alphabet: None,
            } => write!(out, "str{length}"),
            Self::Str {
                length,
                alphabet: Some(alphabet),
            } => write!(out, "str[\"{alphabet}\"]{length}"),
            Self::OneOf { values } => write!(out, "one_of({})", joined(values, ", ")),
            Self::List {
                item,
                length,
                tuple: true,
            } => write!(out, "tuple[{item}, ...]{length}"),
            Self::List { item, length, .. } => write!(out, "list[{item}]{length}"),
            Self::Set { item, length } => write!(out, "set[{item}]{length}"),
            Self::Tuple { items } => write!(out, "tuple[{}]", joined(items, ", ")),
            Self::Dict {
                key,
                value,
                length,
                ordered,
                ..
            } => {
                write!(
                    out,
                    "{}dict[{key}, {value}]{length}",
                    if *ordered { "ordered_" } else { "" }
                )
            }
            Self::Union { options } => write!(out, "{}", joined(options, " | ")),
        }
    }
}
