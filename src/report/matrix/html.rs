//! The matrix as one self-contained page, in which each cell leads to its first failing case.

use super::{Cell, Matrix, Row};
use crate::locale::{cases, count, tr};
use crate::model::{CaseReport, Picture, Report, Value as Answer, Verdict};
use crate::report::{failures, html, page};
use crate::text::visible;
use serde_json::{Value, json};

/// How many failures are drawn, and how many cases are listed besides. More would make the page slow.
const MOST_FAILURES: usize = 3000;
const MOST_OTHER_CASES: usize = 10_000;

pub fn render(matrix: &Matrix) -> anyhow::Result<String> {
    let mut writer = Writer {
        matrix,
        failures: 0,
        other_cases: 0,
        unlisted: 0,
    };
    let sections = matrix.sections.iter().enumerate();
    let sections: Vec<_> = sections
        .map(|(number, (name, places))| writer.section(number, name, places))
        .collect();
    let mut notes = matrix.caveats();
    if writer.unlisted > 0 {
        notes.push(tr!(
            "Not listed here: {}. The JSON reports have every case.",
            "Не показано: {}. Все тесты есть в отчётах JSON.",
            cases(writer.unlisted)
        ));
    }
    let columns = matrix.implementations.iter().zip(matrix.totals());
    let columns = columns
        .map(|(one, total)| json!({"name": visible(&one.name), "total": cell(&total, None)}));
    let context = json!({
        "title": visible(&matrix.title),
        "extent": extent(matrix),
        "implementations": Vec::from_iter(columns),
        "sections": sections,
        "has_failures": writer.failures > 0,
        "notes": Vec::from_iter(notes.iter().map(|note| visible(note))),
        "detail_words": html::detail_words(),
        "words": {
            "by_section": tr!("By section", "По разделам"),
            "section": tr!("Section", "Раздел"),
            "guide": tr!("A cell with failures leads to the first of them.", "Ячейка с ошибками ведёт к первой из них."),
            "by_case": tr!("By case", "По тестам"),
            "back": tr!("Back to the table", "К таблице"),
            "absent": tr!("not in its report", "нет в отчёте"),
            "filter": tr!("Filter by name", "Фильтр по имени"),
            "only_failing": tr!("Only cases that fail somewhere", "Только тесты с ошибками"),
            "shown": tr!("Shown:", "Показано:"),
        },
    });
    page::fill("matrix.html", &context)
}

fn extent(matrix: &Matrix) -> String {
    let implementations = count(
        matrix.implementations.len(),
        ["implementation", "implementations"],
        ["реализация", "реализации", "реализаций"],
    );
    format!("{} · {implementations}", cases(matrix.rows.len()))
}

/// Makes the sections, and counts what they hold.
struct Writer<'m> {
    matrix: &'m Matrix<'m>,
    failures: usize,
    other_cases: usize,
    unlisted: usize,
}

impl Writer<'_> {
    fn section(&mut self, number: usize, name: &str, places: &[usize]) -> Value {
        let rows = &self.matrix.rows;
        let anchor_of = |place: usize| format!("s{number}-c{place}");
        let mut cells = Vec::new();
        let mut linked = Vec::new();
        for (column, counts) in self.matrix.cells(places).iter().enumerate() {
            let fails = |place: &usize| {
                rows[*place].results[column].is_some_and(|case| case.verdict.is_failure())
            };
            let first = places.iter().copied().find(fails);
            cells.push(cell(
                counts,
                first.map(|place| format!("{}-i{column}", anchor_of(place))),
            ));
            linked.extend(first);
        }
        let mut listed = Vec::new();
        for &place in places {
            if linked.contains(&place) || self.has_room_for(&rows[place]) {
                listed.push(self.case(&rows[place], anchor_of(place)));
            } else {
                self.unlisted += 1;
            }
        }
        json!({"name": visible(name), "anchor": format!("s{number}"), "cells": cells, "cases": listed})
    }

    fn has_room_for(&self, row: &Row) -> bool {
        if row.fails_somewhere() {
            self.failures < MOST_FAILURES
        } else {
            self.other_cases < MOST_OTHER_CASES
        }
    }

    fn case(&mut self, row: &Row, anchor: String) -> Value {
        let mut results = Vec::new();
        for (one, case) in self.matrix.implementations.iter().zip(&row.results) {
            let failure = case.filter(|case| case.verdict.is_failure());
            self.failures += usize::from(failure.is_some());
            results.push(json!({
                "verdict": case.map(|case| case.verdict.label()),
                "passed": case.is_some_and(|case| case.verdict == Verdict::Pass),
                "reason": failure.and_then(|case| case.reason.as_deref()).map(visible),
                "failure": failure.map(|case| details(&one.report, case)),
            }));
        }
        let fails = row.fails_somewhere();
        self.other_cases += usize::from(!fails);
        json!({"id": visible(row.id), "anchor": anchor, "fails": fails, "results": results})
    }
}

fn cell(Cell { tally, .. }: &Cell, link: Option<String>) -> Value {
    let state = match (tally.passed, tally.failed) {
        (_, 0) if tally.passed == 0 || tally.skipped > 0 => "none",
        (_, 0) => "all",
        (passed, failed) if passed >= failed => "most",
        _ => "few",
    };
    json!({
        "fraction": (tally.total() > 0).then(|| tally.fraction()),
        "percent": tally.percent(),
        "state": state,
        "link": link,
    })
}

fn details(report: &Report, case: &CaseReport) -> Value {
    let mut finding = failures::as_finding(report, case);
    // A report draws only its first failures, but it holds the answers of all.
    if finding.pictures.is_empty()
        && let (Some(expected), Some(actual)) = (&case.expected, &case.actual)
        && expected != actual
    {
        let as_text = |answer: &Answer| {
            answer
                .as_text()
                .map_or_else(|| answer.to_string(), String::from)
        };
        finding.pictures.push(Picture::Diff {
            expected: as_text(expected),
            actual: as_text(actual),
        });
    }
    html::details(&finding)
}
