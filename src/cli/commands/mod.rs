//! The commands, a file for each. A command's doc comment here is its line in `--help`.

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

/// What the user asks for.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Check one solution
    Check(Box<check::Check>),
    /// Check the cases against the reference solutions
    Run(run::Run),
    /// Check a whole class
    Grade(Box<grade::Grade>),
    /// List the tasks
    List(list::List),
    /// Show a task's rules and functions, and a sample request
    Show(show::Show),
    /// Write a starter solution
    Init(init::Init),
    /// Play against the reference
    Play(play::Play),
    /// Print the reference's answer as JSON
    Eval(eval::Eval),
    /// Be a solution: the built-in engines, speaking the protocol
    Serve(serve::Serve),
    /// Write a small working task to start your own from
    New(new::New),
    /// Write the generated cases, and fill in missing answers
    Generate(generate::Generate),
    /// Say how strong a suite is
    Audit(audit::Audit),
    /// Write the folder that students get
    Handout(handout::Handout),
    /// Turn another tool's tests into a task
    #[command(subcommand)]
    Import(import::Import),
    /// Compare two JSON reports
    Diff(diff::Diff),
    /// Set the JSON reports of implementations side by side
    Matrix(matrix::Matrix),
    /// Join the results of shards
    Merge(merge::Merge),
    /// Print JSON Schemas of the file formats
    Schema(schema::Schema),
    /// Print a completion script for a shell
    Completions(completions::Completions),
    /// Print the manual page
    Man,
}

impl Command {
    pub fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        match self {
            Self::Check(command) => command.run(global),
            Self::Run(command) => command.run(global),
            Self::Grade(command) => command.run(),
            Self::List(command) => command.run(global),
            Self::Show(command) => command.run(global),
            Self::Init(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Eval(command) => command.run(),
            Self::Serve(command) => command.run(),
            Self::New(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Audit(command) => command.run(global),
            Self::Handout(command) => command.run(),
            Self::Import(command) => command.run(),
            Self::Diff(command) => command.run(global),
            Self::Matrix(command) => command.run(global),
            Self::Merge(command) => command.run(global),
            Self::Schema(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Man => man::run(),
        }
    }
}
