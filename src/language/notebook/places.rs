//! Turns the lines of a notebook's script, as a report has them, into cells and their own lines.

use super::{Cell, Notebook, RunnableNotebook};
use crate::model::{Finding, Place, Quote, Repair, Report};
use regex::{Captures, Regex};
use std::sync::LazyLock;

/// How a syntax error's own words mention a line.
static MENTIONED_LINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b(on|at) line (\d+)").expect("the pattern is valid"));
const SYNTAX_ERRORS: [&str; 2] = ["SyntaxError", "IndentationError"];

/// The notebook that a report is about.
struct Places<'a> {
    notebook: &'a Notebook,
    /// How the report names it.
    label: &'a str,
    /// The name of its script's file, which a traceback may hold.
    script_name: String,
}

impl RunnableNotebook {
    /// Makes `report` name cells wherever it names a line of the file `label`.
    pub fn place_in_cells(&self, report: &mut Report, label: &str) {
        let script_name = self.script.file_name().unwrap_or_default();
        let places = Places {
            notebook: &self.notebook,
            label,
            script_name: script_name.to_string_lossy().into(),
        };
        for case in &mut report.cases {
            places.retell(&mut case.message);
            places.retell(&mut case.output);
            if let Some(place) = &mut case.place {
                places.move_place(place);
            }
        }
        for finding in &mut report.findings {
            places.move_finding(finding);
        }
    }
}

impl Places<'_> {
    fn cell_at(&self, line: usize) -> Option<&Cell> {
        let cells = &self.notebook.cells;
        let after = cells.partition_point(|cell| cell.first_line <= line);
        cells[..after].last()
    }

    /// Gives the cell that it was moved to, unless it is a line of another file.
    fn move_line(&self, file: &mut String, line: &mut usize) -> Option<&Cell> {
        let is_ours = file == self.label || file.ends_with(&self.script_name);
        let cell = self.cell_at(*line).filter(|_| is_ours)?;
        *file = cell.label(self.label);
        *line = cell.own_line(*line);
        Some(cell)
    }

    fn move_place(&self, place: &mut Place) {
        self.move_line(&mut place.file, &mut place.line);
    }

    fn move_finding(&self, finding: &mut Finding) {
        self.retell(&mut finding.message);
        self.retell(&mut finding.output);
        if let Some(place) = &mut finding.place {
            self.move_place(place);
        }
        let suspects = finding.suspects.iter_mut();
        let cells: Vec<_> = suspects
            .map(|suspect| self.move_line(&mut suspect.file, &mut suspect.line))
            .collect();
        if let Some(Some(cell)) = cells.first() {
            if let Some(quote) = &mut finding.quote {
                cell.cut_to_itself(quote);
            }
            for row in finding.values.iter_mut().flat_map(|table| &mut table.rows) {
                row.line = self.own_line(row.line);
            }
        }
        if let Some(repair) = &mut finding.repair
            && let Some(cell) = self.move_line(&mut repair.file, &mut repair.line)
            && !cell.takes(repair)
        {
            finding.repair = None;
        }
    }

    fn own_line(&self, line: usize) -> usize {
        self.cell_at(line).map_or(line, |cell| cell.own_line(line))
    }

    /// Mends what Python itself wrote about the script.
    fn retell(&self, text: &mut String) {
        if text.contains(&self.script_name) {
            let frame = format!(
                r#"[^"\n]*{}", line (\d+)"#,
                regex::escape(&self.script_name)
            );
            let frame = Regex::new(&frame).expect("the name is escaped");
            let in_its_cell = |found: &Captures| {
                let (mut file, mut line) = (self.label.into(), found[1].parse().unwrap_or(0));
                self.move_line(&mut file, &mut line);
                format!("{file}\", line {line}")
            };
            let retold = frame.replace_all(text, in_its_cell);
            *text = retold.replace(&self.script_name, self.label);
        }
        if SYNTAX_ERRORS.iter().any(|error| text.contains(error)) {
            let in_its_cell = |found: &Captures| {
                let line = self.own_line(found[2].parse().unwrap_or(0));
                format!("{} line {line}", &found[1])
            };
            *text = MENTIONED_LINE.replace_all(text, in_its_cell).into();
        }
    }
}

impl Cell {
    /// The number in this cell of a line of the script. The end of the file is the cell's last line.
    fn own_line(&self, line: usize) -> usize {
        (line + 1 - self.first_line).min(self.lines.len())
    }

    /// Drops the quoted lines that are of the cells around it.
    fn cut_to_itself(&self, quote: &mut Quote) {
        let end = self.first_line + self.lines.len();
        quote.lines.truncate(end.saturating_sub(quote.first_line));
        let above = self.first_line.saturating_sub(quote.first_line);
        quote.lines.drain(..above.min(quote.lines.len()));
        quote.first_line = self.own_line(quote.first_line + above);
    }

    /// Whether the lines that the repair replaces stand in this cell just so.
    fn takes(&self, repair: &Repair) -> bool {
        let old: Vec<&str> = repair.old.split('\n').collect();
        let own = self.lines.iter().skip(repair.line - 1).take(old.len());
        own.eq(old)
    }
}
