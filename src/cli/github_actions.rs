//! What is done differently inside a job of GitHub Actions.

use crate::model::Report;
use crate::report::{self, Format, Style};
use std::fs::OpenOptions;
use std::io::{self, Write};

pub fn is_running() -> bool {
    std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

/// The text, changed so that the runner finds no command in it.
///
/// The runner obeys `::` at the start of a line, and `##[` anywhere.
pub fn without_commands(text: String) -> String {
    if !is_running() {
        return text;
    }
    let mut defused = String::new();
    for line in text.replace("##[", r"##\[").split_inclusive('\n') {
        if line.trim_start().starts_with("::") {
            defused += &line.replacen("::", r"\::", 1);
        } else {
            defused += line;
        }
    }
    defused
}

/// Gives the runner the report's annotations on stderr, so that stdout stays what was asked for.
pub fn annotate(report: &Report) {
    let _ = io::stderr().write_all(report::annotations(report).as_bytes());
}

/// Adds the report to the job's page.
pub fn add_job_summary(report: &Report) -> anyhow::Result<()> {
    let path = std::env::var_os("GITHUB_STEP_SUMMARY").unwrap_or_default();
    if path.is_empty() {
        return Ok(());
    }
    let mut summary = OpenOptions::new().create(true).append(true).open(path)?;
    report::write(report, Format::Markdown, Style::default(), &mut summary)
}
