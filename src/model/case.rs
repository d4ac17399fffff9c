//! A question for a solution, and its right answer.

use super::{Comparison, Expectation, Input, Name, Text};
use std::sync::Arc;

/// One input with what it must give.
#[derive(Clone, Debug)]
pub struct Case {
    /// `<task>/<file stem>/<name>`.
    pub id: String,
    /// For a hidden case, the id that reports show: it has a number in place of the name.
    pub hidden_id: Option<String>,
    pub input: Input,
    pub expect: Expectation,
    /// The first is the one that the case is there to test.
    pub rules: Vec<Name>,
    /// Those of the case and of its file.
    pub tags: Arc<[Name]>,
    pub points: f64,
    pub hint: Option<Arc<Text>>,
    pub compare: Option<Arc<Comparison>>,
    pub file: Name,
    pub line: usize,
}

impl Case {
    /// A case made during a run, which no file holds.
    pub fn unstored(input: Input, expect: Expectation) -> Self {
        Self {
            id: String::new(),
            hidden_id: None,
            input,
            expect,
            rules: Vec::new(),
            tags: Arc::default(),
            points: 0.0,
            hint: None,
            compare: None,
            file: Name::default(),
            line: 0,
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden_id.is_some()
    }

    pub fn public_id(&self) -> &str {
        self.hidden_id.as_deref().unwrap_or(&self.id)
    }
}
