//! The reports of several implementations side by side, by section and by case.

mod html;
mod tables;

use super::Style;
use super::runner_commands::{MARKUP, PLAIN};
use super::sections::{Sections, Tally};
use crate::locale::tr;
use crate::model::{CaseReport, Report};
use indexmap::IndexMap;
use std::collections::HashSet;

/// How a matrix is written.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum MatrixFormat {
    Human,
    Markdown,
    Html,
}

/// One column.
pub struct Implementation {
    pub name: String,
    pub report: Report,
}

/// Every case of any report, with its result in each.
pub struct Matrix<'a> {
    title: String,
    implementations: &'a [Implementation],
    /// In the order in which the reports first have them.
    rows: Vec<Row<'a>>,
    /// The places in `rows` of each section's cases. A case with several tags is in several.
    sections: IndexMap<String, Vec<usize>>,
}

/// One case.
struct Row<'a> {
    id: &'a str,
    /// One for each implementation; nothing where its report lacks the case.
    results: Vec<Option<&'a CaseReport>>,
}

/// How one implementation does on some rows.
struct Cell {
    tally: Tally,
    /// How many of them its report lacks.
    absent: usize,
}

impl<'a> Matrix<'a> {
    /// Without a `title`, it is named after its tasks.
    pub fn new(implementations: &'a [Implementation], title: Option<String>) -> Self {
        let mut tasks = Vec::new();
        tasks.extend(
            implementations
                .iter()
                .flat_map(|one| one.report.tasks())
                .map(|task| &**task),
        );
        let mut seen = HashSet::new();
        tasks.retain(|task| seen.insert(*task));
        let rows = rows(implementations);
        Self {
            title: title
                .unwrap_or_else(|| tr!("Conformance: {}", "Соответствие: {}", tasks.join(", "))),
            sections: sections(implementations, &rows, tasks.len() > 1),
            implementations,
            rows,
        }
    }

    pub fn render(&self, format: MatrixFormat, style: Style) -> anyhow::Result<String> {
        Ok(match format {
            MatrixFormat::Human => style.apply(tables::human(self, style.verbose)),
            MatrixFormat::Markdown => PLAIN.defuse(&tables::markdown(self, style.verbose)),
            MatrixFormat::Html => MARKUP.defuse(&html::render(self)?),
        })
    }

    /// A cell for each implementation, over the rows at these places.
    fn cells(&self, places: &[usize]) -> Vec<Cell> {
        let cell = |column: usize| {
            let mut tally = Tally::default();
            for case in places
                .iter()
                .filter_map(|&place| self.rows[place].results[column])
            {
                tally.count(case);
            }
            let absent = places.len() - tally.total();
            Cell { tally, absent }
        };
        (0..self.implementations.len()).map(cell).collect()
    }

    fn totals(&self) -> Vec<Cell> {
        self.cells(&Vec::from_iter(0..self.rows.len()))
    }

    /// What keeps a column from being compared with the others as it stands.
    fn caveats(&self) -> Vec<String> {
        let mut caveats = Vec::new();
        for (one, Cell { absent, .. }) in self.implementations.iter().zip(self.totals()) {
            let name = &one.name;
            if absent > 0 {
                caveats.push(tr!(
                    "{name}: its report lacks {absent} of the cases, and those are not counted.",
                    "{name}: в отчёте нет части тестов ({absent}), и они не учитываются."
                ));
            }
            if one.report.run.interrupted {
                caveats.push(tr!(
                    "{name}: its run was interrupted.",
                    "{name}: проверка была прервана."
                ));
            }
        }
        caveats
    }
}

impl Row<'_> {
    fn fails_somewhere(&self) -> bool {
        self.results
            .iter()
            .flatten()
            .any(|case| case.verdict.is_failure())
    }
}

fn rows(implementations: &[Implementation]) -> Vec<Row<'_>> {
    let mut by_id = IndexMap::new();
    for (column, one) in implementations.iter().enumerate() {
        for case in &one.report.cases {
            let results = by_id.entry(case.public_id());
            results.or_insert_with(|| vec![None; implementations.len()])[column] = Some(case);
        }
    }
    by_id
        .into_iter()
        .map(|(id, results)| Row { id, results })
        .collect()
}

fn sections(
    implementations: &[Implementation],
    rows: &[Row],
    names_the_task: bool,
) -> IndexMap<String, Vec<usize>> {
    let of_reports = implementations
        .iter()
        .map(|one| Sections::new(&one.report, names_the_task));
    let of_reports: Vec<_> = of_reports.collect();
    let mut sections: IndexMap<String, Vec<usize>> = IndexMap::new();
    for (place, row) in rows.iter().enumerate() {
        // An older report has neither tags nor folders, so the one that knows most decides.
        let results = row.results.iter().zip(&of_reports);
        let known = results.filter_map(|(case, sections)| Some(((*case)?, sections)));
        let best = known.min_by_key(|(case, _)| (case.tags.is_empty(), case.folder.is_none()));
        for name in best
            .into_iter()
            .flat_map(|(case, sections)| sections.of(case))
        {
            sections.entry(name).or_default().push(place);
        }
    }
    sections
}
