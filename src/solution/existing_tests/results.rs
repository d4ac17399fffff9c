//! What a framework tells of its tests, whichever way it tells it.

use crate::model::{Observation, Outcome};
use serde::Deserialize;

/// One test that was reported.
pub struct TestResult {
    /// Its class and its name, with a dot between.
    pub name: String,
    /// Its file in the working folder and its line, where the framework tells them.
    pub source: Option<(String, usize)>,
    pub end: TestEnd,
    /// What it printed.
    pub output: String,
    pub seconds: f32,
}

pub enum TestEnd {
    Passed,
    Skipped,
    Failed(Failure),
    /// The process ended, or was ended, in the middle of it.
    Cut(Box<Cut>),
}

/// The error that failed a test, or that kept a file of tests from loading.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Failure {
    /// The type of the exception; nothing for a failed assertion.
    pub exception: Option<String>,
    pub text: String,
    /// The deepest line of the solution that it passed through.
    pub solution_line: Option<usize>,
    /// The test's own lines around the failure.
    pub test_source: String,
}

/// How a process stopped before its tests were over.
#[derive(Clone)]
pub struct Cut {
    pub observation: Observation,
    /// The line at which the solution was last seen at work.
    pub solution_line: Option<usize>,
}

impl Failure {
    /// Its text, behind the type of its exception.
    pub fn headline(&self) -> String {
        match &self.exception {
            Some(exception) if self.text.is_empty() => exception.clone(),
            Some(exception) => format!("{exception}: {}", self.text),
            None => self.text.clone(),
        }
    }
}

impl Cut {
    /// Whether we stopped the process, for its time or for another limit.
    pub fn is_by_a_limit(&self) -> bool {
        matches!(self.observation.outcome, Outcome::Timeout | Outcome::Limit)
    }
}
