//! What is known while the parser goes through a text once: the position, the budget and the faults.
//!
//! The parser tells no positions. But it lends most scalars as slices of the text, and the address
//! of a slice gives its offset.

use super::floats::Loss;
use super::{Frame, syntax};
use crate::locale::{phrase, tr};
use crate::model::Name;
use crate::suite::problem::{Complaint, Fault};
use crate::text::shorten;
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};
use std::cell::OnceCell;
use std::fmt;

/// So many bytes of a text cost as much of the budget as one value.
const BYTES_PER_VALUE: usize = 16;
const LONGEST_SHOWN_TAG: usize = 40;

pub struct Scanner<'a> {
    text: &'a str,
    /// The offset of `text` in its file.
    base: usize,
    /// The offset in the file of the last scalar that the parser lent.
    pub offset: usize,
    /// How many more values may be read. Nothing once aliases have overdrawn it.
    budget: Option<usize>,
    has_lossy_number: OnceCell<bool>,
    pub faults: Vec<Fault>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, frame: Frame) -> Self {
        Self {
            text,
            base: frame.base,
            offset: frame.base,
            // Without aliases, a text has no more values than bytes, and an empty one has one.
            budget: Some(text.len() + 1 + frame.alias_budget),
            has_lossy_number: OnceCell::new(),
            faults: Vec::new(),
        }
    }

    /// Takes so many values from the budget, or stops the parser.
    pub fn spend<E: de::Error>(&mut self, values: usize) -> Result<(), E> {
        self.budget = self.budget.and_then(|budget| budget.checked_sub(values));
        match self.budget {
            Some(_) => Ok(()),
            None => Err(E::custom(syntax::too_many_aliases())),
        }
    }

    pub fn spend_on_text<E: de::Error>(&mut self, text: &str) -> Result<(), E> {
        self.spend(text.len() / BYTES_PER_VALUE)
    }

    /// Notes where a lent slice lies, and tells whether it stood in quotes.
    pub fn locate(&mut self, lent: &str) -> bool {
        let offset = lent.as_ptr().addr().checked_sub(self.text.as_ptr().addr());
        let Some(before) = offset.and_then(|offset| self.text.as_bytes().get(..offset)) else {
            return true;
        };
        self.offset = self.base + before.len();
        matches!(before.last(), Some(b'"' | b'\''))
    }

    /// The tag before the scalar that was lent last. The parser does not tell of one on a key.
    pub fn tag(&self) -> Option<&'a str> {
        let before = self.text.get(..self.offset - self.base)?;
        let before = before.trim_end_matches(['"', '\'']).strip_suffix(' ')?;
        let word = before.rsplit([' ', '\n', '{', '[']).next()?;
        word.starts_with('!').then_some(word)
    }

    /// Whether the text has a number that no float holds. Few have, and only those need every spelling.
    pub fn has_lossy_number(&self) -> bool {
        *self
            .has_lossy_number
            .get_or_init(|| Loss::occurs_in(self.text))
    }

    /// Notes a fault at the scalar that was lent last.
    pub fn complain(&mut self, complaint: Complaint) {
        self.faults.push(complaint.at(self.offset));
    }

    pub fn refuse_tag(&mut self, tag: &str) {
        self.complain(Complaint::new(
            tr!(
                "the tag `{}` has no meaning here",
                "тег `{}` здесь не имеет смысла",
                shorten(tag, LONGEST_SHOWN_TAG)
            ),
            phrase(
                "write the value without it, or quote text that starts with `!`",
                "напишите значение без него; текст, который начинается с `!`, возьмите в кавычки",
            ),
        ));
    }

    /// Notes the error that stopped the parser.
    pub fn note_error(&mut self, error: &serde_yaml::Error) {
        let mut fault = syntax::fault(error, self.text, self.base, self.offset);
        if self.budget.is_none() {
            fault.complaint = syntax::too_many_aliases();
        }
        self.faults.push(fault);
    }
}

/// A scalar as it was typed.
pub struct Spelling {
    pub text: Name,
    pub is_quoted: bool,
}

/// Asks the parser for the next scalar as a [`Spelling`], whatever its type.
pub struct SpellingSeed<'s, 'a>(pub &'s mut Scanner<'a>);

impl<'de> DeserializeSeed<'de> for SpellingSeed<'_, '_> {
    type Value = Spelling;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Spelling, D::Error> {
        input.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for SpellingSeed<'_, '_> {
    type Value = Spelling;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(syntax::PLAIN_KEY)
    }

    /// A text that is not lent had escapes or several lines, so it counts as quoted.
    fn visit_str<E: de::Error>(self, text: &str) -> Result<Spelling, E> {
        self.0.spend_on_text(text)?;
        Ok(Spelling {
            text: text.into(),
            is_quoted: true,
        })
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Spelling, E> {
        let is_quoted = self.0.locate(text);
        self.0.spend_on_text(text)?;
        Ok(Spelling {
            text: text.into(),
            is_quoted,
        })
    }
}
