//! A solution that has been found and confined, and is ready to be asked about any task.

use super::adapted::AdaptedFunctions;
use super::console::Terminal;
use super::existing_tests::TestedFile;
use super::limits::AnswerRoom;
use super::program::Program;
use super::protocol::Protocol;
use super::spoken_program::SpokenProgram;
use super::{BuiltIn, CommandLine, Description, Setup};
use crate::language::{
    self, Adapter, CallSettings, Form, Language, ProgramSettings, Runnable, SourceFile, Uncompiled,
};
use crate::model::{Console, Input, Name, ProgramStyle, Solution, Task};
use crate::process::{Launch, own_folders};
use std::sync::Arc;

/// A solution that is ready to be asked.
pub struct Candidate {
    prepared: Prepared,
    /// A source file as it is, for a task whose own tests run it.
    file: Option<SourceFile>,
    setup: Setup,
    answer_room: AnswerRoom,
}

/// What is kept of a [`Description`] in order to start it.
enum Prepared {
    BuiltIn(BuiltIn),
    Protocol {
        launch: Launch,
        /// It serves every task without files, so that what is learned of it on one spares time on the next.
        shared: Arc<Protocol>,
    },
    Console(Launch),
    Source(Box<dyn Runnable>),
    /// A source file that its compiler refuses.
    Uncompiled(Uncompiled),
}

/// Starts the process in which the faulty line of a source file is searched for.
pub struct WorkbenchLaunch {
    pub launch: Launch,
    pub adapter: &'static dyn Adapter,
}

