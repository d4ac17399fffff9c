//! What the class page keeps of each student's failures. `class.json` stores it: add fields with defaults.
//!
//! The page may be shown to the class, so none of this holds a hidden case's input or answer, or a repair.

use super::{Finding, Name};
use serde::{Deserialize, Serialize};

/// All that is needed to compare one student's failures with the others'.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Evidence {
    /// Whether any file was handed in, even one that fits no task.
    pub has_files: bool,
    pub mistakes: Vec<StudentMistake>,
    /// The tasks of which some case passes. Only in those does a failure tell something about its case.
    pub working_tasks: Vec<Name>,
    /// The first failures in those tasks.
    pub failures: Vec<FailedCase>,
}

/// One cause of a student's failures.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct StudentMistake {
    /// What went wrong, in words that fit all who share it.
    pub text: String,
    /// Equal for two students who fail the same cases with the same answers. Empty if there are no answers.
    pub answers: String,
    /// Whether it stands for hidden cases, which no finding explains.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    /// Cut down to what the page shows.
    pub finding: Finding,
}

/// A case that a student fails. The texts are short, and empty for a hidden case.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct FailedCase {
    pub task: Name,
    /// As the student's report has it.
    pub id: String,
    /// Equal for two students who give the same answer. Empty if there is no answer.
    pub answer: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub call: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub message: String,
}

impl Evidence {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
