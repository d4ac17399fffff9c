//! Turns an input into an observation, for every kind of solution.
//!
//! A [`Description`] says what a solution is. A [`Candidate`] is one that is ready to be asked, in one
//! of these ways:
//!
//! - `protocol`: calls of functions, many to a process;
//! - `program`: a whole program, with a process for each input;
//! - `console`: a program on a terminal, one turn at a time;
//! - `engine`: a built-in task's own code, in this process.

mod adapted;
mod arbiter;
mod build;
mod candidate;
mod console;
mod description;
mod engine;
pub mod existing_tests;
mod giving_up;
mod limits;
mod program;
pub mod protocol;
mod spoken_program;
pub mod task_programs;

pub use arbiter::open_validator;
pub use build::build;
pub use candidate::{Candidate, WorkbenchLaunch};
pub use description::{CommandLine, Description};
pub use engine::BuiltIn;
pub use limits::Limits;
pub use task_programs::{open_against, task_program, task_program_files};

use crate::language::Runtimes;
use crate::process::Policy;
use std::path::PathBuf;

/// The conditions under which solutions are run.
#[derive(Clone)]
pub struct Setup {
    pub limits: Limits,
    /// How many processes run at once.
    pub jobs: usize,
    pub seed: u64,
    pub strict: bool,
    /// Where commands run.
    pub folder: PathBuf,
    /// What runs the source files of each language.
    pub runtimes: Runtimes,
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
            runtimes: Runtimes::default(),
            sandbox: None,
        }
    }
}
