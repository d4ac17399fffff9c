//! A list of known failures: one id a line, sorted.

use crate::files;
use crate::model::{Case, Report, Verdict};
use crate::suite::Suite;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

const LARGEST_FILE: u64 = 64 << 20;

pub struct Baseline {
    path: PathBuf,
    comments: Vec<String>,
    ids: BTreeSet<String>,
}

impl Baseline {
    pub fn read(path: &Path, may_be_missing: bool) -> anyhow::Result<Self> {
        anyhow::ensure!(
            may_be_missing || path.exists(),
            "there is no baseline `{}`; add --update-baseline to write it",
            path.display()
        );
        let text = if path.exists() {
            files::read_text(path, LARGEST_FILE)?
        } else {
            String::new()
        };
        let (comments, ids): (Vec<_>, Vec<_>) = text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .map(String::from)
            .partition(|line| line.starts_with('#'));
        if let Some(stray) = ids.iter().find(|id| id.matches('/').count() < 2) {
            let line = text
                .lines()
                .position(|line| line.trim() == stray)
                .unwrap_or(0)
                + 1;
            anyhow::bail!(
                "{}:{line}: `{}` is no case id; a baseline lists one <task>/<file>/<name> a line",
                path.display(),
                crate::text::shorten(stray, 80)
            );
        }
        Ok(Self {
            path: path.into(),
            comments,
            ids: ids.into_iter().collect(),
        })
    }

    pub fn apply(&self, report: &mut Report) {
        report.gate.baseline = Some(self.path.display().to_string());
        for case in &mut report.cases {
            // Nothing is known of a case that was not run, and to excuse it would hide whatever breaks it.
            case.known = case.verdict != Verdict::NotRun && self.ids.contains(case.public_id());
        }
    }

    /// Entries for cases that were not selected stay. With `whole`, the suite of a run that left nothing out, those of deleted cases go.
    pub fn update(&mut self, report: &Report, whole: Option<&Suite>) -> anyhow::Result<()> {
        if let Some(suite) = whole {
            let ran = report.tasks();
            let tasks = suite.tasks.iter().filter(|task| ran.contains(&&task.name));
            let cases: Vec<_> = tasks.flat_map(|task| &task.cases).collect();
            let existing: HashSet<_> = cases.iter().map(|case| case.public_id()).collect();
            let files: HashSet<_> = cases.iter().flat_map(|case| file_prefixes(case)).collect();
            let is_of_a_file = |id: &str| {
                id.match_indices('/')
                    .any(|(end, _)| files.contains(&id[..=end]))
            };
            self.ids
                .retain(|id| existing.contains(id.as_str()) || !is_of_a_file(id));
        }
        for case in &report.cases {
            match case.verdict {
                Verdict::Pass | Verdict::Skipped | Verdict::NotRun => {
                    self.ids.remove(case.public_id())
                }
                _ => self.ids.insert(case.public_id().into()),
            };
        }
        files::write(
            &self.path,
            &self
                .comments
                .iter()
                .chain(&self.ids)
                .map(|line| format!("{line}\n"))
                .collect::<String>(),
        )
    }
}

/// How the ids of this case's file begin: without folders, and with those that this case's id has.
fn file_prefixes(case: &Case) -> [String; 2] {
    let id = case.public_id();
    let stem = format!(
        "/{}/",
        Path::new(&*case.file)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
    );
    let task = id.split('/').next().unwrap_or_default();
    let up_to_stem = id.split(&stem).next().unwrap_or_default();
    [format!("{task}{stem}"), format!("{up_to_stem}{stem}")]
}
