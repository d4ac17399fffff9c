//! The command line. Only this module prints results or chooses an exit code.
//!
//! `commands` has a file for each command, and `flags` holds the flags that several share.
//! `help` answers a line that asks for help or does not parse.

mod building;
mod commands;
mod exit;
mod flags;
mod github_actions;
mod help;
mod invocation;
mod logging;
mod messages;
mod nearby_task;
mod output;
mod overwrite;
mod sandbox;
mod save_failures;
mod watch;

use clap::Parser;
use exit::Exit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  grader check solution.py                      a plain source file
  grader check --console './game'               a console game, in any language
  grader check --bin ./student --task 2048      a program that speaks JSON lines
  grader show 2048                              the rules of a task
  grader run cases/                             the cases against the references
  grader grade submissions --task 2048 --out marks

Exit codes: 0 passed, 1 fell short, 2 could not grade, 130 interrupted.";

/// The whole command line.
#[derive(Parser)]
#[command(name = "grader", version, about, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    #[command(flatten)]
    global: flags::GlobalFlags,
}

impl Cli {
    fn run(self) -> anyhow::Result<Exit> {
        flags::Locale::choose(self.global.lang);
        crate::process::leave_inherited_children()?;
        crate::memory::reserve_little();
        logging::start()?;
        self.global.start_threads()?;
        self.command.run(&self.global)
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let Ok(cli) = Cli::try_parse() else {
        return help::answer(std::env::args_os().collect()).into();
    };
    let result = catch_unwind(AssertUnwindSafe(|| cli.run()));
    let exit = match result {
        // Whatever failed after an interrupt failed because of it.
        _ if crate::process::is_interrupted() => Exit::Interrupted,
        Ok(Ok(exit)) => exit,
        Ok(Err(error)) => {
            messages::print_error(&error);
            Exit::for_error(&error)
        }
        // A panic is a fault of our own, which must not read as the solution's.
        Err(_panic) => Exit::CouldNotGrade,
    };
    exit.into()
}
