//! Starting a source file, and understanding its process.

use super::Language;
use crate::model::{Observation, Task, Value};
use crate::process::{Exit, Launch};
use std::time::Duration;

/// One of the ways in which a language may hand a task's values to a file. Only that language knows what it means.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Form(pub(super) u8);

impl Form {
    /// The values as the task's signatures declare them.
    pub const USUAL: Self = Self(0);
}

/// How a file's functions are to be called.
#[derive(Clone, Copy, Debug)]
pub struct CallSettings {
    pub form: Form,
    /// Whether to hold the file to the letter of the task, as `--strict` asks.
    pub strict: bool,
    /// The seed of the file's random numbers.
    pub seed: u64,
    /// The time limit of one case, from which the time to load the file follows.
    pub case_limit: Duration,
    /// How many bytes a call may print where the printed text is its answer.
    pub most_output: usize,
}

/// How a file is to be run from top to bottom.
#[derive(Clone, Copy, Debug)]
pub struct ProgramSettings {
    /// Whether the text with which it asks for input is printed.
    pub shows_prompts: bool,
    /// The seed of its random numbers. With `None`, the caller sets `GRADER_SEED` for each start.
    pub seed: Option<u64>,
}

/// A source file that is ready to start: built if it must be, and confined if there is a sandbox.
pub trait Runnable: Send + Sync {
    /// A process that speaks the protocol for the file's functions.
    fn for_calls(&self, task: &Task, settings: &CallSettings) -> Launch;

    /// A process that tries edited copies of the file, in search of its fault. Nothing if the language has none.
    fn workbench(&self, _task: &Task, _settings: &CallSettings) -> Option<Launch> {
        None
    }

    /// A process that runs the file as a whole program.
    fn as_program(&self, settings: &ProgramSettings) -> Launch;

    /// As [`Self::as_program`], for the cases of `task`. A case's `argv` is added to its arguments.
    fn for_program_cases(&self, _task: &Task, settings: &ProgramSettings) -> Launch {
        self.as_program(settings)
    }

    /// What understands either process.
    fn adapter(&self) -> &'static dyn Adapter;
}

/// The grader's side of a language's adapter, which is our own code inside the solution's process.
pub trait Adapter: Sync {
    fn language(&self) -> &'static dyn Language;

    /// Completes the observation of a reply with `report`, which is the reply's `adapter` field.
    fn interpret(&self, observation: Observation, report: &Value) -> Observation;

    /// Fails if the adapter or the machine broke down, which says nothing about the solution.
    fn check_ending(&self, exit: Exit, stderr: &str) -> anyhow::Result<()>;

    /// As [`super::crash::failure`], but it never shows an exit code that is private to the adapter.
    fn failure(&self, exit: Exit, stderr: &str) -> Option<Observation>;

    /// The exit of a whole program, as it would have been with no adapter around it.
    fn own_exit(&self, exit: Exit, _stderr: &str) -> Exit {
        exit
    }

    /// The observation of a whole program that ended with `failure`.
    ///
    /// `answer` is what the observation would be had the program ended normally.
    fn program_ending(&self, exit: Exit, failure: Observation, answer: Observation) -> Observation;
}
