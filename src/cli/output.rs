//! Stdout, report files and the gate: how every command that gives a report ends.

use super::Exit;
use super::flags::{self, Global};
use super::overwrite::Guard;
use crate::files;
use crate::locale::tr;
use crate::model::{REPORT_VERSION, Report, Verdict};
use crate::report::{self, Format, Style};
use crate::run::baseline::Baseline;
use crate::suite::Suite;
use anyhow::Context;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// A reader that stops early, as `head` does, is no error.
pub fn to_stdout(write: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    match write(&mut out).and_then(|()| Ok(out.flush()?)) {
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            Ok(())
        }
        written => written,
    }
}

pub fn print(text: &str) -> anyhow::Result<Exit> {
    to_stdout(|out| Ok(out.write_all(text.as_bytes())?)).map(|()| Exit::Passed)
}

fn is_in_actions() -> bool {
    std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

/// Plain text in which GitHub's runner finds no command: it obeys `::` at the start of a line, and `##[` anywhere.
pub fn without_commands(text: String) -> String {
    if !is_in_actions() {
        return text;
    }
    let defused = |line: &str| match line.trim_start().starts_with("::") {
        true => line.replacen("::", r"\::", 1),
        false => line.into(),
    };
    text.replace("##[", r"##\[")
        .split_inclusive('\n')
        .map(defused)
        .collect()
}

/// A line on stderr, which may quote what a solution printed.
pub fn warn(text: &str) {
    let _ = writeln!(
        io::stderr(),
        "{}",
        without_commands(crate::text::visible(text))
    );
}

pub fn warn_about(suite: &Suite) {
    const MOST_SHOWN: usize = 10;
    suite
        .warnings
        .iter()
        .take(MOST_SHOWN)
        .for_each(|warning| warn(&format!("warning: {warning}")));
    if suite.warnings.len() > MOST_SHOWN {
        warn(&format!(
            "warning: … and {} more",
            suite.warnings.len() - MOST_SHOWN
        ));
    }
}

pub fn read_report(path: &Path) -> anyhow::Result<Report> {
    let report: Report = serde_json::from_str(&files::read_text(path, 1 << 30)?)
        .with_context(|| format!("`{}` is not a JSON report of grader", path.display()))?;
    anyhow::ensure!(
        report.version == REPORT_VERSION,
        "`{}` is a report of version {}, and this grader reads version {REPORT_VERSION}",
        path.display(),
        report.version
    );
    Ok(report)
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reports and the gate")]
pub struct Output {
    /// What to print
    #[arg(long, value_name = "KIND", default_value = "human", ignore_case = true)]
    format: Format,
    /// Also write a report to a file; may be repeated
    #[arg(long, value_name = "KIND=PATH", value_parser = flags::report_file)]
    report: Vec<(Format, PathBuf)>,
    /// Known failures, one id a line: only a change from these fails the gate
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write this run's failures to the baseline
    #[arg(long, requires = "baseline")]
    pub update_baseline: bool,
    /// Pass with this share of the points, whatever fails
    #[arg(long, value_name = "PERCENT", value_parser = flags::percent)]
    min_score: Option<f64>,
}

impl Output {
    pub fn has_gate(&self) -> bool {
        self.baseline.is_some() || self.min_score.is_some()
    }

    /// Fails if a report or the baseline would be written over one of these files, or over each other.
    pub fn spare(&self, inputs: &[PathBuf]) -> anyhow::Result<()> {
        let mut guard = Guard::default();
        guard.reads(inputs);
        self.announce(&mut guard)
    }

    /// Tells the guard of the baseline and the reports.
    pub fn announce(&self, guard: &mut Guard) -> anyhow::Result<()> {
        match &self.baseline {
            Some(path) if self.update_baseline => guard.writes(path, "--update-baseline")?,
            path => guard.reads(path),
        }
        self.report
            .iter()
            .try_for_each(|(_, path)| guard.writes(path, "--report"))
    }

    /// Read before the run, so that a faulty one costs no time.
    pub fn baseline(&self) -> anyhow::Result<Option<Baseline>> {
        self.baseline
            .as_ref()
            .map(|path| Baseline::read(path, self.update_baseline))
            .transpose()
    }

    /// `whole` is the suite if the run left none of its tasks' cases out.
    pub fn finish(
        &self,
        mut report: Report,
        baseline: Option<Baseline>,
        whole: Option<&Suite>,
        global: &Global,
    ) -> anyhow::Result<Exit> {
        if let Some(mut baseline) = baseline {
            if self.update_baseline && !report.run.interrupted {
                baseline.update(&report, whole)?;
                report.notes.push(tr!(
                    "The baseline was updated.",
                    "Список известных ошибок обновлён."
                ));
            }
            baseline.apply(&mut report);
            if !report.run.interrupted
                && report
                    .cases
                    .iter()
                    .any(|case| case.verdict == Verdict::NotRun)
            {
                report.notes.push(tr!(
                    "A case that was not run cannot be a known failure, so it fails the gate.",
                    "Тест, который не запускался, не может быть известной ошибкой, поэтому проверка не пройдена."
                ));
            }
        }
        report.gate.min_score = self.min_score.or(report.gate.min_score);
        report.conclude();

        let in_a_file = Style {
            colour: false,
            verbose: global.verbose,
        };
        let written: Vec<_> = self
            .report
            .iter()
            .map(|(format, path)| {
                files::write_with(path, |out| report::write(&report, *format, in_a_file, out))
            })
            .collect();
        let in_actions = is_in_actions();
        let format = if in_actions && self.format == Format::Human {
            Format::Github
        } else {
            self.format
        };
        to_stdout(|out| report::write(&report, format, global.style(), out))?;
        if in_actions {
            // The runner reads commands from stderr too, and stdout must stay what was asked for.
            let _ = io::stderr().write_all(
                if format == Format::Github {
                    String::new()
                } else {
                    report::annotations(&report)
                }
                .as_bytes(),
            );
            add_job_summary(&report).unwrap_or_else(|error| {
                warn(&format!("warning: cannot write the job summary: {error}"))
            });
        }
        written.into_iter().collect::<anyhow::Result<()>>()?;
        Ok(Exit::passed_if(report.passed))
    }
}

fn add_job_summary(report: &Report) -> anyhow::Result<()> {
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else {
        return Ok(());
    };
    report::write(
        report,
        Format::Markdown,
        Style::default(),
        &mut std::fs::OpenOptions::new()
            .create(true)
            .append(true)
            .open(path)?,
    )
}
