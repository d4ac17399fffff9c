//! `grader run`: checks the cases against the reference solutions.

use crate::cli::Exit;
use crate::cli::flags::{GlobalFlags, ReportFlags, RunningFlags, SelectionFlags, discover_tests};
use crate::cli::invocation::Invocation;
use crate::cli::overwrite::OverwriteGuard;
use crate::locale::tr;
use crate::run::check_references;
use crate::suite::Reading;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  grader run cases/
  grader run my-task/ --verbose";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Run {
    /// Case files or folders [default: the built-in cases]
    #[arg(value_name = "CASES")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    running: RunningFlags,
    #[command(flatten)]
    reports: ReportFlags,
}

impl Run {
    pub fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        let cases = &self.selection.cases;
        let mut suite = cases.load(&self.paths, Reading::Everything)?;
        let setup = self.running.setup()?;
        discover_tests(&mut suite, &self.selection.task, &setup)?;
        let mut guard = OverwriteGuard::default();
        guard.reads_suite(&suite);
        self.reports.announce(&mut guard)?;
        let baseline = self.reports.read_baseline()?;

        let mut command = Invocation::new("run");
        cases.repeat_in(&mut command, &self.paths);
        self.running.repeat_in(&mut command);
        let mut options = self.selection.options(&self.reports, command);
        options.solution = tr!("the reference", "эталон");

        let run = check_references(&suite, &setup, &options)?;
        let whole_suite = self.selection.whole(&suite);
        let exit = self
            .reports
            .finish(run.report, run.left_out, baseline, whole_suite, global);
        suite.abandon();
        exit
    }
}
