//! YAML text to a tree with positions, covering what the parser leaves out.
//!
//! The parser tells no positions, but it lends keys as slices of the text, and a slice's address gives its offset.
//! It also drops the spelling of numbers, so a text that needs one is read a second time, with those scalars as text.

use super::as_written::loss;
use super::node::{Entry, Node};
use super::number_lists::{self, Lists};
use super::problem::Fault;
use super::syntax::{self, TOO_MANY_ALIASES};
use super::{disguise, nesting};
use crate::model::{Name, Value};
use crate::text::shorten;
use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, Visitor};
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::fmt;

/// `base` is the text's offset in its file. Aliases may add `spare` values to those that the text spells out.
pub fn parse(text: &str, base: usize, spare: usize, faults: &mut Vec<Fault>) -> Option<Node> {
    let joined = disguise::pairs_joined(text, |disguised| {
        parse_as_it_is(disguised, base, spare, &mut Vec::new())
    });
    let text = joined.as_deref().unwrap_or(text);
    if let Some(disguised) = disguise::tags_made_local(text) {
        let mut found = Vec::new();
        let root = parse_as_it_is(&disguised, base, spare, &mut found);
        if root.is_some() && !found.is_empty() {
            faults.append(&mut found);
            return root;
        }
    }
    parse_as_it_is(text, base, spare, faults)
}

fn parse_as_it_is(text: &str, base: usize, spare: usize, faults: &mut Vec<Fault>) -> Option<Node> {
    let mut doubts = Vec::new();
    let quickly =
        read(|| number_lists::lift(text), base, spare, &mut doubts).filter(|_| doubts.is_empty());
    quickly.or_else(|| {
        read(
            || Some((text.into(), Lists::default())),
            base,
            spare,
            faults,
        )
    })
}

/// Nothing, and no fault, if a list that was lifted out of the text does not find its place again.
fn read(
    source: impl Fn() -> Option<(String, Lists)>,
    base: usize,
    spare: usize,
    faults: &mut Vec<Fault>,
) -> Option<Node> {
    let mut respell = HashMap::new();
    loop {
        let ((text, lists), second_pass) = (source()?, !respell.is_empty());
        if let Some(offset) = nesting::too_deep(&text) {
            faults.push(Fault::at(base + offset, syntax::too_deep()));
            return None;
        }
        let mut reader = Reader {
            text: &text,
            base,
            offset: base,
            nodes: 0,
            budget: text.len() + spare + 1,
            respell,
            second_pass,
            lists,
            has_lossy_number: OnceCell::new(),
            faults: Vec::new(),
        };
        let parsed = Seed {
            reader: &mut reader,
            place: Place::Structure,
        }
        .deserialize(serde_yaml::Deserializer::from_str(&text));
        if parsed.is_err() || second_pass || reader.respell.is_empty() {
            faults.append(&mut reader.faults);
            let root = parsed
                .map_err(|error| faults.push(syntax::fault(&error, &text, base, reader.offset)));
            return root.ok().filter(|_| reader.lists.is_empty());
        }
        respell = reader.respell;
    }
}

struct Reader<'a> {
    text: &'a str,
    base: usize,
    /// Of the last text that the parser lent.
    offset: usize,
    nodes: usize,
    budget: usize,
    /// Scalars whose spelling is wanted, by their number in reading order.
    respell: HashMap<usize, Value>,
    second_pass: bool,
    lists: Lists,
    has_lossy_number: OnceCell<bool>,
    faults: Vec<Fault>,
}

impl Reader<'_> {
    fn spend<E: de::Error>(&mut self, cost: usize) -> Result<(), E> {
        self.budget = self
            .budget
            .checked_sub(cost)
            .ok_or_else(|| E::custom(TOO_MANY_ALIASES))?;
        Ok(())
    }

    /// Notes where a lent slice lies, and tells whether it stood in quotes.
    fn locate(&mut self, lent: &str) -> bool {
        let Some(offset) = (lent.as_ptr() as usize)
            .checked_sub(self.text.as_ptr() as usize)
            .filter(|&at| at <= self.text.len())
        else {
            return true;
        };
        self.offset = self.base + offset;
        self.text.as_bytes()[..offset]
            .last()
            .is_some_and(|byte| b"\"'".contains(byte))
    }

    /// The tag before the scalar that was lent last, which the parser does not tell of for a key.
    fn tag(&self) -> Option<&str> {
        let before = self
            .text
            .get(..self.offset - self.base)?
            .trim_end_matches(['"', '\''])
            .strip_suffix(' ')?;
        let word = before.rsplit([' ', '\n', '{', '[']).next()?;
        word.starts_with('!').then_some(word)
    }

    /// Few texts have a number that a float does not hold, and only those need the spelling of every float.
    fn has_lossy_number(&self) -> bool {
        let is_in_a_number = |c: char| c.is_ascii_digit() || ".eE+-".contains(c);
        *self.has_lossy_number.get_or_init(|| {
            self.text
                .split(|c| !is_in_a_number(c))
                .any(|word| loss(word).is_some())
        })
    }

    fn refuse_tag(&mut self, tag: &str) {
        let message = format!(
            "the tag `{}` has no meaning here; write the value without it, or quote text that starts with `!`",
            shorten(tag, 40)
        );
        self.faults.push(Fault::at(self.offset, message));
    }
}

