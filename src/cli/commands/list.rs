//! `grader list`: the tasks of a suite.

use crate::cli::Exit;
use crate::cli::flags::{CaseFlags, GlobalFlags};
use crate::cli::output::print;
use crate::report;
use crate::suite::Reading;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct List {
    /// Case files or folders [default: the built-in cases]
    #[arg(value_name = "CASES")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    cases: CaseFlags,
}

impl List {
    pub fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        let suite = self.cases.load(&self.paths, Reading::Everything)?;
        let text = report::tasks::list(&suite.description, &suite.tasks);
        print(&global.stdout_style().apply(text))?;
        Ok(Exit::Passed)
    }
}