impl Candidate {
    /// `samples` holds an input of each task. They tell a command that attempts few tasks from one
    /// that is dead.
    pub fn new(
        description: Description,
        setup: Setup,
        samples: Vec<(Name, Input)>,
    ) -> anyhow::Result<Self> {
        let file = description.source().cloned();
        let prepared = match description {
            Description::BuiltIn(engine) => Prepared::BuiltIn(engine),
            Description::Protocol(command) => {
                let launch = launch_of(&command, &setup)?;
                let shared = Arc::new(Protocol::of_command(launch.clone(), &setup, samples));
                Prepared::Protocol { launch, shared }
            }
            Description::Console(command) => Prepared::Console(launch_of(&command, &setup)?),
            Description::Source(file) => {
                match file.prepare(setup.limits.memory, setup.sandbox.as_ref()) {
                    Ok(source) => Prepared::Source(source),
                    Err(error) => Prepared::Uncompiled(error.downcast()?),
                }
            }
        };
        Ok(Self {
            prepared,
            file,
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
            Prepared::Uncompiled(file) => Some(file.language),
            Prepared::BuiltIn(_) | Prepared::Protocol { .. } | Prepared::Console(_) => None,
        }
    }

    /// What answers the cases of `task`. A source file's functions get their arguments in `form`.
    pub fn solution(&self, task: &Task, form: Form) -> Arc<dyn Solution + Send> {
        if let (Some(file), Some(_)) = (&self.file, &task.tests) {
            return Arc::new(TestedFile::new(&file.path, &file.label, &self.setup));
        }
        match &self.prepared {
            Prepared::BuiltIn(engine) => Arc::new(*engine),
            Prepared::Uncompiled(file) => Arc::new(file.clone()),
            Prepared::Protocol { launch, shared } => self.over_the_protocol(launch, shared, task),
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

    fn over_the_protocol(
        &self,
        launch: &Launch,
        shared: &Arc<Protocol>,
        task: &Task,
    ) -> Arc<dyn Solution + Send> {
        let mut protocol = shared.clone();
        if !task.files.is_empty() {
            let launch = with_files_of(task, launch.clone());
            protocol = Arc::new(Protocol::of_command(launch, &self.setup, Vec::new()));
        }
        if task.is_whole_program() {
            Arc::new(SpokenProgram(protocol))
        } else {
            protocol
        }
    }

    fn as_program(&self, source: &dyn Runnable, task: &Task) -> Program {
        let launch = self.launch_as_a_program(source, task);
        Program::new(
            launch,
            Some(source.adapter()),
            &self.setup,
            self.answer_room,
        )
    }

    fn launch_as_a_program(&self, source: &dyn Runnable, task: &Task) -> Launch {
        let mut comparisons = task.functions.iter().map(|function| &function.compare);
        let settings = ProgramSettings {
            shows_prompts: task.program == Some(ProgramStyle::Piped)
                || comparisons.any(|comparison| comparison.prompts == Some(true)),
            seed: Some(self.setup.seed),
        };
        source.for_program_cases(task, &settings)
    }

    /// What starts it for `task`, whose program is piped.
    pub(super) fn launch_as_a_filter(&self, task: &Task) -> anyhow::Result<Launch> {
        match &self.prepared {
            Prepared::Console(launch) | Prepared::Protocol { launch, .. } => Ok(launch.clone()),
            Prepared::Source(source) => Ok(self.launch_as_a_program(source.as_ref(), task)),
            Prepared::Uncompiled(file) => Err(file.clone().into()),
            Prepared::BuiltIn(_) => anyhow::bail!("a built-in engine is no program"),
        }
    }

    fn call_settings(&self, task: &Task, form: Form) -> CallSettings {
        CallSettings {
            form,
            strict: self.setup.strict,
            seed: self.setup.seed,
            case_limit: self.setup.limits.case,
            most_output: self.answer_room.bytes(task),
        }
    }

    fn as_functions(&self, source: &dyn Runnable, task: &Task, form: Form) -> AdaptedFunctions {
        let launch = source.for_calls(task, &self.call_settings(task, form));
        AdaptedFunctions::new(with_files_of(task, launch), source.adapter(), &self.setup)
    }

    /// What runs edited copies of a source file, if its language can.
    pub fn workbench(&self, task: &Task, form: Form) -> Option<WorkbenchLaunch> {
        let Prepared::Source(source) = &self.prepared else {
            return None;
        };
        let launch = source.workbench(task, &self.call_settings(task, form))?;
        let time_limit = self.setup.limits.case.as_secs_f64();
        Some(WorkbenchLaunch {
            launch: with_files_of(task, launch).with_env("GRADER_TIME_LIMIT", time_limit),
            adapter: source.adapter(),
        })
    }

    /// The solution on a terminal, for a referee; nothing if it can only answer calls.
    pub fn console(&self) -> Option<Box<dyn Console>> {
        match &self.prepared {
            Prepared::BuiltIn(_) | Prepared::Protocol { .. } => None,
            Prepared::Uncompiled(file) => Some(Box::new(file.clone())),
            Prepared::Console(launch) => {
                Some(Box::new(Terminal::new(launch.clone(), None, &self.setup)))
            }
            Prepared::Source(source) => {
                // The terminal gives each game a seed of its own.
                let launch = source.as_program(&ProgramSettings {
                    shows_prompts: true,
                    seed: None,
                });
                let adapter =
                    Some(source.adapter()).filter(|adapter| adapter.language().wraps_programs());
                Some(Box::new(Terminal::new(launch, adapter, &self.setup)))
            }
        }
    }
}

/// The launch in a fresh folder with the task's files, if it has any.
fn with_files_of(task: &Task, launch: Launch) -> Launch {
    if task.files.is_empty() {
        return launch;
    }
    launch.in_fresh_folder(task.files.clone(), &[])
}

/// Finds a command's program, and puts it in the sandbox if the run has one.
fn launch_of(command: &CommandLine, setup: &Setup) -> anyhow::Result<Launch> {
    let launch = setup
        .runtimes
        .launch(&command.words, &setup.folder, setup.limits.memory)?;
    let program = &command.words[0];
    launch.ensure_script_exists(program, &language::script_extensions())?;
    let launch = launch.typed_by_a_user()?;
    let Some(policy) = &setup.sandbox else {
        return Ok(launch);
    };
    let is_named_by_path = program.contains(std::path::is_separator);
    let own = own_folders(&launch, is_named_by_path);
    policy.confine(launch, &own, &[])
}
