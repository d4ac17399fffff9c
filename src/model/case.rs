//! A question for a solution, and its right answer.

use super::{Comparison, Name, Text, Value};
use std::sync::Arc;

/// Everything that a solution is told.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub function: Name,
    /// A map by name, in the order of the function's parameters.
    pub args: Value,
    pub stdin: Option<Arc<[String]>>,
    /// Tells the repeats of one call apart, so that each gets a random seed of its own.
    pub repeat: u32,
}

impl Call {
    pub fn new<const N: usize>(function: &str, args: [(&str, Value); N]) -> Self {
        Self { function: function.into(), args: Value::map(args), stdin: None, repeat: 0 }
    }

    pub fn reading<S: ToString>(self, lines: impl IntoIterator<Item = S>) -> Self {
        Self { stdin: Some(lines.into_iter().map(|line| line.to_string()).collect()), ..self }
    }

    pub fn arg(&self, name: &str) -> Result<&Value, String> {
        self.args.get(name).ok_or_else(|| format!("the argument `{name}` is missing"))
    }

    pub fn lines(&self) -> &[String] {
        self.stdin.as_deref().unwrap_or_default()
    }

    pub fn weight(&self) -> f64 {
        self.args.weight() + self.lines().iter().map(|line| 8.0 + line.len() as f64).sum::<f64>()
    }

    /// Equal for equal inputs.
    pub fn key(&self) -> String {
        format!("{} {} {:?}", self.function, self.args, self.lines())
    }
}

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
    pub call: Call,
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
    pub fn unstored(call: Call, expect: Expectation) -> Self {
        Self {
            id: String::new(),
            hidden_id: None,
            call,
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
