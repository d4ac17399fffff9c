//! Markdown for a pull request or a job summary.

use super::terminal::{one_line, plain_details};
use super::wording;
use crate::locale::tr;
use crate::model::Report;

/// A job summary may be 1 MiB.
const MOST_LISTED: usize = 20;

/// One line that renders as it reads.
pub fn escape(text: &str) -> String {
    let escaped = |c: char| match c {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        _ if "\\`*_[]|#~!$@".contains(c) => format!("\\{c}"),
        _ => c.to_string(),
    };
    one_line(text).chars().map(escaped).collect()
}

/// In a fence longer than any run of backticks inside.
fn fenced(text: &str) -> String {
    let fence = "`".repeat(
        text.split(|c| c != '`')
            .map(str::len)
            .max()
            .unwrap_or(0)
            .max(2)
            + 1,
    );
    format!("{fence}text\n{text}\n{fence}")
}

pub fn render(report: &Report) -> String {
    let mut blocks = vec![
        format!("## {}", escape(&wording::conclusion(report))),
        escape(&wording::heading(report)),
    ];
    let rows = wording::task_lines(report)
        .into_iter()
        .map(|line| format!("\n| {} | {} |", escape(&line.task), escape(&line.text)));
    blocks.push(tr!(
        "| Task | Result |\n|---|---|{}",
        "| Задача | Итог |\n|---|---|{}",
        rows.collect::<String>()
    ));
    for finding in wording::open_findings(report).into_iter().take(MOST_LISTED) {
        blocks.extend([
            format!(
                "### {} · {}",
                escape(&finding.task),
                escape(&finding.title())
            ),
            fenced(&plain_details(finding)),
        ]);
    }
    let hidden = wording::hidden_failures(report);
    if !hidden.is_empty() {
        blocks.push(tr!(
            "### Hidden cases that fail: {}",
            "### Скрытых тестов не пройдено: {}",
            hidden.len()
        ));
        let line = |case: &&crate::model::CaseReport| {
            format!(
                "- {}",
                escape(
                    format!(
                        "{}: {}. {}",
                        case.id,
                        case.verdict.label(),
                        case.hint.as_deref().unwrap_or_default()
                    )
                    .trim_end()
                )
            )
        };
        blocks.push(
            hidden
                .iter()
                .take(MOST_LISTED)
                .map(line)
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }
    blocks.extend(wording::notes(report).iter().map(|note| {
        if note.contains('\n') {
            fenced(&crate::text::visible(note))
        } else {
            escape(note)
        }
    }));
    blocks.join("\n\n") + "\n"
}
