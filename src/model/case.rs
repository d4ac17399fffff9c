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
    /// Its `at`: the place in a document from which it was taken.
    pub origin: Option<Arc<Origin>>,
}

/// A line of a document, such as a specification.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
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
            origin: None,
        }
    }

    /// The file and the line that reports point at.
    pub fn shown_place(&self) -> (&Name, usize) {
        match &self.origin {
            Some(origin) => (&origin.file, origin.line),
            None => (&self.file, self.line),
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden_id.is_some()
    }

    pub fn public_id(&self) -> &str {
        self.hidden_id.as_deref().unwrap_or(&self.id)
    }
}
