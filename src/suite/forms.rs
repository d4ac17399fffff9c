//! The values that may be written in several forms, and their JSON Schemas.

use super::format::StepEntry;
use crate::locale::phrase;
use crate::model::{ProgramStyle, Value};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, de};
use std::borrow::Cow;

/// The value of `program`: `true`, `false` or `piped`.
#[derive(Clone, Copy, Default)]
pub struct ProgramKey(pub Option<ProgramStyle>);

impl<'de> Deserialize<'de> for ProgramKey {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match Value::deserialize(input)? {
            Value::Bool(is_a_program) => Ok(Self(is_a_program.then_some(ProgramStyle::Typed))),
            Value::Text(word) if &*word == "piped" => Ok(Self(Some(ProgramStyle::Piped))),
            _ => Err(de::Error::custom(phrase(
                "this is not `true`, `false` or `piped`",
                "здесь нужно `true`, `false` или `piped`",
            ))),
        }
    }
}

pub enum TextForm {}
pub enum PiecesForm {}
pub enum FilesForm {}
pub enum ExitForm {}
pub enum RefusalForm {}
pub enum StepForm {}

/// Gives a type the schema that is written out, under the name that editors show.
macro_rules! schema {
    ($form:ty, $name:literal, |$schemas:pat_param| $json:tt) => {
        impl JsonSchema for $form {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema($schemas: &mut SchemaGenerator) -> Schema {
                json_schema!($json)
            }
        }
    };
}

schema!(ProgramKey, "Program", |_| {"enum": [true, false, "piped"]});

schema!(TextForm, "Text", |_| {
    "description": "A text, a list of lines, `!!binary`, or `{file: PATH}`.",
    "type": ["string", "number", "boolean", "null", "array", "object"],
    "properties": {"file": {"type": "string"}},
    "required": ["file"],
    "additionalProperties": false
});

schema!(PiecesForm, "Pieces", |schemas| {
    "anyOf": [schemas.subschema_for::<Vec<TextForm>>(), schemas.subschema_for::<TextForm>()]
});

schema!(FilesForm, "Files", |schemas| {
    "description": "A map of names and contents, or a list of paths.",
    "type": ["object", "array"],
    "additionalProperties": schemas.subschema_for::<TextForm>(),
    "items": {"type": "string"}
});

schema!(ExitForm, "Exit", |_| {
    "anyOf": [{"type": "integer", "minimum": 0, "maximum": 255}, {"enum": ["nonzero", "waiting"]}]
});

schema!(RefusalForm, "Refusal", |_| {
    "type": ["boolean", "string", "object"],
    "properties": {"type": {"type": "string"}, "message": {"type": ["string", "number"]}},
    "additionalProperties": false
});

schema!(StepForm, "Step", |schemas| {
    "anyOf": [{"type": "string"}, schemas.subschema_for::<StepEntry>()]
});
