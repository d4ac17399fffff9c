//! `grader merge`: joins the shards of a `check` or of a `grade`.

use crate::class::{self, CLASS_FILE};
use crate::cli::Exit;
use crate::cli::flags::{GlobalFlags, ReportFlags, read_report};
use crate::cli::output::{print, warn};
use crate::cli::overwrite::OverwriteGuard;
use crate::files::folder_of;
use crate::locale::tr;
use crate::run;
use anyhow::bail;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  grader merge part-1.json part-2.json --report junit=report.xml
  grader merge marks-1 marks-2 --out marks";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Merge {
    /// JSON reports of `check --shard`, or output folders of `grade --shard`
    #[arg(required = true, value_name = "PART")]
    parts: Vec<PathBuf>,
    /// Where the joined marks of a class go
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    reports: ReportFlags,
}

impl Merge {
    pub fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        if let Some(out) = &self.out {
            return self.merge_class(out);
        }
        let is_of_a_class = |part: &PathBuf| part.is_dir() || part.ends_with(CLASS_FILE);
        if self.parts.iter().any(is_of_a_class) {
            bail!(tr!(
                "the parts of a class are joined into a folder; name it with --out",
                "части класса объединяются в папку; укажите её через --out"
            ));
        }
        self.merge_reports(global)
    }

    fn merge_class(&self, out: &Path) -> anyhow::Result<Exit> {
        let mut folders: Vec<&Path> = Vec::new();
        for part in &self.parts {
            folders.push(if part.is_dir() { part } else { folder_of(part) });
        }
        let class = class::merge_shards(&folders, out, warn)?;
        print(&class::summary::after_merging(&class, out))?;
        Ok(Exit::for_class(&class)?)
    }

    fn merge_reports(&self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        let mut guard = OverwriteGuard::default();
        guard.reads(&self.parts);
        self.reports.announce(&mut guard)?;

        let mut named_reports = Vec::new();
        for path in &self.parts {
            named_reports.push((path.display().to_string(), read_report(path)?));
        }
        let mut merged = run::merge::merge(named_reports)?;
        let left_out = std::mem::take(&mut merged.run.left_out);
        let baseline = self.reports.read_baseline()?;
        self.reports
            .finish(merged, left_out, baseline, None, global)
    }
}
