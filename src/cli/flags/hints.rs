//! The flag that says how much a finding tells about the faulty line.

use crate::cli::invocation::Invocation;
use crate::model::Hints;
use clap::builder::{PossibleValuesParser, TypedValueParser};

const LEVELS: [(&str, Hints); 3] = [
    ("none", Hints::None),
    ("line", Hints::Line),
    ("repair", Hints::Repair),
];

#[derive(clap::Args)]
pub struct HintFlag {
    /// What to tell about a fault in a source file: nothing, its line, or also an edit that mends it
    #[arg(long = "hints", value_name = "LEVEL", default_value = "line", value_parser = parser())]
    pub level: Hints,
}

fn parser() -> impl TypedValueParser<Value = Hints> {
    PossibleValuesParser::new(LEVELS.map(|(name, _)| name)).map(|given| {
        let level = LEVELS.into_iter().find(|(name, _)| *name == given);
        level.map(|(_, level)| level).unwrap_or_default()
    })
}

impl HintFlag {
    /// Adds the flag to a command that repeats the run, unless it has its default.
    pub fn repeat_in(&self, command: &mut Invocation) {
        for (name, level) in LEVELS {
            if level == self.level && level != Hints::default() {
                command.option("--hints", name);
            }
        }
    }
}
