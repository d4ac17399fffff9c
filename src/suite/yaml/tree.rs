//! Builds the tree of [`Node`]s from what the parser reports.
//!
//! The parser drops the spelling of numbers and booleans, so that `01` and `1` look alike. A text in
//! which a spelling matters is therefore read a second time, with those scalars asked for as text.

use super::floats::Loss;
use super::map::MapBuilder;
use super::node::{Entry, Node};
use super::purpose::Purpose;
use super::scanner::{Scanner, Spelling, SpellingSeed};
use super::{Answers, Frame, nesting, syntax, tags};
use crate::locale::phrase;
use crate::model::Value;
use crate::suite::problem::{Complaint, Fault};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor,
};
use std::collections::HashMap;
use std::fmt;

/// The parser gives an integer as a float from about this size, where `i128` ends.
const SMALLEST_ROUNDED_INTEGER: f64 = 1e38;
/// The parser gives an integer as text from about this many digits, where floats end.
const DIGITS_BEYOND_A_FLOAT: usize = 300;
/// How PyYAML writes a tuple. An expected tuple is a list anyway, so an answer may have this tag.
const TUPLE_TAG: &str = "!!python/tuple";
const MERGE_KEY: &str = "<<";

/// The tree of the text. Nothing if it is not valid YAML.
pub fn build(text: &str, frame: Frame, faults: &mut Vec<Fault>) -> Option<Node> {
    if let Some(offset) = nesting::too_deep(text) {
        faults.push(syntax::too_deep().at(frame.base + offset));
        return None;
    }
    let mut builder = TreeBuilder::new(text, frame, Pass::First);
    let mut root = builder.run(text);
    if root.is_some() && !builder.to_respell.is_empty() {
        builder = TreeBuilder {
            to_respell: builder.to_respell,
            ..TreeBuilder::new(text, frame, Pass::Second)
        };
        root = builder.run(text);
    }
    faults.extend(builder.scanner.faults);
    root
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// Finds the scalars whose spelling is wanted.
    First,
    /// Reads those scalars as text.
    Second,
}

/// One pass of the parser over a text.
struct TreeBuilder<'a> {
    scanner: Scanner<'a>,
    pass: Pass,
    answers: Answers,
    /// How many nodes have been started, which is the number of the current one.
    nodes: usize,
    /// The values of the scalars whose spelling is wanted, by their numbers.
    to_respell: HashMap<usize, Value>,
}

impl<'a> TreeBuilder<'a> {
    fn new(text: &'a str, frame: Frame, pass: Pass) -> Self {
        Self {
            scanner: Scanner::new(text, frame),
            pass,
            answers: frame.answers,
            nodes: 0,
            to_respell: HashMap::new(),
        }
    }

    fn run(&mut self, text: &str) -> Option<Node> {
        let parser = serde_yaml::Deserializer::from_str(text);
        let root = self.seed(Purpose::Structure).deserialize(parser);
        root.inspect_err(|error| self.scanner.note_error(error))
            .ok()
    }

    fn seed(&mut self, purpose: Purpose) -> NodeSeed<'_, 'a> {
        NodeSeed {
            builder: self,
            purpose,
        }
    }
}

/// Reads one node, and all that it holds.
struct NodeSeed<'b, 'a> {
    builder: &'b mut TreeBuilder<'a>,
    purpose: Purpose,
}

impl<'de> DeserializeSeed<'de> for NodeSeed<'_, '_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Node, D::Error> {
        let builder = &mut *self.builder;
        builder.nodes += 1;
        builder.scanner.spend(1)?;
        if builder.pass == Pass::Second
            && let Some(value) = builder.to_respell.remove(&builder.nodes)
        {
            let spelling = SpellingSeed(&mut builder.scanner).deserialize(input)?.text;
            let value = match Value::integer(&spelling) {
                Some(exact @ Value::Big(_)) => exact,
                _ => value,
            };
            return Ok(Node::Scalar(value, Some(spelling)));
        }
        input.deserialize_any(self)
    }
}

impl NodeSeed<'_, '_> {
    /// The node of a scalar that is no text.
    fn scalar(self, value: Value) -> Node {
        if self.builder.pass == Pass::First && self.wants_spelling(&value) {
            self.builder
                .to_respell
                .insert(self.builder.nodes, value.clone());
        }
        Node::Scalar(value, None)
    }

    fn long_integer(self, number: impl ToString) -> Node {
        self.scalar(Value::integer(&number.to_string()).unwrap_or_default())
    }

    fn is_text(&self) -> bool {
        match self.purpose {
            Purpose::Text | Purpose::Content => true,
            Purpose::Answer => self.builder.answers == Answers::Verbatim,
            Purpose::Structure | Purpose::Argument => false,
        }
    }

    fn binary(self, base64: &str) -> Node {
        let digits: String = base64.split_whitespace().collect();
        let bytes = BASE64_STANDARD.decode(digits).unwrap_or_else(|_| {
            self.builder.scanner.complain(Complaint::new(
                phrase(
                    "this `!!binary` is not base64",
                    "этот `!!binary` записан не в base64",
                ),
                phrase(
                    "write what `base64 FILE` prints, or use `{file: PATH}`",
                    "вставьте то, что печатает `base64 ФАЙЛ`, или напишите `{file: ПУТЬ}`",
                ),
            ));
            Vec::new()
        });
        Node::Binary(bytes.into())
    }

