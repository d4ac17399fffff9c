//! JSON Schemas, made from the types that read and write the formats.

use super::Files;
use crate::model::Report;
use crate::solution::protocol::wire::{Reply, Request};
use crate::suite::format::{CaseEntry, CaseFile, TaskFile};
use schemars::generate::SchemaSettings;
use schemars::{Schema, SchemaGenerator, json_schema};

/// Where a task's folder keeps the schemas that its files point at.
pub const CASES_IN_A_TASK: &str = ".schemas/cases.json";
pub const TASK_IN_A_TASK: &str = ".schemas/task.json";

/// A format that has a schema.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Subject {
    Cases,
    Task,
    /// A request or a reply
    Protocol,
    Report,
}

impl Subject {
    pub fn schema(self) -> Schema {
        let generator = SchemaSettings::draft07().into_generator();
        match self {
            Self::Cases => generator.into_root_schema_for::<CaseFile<Vec<CaseEntry>>>(),
            Self::Task => generator.into_root_schema_for::<TaskFile>(),
            Self::Report => generator.into_root_schema_for::<Report>(),
            Self::Protocol => protocol_schema(generator),
        }
    }

    /// The schema as the text of a file.
    pub fn text(self) -> String {
        format!("{:#}\n", self.schema().as_value())
    }
}

/// A line of the protocol is a request or a reply.
fn protocol_schema(mut generator: SchemaGenerator) -> Schema {
    let request = generator.subschema_for::<Request>();
    let reply = generator.subschema_for::<Reply>();
    json_schema!({
        "$schema": generator.settings().meta_schema,
        "title": "Protocol",
        "anyOf": [request, reply],
        "definitions": generator.take_definitions(true),
    })
}

/// The schemas that a task's folder keeps.
pub fn for_a_task() -> Files {
    vec![
        (CASES_IN_A_TASK.into(), Subject::Cases.text()),
        (TASK_IN_A_TASK.into(), Subject::Task.text()),
    ]
}
