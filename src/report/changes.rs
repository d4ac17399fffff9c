//! What changed between two runs.

use super::markdown;
use super::terminal::{BOLD, one_line, paint};
use crate::locale::tr;
use crate::model::{CaseReport, Report, Verdict};
use crate::text::points;
use std::collections::{HashMap, HashSet};

/// How many cases of a section are listed without `--verbose`.
const MOST_LISTED: usize = 50;

/// The cases whose results differ between two reports, each as a line of text.
#[derive(Default)]
pub struct Changes {
    pub newly_failing: Vec<String>,
    /// They failed before too, with another verdict.
    failing_otherwise: Vec<String>,
    fixed: Vec<String>,
    added: Vec<String>,
    removed: Vec<String>,
    old_score: f64,
    new_score: f64,
}

impl Changes {
    pub fn between(old: &Report, new: &Report) -> Self {
        let mut changes = Self {
            old_score: old.summary.score,
            new_score: new.summary.score,
            ..Self::default()
        };
        let earlier: HashMap<_, _> = old
            .cases
            .iter()
            .map(|case| (case.public_id(), case.verdict))
            .collect();
        for case in &new.cases {
            changes.sort_in(case, earlier.get(case.public_id()).copied());
        }
        let remaining: HashSet<_> = new.cases.iter().map(CaseReport::public_id).collect();
        let removed = old
            .cases
            .iter()
            .filter(|case| !remaining.contains(case.public_id()));
        changes.removed = removed.map(line).collect();
        changes
    }

    /// Adds a case of the new report to the sections that it belongs to.
    fn sort_in(&mut self, case: &CaseReport, earlier: Option<Verdict>) {
        let now = case.verdict;
        match earlier {
            Some(was) if was == now => {}
            Some(was) if was.is_failure() && now == Verdict::Pass => self.fixed.push(line(case)),
            Some(was) if was.is_failure() => {
                self.failing_otherwise.push(format!(
                    "{} ({} → {})",
                    case.id,
                    was.label(),
                    now.label()
                ));
            }
            // Even a skip counts here, so that dropping a task does not go unseen.
            Some(Verdict::Pass) => self.newly_failing.push(line(case)),
            _ if now.is_failure() => self.newly_failing.push(line(case)),
            _ => {}
        }
        if earlier.is_none() {
            self.added.push(line(case));
        }
    }

    pub fn render(&self, as_markdown: bool, verbose: bool) -> String {
        let sections = [
            (
                tr!("Newly failing", "Перестали проходить"),
                &self.newly_failing,
            ),
            (
                tr!("Failing in another way", "Не проходят по другой причине"),
                &self.failing_otherwise,
            ),
            (tr!("Fixed", "Исправлены"), &self.fixed),
            (tr!("Added", "Добавлены"), &self.added),
            (tr!("Removed", "Удалены"), &self.removed),
        ];
        let (old, new) = (points(self.old_score), points(self.new_score));
        let mut out = tr!("Score: {old} → {new}\n", "Баллы: {old} → {new}\n");
        for (title, lines) in sections {
            let title = format!("{title}: {}", lines.len());
            let lines = first_lines(lines, if verbose { usize::MAX } else { MOST_LISTED });
            if as_markdown {
                out += &format!("\n### {title}\n\n");
                out.extend(
                    lines
                        .iter()
                        .map(|line| format!("- {}\n", markdown::escape(line))),
                );
            } else {
                out += &format!("{}\n", paint(BOLD, &title));
                out.extend(lines.iter().map(|line| format!("  {}\n", one_line(line))));
            }
        }
        out
    }
}

fn line(case: &CaseReport) -> String {
    format!("{} ({})", case.id, case.verdict.label())
}

fn first_lines(lines: &[String], most: usize) -> Vec<String> {
    let mut shown: Vec<_> = lines.iter().take(most).cloned().collect();
    if lines.len() > most {
        shown.push(tr!(
            "and {} more; --verbose lists all",
            "и ещё {}; все покажет --verbose",
            lines.len() - most
        ));
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::{Crash, Pass, Skipped, Wrong};

    /// The sizes of the sections, in their order, for one case with these verdicts.
    fn sections(old: Option<Verdict>, new: Option<Verdict>) -> [usize; 5] {
        let report = |verdict: Option<Verdict>| Report {
            cases: Vec::from_iter(verdict.map(|verdict| CaseReport {
                verdict,
                ..CaseReport::default()
            })),
            ..Report::default()
        };
        let changes = Changes::between(&report(old), &report(new));
        [
            changes.newly_failing,
            changes.failing_otherwise,
            changes.fixed,
            changes.added,
            changes.removed,
        ]
        .map(|lines| lines.len())
    }

    #[test]
    fn each_change_has_its_section() {
        assert_eq!(sections(Some(Wrong), Some(Wrong)), [0, 0, 0, 0, 0]);
        assert_eq!(sections(Some(Skipped), Some(Pass)), [0, 0, 0, 0, 0]);
        assert_eq!(sections(Some(Pass), Some(Skipped)), [1, 0, 0, 0, 0]);
        assert_eq!(sections(Some(Skipped), Some(Wrong)), [1, 0, 0, 0, 0]);
        assert_eq!(sections(Some(Wrong), Some(Crash)), [0, 1, 0, 0, 0]);
        assert_eq!(sections(Some(Wrong), Some(Pass)), [0, 0, 1, 0, 0]);
        assert_eq!(sections(None, Some(Pass)), [0, 0, 0, 1, 0]);
        assert_eq!(sections(None, Some(Wrong)), [1, 0, 0, 1, 0]);
        assert_eq!(sections(Some(Pass), None), [0, 0, 0, 0, 1]);
    }
}
