//! The flags that choose cases, for `check` and `run`.

use super::{CaseFlags, ReportFlags, values};
use crate::cli::invocation::Invocation;
use crate::cli::output;
use crate::run::{HiddenCases, OnFailure, RunOptions, Shard, Timing, Unattempted};
use crate::suite::Suite;
use clap::Args;

/// Which cases are run, and how much is told of the hidden ones.
#[derive(Args)]
#[command(next_help_heading = "Selection")]
pub struct SelectionFlags {
    #[command(flatten)]
    pub cases: CaseFlags,
    /// Only this task; may be repeated
    #[arg(long, value_name = "NAME")]
    pub task: Vec<String>,
    /// Only the case with this id, or else those whose ids contain it
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Only the cases with this tag; may be repeated
    #[arg(long, value_name = "WORD")]
    tag: Vec<String>,
    /// Not the cases whose id or tag fits this, where * is any text; may be repeated
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Only part I of N; `grader merge` joins the parts
    #[arg(long, value_name = "I/N", value_parser = values::shard)]
    pub shard: Option<Shard>,
    /// Stop at the first failure
    #[arg(long, conflicts_with = "update_baseline")]
    fail_fast: bool,
    /// Show everything about hidden cases
    #[arg(long)]
    reveal_hidden: bool,
}

impl SelectionFlags {
    /// The options of a run. `command` repeats the run, but for these flags.
    pub fn options(&self, reports: &ReportFlags, mut command: Invocation) -> RunOptions {
        for task in &self.task {
            command.option("--task", task);
        }
        for tag in &self.tag {
            command.option("--tag", tag);
        }
        for glob in &self.exclude {
            command.option("--exclude", glob);
        }
        command.switch("--reveal-hidden", self.reveal_hidden);
        let mut options = RunOptions {
            tasks: self.task.clone(),
            filter: self.filter.clone(),
            tags: self.tag.clone(),
            excluded: self.exclude.clone(),
            timing: Timing::Recorded,
            shard: self.shard,
            progress: output::progress(),
            command: command.to_string(),
            ..RunOptions::default()
        };
        if self.fail_fast {
            options.on_failure = OnFailure::Stop;
        }
        if self.reveal_hidden {
            options.hidden = HiddenCases::Revealed;
        }
        // Where the exit code decides something, a solution must not pass by attempting nothing.
        if is_in_ci() || !self.task.is_empty() || self.shard.is_some() || reports.has_gate() {
            options.unattempted = Unattempted::Fails;
        }
        options
    }

    /// The suite, if the run leaves none of its tasks' cases out.
    pub fn whole<'a>(&self, suite: &'a Suite) -> Option<&'a Suite> {
        let is_unfiltered = self.filter.is_none() && self.tag.is_empty() && self.exclude.is_empty();
        (is_unfiltered && self.shard.is_none()).then_some(suite)
    }
}

fn is_in_ci() -> bool {
    let value = std::env::var("CI").unwrap_or_default().to_lowercase();
    !matches!(value.as_str(), "" | "0" | "false")
}
