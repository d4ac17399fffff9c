//! The report for a person at a terminal: causes, not cases, in about a screenful.

use super::details::{self, Room};
use super::sections::Table;
use super::terminal::{BAD, BAR, BOLD, FAINT, GOOD, indent, one_line, paint};
use super::{failures, sentences};
use crate::locale::{cases, tr};
use crate::model::{Finding, Report, Verdict};
use crate::text::{shorten, visible};
use unicode_width::UnicodeWidthStr;

/// After this many lines, further findings get two lines each.
const LINES_IN_FULL: usize = 30;
const MOST_FINDINGS: usize = 8;
const MOST_HIDDEN: usize = 8;
const MOST_SECTIONS: usize = 40;
const MOST_SLOW_CASES: usize = 5;
const LONGEST_GIST: usize = 200;

/// With `verbose`, every finding and every failing case is shown in full.
pub fn render(report: &Report, verbose: bool) -> String {
    let mut page = Page {
        report,
        lines: Vec::new(),
    };
    page.lines.push(paint(FAINT, &sentences::heading(report)));
    page.add_tasks();
    if verbose {
        page.add_every_finding();
        page.add_every_failure();
        page.add_hidden_failures(usize::MAX);
        page.add_slowest();
        page.add_sections(usize::MAX);
    } else {
        page.add_likeliest_findings();
        page.add_hidden_failures(MOST_HIDDEN);
        page.add_sections(MOST_SECTIONS);
    }
    page.add_block(
        sentences::notes(report)
            .iter()
            .map(|note| visible(note))
            .collect(),
    );
    let style = if report.passed { GOOD } else { BAD };
    page.add_block(vec![paint(style, &sentences::conclusion(report))]);
    page.lines.join("\n") + "\n"
}

/// The lines written so far.
struct Page<'a> {
    report: &'a Report,
    lines: Vec<String>,
}

impl Page<'_> {
    /// Adds the lines after an empty one, unless there are none.
    fn add_block(&mut self, lines: Vec<String>) {
        if !lines.is_empty() {
            self.lines.push(String::new());
            self.lines.extend(lines);
        }
    }

    fn add_tasks(&mut self) {
        let tasks = sentences::task_lines(self.report);
        let width = tasks
            .iter()
            .map(|line| line.task.chars().count())
            .max()
            .unwrap_or(0);
        self.lines.push(String::new());
        for line in tasks {
            let sign = match line.verdict {
                Verdict::Pass => paint(GOOD, "✓"),
                Verdict::Skipped => paint(FAINT, "-"),
                _ => paint(BAD, "✗"),
            };
            let name = paint(BOLD, &format!("{:width$}", line.task));
            self.lines.push(format!("{sign} {name}  {}", line.text));
        }
    }

    fn add_sections(&mut self, most: usize) {
        let Some(table) = Table::of(self.report, most) else {
            return;
        };
        let rows = table.rows.iter();
        let name_width = rows
            .clone()
            .map(|(name, _)| one_line(name).width())
            .max()
            .unwrap_or(0);
        let count_width = rows
            .map(|(_, tally)| tally.fraction().len())
            .max()
            .unwrap_or(0);
        let mut lines = Vec::new();
        for (name, tally) in &table.rows {
            let sign = match (tally.passed, tally.failed) {
                (0, 0) => paint(FAINT, "-"),
                (_, 0) => paint(GOOD, "✓"),
                (_, failed) if failed == tally.known => paint(FAINT, "✗"),
                _ => paint(BAD, "✗"),
            };
            let name = one_line(name);
            let gap = " ".repeat(name_width - name.width());
            let line = format!(
                "  {sign} {name}{gap}  {:>count_width$}  {}",
                tally.fraction(),
                tally.remark()
            );
            lines.push(line.trim_end().into());
        }
        lines.extend(table.footnote.map(|text| paint(FAINT, &text)));
        lines.insert(
            0,
            paint(BOLD, &tr!("Passed, by section:", "Пройдено по разделам:")),
        );
        self.add_block(lines);
    }

    fn add_slowest(&mut self) {
        let cases = self.report.cases.iter();
        let mut timed: Vec<_> = cases
            .filter_map(|case| Some((case.duration?, &case.id)))
            .collect();
        timed.retain(|(seconds, _)| *seconds > 0.0);
        if timed.is_empty() {
            return;
        }
        timed.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut lines = vec![paint(BOLD, &tr!("Slowest cases:", "Самые долгие тесты:"))];
        for (seconds, id) in timed.into_iter().take(MOST_SLOW_CASES) {
            lines.push(tr!(
                "{:>9.1} ms  {}",
                "{:>9.1} мс  {}",
                seconds * 1000.0,
                one_line(id)
            ));
        }
        self.add_block(lines);
    }

    fn title(&self, finding: &Finding) -> String {
        let task = if self.report.tasks().len() > 1 {
            format!("{} · ", finding.task)
        } else {
            String::new()
        };
        paint(BAD, &format!("✗ {task}{}", finding.title()))
    }

    fn add_every_finding(&mut self) {
        for finding in failures::open_findings(self.report) {
            self.add_block(vec![self.title(finding)]);
            self.lines
                .extend(indent(details::lines(finding, Room::FULL)));
        }
    }

    /// The first findings with their details while the screen has room, and the next ones in brief.
    fn add_likeliest_findings(&mut self) {
        let findings = failures::open_findings(self.report);
        let mut is_out_of_room = false;
        for finding in findings.iter().take(MOST_FINDINGS) {
            if !is_out_of_room {
                self.lines.push(String::new());
            }
            self.lines.push(self.title(finding));
            is_out_of_room = self.lines.len() >= LINES_IN_FULL;
            let body = if is_out_of_room {
                vec![gist(finding)]
            } else {
                details::lines(finding, Room::BRIEF)
            };
            self.lines.extend(indent(body));
        }
        if is_out_of_room || findings.len() > MOST_FINDINGS {
            let advice = tr!(
                "Findings in all: {}. --verbose shows each in full.",
                "Всего причин: {}. С --verbose каждая будет показана полностью.",
                findings.len()
            );
            self.lines.push(paint(FAINT, &advice));
        }
    }

    fn add_every_failure(&mut self) {
        for case in self.report.failures().filter(|case| !case.is_withheld()) {
            self.add_block(vec![paint(
                BOLD,
                &format!("{}: {}", case.id, case.verdict.label()),
            )]);
            if case.verdict != Verdict::NotRun {
                let finding = failures::as_finding(self.report, case);
                self.lines
                    .extend(indent(details::lines(&finding, Room::FULL)));
            }
        }
    }

    fn add_hidden_failures(&mut self, most: usize) {
        let hidden = failures::withheld(self.report);
        if hidden.is_empty() {
            return;
        }
        let title = sentences::hidden_failures_title(hidden.len());
        self.add_block(vec![paint(BAD, &format!("✗ {title}"))]);
        for case in hidden.iter().take(most) {
            self.lines
                .push(format!("  {}", one_line(&sentences::hidden_failure(case))));
        }
        if hidden.len() > most {
            self.lines.push(tr!(
                "  and {} more",
                "  и ещё {}",
                cases(hidden.len() - most)
            ));
        }
    }
}

/// A finding's line of the solution and its message, on one line.
fn gist(finding: &Finding) -> String {
    let mut text = finding.message.replace('\n', " ");
    if let Some(place) = &finding.place {
        text = format!("{}:{}: {text}", place.file, place.line);
    }
    format!("{BAR}{}", one_line(&shorten(&text, LONGEST_GIST)))
}
