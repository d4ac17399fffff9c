//! `grader diff`.

use super::Exit;
use super::flags::Global;
use super::output::{print, read_report, without_commands};
use crate::report::changes::Changes;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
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
    format: Format,
}

impl Diff {
    pub fn run(self, global: &Global) -> anyhow::Result<Exit> {
        let (old, new) = (read_report(&self.old)?, read_report(&self.new)?);
        let changes = Changes::between(&old, &new);
        let text = changes.render(self.format == Format::Markdown, global.verbose);
        print(&without_commands(global.style().apply(text)))?;
        Ok(Exit::passed_if(changes.newly_failing.is_empty()))
    }
}
