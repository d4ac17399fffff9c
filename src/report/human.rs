//! The report for a person at a terminal: causes, not cases, in about a screenful.

use super::terminal::{BAD, BOLD, FAINT, GOOD, details, one_line, paint};
use super::wording;
use crate::locale::cases;
use crate::locale::tr;
use crate::model::{Finding, Report, Verdict};
use crate::text::{shorten, visible};

/// After this many lines, further findings get two lines each.
const LINES_IN_FULL: usize = 30;
const MOST_FINDINGS: usize = 8;
const MOST_HIDDEN: usize = 8;

pub fn render(report: &Report, verbose: bool) -> String {
    let mut lines = vec![paint(FAINT, &wording::heading(report)), String::new()];
    let tasks = wording::task_lines(report);
    let width = tasks
        .iter()
        .map(|line| line.task.chars().count())
        .max()
        .unwrap_or(0);
    for line in &tasks {
        let sign = match line.verdict {
            Verdict::Pass => paint(GOOD, "✓"),
            Verdict::Skipped => paint(FAINT, "-"),
            _ => paint(BAD, "✗"),
        };
        lines.push(format!(
            "{sign} {}  {}",
            paint(BOLD, &format!("{:width$}", line.task)),
            line.text
        ));
    }

    let findings = wording::open_findings(report);
    let mut in_brief = 0;
    for finding in findings
        .iter()
        .take(if verbose { usize::MAX } else { MOST_FINDINGS })
    {
        let task = if report.tasks().len() > 1 {
            format!("{} · ", finding.task)
        } else {
            String::new()
        };
        lines.extend((in_brief == 0).then(String::new));
        lines.push(paint(BAD, &format!("✗ {task}{}", finding.title())));
        if verbose || lines.len() < LINES_IN_FULL {
            lines.extend(indented(finding, verbose));
        } else {
            let place = finding
                .place
                .as_ref()
                .map(|place| format!("{}:{}: ", place.file, place.line))
                .unwrap_or_default();
            lines.push(format!(
                "  │ {}",
                one_line(&shorten(
                    &format!("{place}{}", finding.message.replace('\n', " ")),
                    200
                ))
            ));
            in_brief += 1;
        }
    }
    if !verbose && (in_brief > 0 || findings.len() > MOST_FINDINGS) {
        lines.push(paint(
            FAINT,
            &tr!(
                "Findings in all: {}. --verbose shows each in full.",
                "Всего причин: {}. С --verbose каждая будет показана полностью.",
                findings.len()
            ),
        ));
    }

    if verbose {
        for case in report
            .failures()
            .filter(|case| !case.hidden || case.args.is_some())
        {
            lines.extend([
                String::new(),
                paint(BOLD, &format!("{}: {}", case.id, case.verdict.label())),
            ]);
            lines.extend(
                indented(&wording::as_finding(report, case), true)
                    .into_iter()
                    .filter(|_| case.verdict != Verdict::NotRun),
            );
        }
    }
    let hidden = wording::hidden_failures(report);
    if !hidden.is_empty() {
        lines.extend([
            String::new(),
            paint(
                BAD,
                &tr!(
                    "✗ Hidden cases that fail: {}",
                    "✗ Скрытых тестов не пройдено: {}",
                    hidden.len()
                ),
            ),
        ]);
        let shown = if verbose { hidden.len() } else { MOST_HIDDEN };
        lines.extend(hidden.iter().take(shown).map(|case| {
            one_line(
                format!(
                    "  {}: {}. {}",
                    case.id,
                    case.verdict.label(),
                    case.hint.as_deref().unwrap_or_default()
                )
                .trim_end(),
            )
        }));
        lines.extend(
            (hidden.len() > shown)
                .then(|| tr!("  and {} more", "  и ещё {}", cases(hidden.len() - shown))),
        );
    }

    let notes = wording::notes(report);
    lines.extend(
        (!notes.is_empty())
            .then(String::new)
            .into_iter()
            .chain(notes.iter().map(|note| visible(note))),
    );
    lines.extend([
        String::new(),
        paint(
            if report.passed { GOOD } else { BAD },
            &wording::conclusion(report),
        ),
        String::new(),
    ]);
    lines.join("\n")
}

fn indented(finding: &Finding, in_full: bool) -> Vec<String> {
    details(finding, in_full)
        .into_iter()
        .map(|line| {
            if line.is_empty() {
                line
            } else {
                format!("  {line}")
            }
        })
        .collect()
}
