//! Markdown for a pull request or a job summary.

use super::sections::Table;
use super::terminal::one_line;
use super::{details, failures, sentences};
use crate::locale::tr;
use crate::model::Report;
use crate::text::visible;

/// How many findings, and how many hidden cases, are listed. A job summary may be 1 MiB.
const MOST_LISTED: usize = 20;
const MOST_SECTIONS: usize = 200;

/// One line that renders as it reads.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in one_line(text).chars() {
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            _ if "\\`*_[]|#~!$@".contains(character) => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// The text in a fence that is longer than any run of backticks inside.
fn fenced(text: &str) -> String {
    let longest_run = text.split(|character| character != '`').map(str::len).max();
    let fence = "`".repeat(longest_run.unwrap_or(0).max(2) + 1);
    format!("{fence}text\n{text}\n{fence}")
}

pub fn render(report: &Report) -> String {
    let mut blocks = vec![
        format!("## {}", escape(&sentences::conclusion(report))),
        escape(&sentences::heading(report)),
        task_table(report),
    ];
    blocks.extend(Table::of(report, MOST_SECTIONS).map(section_table));
    for finding in failures::open_findings(report)
        .into_iter()
        .take(MOST_LISTED)
    {
        blocks.push(format!(
            "### {} · {}",
            escape(&finding.task),
            escape(&finding.title())
        ));
        blocks.push(fenced(&details::plain_text(finding)));
    }
    let hidden = failures::withheld(report);
    if !hidden.is_empty() {
        let items = hidden
            .iter()
            .take(MOST_LISTED)
            .map(|case| sentences::hidden_failure(case));
        let list: Vec<_> = items.map(|item| format!("- {}", escape(&item))).collect();
        blocks.push(format!(
            "### {}",
            sentences::hidden_failures_title(hidden.len())
        ));
        blocks.push(list.join("\n"));
    }
    for note in sentences::notes(report) {
        blocks.push(if note.contains('\n') {
            fenced(&visible(&note))
        } else {
            escape(&note)
        });
    }
    blocks.join("\n\n") + "\n"
}

fn task_table(report: &Report) -> String {
    let mut table = tr!(
        "| Task | Result |\n|---|---|",
        "| Задача | Итог |\n|---|---|"
    );
    for line in sentences::task_lines(report) {
        table += &format!("\n| {} | {} |", escape(&line.task), escape(&line.text));
    }
    table
}

fn section_table(table: Table) -> String {
    let mut text = tr!("| Section | Passed | |", "| Раздел | Пройдено | |") + "\n|---|--:|---|";
    for (name, tally) in table.rows {
        let sign = match (tally.passed, tally.failed) {
            (0, 0) => "",
            (_, 0) => "✓",
            _ => "✗",
        };
        let remark = format!("{sign} {}", tally.remark());
        text += &format!(
            "\n| {} | {} | {} |",
            escape(&name),
            tally.fraction(),
            remark.trim()
        );
    }
    text.extend(table.footnote.map(|footnote| format!("\n\n{footnote}")));
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_escaped() {
        assert_eq!(
            escape("<b>*a*|[x]\n@me"),
            r"&lt;b&gt;\*a\*\|\[x\]&lt;LF&gt;\@me"
        );
    }

    #[test]
    fn a_fence_outgrows_the_backticks_inside() {
        assert_eq!(fenced("a"), "```text\na\n```");
        assert_eq!(fenced("````"), "`````text\n````\n`````");
    }
}
