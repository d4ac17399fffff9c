//! Names that callers are moving away from.

use super::protocol::Protocol;
use super::{BuiltIn, Candidate, CommandLine, Description, Setup};
use crate::language::Form;
use crate::language::python::{Interpreter, PythonFile};
use crate::model::{Observation, Task, Value};

pub enum Kind {
    BuiltIn(BuiltIn),
    Command(Vec<String>),
    Console(Vec<String>),
    Python(PythonFile),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Protocol,
    Console,
    Python,
}

impl Kind {
    pub fn style(&self) -> Style {
        match self {
            Self::BuiltIn(_) | Self::Command(_) => Style::Protocol,
            Self::Console(_) => Style::Console,
            Self::Python(_) => Style::Python,
        }
    }
}

impl From<Kind> for Description {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::BuiltIn(engine) => Self::BuiltIn(engine),
            Kind::Command(words) => Self::Protocol(CommandLine::of_words(words)),
            Kind::Console(words) => Self::Console(CommandLine::of_words(words)),
            Kind::Python(file) => Self::Source(file.into()),
        }
    }
}

impl From<Style> for Description<()> {
    fn from(style: Style) -> Self {
        match style {
            Style::Protocol => Self::Protocol(CommandLine::of_words(Vec::new())),
            Style::Console => Self::Console(CommandLine::of_words(Vec::new())),
            Style::Python => Self::Source(()),
        }
    }
}

pub fn kind_of_file(path: &std::path::Path, task: &Task, setup: &Setup) -> anyhow::Result<Kind> {
    Ok(match Description::of_file(path, task, setup)? {
        Description::BuiltIn(engine) => Kind::BuiltIn(engine),
        Description::Protocol(command) => Kind::Command(command.words),
        Description::Console(command) => Kind::Console(command.words),
        Description::Source(_) => Kind::Python(PythonFile::inspect(
            &Interpreter::new(setup.python.as_deref())?,
            path,
        )?),
    })
}

pub trait IntoForm {
    fn into_form(self, candidate: &Candidate, task: &Task) -> Form;
}

impl IntoForm for Form {
    fn into_form(self, _: &Candidate, _: &Task) -> Form {
        self
    }
}

impl IntoForm for bool {
    fn into_form(self, candidate: &Candidate, task: &Task) -> Form {
        let language = candidate.language().filter(|_| self);
        let last = language.and_then(|language| language.forms(task, false).pop());
        last.unwrap_or(Form::USUAL)
    }
}

impl Protocol {
    pub fn new(launch: crate::process::Launch, setup: &Setup) -> Self {
        Self::of_command(launch, setup, Vec::new())
    }

    pub fn adapted(self, _: fn(Observation, &Value) -> Observation) -> Self {
        unreachable!("a source file is asked through `Candidate`")
    }
}

pub fn on_threads(
    count: usize,
    work: impl Fn() -> anyhow::Result<()> + Sync,
) -> anyhow::Result<()> {
    crate::work_queue::map(count, &vec![(); count], |_, ()| work()).map(drop)
}
