//! A YAML document as a tree whose keys know their places.

use crate::model::{Name, Value};

#[derive(Clone, Debug)]
pub enum Node {
    /// With its spelling, where that may matter and the value does not tell it.
    Scalar(Value, Option<Name>),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Name,
    /// False for a key such as `1` or `true`, which YAML reads as a number, a boolean or null.
    pub key_is_text: bool,
    pub offset: usize,
    pub node: Node,
}

impl Node {
    pub fn entries(&self) -> &[Entry] {
        match self {
            Self::Map(entries) => entries,
            _ => &[],
        }
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries().iter().find(|entry| &*entry.key == key)
    }

    /// A scalar as it was typed.
    pub fn spelling(&self) -> Option<Name> {
        match self {
            Self::Scalar(_, Some(text)) | Self::Scalar(Value::Text(text), _) => Some(text.clone()),
            Self::Scalar(Value::Null, None) | Self::List(_) | Self::Map(_) => None,
            Self::Scalar(value, None) => Some(value.to_string().into()),
        }
    }
}