    fn wants_spelling(&self, value: &Value) -> bool {
        match (value, self.purpose) {
            _ if self.is_text() => true,
            // It is a fault, which a second reading as text would pass over.
            (Value::Float(number), _) if !number.is_finite() => false,
            (Value::Float(_) | Value::Bool(_), Purpose::Answer) => true,
            (Value::Float(number), _) if number.abs() >= SMALLEST_ROUNDED_INTEGER => true,
            (Value::Float(_), Purpose::Argument) => self.builder.scanner.has_lossy_number(),
            _ => false,
        }
    }
}

impl<'de> Visitor<'de> for NodeSeed<'_, '_> {
    type Value = Node;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a YAML value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(self.scalar(Value::Null))
    }

    /// An empty document.
    fn visit_none<E>(self) -> Result<Node, E> {
        Ok(Node::Scalar(Value::Null, None))
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Node, E> {
        Ok(self.scalar(flag.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node, E> {
        Ok(self.scalar(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node, E> {
        Ok(match i64::try_from(number) {
            Ok(small) => self.scalar(small.into()),
            Err(_) => self.long_integer(number),
        })
    }

    fn visit_i128<E>(self, number: i128) -> Result<Node, E> {
        Ok(self.long_integer(number))
    }

    fn visit_u128<E>(self, number: u128) -> Result<Node, E> {
        Ok(self.long_integer(number))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Node, E> {
        if !number.is_finite() && !self.is_text() {
            self.builder.scanner.complain(Complaint::new(
                phrase(
                    "`.nan` and `.inf` have no JSON form",
                    "`.nan` и `.inf` нельзя записать в JSON",
                ),
                phrase(
                    "use a finite number, or quote it as text",
                    "возьмите конечное число или запишите значение в кавычках как текст",
                ),
            ));
        }
        Ok(self.scalar(Value::Float(number)))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.builder.scanner.spend_on_text(text)?;
        Ok(Node::Scalar(text.into(), None))
    }

    /// A text, or a number that is beyond the range of a float, which comes as unquoted text.
    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        let scanner = &mut self.builder.scanner;
        let is_quoted = scanner.locate(text);
        scanner.spend_on_text(text)?;
        if is_quoted || text.starts_with(char::is_alphabetic) {
            return Ok(Node::Scalar(text.into(), None));
        }
        if Loss::of(text).is_some() && scanner.tag().is_none() {
            return Ok(Node::Scalar(text.into(), Some(text.into())));
        }
        if text.len() > DIGITS_BEYOND_A_FLOAT
            && !text.starts_with('0')
            && let Some(number) = Value::integer(text)
        {
            return Ok(Node::Scalar(number, None));
        }
        Ok(Node::Scalar(text.into(), None))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(self.builder.seed(self.purpose))? {
            items.push(item);
        }
        Ok(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let mut map = MapBuilder::default();
        while let Some(key) = access.next_key_seed(SpellingSeed(&mut self.builder.scanner))? {
            let offset = self.builder.scanner.offset;
            let key_is_text = examine_key(&key, &mut self.builder.scanner);
            let node = access.next_value_seed(self.builder.seed(self.purpose.below(&key.text)))?;
            let faults = &mut self.builder.scanner.faults;
            if &*key.text == MERGE_KEY && !key.is_quoted {
                map.merge(node, offset, faults);
            } else {
                map.add(
                    Entry {
                        key: key.text,
                        key_is_text,
                        offset,
                        node,
                    },
                    faults,
                );
            }
        }
        Ok(map.finish())
    }

    /// A value with a local tag.
    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<Node, A::Error> {
        let (name, content): (String, _) = access.variant()?;
        let tag = tags::undisguise(&format!("!{name}"));
        if tags::is_binary(&tag) && matches!(self.purpose, Purpose::Content | Purpose::Answer) {
            let base64 = content.newtype_variant_seed(SpellingSeed(&mut self.builder.scanner))?;
            return Ok(self.binary(&base64.text));
        }
        if tag != TUPLE_TAG || self.purpose != Purpose::Answer {
            self.builder.scanner.refuse_tag(&tag);
        }
        content.newtype_variant_seed(self)
    }
}

/// Refuses a tag on the key that was just read, and tells whether YAML takes the key for a text.
fn examine_key(key: &Spelling, scanner: &mut Scanner) -> bool {
    let Some(tag) = scanner.tag() else {
        return key.is_quoted || reads_as_text(&key.text);
    };
    if !tags::is_harmless(tag) {
        scanner.refuse_tag(&tags::undisguise(tag));
    }
    tag.contains("str")
}

/// Whether YAML reads this unquoted key as a text.
fn reads_as_text(key: &str) -> bool {
    if key.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first)) {
        return serde_yaml::from_str::<f64>(key).is_err();
    }
    let is_null = matches!(key, "" | "~" | "null" | "Null" | "NULL");
    let is_boolean = matches!(key, "true" | "True" | "TRUE" | "false" | "False" | "FALSE");
    !is_null && !is_boolean
}
