//! Fills a serde type from a tree, and goes on after a bad field so that all of them are told.
//!
//! Serde stops at its first error. So the entry that caused it is set aside, and the tree is read
//! again without it.

use super::node::{Entry, Node};
use crate::locale::{phrase, tr};
use crate::model::{NUMBER_TOKEN, Value};
use crate::suite::problem::{Complaint, Fault};
use crate::text::shorten;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, Visitor,
};
use std::cell::RefCell;
use std::collections::HashSet;

const MOST_ATTEMPTS: usize = 50;
const LONGEST_SHOWN_VALUE: usize = 60;
/// A struct with this field may be written as plain words, which stand for `{text: words}`.
const TEXT_FIELD: &str = "text";
/// Keys that people guess, with the one that they mean. The nearest in spelling would mislead.
const LIKELY_GUESSES: [(&str, &str); 2] = [("expect_stdout", "expect"), ("stdout", "expect")];

/// The node as a `T`, less its bad fields. `offset` is where to report a fault of the node itself.
pub fn deserialize<T: DeserializeOwned>(
    node: &Node,
    offset: usize,
    faults: &mut Vec<Fault>,
) -> Option<T> {
    let rejects = RefCell::new(Rejects::default());
    let mut result = None;
    for _ in 0..MOST_ATTEMPTS {
        match T::deserialize(NodeDeserializer {
            node,
            rejects: &rejects,
        }) {
            Ok(value) => {
                result = Some(value);
                break;
            }
            Err(FieldError {
                place: Some(place),
                complaint,
            }) => rejects.borrow_mut().add(place, complaint),
            Err(FieldError {
                place: None,
                complaint,
            }) => {
                faults.push(complaint.at(offset));
                break;
            }
        }
    }
    faults.extend(rejects.into_inner().faults);
    result
}

/// Which entry of the tree is meant. Its offset alone does not tell, since merged entries share one.
#[derive(Debug, PartialEq, Eq, Hash)]
struct EntryPlace {
    address: usize,
    offset: usize,
}

impl EntryPlace {
    fn of(entry: &Entry) -> Self {
        Self {
            address: std::ptr::from_ref(entry).addr(),
            offset: entry.offset,
        }
    }
}

/// The entries that have been set aside, and why.
#[derive(Default)]
struct Rejects {
    places: HashSet<EntryPlace>,
    faults: Vec<Fault>,
}

impl Rejects {
    fn add(&mut self, place: EntryPlace, complaint: Complaint) {
        self.faults.push(complaint.at(place.offset));
        self.places.insert(place);
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{complaint}")]
struct FieldError {
    /// The innermost entry around the bad value, once the error has passed one on its way out.
    place: Option<EntryPlace>,
    complaint: Complaint,
}

impl FieldError {
    /// This error, blamed on `entry` unless it is blamed on one within it.
    fn within(self, entry: &Entry) -> Self {
        if self.place.is_some() {
            return self;
        }
        Self {
            place: Some(EntryPlace::of(entry)),
            complaint: self.complaint.about_key(&entry.key),
        }
    }
}

impl de::Error for FieldError {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self {
            place: None,
            complaint: Complaint::without_advice(message),
        }
    }

    /// Puts serde's names of types into the words of someone who writes YAML.
    fn invalid_type(found: de::Unexpected, wanted: &dyn de::Expected) -> Self {
        let found = match found {
            de::Unexpected::Unit => tr!("nothing", "пустое значение"),
            de::Unexpected::Seq => tr!("a list", "список"),
            de::Unexpected::Map => tr!("a map", "словарь"),
            de::Unexpected::Str(text) => tr!(
                "string {:?}",
                "текст {:?}",
                shorten(text, LONGEST_SHOWN_VALUE)
            ),
            de::Unexpected::Bool(value) => {
                tr!("boolean `{value}`", "логическое значение `{value}`")
            }
            de::Unexpected::Signed(number) => tr!("integer `{number}`", "целое число `{number}`"),
            de::Unexpected::Unsigned(number) => tr!("integer `{number}`", "целое число `{number}`"),
            de::Unexpected::Float(number) => {
                tr!("floating point `{number:?}`", "дробное число `{number:?}`")
            }
            other => shorten(&other.to_string(), LONGEST_SHOWN_VALUE),
        };
        let wanted = match wanted.to_string().as_str() {
            "a sequence" => phrase("a list, such as [a, b]", "список, например [a, b]"),
            "a boolean" => phrase("true or false", "true или false"),
            "f64" => phrase("a number", "число"),
            "a string" => phrase("a text", "текст"),
            _ => phrase(
                "a map of `key: value` lines",
                "словарь из строк `ключ: значение`",
            ),
        };
        Self {
            place: None,
            complaint: Complaint::new(
                tr!("found {found}", "здесь стоит {found}"),
                tr!("write {wanted}", "напишите {wanted}"),
            ),
        }
    }
}

/// Presents one node to serde.
#[derive(Clone, Copy)]
struct NodeDeserializer<'a> {
    node: &'a Node,
    rejects: &'a RefCell<Rejects>,
}

