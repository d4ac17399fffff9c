//! What an audit finds out about a suite.

use super::Name;
use serde::Serialize;

#[derive(Serialize)]
pub struct TaskAudit {
    pub task: Name,
    pub cases: usize,
    pub rules: Vec<RuleCoverage>,
    pub mistakes: Vec<Attempt>,
}

#[derive(Serialize)]
pub struct RuleCoverage {
    pub rule: Name,
    /// Cases that are there to test it, and cases that name it at all.
    pub tested_by: usize,
    pub exercised_by: usize,
}

/// A wrong solution against the suite.
#[derive(Serialize)]
pub struct Attempt {
    pub id: String,
    pub rule: Option<&'static str>,
    pub caught: bool,
    pub failed: usize,
    /// The mark that it would get, in percent.
    pub score: f64,
    /// For a survivor, a case file that would catch it.
    pub witness: Option<String>,
}
