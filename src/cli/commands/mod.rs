//! The commands, a file for each. A command's doc comment here is its line in `--help`,
//! and the enum that holds it is its group there.

mod audit;
mod check;
mod completions;
mod diff;
mod eval;
mod generate;
mod grade;
mod handout;
mod import;
mod init;
mod list;
mod man;
mod matrix;
mod merge;
mod new;
mod play;
mod run;
mod schema;
mod serve;
mod show;

use super::Exit;
use super::flags::GlobalFlags;
use clap::Subcommand;

/// What the user asks for.
#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Student(StudentCommand),
    #[command(flatten)]
    Teacher(TeacherCommand),
    #[command(flatten)]
    Maintainer(MaintainerCommand),
    #[command(flatten)]
    Other(OtherCommand),
}

/// The commands of someone who solves a task.
#[derive(Subcommand)]
pub enum StudentCommand {
    /// List the tasks
    List(list::List),
    /// Show a task's rules and functions, and a sample request
    Show(show::Show),
    /// Write a starter solution
    Init(init::Init),
    /// Check one solution
    Check(Box<check::Check>),
    /// Print the reference's answer as JSON
    Eval(eval::Eval),
    /// Play against the reference
    Play(play::Play),
}

/// The commands of someone who sets a task and marks it.
#[derive(Subcommand)]
pub enum TeacherCommand {
    /// Write a small working task to start your own from
    New(new::New),
    /// Write the generated cases, and fill in missing answers
    Generate(generate::Generate),
    /// Check the cases against the reference solutions
    Run(run::Run),
    /// Say how strong a suite is
    Audit(audit::Audit),
    /// Write the folder that students get
    Handout(handout::Handout),
    /// Check a whole class
    Grade(Box<grade::Grade>),
}

/// The commands of someone who keeps a suite, or an implementation that must conform to one.
#[derive(Subcommand)]
pub enum MaintainerCommand {
    /// Turn another tool's tests into a task
    #[command(subcommand)]
    Import(import::Import),
    /// Compare two JSON reports
    Diff(diff::Diff),
    /// Set the JSON reports of implementations side by side
    Matrix(matrix::Matrix),
    /// Join the results of shards
    Merge(merge::Merge),
    /// Be a solution: the built-in engines, speaking the protocol
    Serve(serve::Serve),
    /// Print JSON Schemas of the file formats
    Schema(schema::Schema),
}

/// The commands that are about the grader itself.
#[derive(Subcommand)]
pub enum OtherCommand {
    /// Print a completion script for a shell
    Completions(completions::Completions),
    /// Print the manual page
    Man,
}

impl Command {
    pub fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        match self {
            Self::Student(command) => command.run(global),
            Self::Teacher(command) => command.run(global),
            Self::Maintainer(command) => command.run(global),
            Self::Other(OtherCommand::Completions(command)) => command.run(),
            Self::Other(OtherCommand::Man) => man::run(),
        }
    }
}

impl StudentCommand {
    fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        match self {
            Self::List(command) => command.run(global),
            Self::Show(command) => command.run(global),
            Self::Init(command) => command.run(),
            Self::Check(command) => command.run(global),
            Self::Eval(command) => command.run(),
            Self::Play(command) => command.run(),
        }
    }
}

impl TeacherCommand {
    fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        match self {
            Self::New(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Run(command) => command.run(global),
            Self::Audit(command) => command.run(global),
            Self::Handout(command) => command.run(),
            Self::Grade(command) => command.run(),
        }
    }
}

impl MaintainerCommand {
    fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        match self {
            Self::Import(command) => command.run(),
            Self::Diff(command) => command.run(global),
            Self::Matrix(command) => command.run(global),
            Self::Merge(command) => command.run(global),
            Self::Serve(command) => command.run(),
            Self::Schema(command) => command.run(),
        }
    }
}
