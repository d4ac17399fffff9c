//! The flags of reports and the gate, which are how every command that gives a report ends.

use super::GlobalFlags;
use super::values::{self, ReportFile};
use crate::cli::messages::print_warning;
use crate::cli::output::to_stdout;
use crate::cli::overwrite::OverwriteGuard;
use crate::cli::{Exit, github_actions};
use crate::files;
use crate::locale::tr;
use crate::model::{REPORT_VERSION, Report, Verdict};
use crate::report::{self, Format, Style};
use crate::run::baseline::Baseline;
use crate::suite::Suite;
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};

const LARGEST_REPORT: u64 = 1 << 30;

/// Which reports are written, and what it takes to pass.
#[derive(clap::Args)]
#[command(next_help_heading = "Reports and the gate")]
pub struct ReportFlags {
    /// What to print
    #[arg(long, value_name = "KIND", default_value = "human", ignore_case = true)]
    format: Format,
    /// Also write a report to a file; may be repeated
    #[arg(long, value_name = "KIND=PATH", value_parser = values::report_file)]
    report: Vec<ReportFile>,
    /// Known failures, one id or glob a line: only a change from these fails the gate
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write this run's failures to the baseline
    #[arg(long, requires = "baseline")]
    update_baseline: bool,
    /// Pass even if something that the baseline lists no longer fails
    #[arg(long, requires = "baseline")]
    allow_fixed: bool,
    /// Pass with this share of the points, whatever fails
    #[arg(long, value_name = "PERCENT", value_parser = values::percent)]
    min_score: Option<f64>,
}

impl ReportFlags {
    pub fn has_gate(&self) -> bool {
        self.baseline.is_some() || self.min_score.is_some()
    }

    /// Tells the guard of the baseline and the reports.
    pub fn announce(&self, guard: &mut OverwriteGuard) -> anyhow::Result<()> {
        match &self.baseline {
            Some(path) if self.update_baseline => guard.writes(path, "--update-baseline")?,
            Some(path) => guard.reads([path]),
            None => {}
        }
        for file in &self.report {
            guard.writes(&file.path, "--report")?;
        }
        Ok(())
    }

    /// The baseline's file, if one is named.
    pub fn baseline(&self) -> Option<&PathBuf> {
        self.baseline.as_ref()
    }

    /// The files that reports are written to.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.report.iter().map(|file| &file.path)
    }

    /// Reads the baseline, if one is named. Call it before the run, so that a faulty one costs no time.
    pub fn read_baseline(&self) -> anyhow::Result<Option<Baseline>> {
        match &self.baseline {
            Some(path) => Ok(Some(Baseline::read(path, self.update_baseline)?)),
            None => Ok(None),
        }
    }

    /// Applies the gate, and writes the report wherever it is wanted.
    ///
    /// `left_out` are the loaded ids that the report lacks. `whole_suite` is given if the run left none of its tasks' cases out.
    pub fn finish(
        &self,
        mut report: Report,
        left_out: Vec<String>,
        baseline: Option<Baseline>,
        whole_suite: Option<&Suite>,
        global: &GlobalFlags,
    ) -> anyhow::Result<Exit> {
        if let Some(baseline) = baseline {
            self.apply_baseline(baseline, &mut report, &left_out, whole_suite)?;
        }
        if report
            .run
            .shard
            .as_ref()
            .is_some_and(|shard| shard.index == 1)
        {
            report.run.left_out = left_out;
        }
        report.gate.allow_fixed |= self.allow_fixed;
        report.gate.min_score = self.min_score.or(report.gate.min_score);
        report.conclude();

        // A file that cannot be written must not cost the user the report on stdout.
        let files_written = self.write_files(&report, global.file_style());
        self.print(&report, global.stdout_style())?;
        files_written?;
        Ok(Exit::passed_if(report.passed))
    }

    fn apply_baseline(
        &self,
        mut baseline: Baseline,
        report: &mut Report,
        left_out: &[String],
        whole_suite: Option<&Suite>,
    ) -> anyhow::Result<()> {
        let is_finished = !report.run.interrupted;
        if self.update_baseline && is_finished {
            baseline.update(report, left_out, whole_suite)?;
            report.notes.push(tr!(
                "The baseline was updated.",
                "Список известных ошибок обновлён."
            ));
        }
        baseline.apply(report, left_out);
        let mut verdicts = report.cases.iter().map(|case| case.verdict);
        if is_finished && verdicts.any(|verdict| verdict == Verdict::NotRun) {
            report.notes.push(tr!(
                "A case that was not run cannot be a known failure, so it fails the gate.",
                "Тест, который не запускался, не может быть известной ошибкой, поэтому проверка не пройдена."
            ));
        }
        Ok(())
    }

    /// Tries every file, and gives the first error.
    fn write_files(&self, report: &Report, style: Style) -> anyhow::Result<()> {
        let mut result = Ok(());
        for ReportFile { format, path } in &self.report {
            let written = files::write_with(path, |out| report::write(report, *format, style, out));
            result = result.and(written);
        }
        result
    }

    fn print(&self, report: &Report, style: Style) -> anyhow::Result<()> {
        let is_in_actions = github_actions::is_running();
        let format = match self.format {
            Format::Human if is_in_actions => Format::Github,
            asked_for => asked_for,
        };
        to_stdout(|out| report::write(report, format, style, out))?;
        if is_in_actions {
            if format != Format::Github {
                github_actions::annotate(report);
            }
            if let Err(error) = github_actions::add_job_summary(report) {
                print_warning(&tr!(
                    "cannot write the job summary: {error}",
                    "не удалось записать сводку задания: {error}"
                ));
            }
        }
        Ok(())
    }
}

/// Reads a JSON report that an earlier run wrote.
pub fn read_report(path: &Path) -> anyhow::Result<Report> {
    let name = path.display();
    let text = files::read_text(path, LARGEST_REPORT)?;
    let report: Report = serde_json::from_str(&text).with_context(|| {
        tr!(
            "`{name}` is not a JSON report of grader",
            "`{name}` — не JSON-отчёт grader"
        )
    })?;
    ensure!(
        report.version == REPORT_VERSION,
        tr!(
            "`{name}` is a report of version {}, and this grader reads version {REPORT_VERSION}",
            "`{name}` — отчёт версии {}, а этот grader читает версию {REPORT_VERSION}",
            report.version
        )
    );
    Ok(report)
}
