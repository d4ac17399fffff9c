//! The parts of a large suite. A case belongs to those of its tags, else to that of its folder, else of its file.

use crate::locale::tr;
use crate::model::{CaseReport, Report, Verdict};
use indexmap::IndexMap;
use std::collections::HashMap;
use std::path::Path;

/// Tells the sections of the cases of one report.
pub struct Sections<'a> {
    /// For each task whose case files lie in several folders, the folder that holds them all.
    roots: HashMap<&'a str, &'a Path>,
    names_the_task: bool,
}

impl<'a> Sections<'a> {
    /// With `names_the_task`, each name starts with that of its task.
    pub fn new(report: &'a Report, names_the_task: bool) -> Self {
        let mut roots = HashMap::new();
        for task in report.tasks() {
            let of_task = report.cases.iter().filter(|case| case.task == *task);
            let folders = of_task.filter_map(folder_of_file);
            roots.extend(shared_folder(folders.collect()).map(|root| (&**task, root)));
        }
        Self {
            roots,
            names_the_task,
        }
    }

    pub fn of(&self, case: &CaseReport) -> Vec<String> {
        let mut names: Vec<String> = case.tags.iter().map(ToString::to_string).collect();
        if names.is_empty() {
            names.push(self.folder(case).unwrap_or_else(|| file(case)));
        }
        if self.names_the_task {
            for name in &mut names {
                *name = format!("{} · {name}", case.task);
            }
        }
        names
    }

    fn folder(&self, case: &CaseReport) -> Option<String> {
        let below_root = || {
            folder_of_file(case)?
                .strip_prefix(self.roots.get(&*case.task)?)
                .ok()
        };
        let mut folder = below_root().map(Path::to_path_buf).unwrap_or_default();
        folder.extend(case.folder.as_deref());
        Some(folder.display().to_string()).filter(|name| !name.is_empty())
    }
}

fn folder_of_file(case: &CaseReport) -> Option<&Path> {
    Path::new(case.file.as_deref()?).parent()
}

/// The deepest folder that holds all of these, unless they are all the same.
fn shared_folder(mut folders: Vec<&Path>) -> Option<&Path> {
    folders.dedup();
    let holds_all = |above: &&Path| folders.iter().all(|folder| folder.starts_with(above));
    folders.get(1)?.ancestors().find(holds_all)
}

/// The second part of an id, which is the name of a case's file or the kind of a check.
fn file(case: &CaseReport) -> String {
    if case.is_withheld() {
        return tr!("hidden cases", "скрытые тесты");
    }
    case.id.split('/').nth(1).unwrap_or(&case.id).into()
}

/// How the cases of one section went.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    /// Those of the failed ones that the baseline lists.
    pub known: usize,
    pub skipped: usize,
}

impl Tally {
    pub fn count(&mut self, case: &CaseReport) {
        match case.verdict {
            Verdict::Pass => self.passed += 1,
            Verdict::Skipped => self.skipped += 1,
            _ => {
                self.failed += 1;
                self.known += usize::from(case.known);
            }
        }
    }

    pub fn total(self) -> usize {
        self.passed + self.failed + self.skipped
    }

    /// The share that passes, rounded down so that only a clean section reads as 100.
    pub fn percent(self) -> usize {
        100 * self.passed / self.total().max(1)
    }

    /// Such as `12/15`.
    pub fn fraction(self) -> String {
        format!("{}/{}", self.passed, self.total())
    }

    /// What the fraction does not tell.
    pub fn remark(self) -> String {
        let Self { known, skipped, .. } = self;
        let mut remarks = Vec::new();
        if known > 0 {
            remarks.push(tr!("{known} known to fail", "известных ошибок: {known}"));
        }
        if skipped > 0 {
            remarks.push(tr!("{skipped} skipped", "пропущено: {skipped}"));
        }
        remarks.join(", ")
    }
}

/// The table of a report's summary.
pub struct Table {
    /// In the order of their first cases.
    pub rows: Vec<(String, Tally)>,
    /// Says what was left out, if anything was.
    pub footnote: Option<String>,
}

impl Table {
    /// Nothing unless tags or folders divide the cases. Past `most_rows`, sections without failures go first.
    pub fn of(report: &Report, most_rows: usize) -> Option<Self> {
        let sections = Sections::new(report, report.tasks().len() > 1);
        let is_placed = |case: &CaseReport| !case.tags.is_empty() || case.folder.is_some();
        if sections.roots.is_empty() && !report.cases.iter().any(is_placed) {
            return None;
        }
        let mut tallies: IndexMap<String, Tally> = IndexMap::new();
        for case in &report.cases {
            for name in sections.of(case) {
                tallies.entry(name).or_default().count(case);
            }
        }
        let count = tallies.len();
        if count > most_rows {
            tallies.retain(|_, tally| tally.failed > 0);
            tallies.truncate(most_rows);
        }
        let left_out = count - tallies.len();
        let footnote = tr!(
            "Sections not shown: {left_out}. The human report lists all with --verbose.",
            "Не показано разделов: {left_out}. Все есть в текстовом отчёте с --verbose."
        );
        (count > 1).then(|| Self {
            rows: tallies.into_iter().collect(),
            footnote: (left_out > 0).then_some(footnote),
        })
    }
}
