//! What changed between two runs.

use super::terminal::{BOLD, one_line, paint};
use crate::locale::tr;
use crate::model::{CaseReport, Report, Verdict};
use crate::text::points;
use std::collections::HashMap;

const MOST_LISTED: usize = 50;

pub struct Changes<'a> {
    pub newly_failing: Vec<&'a CaseReport>,
    /// They failed before too, with another verdict.
    changed: Vec<&'a CaseReport>,
    fixed: Vec<&'a CaseReport>,
    added: Vec<&'a CaseReport>,
    removed: Vec<&'a CaseReport>,
    earlier_verdicts: HashMap<&'a str, Verdict>,
    scores: [f64; 2],
}

impl<'a> Changes<'a> {
    /// A case that passed and is now skipped counts as newly failing, so that dropping a task does not go unseen.
    pub fn between(old: &'a Report, new: &'a Report) -> Self {
        let verdicts = |report: &'a Report| {
            report
                .cases
                .iter()
                .map(|case| (case.public_id(), case.verdict))
                .collect::<HashMap<_, _>>()
        };
        let (before, after) = (verdicts(old), verdicts(new));
        let those = |test: &dyn Fn(Option<Verdict>, Verdict) -> bool| {
            new.cases
                .iter()
                .filter(|case| test(before.get(case.public_id()).copied(), case.verdict))
                .collect()
        };
        Self {
            newly_failing: those(&|was, is| {
                is.is_failure() && !was.is_some_and(Verdict::is_failure)
                    || was == Some(Verdict::Pass) && is == Verdict::Skipped
            }),
            changed: those(&|was, is| {
                is != Verdict::Pass && was.is_some_and(|was| was.is_failure() && was != is)
            }),
            fixed: those(&|was, is| is == Verdict::Pass && was.is_some_and(Verdict::is_failure)),
            added: those(&|was, _| was.is_none()),
            removed: old
                .cases
                .iter()
                .filter(|case| !after.contains_key(case.public_id()))
                .collect(),
            scores: [old.summary.score, new.summary.score],
            earlier_verdicts: before,
        }
    }

    fn line(&self, case: &CaseReport) -> String {
        match self.earlier_verdicts.get(case.public_id()) {
            Some(was)
                if was.is_failure() && *was != case.verdict && case.verdict != Verdict::Pass =>
            {
                format!("{} ({} → {})", case.id, was.label(), case.verdict.label())
            }
            _ => format!("{} ({})", case.id, case.verdict.label()),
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
                &self.changed,
            ),
            (tr!("Fixed", "Исправлены"), &self.fixed),
            (tr!("Added", "Добавлены"), &self.added),
            (tr!("Removed", "Удалены"), &self.removed),
        ];
        let mut out = tr!(
            "Score: {} → {}\n",
            "Баллы: {} → {}\n",
            points(self.scores[0]),
            points(self.scores[1])
        );
        for (title, cases) in sections {
            let title = format!("{title}: {}", cases.len());
            out += &if as_markdown {
                format!("\n### {title}\n\n")
            } else {
                format!("{}\n", paint(BOLD, &title))
            };
            let shown = if verbose { cases.len() } else { MOST_LISTED };
            let lines = cases.iter().take(shown).map(|case| self.line(case));
            for line in lines.chain((cases.len() > shown).then(|| {
                tr!(
                    "and {} more; --verbose lists all",
                    "и ещё {}; все покажет --verbose",
                    cases.len() - shown
                )
            })) {
                out += &if as_markdown {
                    format!("- {}\n", super::markdown::escape(&line))
                } else {
                    format!("  {}\n", one_line(&line))
                };
            }
        }
        out
    }
}
