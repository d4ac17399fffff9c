//! The flags that choose cases, for `check` and `run`.

use super::flags::{self, Cases};
use super::output::Output;
use crate::run::Options;
use crate::text::shell_word;
use clap::Args;

#[derive(Args)]
#[command(next_help_heading = "Selection")]
pub struct Selection {
    #[command(flatten)]
    pub cases: Cases,
    /// Only this task; may be repeated
    #[arg(long, value_name = "NAME")]
    task: Vec<String>,
    /// Only the case with this id, or else those whose ids contain it
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Only part I of N; `grader merge` joins the parts
    #[arg(long, value_name = "I/N", value_parser = flags::shard)]
    pub shard: Option<(usize, usize)>,
    /// Stop at the first failure
    #[arg(long, conflicts_with = "update_baseline")]
    fail_fast: bool,
    /// Show everything about hidden cases
    #[arg(long)]
    reveal_hidden: bool,
}

impl Selection {
    pub fn options(&self, output: &Output, command: String, solution: String) -> Options {
        let in_ci = std::env::var("CI")
            .is_ok_and(|value| !["", "0", "false"].contains(&value.to_lowercase().as_str()));
        let tasks: String = self
            .task
            .iter()
            .map(|task| format!(" --task {}", shell_word(task)))
            .collect();
        Options {
            tasks: self.task.clone(),
            filter: self.filter.clone(),
            fail_fast: self.fail_fast,
            shard: self.shard,
            reveal_hidden: self.reveal_hidden,
            every_task_counts: in_ci
                || !self.task.is_empty()
                || self.shard.is_some()
                || output.has_gate(),
            shows_progress: flags::shows_progress(),
            command: format!(
                "{command}{tasks}{}",
                if self.reveal_hidden {
                    " --reveal-hidden"
                } else {
                    ""
                }
            ),
            solution,
            ..Options::default()
        }
    }

    pub fn is_whole(&self) -> bool {
        self.filter.is_none() && self.shard.is_none()
    }
}
