//! The marks of a class, as `class.json` stores them: add fields with defaults, and never rename or remove one.

use super::{Evidence, Name, Score, ShardInfo};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
    /// What the teacher has to settle by hand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Doubt>,
    /// Whose marks differ from those that the output folder held before this run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<MarkChange>,
    /// Stands for the cases and the options, so that a later run can tell that they changed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub settings: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gradebook: Option<Gradebook>,
}

/// A platform's own table of the class, as it was downloaded, and where the marks go in it.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Gradebook {
    /// The first holds the headings.
    pub rows: Vec<Vec<String>>,
    /// By the name in the class.
    pub row_of_student: BTreeMap<String, usize>,
    pub mark_column: usize,
    pub feedback_column: Option<usize>,
    /// What full marks are worth there, if the table tells.
    pub maximum: Option<f64>,
    pub delimiter: u8,
    pub has_decimal_commas: bool,
    pub has_byte_order_mark: bool,
}

/// A submission, or a row of the roster or of the overrides, that could not be given to one student.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Doubt {
    /// A whole sentence, which names what is in doubt and how to settle it.
    pub text: String,
    /// The names of the students of the class whom it concerns, if any.
    pub students: Vec<String>,
}

/// A mark that is not what it was after the run before.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct MarkChange {
    pub student: String,
    /// Nothing for someone who had no mark, or was not in the class.
    pub before: Option<f64>,
    pub after: Option<f64>,
    /// The cause, in a few words.
    pub why: String,
}

/// One student's row of the class.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Student {
    /// Unique in the class.
    pub name: String,
    /// What the learning platform or the roster knows them by. Empty if neither tells.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// Whether the platform marked their work as late. It costs no points.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// The teacher's own mark, which stands in place of [`Student::score`].
    #[serde(rename = "override", skip_serializing_if = "Option::is_none")]
    pub overridden: Option<Override>,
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
    /// What the class page compares with the other students'.
    #[serde(skip_serializing_if = "Evidence::is_empty")]
    pub evidence: Evidence,
    /// Of the submission, the cases and the options; equal means that grading again would change nothing.
    pub fingerprint: String,
    /// A fingerprint of the submission alone.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub work: String,
}

/// A mark that the teacher gave by hand.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub struct Override {
    /// In the task's points.
    pub score: f64,
    pub comment: String,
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
    /// How many students have no mark.
    pub fn not_graded(&self) -> usize {
        self.students
            .iter()
            .filter(|student| student.mark().is_none())
            .count()
    }
}

impl Student {
    pub fn has_a_score(&self) -> bool {
        self.status != Status::NotGraded
    }

    /// The mark that counts: the teacher's own, or else the points earned.
    pub fn mark(&self) -> Option<f64> {
        match &self.overridden {
            Some(by_hand) => Some(by_hand.score),
            None => self.has_a_score().then(|| self.score(None)),
        }
    }

    /// The points that the cases gave in one task, or in all.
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
