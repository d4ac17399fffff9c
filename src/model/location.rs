//! Where in a solution's source a fault lies, as a finding tells it.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};

/// How much a finding tells about the faulty line. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Hints {
    /// Nothing.
    None,
    /// The line, and what kind of thing to look at.
    #[default]
    Line,
    /// An edit that makes the cases pass.
    Repair,
}

/// The reader of task files knows plain words, and not serde's forms of an enum.
impl<'de> Deserialize<'de> for Hints {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        match String::deserialize(reader)?.as_str() {
            "none" => Ok(Self::None),
            "line" => Ok(Self::Line),
            "repair" => Ok(Self::Repair),
            other => Err(de::Error::custom(format!(
                "`{other}` is not one of none, line and repair"
            ))),
        }
    }
}

/// A line of the solution at which the fault may be.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize, JsonSchema)]
pub struct Suspect {
    pub file: String,
    pub line: usize,
}

/// The student's own lines around the likeliest suspect.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub struct Quote {
    /// The number of the first of `lines`.
    pub first_line: usize,
    pub lines: Vec<String>,
    /// The suspect part of the suspect line: its first character and the one after its last, from 0.
    pub columns: Option<[usize; 2]>,
    /// What kind of edit mends the failure there. Null where the line is only a guess.
    pub kind: Option<FaultKind>,
}

/// What kind of thing is wrong on a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    Comparison,
    Condition,
    Operator,
    OffByOne,
    Value,
    Variable,
    Index,
    Order,
    Call,
    Result,
    Indentation,
    Flow,
    EmptyInput,
    MissingReturn,
    MissingStep,
    ExtraStep,
}

/// An edit that made every visible case pass, and every further input.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
pub struct Repair {
    pub file: String,
    /// Where `old` starts.
    pub line: usize,
    /// Whole lines, with no last newline. Never empty.
    pub old: String,
    pub new: String,
    /// How many inputs passed.
    pub checked_on: usize,
}

/// How the variables changed on the way to a wrong answer.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub struct ValueTable {
    pub names: Vec<String>,
    pub rows: Vec<ValueRow>,
}

/// The variables that one line changed.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub struct ValueRow {
    pub line: usize,
    /// One for each name, as the solution's language writes it. Empty where the line changed nothing.
    pub values: Vec<String>,
    /// Whether rows were left out before this one.
    pub follows_a_gap: bool,
}
