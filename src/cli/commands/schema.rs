//! `grader schema`: JSON Schemas of the file formats.

use crate::author::schemas::Subject;
use crate::cli::Exit;
use crate::cli::output::print;
use clap::ValueEnum;

#[derive(clap::Args)]
pub struct Schema {
    /// Which format [default: all, in one object by name]
    subject: Option<Subject>,
}

impl Schema {
    pub fn run(self) -> anyhow::Result<Exit> {
        let text = match self.subject {
            Some(subject) => subject.text(),
            None => all_schemas(),
        };
        print(&text)?;
        Ok(Exit::Passed)
    }
}

fn all_schemas() -> String {
    let mut by_name = serde_json::Map::new();
    for subject in Subject::value_variants() {
        if let Some(value) = subject.to_possible_value() {
            by_name.insert(value.get_name().into(), subject.schema().to_value());
        }
    }
    format!("{:#}\n", serde_json::Value::Object(by_name))
}
