//! What a solution did when asked, before anyone judges it.

use super::{Input, Name, Notation, Task, Value};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Outcome {
    Result(Value),
    /// The solution said so, or raised.
    Error,
    Unsupported,
    /// The function could not be called at all, which is no refusal of the input.
    Unusable(Obstacle),
    Crash,
    Timeout,
    Limit,
    Protocol,
    #[default]
    NotRun,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    FileDoesNotLoad,
    FileHangs,
    OldDialect,
    FunctionMissing,
    NotWritten,
}

/// A line of the solution's source.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
pub struct Place {
    pub file: String,
    pub line: usize,
    /// The line's text.
    #[serde(default)]
    pub code: String,
}

/// A fault in a Python result that its JSON form does not show.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub kind: FlawKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlawKind {
    Shape,
    Copy,
    /// It spoils the answer itself, such as asking for input once more.
    Conduct,
    /// It may explain a wrong answer, and is nothing beside a right one.
    Note,
    /// As `Note`, but it explains all: the function does no work.
    Stub,
}

#[derive(Clone, Debug, Default)]
pub struct Observation {
    pub outcome: Outcome,
    pub message: String,
    /// What the solution printed besides its answer, where that is known to belong to this call.
    pub output: String,
    pub place: Option<Box<Place>>,
    pub flaws: Vec<Flaw>,
    /// For a whole program, what it printed with its prompts left in.
    pub with_prompts: Option<Value>,
    /// For a whole program, its answer less the text before a read that got no line, which may be a last prompt.
    pub without_last_prompt: Option<Value>,
    /// The type of the exception that ended the call, such as `ValueError`.
    pub exception: Option<Name>,
    /// Whether that exception came from a `raise` in the solution's own code.
    pub is_deliberate: bool,
    /// Whether the error is a slip, such as a misspelt name. A slip never meets `expect_error`.
    pub is_slip: bool,
    /// How the solution's language spells values.
    pub notation: Notation,
    /// The answer as the solution's language writes it, shortened. Absent where `notation` and the declared type
    /// tell the same.
    pub written: Option<Name>,
    /// Why the answer has no faithful JSON form: it holds a date, say. Such an answer equals nothing.
    pub uncarried: Option<Name>,
    /// Set when a Python program died of reading past its input. What it had printed stands as its answer.
    pub end_of_input: Option<Box<EndOfInput>>,
}

/// A read that found no line left, which ends a program normally if its output is right.
#[derive(Clone, Debug)]
pub struct EndOfInput {
    /// What is reported if the output is not right.
    pub error: Observation,
    /// Whether the line was to be thrown away, as in `input("Press Enter")`.
    pub is_pause: bool,
}

/// The error that ended a call or a program.
#[derive(Clone, Debug, Default)]
pub struct Raised {
    pub exception: Option<Name>,
    pub is_deliberate: bool,
    pub is_slip: bool,
}

/// What the JSON form of an answer does not show.
#[derive(Clone, Debug, Default)]
pub struct Spelling {
    pub written: Option<Name>,
    pub uncarried: Option<Name>,
}

impl Observation {
    pub fn exception(&self) -> Option<&str> {
        self.exception.as_deref()
    }

    pub fn is_deliberate(&self) -> bool {
        self.is_deliberate
    }

    pub fn is_slip(&self) -> bool {
        self.is_slip
    }

    pub fn written(&self) -> Option<&str> {
        self.written.as_deref()
    }

    pub fn uncarried(&self) -> Option<&str> {
        self.uncarried.as_deref()
    }

    pub fn with_prompts(&self) -> Option<&Value> {
        self.with_prompts.as_ref()
    }

    pub fn without_last_prompt(&self) -> Option<&Value> {
        self.without_last_prompt.as_ref()
    }

    pub fn take_end_of_input(&mut self) -> Option<EndOfInput> {
        self.end_of_input.take().map(|end| *end)
    }

    pub fn set_raised(&mut self, raised: Raised) {
        self.exception = raised.exception;
        self.is_deliberate = raised.is_deliberate;
        self.is_slip = raised.is_slip;
    }

    pub fn set_slip(&mut self, is_slip: bool) {
        self.is_slip = is_slip;
    }

    pub fn set_spelling(&mut self, spelling: Spelling) {
        self.written = spelling.written;
        self.uncarried = spelling.uncarried;
    }

    pub fn set_end_of_input(&mut self, end: EndOfInput) {
        self.end_of_input = Some(Box::new(end));
    }

    pub fn of(outcome: Outcome, message: impl Into<String>) -> Self {
        Self {
            outcome,
            message: message.into(),
            ..Self::default()
        }
    }

    pub fn answer(answer: Result<Value, String>) -> Self {
        match answer {
            Ok(value) => Self::of(Outcome::Result(value), ""),
            Err(refusal) => Self::of(Outcome::Error, refusal),
        }
    }

    /// Whether the solution refused the input, as `expect_error` asks.
    pub fn is_refusal(&self) -> bool {
        match self.outcome {
            Outcome::Error => !self.is_slip,
            // A function that is written may still raise `NotImplementedError` for some inputs.
            Outcome::Unusable(Obstacle::NotWritten) => self.is_deliberate,
            _ => false,
        }
    }

    pub fn value(&self) -> Option<&Value> {
        match &self.outcome {
            Outcome::Result(value) => Some(value),
            _ => None,
        }
    }
}

/// How much waiting a round of questions is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Patience {
    /// The limits of the run: these answers become verdicts.
    Full,
    /// As `Full`, but one timeout ends the round.
    UntilFirstTimeout,
    /// A fraction of the time limit: these answers only help to explain.
    Brief,
}

/// Anything that answers calls. `Err` means that it could not be asked at all.
pub trait Solution: Sync {
    /// One observation for each call, in order. Calls of different rounds never share a process.
    fn ask(
        &self,
        task: &Task,
        calls: &[&Input],
        patience: Patience,
    ) -> anyhow::Result<Vec<Observation>>;

    /// Whether every call costs a process, so that questions should be few.
    fn starts_per_call(&self, _task: &Task) -> bool {
        false
    }

    /// Whether it has printed anything that only asking a call alone can attribute.
    fn has_loose_output(&self) -> bool {
        false
    }
}
