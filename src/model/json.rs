//! How a [`Value`] passes through serde.

mod shared_rows;

use super::{Name, Value};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use std::borrow::Cow;
use std::fmt;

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

/// Builds a [`Value`] from whatever a format holds.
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
        Ok(match i64::try_from(number) {
            Ok(small) => Value::Int(small),
            Err(_) => Value::Big(number.to_string().into()),
        })
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element()? {
            items.push(item);
        }
        Ok(Value::List(shared_rows::list_of(items)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = access.next_key::<Name>()? {
            if &*key == NUMBER_TOKEN {
                let digits: String = access.next_value()?;
                return number(&digits).ok_or_else(|| de::Error::custom("number out of range"));
            }
            entries.push((key, access.next_value()?));
        }
        Ok(Value::Map(entries.into()))
    }
}

/// An integer of any length, or a finite float.
fn number(digits: &str) -> Option<Value> {
    if let Some(integer) = Value::integer(digits) {
        return Some(integer);
    }
    let float: f64 = digits.parse().ok()?;
    float.is_finite().then_some(Value::Float(float))
}

/// The schema that allows anything.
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
    fn lists_that_look_alike_stay_apart() {
        let text = "[[],[0],[0,0],[0.0],[1,2,3,4],[1,2,3,4,5],[1,2,3,4],[0]]";
        let value: Value = serde_json::from_str(text).unwrap();
        assert_eq!(serde_json::to_string(&value).unwrap(), text);
    }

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
