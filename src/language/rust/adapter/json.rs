//! JSON, and the few more shapes that a Rust value has before the task's type decides how it is written.

use std::fmt::{self, Write};

/// Any value. A generic function is called with these, so they can be compared and hashed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Json {
    #[default]
    Null,
    Bool(bool),
    /// As it is written, which keeps every integer exact.
    Number(String),
    Text(String),
    List(Vec<Json>),
    /// The keys of a JSON object are texts, and those of a map anything.
    Map(Vec<(Json, Json)>),
    /// A struct's fields, by name.
    Record(Vec<(Json, Json)>),
}

impl Json {
    /// The text comes from the grader, and so is valid.
    pub fn parse(text: &str) -> Self {
        Parser(text).value()
    }

    pub fn object<const N: usize>(fields: [(&str, Json); N]) -> Self {
        Self::Map(fields.map(|(key, value)| (key.into(), value)).into())
    }

    /// The field of an object; null if there is none.
    pub fn get(&self, key: &str) -> &Json {
        let found = self.entries().iter().find(|(name, _)| name.text() == key);
        found.map_or(&Self::Null, |(_, value)| value)
    }

    pub fn set(&mut self, key: &str, value: impl Into<Json>) {
        if let Self::Map(entries) = self {
            entries.push((key.into(), value.into()));
        }
    }

    pub fn entries(&self) -> &[(Json, Json)] {
        match self {
            Self::Map(entries) => entries,
            _ => &[],
        }
    }

    pub fn items(&self) -> &[Json] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// A text, or the digits of a number. Empty for anything else.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) | Self::Number(text) => text,
            _ => "",
        }
    }

    pub fn is_true(&self) -> bool {
        *self == Self::Bool(true)
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Ord for Json {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        let size = |digits: &str| (digits.parse::<f64>().ok(), digits.parse::<i128>().ok());
        match (self, other) {
            (Self::Number(one), Self::Number(other)) => size(one)
                .partial_cmp(&size(other))
                .unwrap_or(one.cmp(other)),
            (Self::Number(_), _) => std::cmp::Ordering::Less,
            (_, Self::Number(_)) => std::cmp::Ordering::Greater,
            (Self::Text(one), Self::Text(other)) => one.cmp(other),
            (Self::List(one), Self::List(other)) => one.cmp(other),
            _ => self.to_string().cmp(&other.to_string()),
        }
    }
}

impl PartialOrd for Json {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let comma = |index| if index > 0 { "," } else { "" };
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(flag) => write!(out, "{flag}"),
            Self::Number(digits) => out.write_str(digits),
            Self::Text(text) => {
                out.write_char('"')?;
                for letter in text.chars() {
                    match letter {
                        '"' | '\\' | '\0'..='\x1f' => write!(out, "\\u{:04x}", u32::from(letter))?,
                        _ => out.write_char(letter)?,
                    }
                }
                out.write_char('"')
            }
            Self::List(items) => {
                out.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(out, "{}{item}", comma(index))?;
                }
                out.write_char(']')
            }
            Self::Map(entries) | Self::Record(entries) => {
                out.write_char('{')?;
                for (index, (key, value)) in entries.iter().enumerate() {
                    write!(out, "{}{}:{value}", comma(index), Self::from(key.text()))?;
                }
                out.write_char('}')
            }
        }
    }
}

/// The text that is left to read.
struct Parser<'a>(&'a str);

impl Parser<'_> {
    /// Steps over `mark` if it comes next.
    fn takes(&mut self, mark: char) -> bool {
        self.0 = self.0.trim_start_matches([' ', ',', ':']);
        let rest = self.0.strip_prefix(mark);
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    fn value(&mut self) -> Json {
        if self.takes('"') {
            return Json::Text(self.text());
        }
        if self.takes('[') {
            return Json::List(
                std::iter::from_fn(|| (!self.takes(']')).then(|| self.value())).collect(),
            );
        }
        if self.takes('{') {
            let entry = || (!self.takes('}')).then(|| (self.value(), self.value()));
            return Json::Map(std::iter::from_fn(entry).collect());
        }
        let (word, rest) = self
            .0
            .split_at(self.0.find([',', ']', '}']).unwrap_or(self.0.len()));
        self.0 = rest;
        match word {
            "null" => Json::Null,
            "true" | "false" => Json::Bool(word == "true"),
            _ => Json::Number(word.into()),
        }
    }

    fn text(&mut self) -> String {
        let mut text = String::new();
        let mut letters = self.0.chars();
        while let Some(letter) = letters.next().filter(|&letter| letter != '"') {
            text.push(match (letter == '\\').then(|| letters.next()).flatten() {
                None => letter,
                Some('b') => '\x08',
                Some('f') => '\x0c',
                Some('n') => '\n',
                Some('r') => '\r',
                Some('t') => '\t',
                Some('u') => {
                    let digits: String = letters.by_ref().take(4).collect();
                    u32::from_str_radix(&digits, 16)
                        .ok()
                        .and_then(char::from_u32)
                        .unwrap_or('?')
                }
                Some(other) => other,
            });
        }
        self.0 = letters.as_str();
        text
    }
}
