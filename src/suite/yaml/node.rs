//! A YAML document as a tree whose keys know their places.

use crate::model::{Name, Value};
use std::sync::Arc;

/// A value of the document.
#[derive(Clone, Debug)]
pub enum Node {
    /// With its spelling, where that may matter and the value does not tell it.
    Scalar(Value, Option<Name>),
    /// The bytes of a `!!binary`.
    Binary(Arc<[u8]>),
    List(Vec<Node>),
    /// The entries, in the order of their offsets.
    Map(Vec<Entry>),
}

/// A key of a map, and its value.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Name,
    /// False for a key such as `1` or `true`, which YAML reads as a number, a boolean or null.
    pub key_is_text: bool,
    /// Where the key stands in the file, in bytes.
    pub offset: usize,
    pub node: Node,
}

impl Entry {
    /// Another key and value at the same place.
    pub fn with(&self, key: &str, node: Node) -> Self {
        Self {
            key: key.into(),
            node,
            ..*self
        }
    }
}

impl Node {
    /// The items of a list; none for any other node.
    pub fn items(&self) -> &[Node] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// The entries of a map; none for any other node.
    pub fn entries(&self) -> &[Entry] {
        match self {
            Self::Map(entries) => entries,
            _ => &[],
        }
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries().iter().find(|entry| &*entry.key == key)
    }

    /// What a map holds under this key.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).map(|entry| &entry.node)
    }

    /// The offset of the deepest key on this path that exists, or else of the file's start.
    pub fn offset_of(&self, path: &[&str]) -> usize {
        let mut node = self;
        let mut offset = 0;
        for key in path {
            let Some(entry) = node.entry(key) else { break };
            node = &entry.node;
            offset = entry.offset;
        }
        offset
    }

    /// A scalar as it was typed.
    pub fn spelling(&self) -> Option<Name> {
        match self {
            Self::Scalar(_, Some(text)) | Self::Scalar(Value::Text(text), _) => Some(text.clone()),
            Self::Scalar(Value::Null, None) | Self::Binary(_) | Self::List(_) | Self::Map(_) => {
                None
            }
            Self::Scalar(value, None) => Some(value.to_string().into()),
        }
    }

    /// A scalar as it was typed, or a list of scalars as lines. Nothing for any other node.
    pub fn typed_text(&self) -> Option<String> {
        match self {
            Self::Scalar(..) => Some(self.spelling().unwrap_or_default().to_string()),
            Self::List(lines) => lines.iter().map(Self::typed_line).collect(),
            Self::Binary(_) | Self::Map(_) => None,
        }
    }

    fn typed_line(&self) -> Option<String> {
        match self {
            Self::Scalar(..) => Some(self.typed_text()? + "\n"),
            Self::Binary(_) | Self::List(_) | Self::Map(_) => None,
        }
    }

    /// Takes over the `!!binary` values of a tree of the same shape.
    pub(super) fn adopt_binaries(&mut self, other: Self) {
        match (self, other) {
            (own, binary @ Self::Binary(_)) => *own = binary,
            (Self::List(own), Self::List(items)) => {
                for (own, item) in own.iter_mut().zip(items) {
                    own.adopt_binaries(item);
                }
            }
            (Self::Map(own), Self::Map(entries)) => {
                for (own, entry) in own.iter_mut().zip(entries) {
                    own.node.adopt_binaries(entry.node);
                }
            }
            _ => {}
        }
    }
}