/// What a value is for, which decides whether its spelling matters.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Structure,
    /// A name or a line of input, which is text as it was typed.
    Text,
    /// An expected answer, which is text if the task is a whole program.
    Answer,
    Argument,
}

impl Place {
    /// Within an argument or an answer, a key such as `name` is data like any other.
    fn below(self, key: &str) -> Self {
        match (self, key) {
            (Self::Answer | Self::Argument, _) => self,
            (_, "stdin" | "name") => Self::Text,
            (_, "expect" | "expect_any") => Self::Answer,
            (_, "args") => Self::Argument,
            _ => Self::Structure,
        }
    }
}

/// Whether YAML reads this unquoted key as text.
fn reads_as_text(key: &str) -> bool {
    if key.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) {
        return serde_yaml::from_str::<f64>(key).is_err();
    }
    ![
        "", "~", "null", "Null", "NULL", "true", "True", "TRUE", "false", "False", "FALSE",
    ]
    .contains(&key)
}

struct Seed<'r, 'a> {
    reader: &'r mut Reader<'a>,
    place: Place,
}

impl<'de> DeserializeSeed<'de> for Seed<'_, '_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Node, D::Error> {
        self.reader.nodes += 1;
        self.reader.spend(1)?;
        let known = if self.reader.second_pass {
            self.reader.respell.remove(&self.reader.nodes)
        } else {
            None
        };
        let Some(value) = known else {
            return input.deserialize_any(self);
        };
        let (spelling, _) = input.deserialize_str(Key(self.reader))?;
        let exact = Value::integer(&spelling).filter(|exact| matches!(exact, Value::Big(_)));
        Ok(Node::Scalar(exact.unwrap_or(value), Some(spelling)))
    }
}

impl Seed<'_, '_> {
    fn scalar<E>(self, value: Value) -> Result<Node, E> {
        let wanted = match (&value, self.place) {
            (_, Place::Text) => true,
            // It is a fault, which a second reading as text would pass over.
            (Value::Float(number), _) if !number.is_finite() => false,
            (Value::Float(_) | Value::Bool(_), Place::Answer) => true,
            (Value::Float(number), _) if number.abs() >= 1e38 => true,
            (Value::Float(_), Place::Argument) => self.reader.has_lossy_number(),
            _ => false,
        };
        if wanted && !self.reader.second_pass {
            self.reader.respell.insert(self.reader.nodes, value.clone());
        }
        Ok(Node::Scalar(value, None))
    }

    fn integer<E>(self, digits: String) -> Result<Node, E> {
        self.scalar(Value::integer(&digits).unwrap_or_default())
    }
}

