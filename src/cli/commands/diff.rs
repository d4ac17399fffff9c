//! `grader diff`: what changed between two JSON reports.

use crate::cli::flags::{GlobalFlags, read_report};
use crate::cli::output::print;
use crate::cli::{Exit, github_actions};
use crate::report::changes::Changes;
use std::path::PathBuf;

/// How the changes are printed.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum DiffFormat {
    #[value(alias = "text")]
    Human,
    Markdown,
}

#[derive(clap::Args)]
#[command(after_help = "Exits 1 when a case newly fails.")]
pub struct Diff {
    /// The earlier JSON report
    old: PathBuf,
    /// The later one
    new: PathBuf,
    /// What to print
    #[arg(long, value_name = "KIND", default_value = "human")]
    format: DiffFormat,
}

impl Diff {
    pub fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        let old = read_report(&self.old)?;
        let new = read_report(&self.new)?;
        let changes = Changes::between(&old, &new);
        let text = changes.render(self.format == DiffFormat::Markdown, global.verbose);
        let styled = global.stdout_style().apply(text);
        print(&github_actions::without_commands(styled))?;
        Ok(Exit::passed_if(changes.newly_failing.is_empty()))
    }
}
