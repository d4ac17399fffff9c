//! How a [`Value`] passes through serde.

use super::{Name, Value};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;
use std::sync::Arc;

/// `serde_json` hands over a number that it keeps exact as a map with this one key.
pub const NUMBER_TOKEN: &str = "$serde_json::private::Number";

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_unit(),
            Self::Bool(flag) => out.serialize_bool(*flag),
            Self::Int(number) => out.serialize_i64(*number),
            Self::Big(digits) => digits
                .parse::<serde_json::Number>()
                .map_err(ser::Error::custom)?
                .serialize(out),
            Self::Float(number) => out.serialize_f64(*number),
            Self::Text(text) => out.serialize_str(text),
            Self::List(items) => out.collect_seq(items.iter()),
            Self::Map(entries) => out.collect_map(entries.iter().map(|(key, value)| (key, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(AnyValue)
    }
}

const LONGEST_SHARED: usize = 4;
const SHARED_ROWS_BITS: u32 = 15;

/// Short lists of integers, such as rows and cells, repeat all over a suite. Sharing them halves its memory.
fn shared_row(numbers: &[i64]) -> Value {
    thread_local! {
        static ROWS: RefCell<Vec<Option<Arc<[Value]>>>> = RefCell::new(vec![None; 1 << SHARED_ROWS_BITS]);
    }
    let hash = numbers.iter().fold(1, |hash: u64, &number| {
        (hash.rotate_left(23) ^ number as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    });
    let items = || numbers.iter().map(|&number| Value::Int(number));
    let is_same = |row: &[Value]| {
        row.len() == numbers.len()
            && row
                .iter()
                .zip(numbers)
                .all(|pair| matches!(pair, (Value::Int(a), b) if a == b))
    };
    ROWS.with_borrow_mut(|rows| {
        match &mut rows[(hash >> (u64::BITS - SHARED_ROWS_BITS)) as usize] {
            Some(row) if is_same(row) => Value::List(row.clone()),
            slot => Value::List(slot.insert(items().collect()).clone()),
        }
    })
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(
            i64::try_from(number)
                .map_or_else(|_| Value::Big(number.to_string().into()), Value::Int),
        )
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut row = [0; LONGEST_SHARED];
        let mut length = 0;
        let first_other = loop {
            match (access.next_element()?, row.get_mut(length)) {
                (None, _) => return Ok(shared_row(&row[..length])),
                (Some(Value::Int(number)), Some(slot)) => (*slot, length) = (number, length + 1),
                (Some(other), _) => break other,
            }
        };
        let mut items: Vec<_> = row[..length]
            .iter()
            .map(|&number| Value::Int(number))
            .collect();
        items.push(first_other);
        while let Some(item) = access.next_element()? {
            items.push(item);
        }
        Ok(Value::List(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = access.next_key::<Name>()? {
            if &*key == NUMBER_TOKEN {
                let digits: String = access.next_value()?;
                let float = || {
                    digits
                        .parse()
                        .ok()
                        .filter(|number: &f64| number.is_finite())
                        .map(Value::Float)
                };
                return Value::integer(&digits)
                    .or_else(float)
                    .ok_or_else(|| de::Error::custom("number out of range"));
            }
            entries.push((key, access.next_value()?));
        }
        Ok(Value::Map(entries.into()))
    }
}

impl JsonSchema for Value {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Value".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        true.into()
    }
}

impl Value {
    /// For `deserialize_with`, where a `null` that is there differs from a key that is not.
    pub fn present<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Value>, D::Error> {
        Value::deserialize(input).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_key_order_survive_a_round_trip() {
        let text = format!(
            r#"{{"z":[{},-9223372036854775809,4.0],"a":null}}"#,
            "9".repeat(400)
        );
        let value: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(serde_json::to_string(&value).unwrap(), text);
    }
}
