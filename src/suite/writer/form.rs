//! The values of a case that are more than plain data, and how they are laid out.

use super::plain;
use crate::model::{Content, Name, Value};
use crate::suite::content::FILE_KEY;
use base64::prelude::{BASE64_STANDARD, Engine};

pub type Entries = Vec<(Name, Form)>;

/// A value that is about to be written.
pub enum Form {
    Plain(Value),
    /// Bytes that are not UTF-8.
    Binary(Vec<u8>),
    Code(String),
    List(Vec<Form>),
    Map(Entries),
}

impl From<Value> for Form {
    fn from(value: Value) -> Self {
        Self::Plain(value)
    }
}

/// A file is copied in, since the new case file may lie anywhere. Only an unreadable one is named.
impl From<&Content> for Form {
    fn from(content: &Content) -> Self {
        let Ok(bytes) = content.read() else {
            let path = content.file().map_or("", |file| &file.label);
            return Value::map([(FILE_KEY, path.into())]).into();
        };
        match String::from_utf8(bytes.into_owned()) {
            Ok(text) => Self::Plain(text.into()),
            Err(error) => Self::Binary(error.into_bytes()),
        }
    }
}

/// A `key: value` line, or several, for each entry.
pub fn block(indent: usize, entries: &[(Name, Form)]) -> String {
    let fields = entries.iter().map(|(key, value)| field(indent, key, value));
    fields.collect()
}

/// The entries on one line, without braces.
pub fn inline(entries: &[(Name, Form)]) -> String {
    let pair = |(key, value): &(Name, Form)| format!("{}: {}", plain::text(key), flow(value));
    entries.iter().map(pair).collect::<Vec<_>>().join(", ")
}

fn field(indent: usize, key: &str, value: &Form) -> String {
    let start = format!("{}{}:", " ".repeat(indent), plain::text(key));
    match value {
        Form::Plain(value) => plain::field(indent, key, value),
        Form::Map(entries) => format!("{start}\n{}", block(indent + 2, entries)),
        Form::List(items) => {
            let items: String = items.iter().map(|each| item(indent + 2, each)).collect();
            format!("{start}\n{items}")
        }
        Form::Binary(_) | Form::Code(_) => format!("{start} {}\n", on_its_own_line(value)),
    }
}

fn item(indent: usize, value: &Form) -> String {
    let dash = format!("{}- ", " ".repeat(indent));
    match value {
        Form::Map(entries) => dash + block(indent + 2, entries).trim_start(),
        _ => format!("{dash}{}\n", on_its_own_line(value)),
    }
}

/// Outside brackets, commas are no signs, so most code needs no quotes.
fn on_its_own_line(value: &Form) -> String {
    let is_safe =
        |letter: char| letter == ' ' || (letter.is_ascii_graphic() && !":#".contains(letter));
    match value {
        Form::Code(code)
            if code.starts_with(char::is_alphabetic)
                && code.contains(['(', '='])
                && code.chars().all(is_safe) =>
        {
            code.clone()
        }
        _ => flow(value),
    }
}

fn flow(value: &Form) -> String {
    match value {
        Form::Plain(value) => plain::flow(value),
        Form::Binary(bytes) => format!("!!binary \"{}\"", BASE64_STANDARD.encode(bytes)),
        Form::Code(code) => plain::text(code),
        Form::List(items) => format!(
            "[{}]",
            items.iter().map(flow).collect::<Vec<_>>().join(", ")
        ),
        Form::Map(entries) => format!("{{{}}}", inline(entries)),
    }
}
