//! A file of known failures: one case id a line, sorted, below any comments.

use crate::files;
use crate::model::{Case, Report, Verdict};
use crate::suite::Suite;
use crate::text::shorten;
use anyhow::ensure;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

const LARGEST_FILE: u64 = 64 << 20;
/// An id is `<task>/<file>/<name>`.
const SLASHES_OF_AN_ID: usize = 2;
/// How much of a faulty line an error quotes.
const LONGEST_QUOTE: usize = 80;

/// The cases that may fail without failing the gate.
pub struct Baseline {
    path: PathBuf,
    comments: Vec<String>,
    ids: BTreeSet<String>,
}

impl Baseline {
    /// A file that `may_be_missing`, and is, lists nothing.
    pub fn read(path: &Path, may_be_missing: bool) -> anyhow::Result<Self> {
        if path.exists() {
            return Self::parse(path, &files::read_text(path, LARGEST_FILE)?);
        }
        ensure!(
            may_be_missing,
            "there is no baseline `{}`; add --update-baseline to write it",
            path.display()
        );
        Self::parse(path, "")
    }

    fn parse(path: &Path, text: &str) -> anyhow::Result<Self> {
        let mut comments = Vec::new();
        let mut ids = BTreeSet::new();
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            if line.starts_with('#') {
                comments.push(line.into());
            } else if !line.is_empty() {
                ensure!(
                    line.matches('/').count() >= SLASHES_OF_AN_ID,
                    "{}:{number}: `{}` is no case id; a baseline lists one <task>/<file>/<name> a line",
                    path.display(),
                    shorten(line, LONGEST_QUOTE)
                );
                ids.insert(line.into());
            }
        }
        Ok(Self {
            path: path.into(),
            comments,
            ids,
        })
    }

    /// Marks the report's cases that are listed.
    pub fn apply(&self, report: &mut Report) {
        report.gate.baseline = Some(self.path.display().to_string());
        for case in &mut report.cases {
            // Nothing is known of a case that was not run, and to excuse it would hide whatever breaks it.
            case.known = case.verdict != Verdict::NotRun && self.ids.contains(case.public_id());
        }
    }

    /// Lists the report's failures, and writes the file. The ids of cases that were not selected stay.
    ///
    /// `whole` is the suite of a run that left nothing out. With it, the ids of deleted cases go.
    pub fn update(&mut self, report: &Report, whole: Option<&Suite>) -> anyhow::Result<()> {
        if let Some(suite) = whole {
            self.forget_deleted_cases(report, suite);
        }
        for case in &report.cases {
            if matches!(
                case.verdict,
                Verdict::Pass | Verdict::Skipped | Verdict::NotRun
            ) {
                self.ids.remove(case.public_id());
            } else {
                self.ids.insert(case.public_id().into());
            }
        }
        let lines = self.comments.iter().chain(&self.ids);
        let text: String = lines.map(|line| format!("{line}\n")).collect();
        files::write(&self.path, &text)
    }

    /// An id counts as deleted only if its file was read: another run may have other files, or other checks.
    fn forget_deleted_cases(&mut self, report: &Report, suite: &Suite) {
        let reported = report.tasks();
        let mut existing = HashSet::new();
        let mut prefixes = HashSet::new();
        for task in &suite.tasks {
            if reported.contains(&&task.name) {
                existing.extend(task.cases.iter().map(Case::public_id));
                prefixes.extend(task.cases.iter().flat_map(file_prefixes));
            }
        }
        self.ids
            .retain(|id| existing.contains(id.as_str()) || !has_prefix_among(id, &prefixes));
    }
}

/// Whether the id, up to and with one of its slashes, is among the prefixes.
fn has_prefix_among(id: &str, prefixes: &HashSet<String>) -> bool {
    id.match_indices('/')
        .any(|(slash, _)| prefixes.contains(&id[..=slash]))
}

/// How the ids of this case's file begin: without folders, and with those that this case's id has.
fn file_prefixes(case: &Case) -> [String; 2] {
    let id = case.public_id();
    let stem = Path::new(&*case.file).file_stem().unwrap_or_default();
    let stem = format!("/{}/", stem.to_string_lossy());
    let task = id.split('/').next().unwrap_or_default();
    let up_to_stem = id.split(&stem).next().unwrap_or_default();
    [format!("{task}{stem}"), format!("{up_to_stem}{stem}")]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::fixtures::{entry, report, suite, task};
    use Verdict::{NotRun, Pass, Skipped, Timeout, Wrong};

    /// The text of a baseline after an update.
    fn updated(text: &str, report: &Report, whole: Option<&Suite>) -> String {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("known.txt");
        std::fs::write(&path, text).unwrap();
        let mut baseline = Baseline::read(&path, false).unwrap();
        baseline.update(report, whole).unwrap();
        std::fs::read_to_string(path).unwrap()
    }

    #[test]
    fn a_missing_file_is_an_error_unless_it_is_about_to_be_written() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("known.txt");
        assert!(Baseline::read(&path, true).unwrap().ids.is_empty());
        let error = Baseline::read(&path, false).err().unwrap().to_string();
        assert!(error.contains("add --update-baseline"), "{error}");
    }

    #[test]
    fn a_line_that_is_no_id_is_reported_by_its_number() {
        let text = "# why\n\nt/cases/one\nt/two\n";
        let error = Baseline::parse(Path::new("known.txt"), text).err().unwrap();
        assert!(error.to_string().starts_with("known.txt:4: `t/two` is no"));
    }

    #[test]
    fn listed_cases_are_known_by_their_public_ids_unless_they_did_not_run() {
        let text = " t/cases/a \r\nt/cases/b\nt/cases/1\n";
        let mut report = report(vec![
            entry("a", Wrong),
            entry("b", NotRun),
            entry("c", Wrong),
            entry("secret", Pass),
        ]);
        report.cases[3].hidden_id = Some("t/cases/1".into());
        let baseline = Baseline::parse(Path::new("known.txt"), text).unwrap();
        baseline.apply(&mut report);
        let known: Vec<_> = report.cases.iter().map(|case| case.known).collect();
        assert_eq!(known, [true, false, false, true]);
        assert_eq!(report.gate.baseline.as_deref(), Some("known.txt"));
    }

    #[test]
    fn an_update_lists_what_failed_and_keeps_comments_and_unselected_cases() {
        let report = report(vec![
            entry("b", Pass),
            entry("c", Skipped),
            entry("d", NotRun),
            entry("a", Timeout),
        ]);
        let before = "t/cases/z\n# why\nt/cases/b\nt/cases/c\nt/cases/d\n";
        assert_eq!(
            updated(before, &report, None),
            "# why\nt/cases/a\nt/cases/z\n"
        );
    }

    #[test]
    fn a_whole_run_forgets_only_the_deleted_cases_of_files_that_it_read() {
        let mut tested = task("t", &["a", "kept", "nested"]);
        tested.cases[2].id = "t/folder/cases/nested".into();
        let suite = suite(vec![tested, task("u", &["a"])]);
        let report = report(vec![entry("a", Pass)]);
        let kept = "t/cases/kept\nt/deep/f\nt/other/gone\nu/cases/gone\n";
        let before = format!("{kept}t/cases/gone\nt/folder/cases/gone\n");
        assert_eq!(updated(&before, &report, Some(&suite)), kept);
    }
}
