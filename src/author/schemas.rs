//! JSON Schemas, made from the types that read and write the formats.

use super::Files;
use crate::model::Report;
use crate::solution::protocol::wire::{Reply, Request};
use crate::suite::format::{CaseEntry, CaseFile, TaskFile};
use schemars::{JsonSchema, Schema};

/// Where a task's folder keeps the schemas that its files point at.
pub const CASES_IN_A_TASK: &str = ".schemas/cases.json";
pub const TASK_IN_A_TASK: &str = ".schemas/task.json";

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Subject {
    Cases,
    Task,
    /// A request or a reply
    Protocol,
    Report,
}

fn schema_of<T: JsonSchema>() -> Schema {
    schemars::generate::SchemaSettings::draft07()
        .into_generator()
        .into_root_schema_for::<T>()
}

impl Subject {
    pub fn schema(self) -> Schema {
        match self {
            Self::Cases => schema_of::<CaseFile<Vec<CaseEntry>>>(),
            Self::Task => schema_of::<TaskFile>(),
            Self::Report => schema_of::<Report>(),
            Self::Protocol => {
                let mut generator = schemars::generate::SchemaSettings::draft07().into_generator();
                let lines = [
                    generator.subschema_for::<Request>(),
                    generator.subschema_for::<Reply>(),
                ];
                schemars::json_schema!({"$schema": generator.settings().meta_schema, "title": "Protocol", "anyOf": lines, "definitions": generator.take_definitions(true)})
            }
        }
    }

    pub fn text(self) -> String {
        format!("{:#}\n", self.schema().as_value())
    }
}

pub fn for_a_task() -> Files {
    vec![
        (CASES_IN_A_TASK.into(), Subject::Cases.text()),
        (TASK_IN_A_TASK.into(), Subject::Task.text()),
    ]
}
