//! The result of a run, version 1. Every format is drawn from it, and its JSON form is stored by users:
//! add fields with defaults, and never rename or remove one.

use super::{Finding, Gate, Listing, Name, Override, Picture, Place, Value};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const REPORT_VERSION: u32 = 1;

/// All that one run found.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
pub struct Report {
    pub version: u32,
    /// Whether the gate is met.
    pub passed: bool,
    pub summary: Summary,
    /// Every selected case in file order, then the checks that span many runs.
    pub cases: Vec<CaseReport>,
    #[serde(default)]
    pub findings: Vec<Finding>,
    #[serde(default)]
    pub scores: Vec<Score>,
    /// What a reader should know besides the verdicts.
    #[serde(default)]
    pub notes: Vec<String>,
    #[serde(default)]
    pub gate: Gate,
    #[serde(default)]
    pub run: RunInfo,
    /// In a class, the teacher's own mark. It counts in place of `summary.score`, which the cases gave.
    #[serde(default, rename = "override", skip_serializing_if = "Option::is_none")]
    pub overridden: Option<Override>,
    /// The solution's source. Only a page shows it, and no report stores it.
    #[serde(skip)]
    pub listings: Vec<Listing>,
}

/// How many cases passed, failed and were skipped, and the points.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub struct Summary {
    pub total: usize,
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    #[serde(serialize_with = "plain_number")]
    pub max_score: f64,
}

/// What was run, and how.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub struct RunInfo {
    /// Which cases were used.
    pub cases: String,
    pub solution: String,
    /// The command that runs one case when `--filter ID` is added.
    pub command: String,
    pub seed: u64,
    pub interrupted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<ShardInfo>,
    /// In a first shard, the ids that were loaded and are not in it. A baseline is read against them when merging.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
}

/// Which part of a divided run this is.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
pub struct ShardInfo {
    /// From 1.
    pub index: usize,
    pub count: usize,
    /// Equal for the parts of one run.
    pub fingerprint: String,
}

/// The points of one rule, or of a task that gives its points to cases.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub struct Score {
    pub task: Name,
    pub rule: Option<Name>,
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    #[serde(serialize_with = "plain_number")]
    pub max_score: f64,
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

/// How one case ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    Wrong,
    Error,
    Crash,
    Timeout,
    Limit,
    Protocol,
    #[default]
    NotRun,
    Skipped,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Pass | Self::Skipped)
    }
}

/// The result of one case. A hidden case has only `id`, `task`, `verdict`, `hidden` and `hint`.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
pub struct CaseReport {
    pub id: String,
    #[serde(default)]
    pub task: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub function: Option<Name>,
    pub verdict: Verdict,
    #[serde(default)]
    pub rules: Vec<Name>,
    #[serde(default, skip_serializing_if = "<[Name]>::is_empty")]
    pub tags: Arc<[Name]>,
    /// For a case that is made of files, the folder in its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<Name>,
    /// The wall time, in seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub duration: Option<f32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub args: Option<Value>,
    /// The words that were added to a program's command.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub argv: Vec<String>,
    /// For a failure, the call as the solution's language writes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stdin: Option<Arc<[String]>>,
    /// For `expect_any`, the list of right answers.
    #[serde(
        default,
        deserialize_with = "Value::present",
        skip_serializing_if = "Option::is_none"
    )]
    pub expected: Option<Value>,
    #[serde(
        default,
        deserialize_with = "Value::present",
        skip_serializing_if = "Option::is_none"
    )]
    pub actual: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    /// Under `--reveal-hidden`, the id that this case has without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hidden_id: Option<String>,
    /// The baseline lists its id, or it fails and a glob of the baseline matches it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub known: bool,
    /// Why the baseline lists it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub message: String,
    /// What the solution printed besides its answer.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub output: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Box<Place>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<Picture>,
}

impl CaseReport {
    /// The id that baselines store, the same with and without `--reveal-hidden`.
    pub fn public_id(&self) -> &str {
        self.hidden_id.as_deref().unwrap_or(&self.id)
    }

    /// Whether it is a hidden case whose details this report leaves out.
    pub fn is_withheld(&self) -> bool {
        self.hidden && self.args.is_none()
    }

    /// Whether it is a ruling on whole games.
    pub fn is_refereed(&self) -> bool {
        // A hidden case names no file either, and its file may be `referee.yaml`.
        let is_stored = self.hidden || self.file.is_some();
        !is_stored
            && self
                .id
                .strip_prefix(&*self.task)
                .is_some_and(|rest| rest.starts_with("/referee/"))
    }
}

impl Summary {
    pub fn of<'a>(
        cases: impl IntoIterator<Item = &'a CaseReport>,
        scores: impl IntoIterator<Item = &'a Score>,
    ) -> Self {
        let mut summary = Self::default();
        for case in cases {
            summary.total += 1;
            match case.verdict {
                Verdict::Pass => summary.passed += 1,
                Verdict::Skipped => summary.skipped += 1,
                _ => summary.failed += 1,
            }
        }
        for score in scores {
            summary.score = round_points(summary.score + score.score);
            summary.max_score = round_points(summary.max_score + score.max_score);
        }
        summary
    }

    /// With no points to earn, full marks go to a run without failures.
    pub fn percent(&self) -> f64 {
        match self.max_score {
            0.0 if self.failed == 0 => 100.0,
            0.0 => 0.0,
            max_score => round_points(100.0 * self.score / max_score),
        }
    }
}

impl Report {
    /// Task names in the order of their first cases.
    pub fn tasks(&self) -> Vec<&Name> {
        let mut tasks = Vec::new();
        for case in &self.cases {
            if !tasks.contains(&&case.task) {
                tasks.push(&case.task);
            }
        }
        tasks
    }

    pub fn failures(&self) -> impl Iterator<Item = &CaseReport> {
        self.cases.iter().filter(|case| case.verdict.is_failure())
    }

    /// Cases that the baseline lists and that no longer fail.
    pub fn fixed(&self) -> impl Iterator<Item = &CaseReport> {
        self.cases
            .iter()
            .filter(|case| case.known && case.verdict == Verdict::Pass)
    }

    /// Works out the summary and the gate from the cases and scores.
    pub fn conclude(&mut self) {
        self.summary = Summary::of(&self.cases, &self.scores);
        let was_run =
            |case: &CaseReport| !matches!(case.verdict, Verdict::Skipped | Verdict::NotRun);
        self.passed =
            self.cases.iter().any(was_run) && !self.run.interrupted && self.meets_the_gate();
    }

    fn meets_the_gate(&self) -> bool {
        let is_up_to_date =
            self.fixed().next().is_none() && self.gate.fixed_globs().next().is_none();
        let only_known_failures =
            self.failures().all(|case| case.known) && (is_up_to_date || self.gate.allow_fixed);
        let Some(least) = self.gate.min_score else {
            return only_known_failures;
        };
        // A case may carry no points, but nobody who asks for all of them means to let it fail.
        let is_enough =
            self.summary.percent() >= least && (least < 100.0 || self.summary.failed == 0);
        is_enough && (self.gate.baseline.is_none() || only_known_failures)
    }
}

/// Keeps sums of fractions from depending on the order in which they were added.
pub fn round_points(points: f64) -> f64 {
    (points * 1e6).round() / 1e6
}

/// Writes 4 and not 4.0.
fn plain_number<S: serde::Serializer>(number: &f64, out: S) -> Result<S::Ok, S::Error> {
    let number = Value::Float(*number);
    number.as_int().map_or(number, Value::Int).serialize(out)
}
