//! Fills the types of `format` from a tree, and goes on after a bad field so that all of them are told.

use super::node::{Entry, Node};
use super::problem::Fault;
use crate::model::{NUMBER_TOKEN, Value};
use crate::text::{shorten, suggestion};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, Visitor,
};
use std::cell::RefCell;
use std::collections::HashSet;

const MOST_RETRIES: usize = 50;

/// `offset` is where to report a node that has no key of its own.
pub fn read<T: DeserializeOwned>(node: &Node, offset: usize, faults: &mut Vec<Fault>) -> Option<T> {
    let found = Found::default();
    let mut result = None;
    for _ in 0..MOST_RETRIES {
        match T::deserialize(At {
            node,
            found: &found,
        }) {
            Ok(value) => result = Some(value),
            Err(Error {
                entry: Some((entry, offset)),
                message,
            }) => {
                found.report(entry, Fault::at(offset, message));
                continue;
            }
            Err(Error { message, .. }) => faults.push(Fault::at(offset, message)),
        }
        break;
    }
    faults.append(&mut found.faults.borrow_mut());
    result
}

/// Entries are told apart by their addresses: merged ones share an offset.
type EntryId = usize;

#[derive(Default)]
struct Found {
    faults: RefCell<Vec<Fault>>,
    bad_entries: RefCell<HashSet<EntryId>>,
}

fn id(entry: &Entry) -> EntryId {
    std::ptr::from_ref(entry).addr()
}

impl Found {
    fn report(&self, entry: EntryId, fault: Fault) {
        self.bad_entries.borrow_mut().insert(entry);
        self.faults.borrow_mut().push(fault);
    }
}

#[derive(Debug)]
struct Error {
    entry: Option<(EntryId, usize)>,
    message: String,
}

impl std::fmt::Display for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self {
            entry: None,
            message: message.to_string(),
        }
    }

    fn invalid_type(found: de::Unexpected, wanted: &dyn de::Expected) -> Self {
        let found = match found {
            de::Unexpected::Unit => "nothing".into(),
            de::Unexpected::Seq => "a list".into(),
            de::Unexpected::Map => "a map".into(),
            other => shorten(&other.to_string(), 60),
        };
        let wanted = match wanted.to_string().as_str() {
            "a sequence" => "a list, such as [a, b]",
            "a boolean" => "true or false",
            "f64" => "a number",
            "a string" => "a text",
            _ => "a map of `key: value` lines",
        };
        Self::custom(format!("found {found}; write {wanted}"))
    }
}

#[derive(Clone, Copy)]
struct At<'a> {
    node: &'a Node,
    found: &'a Found,
}

impl<'de> IntoDeserializer<'de, Error> for At<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for At<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.node {
            Node::List(items) => visitor.visit_seq(SeqDeserializer::new(
                items.iter().map(|node| At { node, ..self }),
            )),
            Node::Map(entries) => visitor.visit_map(Entries {
                rest: entries,
                known: None,
                found: self.found,
            }),
            Node::Scalar(Value::Bool(flag), _) => visitor.visit_bool(*flag),
            Node::Scalar(Value::Int(number), _) => visitor.visit_i64(*number),
            Node::Scalar(Value::Float(number), _) => visitor.visit_f64(*number),
            Node::Scalar(Value::Text(text), _) => visitor.visit_str(text),
            Node::Scalar(Value::Big(digits), _) => visitor.visit_map(MapDeserializer::new(
                [(NUMBER_TOKEN, &**digits)].into_iter(),
            )),
            Node::Scalar(..) => visitor.visit_unit(),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if matches!(self.node, Node::Scalar(Value::Null, _)) {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.node.spelling() {
            Some(text) => visitor.visit_str(&text),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.node {
            // Plain words stand for `{text: words}`.
            Node::Scalar(..) if fields.contains(&"text") => {
                visitor.visit_map(MapDeserializer::new([("text", self)].into_iter()))
            }
            Node::Map(_) | Node::Scalar(Value::Null, _) => visitor.visit_map(Entries {
                rest: self.node.entries(),
                known: Some(fields),
                found: self.found,
            }),
            Node::List(_) => Err(de::Error::invalid_type(de::Unexpected::Seq, &visitor)),
            Node::Scalar(..) => self.deserialize_any(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct newtype_struct seq tuple tuple_struct map enum identifier
    }
}

struct Entries<'a> {
    rest: &'a [Entry],
    known: Option<&'static [&'static str]>,
    found: &'a Found,
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        while let [entry, rest @ ..] = self.rest {
            let is_bad = self.found.bad_entries.borrow().contains(&id(entry));
            match self.known.filter(|known| !known.contains(&&*entry.key)) {
                _ if is_bad => {}
                Some(known) => {
                    let message = format!(
                        "unknown key `{}`; {}",
                        shorten(&entry.key, 60),
                        suggestion(&entry.key, known.iter().copied())
                    );
                    self.found
                        .report(id(entry), Fault::at(entry.offset, message));
                }
                None => return seed.deserialize((*entry.key).into_deserializer()).map(Some),
            }
            self.rest = rest;
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let (entry, rest) = self
            .rest
            .split_first()
            .ok_or_else(|| de::Error::custom("a value is missing"))?;
        self.rest = rest;
        seed.deserialize(At {
            node: &entry.node,
            found: self.found,
        })
        .map_err(|error| match error.entry {
            Some(_) => error,
            None => Error {
                entry: Some((id(entry), entry.offset)),
                message: format!("`{}`: {}", shorten(&entry.key, 60), error.message),
            },
        })
    }
}