impl<'a> NodeDeserializer<'a> {
    fn entries(self, known_keys: Option<&'static [&'static str]>) -> EntryAccess<'a> {
        EntryAccess {
            rest: self.node.entries(),
            known_keys,
            rejects: self.rejects,
        }
    }
}

impl IntoDeserializer<'_, FieldError> for NodeDeserializer<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for NodeDeserializer<'_> {
    type Error = FieldError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self.node {
            Node::List(items) => {
                let items = items.iter().map(|node| NodeDeserializer { node, ..self });
                visitor.visit_seq(SeqDeserializer::new(items))
            }
            Node::Map(_) => visitor.visit_map(self.entries(None)),
            Node::Scalar(Value::Bool(flag), _) => visitor.visit_bool(*flag),
            Node::Scalar(Value::Int(number), _) => visitor.visit_i64(*number),
            Node::Scalar(Value::Float(number), _) => visitor.visit_f64(*number),
            Node::Scalar(Value::Text(text), _) => visitor.visit_str(text),
            Node::Scalar(Value::Big(digits), _) => {
                let exact_number = std::iter::once((NUMBER_TOKEN, &**digits));
                visitor.visit_map(MapDeserializer::new(exact_number))
            }
            Node::Scalar(..) | Node::Binary(_) => visitor.visit_unit(),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self.node {
            Node::Scalar(Value::Null, _) => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    /// Any scalar will do for a string, so that `task: 2048` needs no quotes.
    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self.node.spelling() {
            Some(text) => visitor.visit_str(&text),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, FieldError> {
        match self.node {
            Node::Scalar(..) if fields.contains(&TEXT_FIELD) => {
                visitor.visit_map(MapDeserializer::new(std::iter::once((TEXT_FIELD, self))))
            }
            Node::Map(_) | Node::Scalar(Value::Null, _) => {
                visitor.visit_map(self.entries(Some(fields)))
            }
            Node::List(_) => Err(de::Error::invalid_type(de::Unexpected::Seq, &visitor)),
            Node::Scalar(..) | Node::Binary(_) => self.deserialize_any(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf
        unit unit_struct newtype_struct seq tuple tuple_struct map enum identifier
    }
}

/// Presents the entries of a map to serde, less those that are set aside or unknown.
struct EntryAccess<'a> {
    rest: &'a [Entry],
    /// The fields of the struct being filled. Nothing for a map, which takes any key.
    known_keys: Option<&'static [&'static str]>,
    rejects: &'a RefCell<Rejects>,
}

impl EntryAccess<'_> {
    /// Whether serde is to see the entry. One with an unknown key is set aside here.
    fn admit(&self, entry: &Entry) -> bool {
        let mut rejects = self.rejects.borrow_mut();
        let place = EntryPlace::of(entry);
        if rejects.places.contains(&place) {
            return false;
        }
        if let Some(known) = self.known_keys
            && !known.contains(&&*entry.key)
        {
            rejects.add(place, unknown_key(&entry.key, known));
            return false;
        }
        true
    }
}

fn unknown_key(key: &str, known: &[&str]) -> Complaint {
    let mut guesses = LIKELY_GUESSES.iter();
    match guesses.find(|(guess, meant)| *guess == key && known.contains(meant)) {
        Some((_, meant)) => Complaint::new(
            tr!("unknown key `{key}`", "неизвестный ключ `{key}`"),
            tr!("did you mean `{meant}`?", "может быть, `{meant}`?"),
        ),
        None => Complaint::unknown(phrase("key", "ключа"), key, known.iter().copied()),
    }
}

impl<'de> MapAccess<'de> for EntryAccess<'_> {
    type Error = FieldError;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, FieldError> {
        while let [entry, rest @ ..] = self.rest {
            if self.admit(entry) {
                return seed.deserialize((*entry.key).into_deserializer()).map(Some);
            }
            self.rest = rest;
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(
        &mut self,
        seed: V,
    ) -> Result<V::Value, FieldError> {
        let [entry, rest @ ..] = self.rest else {
            return Err(de::Error::custom(phrase(
                "a value is missing",
                "пропущено значение",
            )));
        };
        self.rest = rest;
        let value = NodeDeserializer {
            node: &entry.node,
            rejects: self.rejects,
        };
        seed.deserialize(value).map_err(|error| error.within(entry))
    }
}
