//! The matrix as tables of text, for a terminal and in Markdown.

use super::{Cell, Matrix, Row};
use crate::locale::tr;
use crate::model::{CaseReport, Verdict};
use crate::report::markdown::escape;
use crate::report::terminal::{BAD, BOLD, FAINT, GOOD, one_line, paint};
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

/// How many cases are listed without `--verbose`.
const MOST_CASES_ON_A_SCREEN: usize = 40;
const MOST_CASES_IN_MARKDOWN: usize = 500;
/// Where the names of the implementations are wider than this together, their columns get numbers.
const WIDEST_NAMES: usize = 60;

/// A table without the names of the implementations.
struct Table {
    corner: String,
    /// Each has a label, and a text in its style for each implementation.
    rows: Vec<(String, Vec<(String, Style)>)>,
}

pub fn human(matrix: &Matrix, verbose: bool) -> String {
    let mut blocks = vec![paint(BOLD, &matrix.title)];
    let mut names: Vec<_> = matrix
        .implementations
        .iter()
        .map(|one| one_line(&one.name))
        .collect();
    if names.iter().map(|name| name.width()).sum::<usize>() > WIDEST_NAMES {
        let legend: Vec<_> = (1..)
            .zip(&names)
            .map(|(number, name)| format!("[{number}] {name}"))
            .collect();
        blocks.push(legend.join("\n"));
        names = (1..=names.len())
            .map(|number| format!("[{number}]"))
            .collect();
    }
    let (tables, remarks) = tables(matrix, verbose, MOST_CASES_ON_A_SCREEN);
    blocks.extend(tables.iter().map(|table| table.aligned(&names)));
    blocks.extend(remarks.iter().map(|remark| paint(FAINT, remark)));
    blocks.join("\n\n") + "\n"
}

pub fn markdown(matrix: &Matrix, verbose: bool) -> String {
    let names: Vec<_> = matrix
        .implementations
        .iter()
        .map(|one| escape(&one.name))
        .collect();
    let (tables, remarks) = tables(matrix, verbose, MOST_CASES_IN_MARKDOWN);
    let mut blocks = vec![format!("## {}", escape(&matrix.title))];
    blocks.extend(tables.iter().map(|table| table.markdown(&names)));
    blocks.extend(remarks.iter().map(|remark| escape(remark)));
    blocks.join("\n\n") + "\n"
}

/// The table by section, that by case if it has rows, and what is to be said below them.
fn tables(matrix: &Matrix, verbose: bool, most_cases: usize) -> (Vec<Table>, Vec<String>) {
    let mut remarks = matrix.caveats();
    let mut listed: Vec<_> = matrix.rows.iter().collect();
    if !verbose {
        listed.retain(|row| row.fails_somewhere());
        if listed.len() > most_cases {
            remarks.push(tr!(
                "More cases that fail somewhere: {}. --verbose lists every case.",
                "Ещё тестов, не пройденных хотя бы одной реализацией: {}. Все тесты покажет --verbose.",
                listed.len() - most_cases
            ));
            listed.truncate(most_cases);
        }
    }
    let mut tables = vec![by_section(matrix), by_case(&listed)];
    tables.retain(|table| !table.rows.is_empty());
    (tables, remarks)
}

fn by_section(matrix: &Matrix) -> Table {
    let mut rows = Vec::new();
    for (name, places) in &matrix.sections {
        rows.push((
            name.clone(),
            matrix.cells(places).iter().map(fraction).collect(),
        ));
    }
    let with_percent = |cell: &Cell| {
        let (text, style) = fraction(cell);
        (format!("{text} ({}%)", cell.tally.percent()), style)
    };
    rows.push((
        tr!("Total", "Всего"),
        matrix.totals().iter().map(with_percent).collect(),
    ));
    Table {
        corner: tr!("Section", "Раздел"),
        rows,
    }
}

fn fraction(Cell { tally, .. }: &Cell) -> (String, Style) {
    match (tally.total(), tally.failed) {
        (0, _) => ("—".into(), FAINT),
        (_, 0) if tally.skipped > 0 => (tally.fraction(), FAINT),
        (_, 0) => (tally.fraction(), GOOD),
        _ => (tally.fraction(), BAD),
    }
}

fn by_case(rows: &[&Row]) -> Table {
    let row = |row: &&Row| {
        (
            row.id.into(),
            row.results.iter().copied().map(verdict).collect(),
        )
    };
    Table {
        corner: tr!("Case", "Тест"),
        rows: rows.iter().map(row).collect(),
    }
}

fn verdict(case: Option<&CaseReport>) -> (String, Style) {
    match case.map(|case| case.verdict) {
        None => ("—".into(), FAINT),
        Some(Verdict::Pass) => ("✓".into(), GOOD),
        Some(Verdict::Skipped) => (Verdict::Skipped.label(), FAINT),
        Some(failure) => (format!("✗ {}", failure.label()), BAD),
    }
}

impl Table {
    fn aligned(&self, names: &[String]) -> String {
        let heads = [&self.corner].into_iter().chain(names);
        let mut lines: Vec<Vec<_>> = vec![heads.map(|head| (head.clone(), BOLD)).collect()];
        for (label, cells) in &self.rows {
            lines.push([vec![(one_line(label), Style::new())], cells.clone()].concat());
        }
        let widest = |column: usize| {
            lines
                .iter()
                .map(|line| line[column].0.width())
                .max()
                .unwrap_or(0)
        };
        let widths: Vec<_> = (0..=names.len()).map(widest).collect();
        let write = |line: &Vec<(String, Style)>| {
            let mut written = String::new();
            for ((text, style), width) in line.iter().zip(&widths) {
                written += &paint(*style, text);
                written += &" ".repeat(width - text.width() + 2);
            }
            written.trim_end().to_string()
        };
        lines.iter().map(write).collect::<Vec<_>>().join("\n")
    }

    fn markdown(&self, names: &[String]) -> String {
        let mut text = format!(
            "| {} | {} |\n|---|{}",
            self.corner,
            names.join(" | "),
            "--:|".repeat(names.len())
        );
        for (label, cells) in &self.rows {
            let cells: Vec<_> = cells.iter().map(|(cell, _)| cell.as_str()).collect();
            text += &format!("\n| {} | {} |", escape(label), cells.join(" | "));
        }
        text
    }
}
