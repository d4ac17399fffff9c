//! The marks of a class, as `class.json` stores them: add fields with defaults, and never rename or remove one.

use super::{Name, Score, ShardInfo};
use serde::{Deserialize, Serialize};

/// All that one run of `grade` found, with a row for each student.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Class {
    pub version: u32,
    pub cases: String,
    pub tasks: Vec<Name>,
    #[serde(default)]
    pub rules: Vec<Name>,
    /// The one total out of which everyone is scored.
    pub max_score: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<ShardInfo>,
    pub students: Vec<Student>,
}

/// One student's row of the class.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Student {
    pub name: String,
    /// The name of this student's report files, without an ending.
    pub stem: String,
    pub status: Status,
    /// A remark for the teacher, where the score and the broken rules do not tell all.
    pub reason: String,
    pub files: Vec<String>,
    pub scores: Vec<Score>,
    pub broken_rules: Vec<Name>,
    /// The rules of the tasks that nothing was run for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unchecked_rules: Vec<Name>,
    pub faults: Vec<ClassFault>,
    /// Of the submission, the cases and the options; equal means that grading again would change nothing.
    pub fingerprint: String,
}

/// Whether a student's work could be run, and if not, why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Graded,
    #[default]
    Missing,
    Ambiguous,
    Broken,
    /// The machine or the grader failed, so there is no score.
    NotGraded,
}

impl Status {
    /// As `grades.csv` writes it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Graded => "graded",
            Self::Missing => "missing",
            Self::Ambiguous => "ambiguous",
            Self::Broken => "broken",
            Self::NotGraded => "not graded",
        }
    }
}

/// A finding, less all that is one student's own.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct ClassFault {
    pub task: Name,
    pub rule: Option<Name>,
    pub mistake: Option<String>,
    pub text: String,
}

impl Class {
    /// How many students have no score.
    pub fn not_graded(&self) -> usize {
        self.students
            .iter()
            .filter(|student| !student.has_a_score())
            .count()
    }
}

impl Student {
    pub fn has_a_score(&self) -> bool {
        self.status != Status::NotGraded
    }

    /// The points earned in one task, or in all.
    pub fn score(&self, task: Option<&str>) -> f64 {
        let mut total = 0.0;
        for entry in &self.scores {
            if task.is_none_or(|task| *entry.task == *task) {
                total += entry.score;
            }
        }
        super::round_points(total)
    }
}
