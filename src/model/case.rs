//! A question for a solution, and its right answer.

use super::{Comparison, Input, Name, Text, Value};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Expectation {
    One(Value),
    Any(Vec<Value>),
    Error,
    /// No answer is stored: a checker judges it, or `generate` is about to fill it in.
    Open,
}

impl Expectation {
    pub fn answers(&self) -> &[Value] {
        match self {
            Self::One(answer) => std::slice::from_ref(answer),
            Self::Any(answers) => answers,
            Self::Error | Self::Open => &[],
        }
    }

    /// As reports and checkers show it.
    pub fn to_value(&self) -> Value {
        match self {
            Self::One(answer) => answer.clone(),
            Self::Any(answers) => Value::list(answers.iter().cloned()),
            Self::Error | Self::Open => Value::Null,
        }
    }
}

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
