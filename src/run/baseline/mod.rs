//! A file of known failures. Each line is a case's id or a glob, and may give a reason.

mod listing;
#[cfg(test)]
mod tests;

use super::glob::fits_glob;
use crate::files;
use crate::locale::tr;
use crate::model::{Case, CaseReport, ListedGlob, Name, Report, Verdict};
use crate::suite::Suite;
use anyhow::ensure;
use listing::{Line, Listing};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const LARGEST_FILE: u64 = 64 << 20;

/// The cases that may fail without failing the gate.
pub struct Baseline {
    path: PathBuf,
    listing: Listing,
}

/// The public id of every case and check that was loaded, whether or not it was selected.
type LoadedIds<'a> = HashSet<&'a str>;

/// What a line lists.
enum Entry<'a> {
    Id(&'a str),
    Glob(&'a str),
}

impl<'a> Entry<'a> {
    /// The entry and its reason. An id may itself hold `*` or ` # `, so the whole line is tried first.
    fn of(line: &'a Line, loaded: &LoadedIds) -> (Self, Option<&'a str>) {
        if loaded.contains(line.text.as_str()) {
            return (Self::Id(&line.text), None);
        }
        match line.parts() {
            (glob, reason) if glob.contains('*') => (Self::Glob(glob), reason),
            (id, reason) => (Self::Id(id), reason),
        }
    }
}

impl Baseline {
    /// A file that `may_be_missing`, and is, lists nothing.
    pub fn read(path: &Path, may_be_missing: bool) -> anyhow::Result<Self> {
        if path.exists() {
            return Self::parse(path, &files::read_text(path, LARGEST_FILE)?);
        }
        ensure!(
            may_be_missing,
            tr!(
                "there is no baseline `{}`; add --update-baseline to write it",
                "нет списка известных ошибок `{}`; чтобы создать его, добавьте --update-baseline",
                path.display()
            )
        );
        Self::parse(path, "")
    }

    fn parse(path: &Path, text: &str) -> anyhow::Result<Self> {
        Ok(Self {
            path: path.into(),
            listing: Listing::parse(path, text)?,
        })
    }

    /// Marks the report's cases that are listed. `left_out` are the loaded ids that the report lacks.
    pub fn apply(&self, report: &mut Report, left_out: &[String]) {
        let loaded = loaded_ids(&report.cases, left_out);
        let mut by_id = HashMap::new();
        let mut by_glob = Vec::new();
        let mut globs = Vec::new();
        let mut unmatched = Vec::new();
        for line in self.listing.lines() {
            match Entry::of(line, &loaded) {
                (Entry::Id(id), _) if !loaded.contains(id) => unmatched.push(id.into()),
                (Entry::Id(id), reason) => {
                    by_id.insert(id, reason);
                }
                (Entry::Glob(glob), reason) => match tally(glob, &report.cases, left_out) {
                    ListedGlob { cases: 0, .. } => unmatched.push(glob.into()),
                    listed => {
                        by_glob.push((glob, reason));
                        globs.push(listed);
                    }
                },
            }
        }
        for case in &mut report.cases {
            let id = case.public_id();
            let mut fitting = by_glob.iter().filter(|_| has_failed(case));
            let of_glob = fitting
                .find(|(glob, _)| fits_glob(glob, id))
                .map(|(_, reason)| reason);
            // Nothing is known of a case that was not run, and to excuse it would hide whatever breaks it.
            let listed = by_id
                .get(id)
                .or(of_glob)
                .filter(|_| case.verdict != Verdict::NotRun);
            case.known = listed.is_some();
            case.reason = listed.and_then(|reason| reason.map(Name::from));
        }
        report.gate.baseline = Some(self.path.display().to_string());
        report.gate.globs = globs;
        report.gate.unmatched = unmatched;
    }

    /// Lists the report's failures, and writes the file. The entries of cases that were not selected stay.
    ///
    /// `whole` is the suite of a run that left nothing out. With it, the ids of deleted cases go.
    pub fn update(
        &mut self,
        report: &Report,
        left_out: &[String],
        whole: Option<&Suite>,
    ) -> anyhow::Result<()> {
        let loaded = loaded_ids(&report.cases, left_out);
        let read_files = whole
            .map(|suite| prefixes_of_files(report, suite))
            .unwrap_or_default();
        let cases = report.cases.iter();
        let fails: HashMap<_, _> = cases
            .map(|case| (case.public_id(), has_failed(case)))
            .collect();
        let is_wanted = |line: &Line| match Entry::of(line, &loaded).0 {
            Entry::Id(id) if loaded.contains(id) => fails.get(id) != Some(&false),
            // An id counts as deleted only if its file was read: another run may have other files, or other checks.
            Entry::Id(id) => !has_prefix_among(id, &read_files),
            Entry::Glob(glob) => !tally(glob, &report.cases, left_out).is_fixed(),
        };
        let new = self.unlisted_failures(report, &loaded);
        self.listing.rewrite(is_wanted, &new);
        files::write(&self.path, &self.listing.text())
    }

    fn unlisted_failures<'r>(&self, report: &'r Report, loaded: &LoadedIds) -> Vec<&'r str> {
        let mut ids = HashSet::new();
        let mut globs = Vec::new();
        for line in self.listing.lines() {
            match Entry::of(line, loaded).0 {
                Entry::Id(id) => {
                    ids.insert(id);
                }
                Entry::Glob(glob) => globs.push(glob),
            }
        }
        let failures = report.cases.iter().filter(|case| has_failed(case));
        failures
            .map(CaseReport::public_id)
            .filter(|id| !ids.contains(id) && !globs.iter().any(|glob| fits_glob(glob, id)))
            .collect()
    }
}

/// Whether it ran and fell short.
fn has_failed(case: &CaseReport) -> bool {
    case.verdict.is_failure() && case.verdict != Verdict::NotRun
}

fn loaded_ids<'a>(cases: &'a [CaseReport], left_out: &'a [String]) -> LoadedIds<'a> {
    let reported = cases.iter().map(CaseReport::public_id);
    reported
        .chain(left_out.iter().map(String::as_str))
        .collect()
}

fn tally(glob: &str, cases: &[CaseReport], left_out: &[String]) -> ListedGlob {
    let mut listed = ListedGlob {
        glob: glob.into(),
        cases: left_out.iter().filter(|id| fits_glob(glob, id)).count(),
        ..ListedGlob::default()
    };
    for case in cases
        .iter()
        .filter(|case| fits_glob(glob, case.public_id()))
    {
        listed.cases += 1;
        listed.passed += usize::from(case.verdict == Verdict::Pass);
        listed.skipped += usize::from(case.verdict == Verdict::Skipped);
    }
    listed
}

/// How the ids begin in the case files of the report's tasks.
fn prefixes_of_files(report: &Report, suite: &Suite) -> HashSet<String> {
    let reported = report.tasks();
    let tasks = suite
        .tasks
        .iter()
        .filter(|task| reported.contains(&&task.name));
    tasks
        .flat_map(|task| &task.cases)
        .flat_map(file_prefixes)
        .collect()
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