impl<'de> Visitor<'de> for Seed<'_, '_> {
    type Value = Node;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a YAML value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        self.scalar(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Node, E> {
        Ok(Node::Scalar(Value::Null, None))
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Node, E> {
        self.scalar(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node, E> {
        self.scalar(number.into())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Node, E> {
        match i64::try_from(number) {
            Ok(small) => self.scalar(small.into()),
            Err(_) => self.integer(number.to_string()),
        }
    }

    fn visit_i128<E>(self, number: i128) -> Result<Node, E> {
        self.integer(number.to_string())
    }

    fn visit_u128<E>(self, number: u128) -> Result<Node, E> {
        self.integer(number.to_string())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Node, E> {
        if !number.is_finite() && self.place != Place::Text {
            self.reader.faults.push(Fault::at(
                self.reader.offset,
                "`.nan` and `.inf` have no JSON form; use a finite number, or quote it as text",
            ));
        }
        self.scalar(Value::Float(number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.reader.spend(text.len() / 16)?;
        Ok(Node::Scalar(text.into(), None))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        let quoted = self.reader.locate(text);
        if let Some(list) = self
            .reader
            .lists
            .take(self.reader.offset - self.reader.base, text)
        {
            return Ok(list);
        }
        // A number beyond the range of a float comes as unquoted text.
        if !quoted
            && text.starts_with(|c: char| !c.is_alphabetic())
            && loss(text).is_some()
            && self.reader.tag().is_none()
        {
            return self
                .reader
                .spend(text.len() / 16)
                .map(|()| Node::Scalar(text.into(), Some(text.into())));
        }
        // An integer too long for a float comes as unquoted text.
        let is_long_number = !quoted && text.len() > 300 && !text.starts_with('0');
        match Value::integer(text).filter(|_| is_long_number) {
            Some(number) => self
                .reader
                .spend(text.len() / 16)
                .map(|()| Node::Scalar(number, None)),
            None => self.visit_str(text),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(Seed {
            reader: self.reader,
            place: self.place,
        })? {
            items.push(item);
        }
        Ok(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (mut entries, mut merged, mut keys) = (Vec::new(), Vec::new(), HashSet::new());
        while let Some((key, quoted)) = access.next_key_seed(Key(self.reader))? {
            let offset = self.reader.offset;
            let tag = self.reader.tag().map(String::from);
            if let Some(tag) = tag.as_ref().filter(|tag| !disguise::is_harmless_tag(tag)) {
                self.reader
                    .refuse_tag(&tag.replacen(disguise::TAG_MARK, "!", 1));
            }
            let key_is_text =
                tag.map_or_else(|| quoted || reads_as_text(&key), |tag| tag.contains("str"));
            let node = access.next_value_seed(Seed {
                reader: self.reader,
                place: self.place.below(&key),
            })?;
            if &*key == "<<" && !quoted {
                for source in if let Node::List(sources) = node {
                    sources
                } else {
                    vec![node]
                } {
                    match source {
                        Node::Map(inherited) => merged
                            .extend(inherited.into_iter().map(|entry| Entry { offset, ..entry })),
                        _ => self.reader.faults.push(Fault::at(
                            offset,
                            "`<<` merges maps only; give it a map or an alias of one",
                        )),
                    }
                }
            } else if keys.insert(key.clone()) {
                entries.push(Entry {
                    key,
                    key_is_text,
                    offset,
                    node,
                });
            } else {
                self.reader.faults.push(Fault::at(
                    offset,
                    format!("duplicate key `{}`; keep one of the two", shorten(&key, 60)),
                ));
            }
        }
        merged.retain(|entry| keys.insert(entry.key.clone()));
        entries.append(&mut merged);
        entries.sort_by_key(|entry| entry.offset);
        Ok(Node::Map(entries))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<Node, A::Error> {
        let (tag, content): (String, _) = access.variant()?;
        let tag = format!("!{}", tag.replacen(disguise::TAG_MARK, "!", 1));
        // PyYAML writes a tuple so, and an expected tuple is a list anyway.
        if tag != "!!python/tuple" || self.place != Place::Answer {
            self.reader.refuse_tag(&tag);
        }
        de::VariantAccess::newtype_variant_seed(content, self)
    }
}

/// A scalar as typed, and whether it stood in quotes.
struct Key<'r, 'a>(&'r mut Reader<'a>);

impl<'de> DeserializeSeed<'de> for Key<'_, '_> {
    type Value = (Name, bool);

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Self::Value, D::Error> {
        input.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for Key<'_, '_> {
    type Value = (Name, bool);

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a plain key")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        self.0.spend(text.len() / 16).map(|()| (text.into(), true))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Self::Value, E> {
        let quoted = self.0.locate(text);
        self.visit_str(text).map(|(text, _)| (text, quoted))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn shape(node: &Node) -> String {
        match node {
            Node::Scalar(value, _) => format!("{value:?} {:?}", node.spelling()),
            Node::List(items) => format!("{:?}", items.iter().map(shape).collect::<Vec<_>>()),
            Node::Map(entries) => {
                let entries = entries
                    .iter()
                    .map(|entry| (&entry.key, entry.offset, shape(&entry.node)));
                format!("{{{:?}}}", entries.collect::<Vec<_>>())
            }
        }
    }

    #[test]
    fn rows_are_read_without_the_parser() {
        let text = "expect: true\nstate: [[0, -2], []]\nrows:\n  - [16,4]\r\n";
        let lifted = read(|| number_lists::lift(text), 0, 0, &mut Vec::new()).unwrap();
        assert_eq!(number_lists::lift(text).unwrap().0.matches('#').count(), 2);
        assert_eq!(lifted.entries().len(), 3);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, ..crate::tasks::seeded() })]

        #[test]
        fn lifting_lists_changes_no_result(lines in prop::collection::vec(
            (
                prop::sample::select(vec!["", "", "  "]),
                prop::sample::select(vec!["a: ", "stdin: ", "expect: ", "- ", "- b: ", "# c: ", "? - ", "<<: ", ""]),
                prop::sample::select(vec![
                    "[1, -20]", "[[0],[]]", "[3]", "[007]", "[-0]", "[1,]", "[1 2]", "[9223372036854775808]", "[1]]",
                    "", "x", "1.50", "|", "'", "\"", "{", "}", "[", "]", "&n", "*n",
                ]),
            ),
            1..5,
        )) {
            let text: String = lines.iter().map(|(indent, key, value)| format!("{indent}{key}{value}\n")).collect();
            let (mut ours, mut plain) = (Vec::new(), Vec::new());
            let as_written = read(|| Some((text.clone(), Lists::default())), 0, 100, &mut plain);
            prop_assert_eq!(parse(&text, 0, 100, &mut ours).as_ref().map(shape), as_written.as_ref().map(shape));
            prop_assert_eq!(ours.len(), plain.len());
        }
    }
}
