//! What a run must meet in order to pass. It is stored as a part of the report.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What decides `passed`. With no baseline and no least score, no case may fail.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub struct Gate {
    pub baseline: Option<String>,
    pub min_score: Option<f64>,
    /// Whether what the baseline lists may pass.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub allow_fixed: bool,
    /// The baseline's globs that match a case.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub globs: Vec<ListedGlob>,
    /// The baseline's entries that match none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unmatched: Vec<String>,
}

/// A glob of the baseline, and how its cases went.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
pub struct ListedGlob {
    pub glob: String,
    /// How many of the loaded cases it matches, whether or not they are in this report.
    pub cases: usize,
    pub passed: usize,
    pub skipped: usize,
}

impl ListedGlob {
    /// Whether none of its cases fails. A run that leaves some of them out cannot tell.
    pub fn is_fixed(&self) -> bool {
        self.passed > 0 && self.passed + self.skipped == self.cases
    }
}

impl Gate {
    pub fn fixed_globs(&self) -> impl Iterator<Item = &ListedGlob> {
        self.globs.iter().filter(|glob| glob.is_fixed())
    }
}
