//! `grader` checks solutions of programming exercises against YAML cases, and explains each failure.
//!
//! `suite` reads the files, `solution` asks a program, `judge` gives each answer a verdict, and `diagnose`
//! turns failures into findings. `run` joins those stages into a report, which `report` writes out.
//!
//! The product is the command line. [`main`] is all that the library offers.

mod author;
mod checks;
mod class;
mod cli;
mod diagnose;
mod examine;
mod files;
mod judge;
mod language;
mod locale;
mod locate;
mod memory;
mod model;
mod process;
mod report;
mod run;
mod solution;
mod suite;
mod tasks;
mod text;
mod wording;
mod work_queue;

pub use cli::main;

/// The parsers that `.ci/fuzz` drives. No ordinary build has them.
#[cfg(fuzzing)]
pub mod fuzz {
    pub use crate::suite::fuzz_yaml as yaml;
    pub use crate::tasks::fuzz_screen as screen;

    pub fn reply(line: &[u8]) {
        crate::solution::protocol::wire::Reply::find(line)
            .and_then(|(_, reply)| reply.observation());
    }
}
