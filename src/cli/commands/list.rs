//! `grader list`: the tasks of a suite.

use crate::cli::flags::{CaseFlags, GlobalFlags, RunningFlags};
use crate::cli::messages::print_warning;
use crate::cli::output::{print, warn};
use crate::cli::{Exit, nearby_task};
use crate::report;
use crate::solution::existing_tests;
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
        let mut suite = self.cases.load(&self.paths, Reading::Everything)?;
        for task in suite.tasks.iter_mut().filter(|task| task.tests.is_some()) {
            // Only a run tells how many tests there are. One that fails must not hide the other tasks.
            if let Err(error) = existing_tests::discover(task, &RunningFlags::default().setup()?) {
                print_warning(&format!("{error:#}"));
            }
        }
        let text = report::tasks::list(&suite.description, &suite.tasks);
        print(&global.stdout_style().apply(text))?;
        if self.paths.is_empty()
            && let Some(advice) = nearby_task::advice(&self.cases, &[])
        {
            warn(&advice);
        }
        Ok(Exit::Passed)
    }
}
