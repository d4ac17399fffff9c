//! `grader run`.

use super::Exit;
use super::flags::{Global, Running};
use super::output::Output;
use super::overwrite::Guard;
use super::selection::Selection;
use crate::locale::tr;
use crate::run;
use crate::suite::Reading;
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
#[command(after_help = "Examples:\n  grader run cases/\n  grader run my-task/ --verbose")]
pub struct Run {
    /// Case files or folders [default: the built-in cases]
    #[arg(value_name = "CASES")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    output: Output,
}

impl Run {
    pub fn run(self, global: &Global) -> anyhow::Result<Exit> {
        let suite = self
            .selection
            .cases
            .load(&self.paths, Reading::Everything)?;
        let mut guard = Guard::default();
        guard.reads_suite(&suite);
        self.output.announce(&mut guard)?;
        let baseline = self.output.baseline()?;
        let command = format!(
            "grader run{}{}",
            self.selection.cases.words(&self.paths),
            self.running.words()
        );
        let options = self
            .selection
            .options(&self.output, command, tr!("the reference", "эталон"));
        let report = run::check_cases(&suite, &self.running.setup()?, &options)?.report;
        let exit = self.output.finish(
            report,
            baseline,
            self.selection.is_whole().then_some(&suite),
            global,
        );
        suite.abandon();
        exit
    }
}
