//! From a call to an observation, for every kind of solution. All child processes start here.

mod build;
mod console;
mod engine;
mod feed;
mod giving_up;
pub mod limits;
mod program;
mod prompts;
pub mod protocol;
pub mod task_programs;
pub mod traceback;

pub use crate::process::interrupt::{is_interrupted, watch_for_interrupts};
pub use crate::process::launch::{find_on_path, split_command};
pub use crate::process::sandbox_policy::Policy;
pub use crate::work_queue::lock;
pub use build::build;
pub use console::Interrupted;
pub use engine::BuiltIn;
pub use limits::Limits;
pub use task_programs::{kind_of_file, task_program, task_program_files};

use crate::language::python::{self, PythonFile};
use crate::model::{Console, Input, Name, Solution, Task};
use crate::process::launch::Launch;
use protocol::Protocol;
use std::path::PathBuf;
use std::sync::Arc;

/// What is to be graded.
pub enum Kind {
    BuiltIn(BuiltIn),
    /// A command that speaks the protocol.
    Command(Vec<String>),
    Console(Vec<String>),
    Python(PythonFile),
}

/// How a solution is asked, which decides the cases and checks that apply to it.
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

#[derive(Clone)]
pub struct Setup {
    pub limits: Limits,
    pub jobs: usize,
    pub seed: u64,
    pub strict: bool,
    /// Where commands run.
    pub folder: PathBuf,
    /// The interpreter named with `--python`.
    pub python: Option<String>,
    pub sandbox: Option<Policy>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            limits: Limits::default(),
            jobs: rayon::current_num_threads(),
            seed: 0,
            strict: false,
            folder: ".".into(),
            python: None,
            sandbox: None,
        }
    }
}

/// A solution that is ready to be asked.
pub struct Candidate {
    way: Way,
    setup: Setup,
    /// Whether it is a program of the task's own.
    is_trusted: bool,
}

enum Way {
    Shared(Arc<dyn Solution + Send>),
    Console(Launch),
    Python(PythonFile, Launch),
}

impl Candidate {
    /// `samples` holds a call of each task, to tell a solution that attempts few tasks from one that is dead.
    pub fn new(kind: Kind, setup: Setup, samples: Vec<(Name, Input)>) -> anyhow::Result<Self> {
        let launch = |words: &[String]| {
            let launch = Launch::new(words, &setup.folder, setup.limits.memory)?;
            let own = crate::process::sandbox_policy::own_folders(&launch, words[0].contains('/'));
            setup.sandbox.as_ref().map_or(Ok(launch.clone()), |policy| {
                policy.confine(launch, &own, &[])
            })
        };
        let way = match kind {
            Kind::BuiltIn(engine) => Way::Shared(Arc::new(engine)),
            Kind::Command(words) => Way::Shared(Arc::new(
                Protocol::new(launch(&words)?, &setup).with_samples(samples),
            )),
            Kind::Console(words) => Way::Console(launch(&words)?),
            Kind::Python(file) => {
                let launch = file.launch(&setup)?;
                Way::Python(file, launch)
            }
        };
        Ok(Self {
            way,
            setup,
            is_trusted: false,
        })
    }

    /// What answers the task's cases. `digit_strings` is for a Python file that wants "7" for 7.
    pub fn solution(&self, task: &Task, digit_strings: bool) -> Arc<dyn Solution + Send> {
        let program = |launch: Launch| program::Program::new(launch, &self.setup, self.is_trusted);
        match &self.way {
            Way::Shared(solution) => solution.clone(),
            Way::Console(launch) => Arc::new(program(launch.clone())),
            Way::Python(_, launch) if task.whole_program => {
                let prompts = task
                    .functions
                    .iter()
                    .any(|function| function.compare.prompts == Some(true));
                let launch =
                    python::as_program(launch, prompts).with_env("GRADER_SEED", self.setup.seed);
                Arc::new(program(launch).adapted())
            }
            Way::Python(file, launch) => {
                let room = if self.is_trusted {
                    limits::MOST_ANSWER
                } else {
                    limits::room_for_an_answer(task)
                };
                let launch = launch.clone().with_env("GRADER_MOST_OUTPUT", room);
                Arc::new(file.functions(&launch, task, &self.setup, digit_strings))
            }
        }
    }

    pub fn console(&self) -> Option<impl Console + use<>> {
        let (launch, seed) = match &self.way {
            Way::Shared(_) => return None,
            Way::Console(launch) => (launch.clone(), None),
            Way::Python(_, launch) => (python::as_program(launch, true), Some(self.setup.seed)),
        };
        Some(console::Terminal {
            launch,
            limits: self.setup.limits,
            seed,
        })
    }
}

/// Threads that wait on processes are kept out of rayon's pool, which is for computing.
pub fn on_threads(
    count: usize,
    work: impl Fn() -> anyhow::Result<()> + Sync,
) -> anyhow::Result<()> {
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..count).map(|_| scope.spawn(&work)).collect();
        let own = work();
        others
            .into_iter()
            .map(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .fold(own, Result::and)
    })
}
