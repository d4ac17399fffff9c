//! JSON-shaped data with exact integers and ordered keys, cheap to clone.

use std::fmt;
use std::sync::Arc;

/// A short string that many cases share.
pub type Name = Arc<str>;

/// An argument or an answer: anything that JSON can hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    /// The decimal digits of an integer that does not fit `Int`.
    Big(Name),
    Float(f64),
    Text(Name),
    List(Arc<[Value]>),
    /// The entries, in the order in which they were written.
    Map(Arc<[(Name, Value)]>),
}

impl Value {
    pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn map<K: Into<Name>>(entries: impl IntoIterator<Item = (K, Value)>) -> Self {
        let entries = entries.into_iter().map(|(key, value)| (key.into(), value));
        Self::Map(entries.collect())
    }

    /// Reads decimal digits of any length.
    pub fn integer(text: &str) -> Option<Self> {
        if let Ok(small) = text.parse() {
            return Some(Self::Int(small));
        }
        let sign = if text.starts_with('-') { "-" } else { "" };
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let significant = digits.trim_start_matches('0');
        Some(Self::Big(format!("{sign}{significant}").into()))
    }

    /// `4.0` counts as the integer 4, as it does everywhere in the protocol.
    pub fn as_int(&self) -> Option<i64> {
        match *self {
            Self::Int(number) => Some(number),
            Self::Float(number) if number.fract() == 0.0 && number.abs() < 2f64.powi(63) => {
                Some(number as i64)
            }
            _ => None,
        }
    }

    /// Any number, as the nearest float.
    pub fn as_float(&self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(*number as f64),
            Self::Big(digits) => digits.parse().ok(),
            Self::Float(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    /// The items of a list of exactly `N`.
    pub fn as_array<const N: usize>(&self) -> Option<&[Value; N]> {
        self.as_list()?.try_into().ok()
    }

    /// The entries of a map; nothing for any other value.
    pub fn entries(&self) -> &[(Name, Value)] {
        match self {
            Self::Map(entries) => entries,
            _ => &[],
        }
    }

    /// What a map holds under this key.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.entries()
            .iter()
            .find(|(name, _)| &**name == key)
            .map(|(_, value)| value)
    }

    /// Whether one can stand in for the other in a report. Unlike `==`, it tells `0.0` from `-0.0`.
    pub fn is_identical_to(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Float(one), Self::Float(other)) => one.to_bits() == other.to_bits(),
            (Self::List(items), Self::List(others)) => {
                let mut pairs = items.iter().zip(others.iter());
                items.len() == others.len() && pairs.all(|(one, other)| one.is_identical_to(other))
            }
            (Self::Map(entries), Self::Map(others)) => {
                let mut pairs = entries.iter().zip(others.iter());
                entries.len() == others.len()
                    && pairs.all(|((key, one), (other_key, other))| {
                        key == other_key && one.is_identical_to(other)
                    })
            }
            _ => self == other,
        }
    }

    pub fn is_scalar(&self) -> bool {
        !matches!(self, Self::List(_) | Self::Map(_))
    }

    /// How much there is to read. Shrinking lowers it at every step, and so ends.
    ///
    /// Only the order matters: zero is lightest, a number grows with its digits and its sign, a text
    /// outweighs a small number, and each item of a list or a map adds to what it holds.
    pub fn weight(&self) -> f64 {
        match self {
            Self::Null | Self::Bool(false) | Self::Int(0) => 0.0,
            Self::Bool(true) => 1.0,
            Self::Int(number) => 8.0 + (*number as f64).abs().log2() + f64::from(*number < 0) / 2.0,
            Self::Big(digits) => 8.0 + 4.0 * digits.len() as f64,
            Self::Float(number) => (1.0 + number.abs()).log2() + number.to_string().len() as f64,
            Self::Text(text) => 20.0 + text.len() as f64,
            Self::List(items) => items.iter().map(|item| 4.0 + item.weight()).sum(),
            Self::Map(entries) => entries.iter().map(|(_, value)| 4.0 + value.weight()).sum(),
        }
    }
}

/// JSON on one line, with a space after each comma and colon.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(Value::to_string).collect();
                write!(out, "[{}]", items.join(", "))
            }
            Self::Map(entries) => {
                let mut pairs = Vec::new();
                for (key, value) in entries.iter() {
                    pairs.push(format!("{}: {value}", Self::Text(key.clone())));
                }
                write!(out, "{{{}}}", pairs.join(", "))
            }
            scalar => out.write_str(&serde_json::to_string(scalar).map_err(|_| fmt::Error)?),
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_identical_only_if_they_are_written_alike() {
        let texts = [
            "[0]",
            "[0.0]",
            "[-0.0]",
            "[0, 0]",
            r#"{"a": 0.0}"#,
            r#"{"a": -0.0}"#,
            r#"{"b": 0.0}"#,
        ];
        let read = |text| serde_json::from_str::<Value>(text).unwrap();
        for one in texts {
            for other in texts {
                assert_eq!(
                    read(one).is_identical_to(&read(other)),
                    one == other,
                    "{one} {other}"
                );
            }
        }
    }
}
