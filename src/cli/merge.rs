//! `grader merge`.

use super::Exit;
use super::flags::Global;
use super::output::{Output, print, read_report, warn};
use crate::class::{CLASS_FILE, Folder};
use anyhow::Context;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  grader merge part-1.json part-2.json --report junit=report.xml\n  grader merge marks-1 marks-2 --out marks"
)]
pub struct Merge {
    /// JSON reports of `check --shard`, or output folders of `grade --shard`
    #[arg(required = true, value_name = "PART")]
    parts: Vec<PathBuf>,
    /// Where the joined marks of a class go
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Merge {
    pub fn run(self, global: &Global) -> anyhow::Result<Exit> {
        if self.out.is_some()
            || self
                .parts
                .iter()
                .any(|part| part.is_dir() || part.ends_with(CLASS_FILE))
        {
            let out = self
                .out
                .context("the parts of a class are joined into a folder; name it with --out")?;
            let folders: Vec<_> = self
                .parts
                .iter()
                .map(|part| {
                    if part.is_dir() {
                        part.as_path()
                    } else {
                        crate::files::folder_of(part)
                    }
                })
                .collect();
            let class = Folder::merge(&folders, &out, warn)?;
            print(&format!("{}\n", crate::report::class::summary(&class)))?;
            return super::grade::exit_for(&class);
        }
        self.output.spare(&self.parts)?;
        let parts = self
            .parts
            .iter()
            .map(|path| Ok((path.display().to_string(), read_report(path)?)))
            .collect::<anyhow::Result<_>>()?;
        self.output.finish(
            crate::run::merge::merge(parts)?,
            self.output.baseline()?,
            None,
            global,
        )
    }
}
