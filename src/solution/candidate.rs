//! A solution that has been found and confined, and is ready to be asked about any task.

use super::adapted::AdaptedFunctions;
use super::console::Terminal;
use super::limits::AnswerRoom;
use super::program::Program;
use super::protocol::Protocol;
use super::{CommandLine, Description, Setup};
use crate::language::{self, CallSettings, Form, Language, ProgramSettings, Runnable};
use crate::model::{Console, Input, Name, Solution, Task};
use crate::process::{Launch, own_folders};
use std::sync::Arc;

/// A solution that is ready to be asked.
pub struct Candidate {
    prepared: Prepared,
    setup: Setup,
    answer_room: AnswerRoom,
}

/// What is kept of a [`Description`] in order to start it.
enum Prepared {
    /// One solution serves every task, so that what is learned of it on one spares time on the next.
    Shared(Arc<dyn Solution + Send>),
    Console(Launch),
    Source(Box<dyn Runnable>),
}

impl Candidate {
    /// `samples` holds an input of each task. They tell a command that attempts few tasks from one
    /// that is dead.
    pub fn new(
        description: Description,
        setup: Setup,
        samples: Vec<(Name, Input)>,
    ) -> anyhow::Result<Self> {
        let prepared = match description {
            Description::BuiltIn(engine) => Prepared::Shared(Arc::new(engine)),
            Description::Protocol(command) => {
                let launch = launch_of(&command, &setup)?;
                Prepared::Shared(Arc::new(Protocol::of_command(launch, &setup, samples)))
            }
            Description::Console(command) => Prepared::Console(launch_of(&command, &setup)?),
            Description::Source(file) => {
                Prepared::Source(file.prepare(setup.limits.memory, setup.sandbox.as_ref())?)
            }
        };
        Ok(Self {
            prepared,
            setup,
            answer_room: AnswerRoom::FitsTheCases,
        })
    }

    /// Lets it give answers of any size that we can hold, as a task's own program may.
    pub(super) fn with_largest_answers(self) -> Self {
        Self {
            answer_room: AnswerRoom::Largest,
            ..self
        }
    }

    /// The language of a source file; nothing for any other solution.
    pub fn language(&self) -> Option<&'static dyn Language> {
        match &self.prepared {
            Prepared::Source(source) => Some(source.adapter().language()),
            Prepared::Shared(_) | Prepared::Console(_) => None,
        }
    }

    /// What answers the cases of `task`. A source file's functions get their arguments in `form`.
    pub fn solution(&self, task: &Task, form: Form) -> Arc<dyn Solution + Send> {
        match &self.prepared {
            Prepared::Shared(solution) => solution.clone(),
            Prepared::Console(launch) => {
                let launch = launch.clone();
                Arc::new(Program::new(launch, None, &self.setup, self.answer_room))
            }
            Prepared::Source(source) if task.is_whole_program() => {
                Arc::new(self.as_program(source.as_ref(), task))
            }
            Prepared::Source(source) => Arc::new(self.as_functions(source.as_ref(), task, form)),
        }
    }

    fn as_program(&self, source: &dyn Runnable, task: &Task) -> Program {
        let mut comparisons = task.functions.iter().map(|function| &function.compare);
        let launch = source.as_program(&ProgramSettings {
            shows_prompts: comparisons.any(|comparison| comparison.prompts == Some(true)),
            seed: Some(self.setup.seed),
        });
        let adapter = Some(source.adapter());
        Program::new(launch, adapter, &self.setup, self.answer_room)
    }

    fn as_functions(&self, source: &dyn Runnable, task: &Task, form: Form) -> AdaptedFunctions {
        let settings = CallSettings {
            form,
            strict: self.setup.strict,
            seed: self.setup.seed,
            case_limit: self.setup.limits.case,
            most_output: self.answer_room.bytes(task),
        };
        let launch = source.for_calls(task, &settings);
        AdaptedFunctions::new(launch, source.adapter(), &self.setup)
    }

    /// The solution on a terminal, for a referee; nothing if it can only answer calls.
    pub fn console(&self) -> Option<impl Console + use<>> {
        match &self.prepared {
            Prepared::Shared(_) => None,
            Prepared::Console(launch) => Some(Terminal::new(launch.clone(), None, &self.setup)),
            Prepared::Source(source) => {
                // The terminal gives each game a seed of its own.
                let launch = source.as_program(&ProgramSettings {
                    shows_prompts: true,
                    seed: None,
                });
                Some(Terminal::new(launch, Some(source.adapter()), &self.setup))
            }
        }
    }
}

/// Finds a command's program, and puts it in the sandbox if the run has one.
fn launch_of(command: &CommandLine, setup: &Setup) -> anyhow::Result<Launch> {
    let launch = Launch::new(&command.words, &setup.folder, setup.limits.memory)?;
    let program = &command.words[0];
    launch.ensure_script_exists(program, &language::script_extensions())?;
    let Some(policy) = &setup.sandbox else {
        return Ok(launch);
    };
    let is_named_by_path = program.contains('/');
    let own = own_folders(&launch, is_named_by_path);
    policy.confine(launch, &own, &[])
}
