//! The command line: a file for each command. Only this module prints results or chooses an exit code.

mod audit;
mod check;
mod diff;
mod eval;
mod flags;
mod generate;
mod grade;
mod inform;
mod merge;
mod output;
mod overwrite;
mod run;
mod save_failures;
mod scaffold;
mod selection;
mod serve;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  grader check solution.py                      a plain Python file
  grader check --console './game'               a console game, in any language
  grader check --bin ./student --task 2048      a program that speaks JSON lines
  grader show 2048                              the rules of a task
  grader run cases/                             the cases against the references
  grader grade submissions --task 2048 --out marks

Exit codes: 0 passed, 1 fell short, 2 could not grade, 130 interrupted.";

#[derive(Parser)]
#[command(name = "grader", version, about, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: flags::Global,
}

#[derive(Subcommand)]
enum Command {
    /// Check one solution
    Check(Box<check::Check>),
    /// Check the cases against the reference solutions
    Run(run::Run),
    /// Check a whole class
    Grade(Box<grade::Grade>),
    /// List the tasks
    List(inform::List),
    /// Show a task's rules and functions, and a sample request
    Show(inform::Show),
    /// Write a starter solution
    Init(scaffold::Init),
    /// Play against the reference
    Play(serve::Play),
    /// Print the reference's answer as JSON
    Eval(eval::Eval),
    /// Be a solution: the built-in engines, speaking the protocol
    Serve(serve::Serve),
    /// Write a small working task to start your own from
    New(scaffold::New),
    /// Write the generated cases, and fill in missing answers
    Generate(generate::Generate),
    /// Say how strong a suite is
    Audit(audit::Audit),
    /// Turn another tool's tests into a task
    #[command(subcommand)]
    Import(scaffold::Import),
    /// Compare two JSON reports
    Diff(diff::Diff),
    /// Join the results of shards
    Merge(merge::Merge),
    /// Print JSON Schemas of the file formats
    Schema(inform::Schema),
    /// Print a completion script for a shell
    Completions(inform::Completions),
    /// Print the manual page
    Man,
}

/// How a command that could do its job ended.
#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Passed = 0,
    FellShort = 1,
    Interrupted = 130,
}

impl Exit {
    fn passed_if(passed: bool) -> Self {
        if passed {
            Self::Passed
        } else {
            Self::FellShort
        }
    }
}

const COULD_NOT_GRADE: u8 = 2;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let Cli { command, global } = Cli::parse();
    // A panic is a fault of our own, which must not read as the solution's.
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        global.apply().and_then(|()| dispatch(command, &global))
    }));
    ExitCode::from(match result {
        _ if crate::solution::is_interrupted() => Exit::Interrupted as u8,
        Ok(Ok(exit)) => exit as u8,
        Ok(Err(error)) => {
            output::warn(format!("error: {error:#}").trim_end());
            COULD_NOT_GRADE
        }
        Err(_) => COULD_NOT_GRADE,
    })
}

fn dispatch(command: Command, global: &flags::Global) -> anyhow::Result<Exit> {
    match command {
        Command::Check(command) => command.run(global),
        Command::Run(command) => command.run(global),
        Command::Grade(command) => command.run(),
        Command::List(command) => command.run(global),
        Command::Show(command) => command.run(global),
        Command::Init(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Eval(command) => command.run(),
        Command::Serve(command) => command.run(),
        Command::New(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::Audit(command) => command.run(global),
        Command::Import(command) => command.run(),
        Command::Diff(command) => command.run(global),
        Command::Merge(command) => command.run(global),
        Command::Schema(command) => command.run(),
        Command::Completions(command) => command.run(),
        Command::Man => inform::man(),
    }
}
