//! `grader matrix`: the reports of several implementations, side by side.

use crate::cli::flags::{GlobalFlags, read_report};
use crate::cli::output::print;
use crate::cli::overwrite::OverwriteGuard;
use crate::cli::{Exit, github_actions};
use crate::files;
use crate::report::matrix::{self, Implementation, MatrixFormat};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  grader matrix ours.json theirs.json
  grader matrix 'Ours 2.0=ours.json' theirs.json --format html --out index.html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Matrix {
    /// JSON reports of `check`; NAME=REPORT gives a column its name
    #[arg(required = true, value_name = "REPORT")]
    reports: Vec<PathBuf>,
    /// What to write
    #[arg(long, value_name = "KIND", default_value = "human", ignore_case = true)]
    format: MatrixFormat,
    /// The heading [default: from the names of the tasks]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Write to this file and not to stdout
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Matrix {
    pub fn run(self, global: &GlobalFlags) -> anyhow::Result<Exit> {
        let (names, paths): (Vec<_>, Vec<_>) =
            self.reports.iter().map(|word| name_and_path(word)).unzip();
        let mut implementations = Vec::new();
        for (name, path) in names.into_iter().zip(&paths) {
            let report = read_report(path)?;
            let name = name.map_or_else(|| report.run.solution.clone(), String::from);
            implementations.push(Implementation { name, report });
        }
        tell_namesakes_apart(&mut implementations, &paths);

        let matrix = matrix::Matrix::new(&implementations, self.title);
        if let Some(out) = &self.out {
            let mut guard = OverwriteGuard::default();
            guard.reads(&paths);
            guard.writes(out, "--out")?;
            files::write(out, &matrix.render(self.format, global.file_style())?)?;
        } else {
            let text = matrix.render(self.format, global.stdout_style())?;
            print(&github_actions::without_commands(text))?;
        }
        Ok(Exit::Passed)
    }
}

/// Splits `NAME=REPORT`, unless a file has that whole name.
fn name_and_path(word: &Path) -> (Option<&str>, &Path) {
    match word.to_str().and_then(|text| text.split_once('=')) {
        Some((name, path)) if !word.exists() => (Some(name), Path::new(path)),
        _ => (None, word),
    }
}

/// Adds its report's path to each name that several have.
fn tell_namesakes_apart(implementations: &mut [Implementation], paths: &[&Path]) {
    let names: Vec<_> = implementations.iter().map(|one| one.name.clone()).collect();
    for (one, path) in implementations.iter_mut().zip(paths) {
        if one.name.is_empty() {
            one.name = path.display().to_string();
        } else if names.iter().filter(|name| **name == one.name).count() > 1 {
            one.name = format!("{} ({})", one.name, path.display());
        }
    }
}
