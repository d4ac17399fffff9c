//! `grader completions`: a script that completes our flags in a shell.

use crate::cli::output::print;
use crate::cli::{Exit, help};

const EXAMPLE: &str = "\
Example:
  grader completions bash > ~/.local/share/bash-completion/completions/grader";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Completions {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<Exit> {
        // The generator panics if it cannot write, so it is not given stdout.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut help::command(), "grader", &mut script);
        print(&String::from_utf8_lossy(&script))?;
        Ok(Exit::Passed)
    }
}
