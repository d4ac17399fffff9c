//! The parts of a finding that show the student's own code: the suspect line, the values and a repair.

use super::terminal::{BAD, BOLD, FAINT, GOOD, one_line, paint};
use crate::locale::{count, tr};
use crate::model::{FaultKind, Finding, Place, Quote, Repair, ValueTable};
use serde_json::json;
use similar::{ChangeTag, TextDiff};
use unicode_width::UnicodeWidthStr;

const TAB: &str = "    ";

/// The suspect line among its neighbours, marked as a compiler would.
pub fn quoted(finding: &Finding) -> Vec<String> {
    let (Some(quote), Some(suspect)) = (&finding.quote, finding.suspects.first()) else {
        return Vec::new();
    };
    let location = paint(BOLD, &format!("{}:{}", suspect.file, suspect.line));
    let mut lines = vec![format!("{location}  {}", advice(finding))];
    let width = (quote.first_line + quote.lines.len()).to_string().len();
    for (number, code) in (quote.first_line..).zip(&quote.lines) {
        let margin = paint(FAINT, &format!("{number:>width$} │"));
        lines.push(format!("{margin} {}", shown(code)).trim_end().into());
        if number == suspect.line {
            let margin = paint(FAINT, &format!("{:width$} │", ""));
            let [before, marked, _] = parts(quote, code).map(|part| shown(&part).width());
            let mark = paint(BAD, &"^".repeat(marked.max(1)));
            lines.push(format!("{margin} {:before$}{mark}", ""));
        }
    }
    lines
}

/// The suspect line in three parts, of which the middle one is marked.
pub fn parts(quote: &Quote, code: &str) -> [String; 3] {
    let characters: Vec<_> = code.chars().collect();
    let indentation = characters
        .iter()
        .take_while(|one| one.is_whitespace())
        .count();
    let [start, end] = quote.columns.unwrap_or([indentation, characters.len()]);
    let end = end.min(characters.len());
    let start = start.min(end);
    [0..start, start..end, end..characters.len()].map(|range| characters[range].iter().collect())
}

/// Code as it may stand on one line of a report.
pub fn shown(code: &str) -> String {
    one_line(&code.replace('\t', TAB))
}

/// The line of the error, unless the quote marks that very line.
pub fn unquoted_place(finding: &Finding) -> Option<&Place> {
    let quoted = finding.suspects.first().filter(|_| finding.quote.is_some());
    let is_quoted =
        |place: &Place| quoted.is_some_and(|one| one.file == place.file && one.line == place.line);
    finding.place.as_ref().filter(|place| !is_quoted(place))
}

/// What to look at on the suspect line. It never tells the fix.
pub fn advice(finding: &Finding) -> String {
    if let Some(kind) = finding.quote.as_ref().and_then(|quote| quote.kind) {
        return kind.advice();
    }
    if finding.place.is_some() && unquoted_place(finding).is_none() {
        tr!("It fails on this line.", "Сбой происходит в этой строке.")
    } else {
        tr!(
            "Start looking here. This is only a guess.",
            "Начните искать отсюда. Это лишь догадка."
        )
    }
}

impl FaultKind {
    pub fn advice(self) -> String {
        match self {
            Self::Comparison => tr!("Look at this comparison.", "Проверьте это сравнение."),
            Self::Condition => tr!(
                "Look at the condition here: which inputs take this way?",
                "Проверьте условие: при каком вводе выполнение идёт сюда?"
            ),
            Self::Operator => tr!("Look at the operation here.", "Проверьте это действие."),
            Self::OffByOne => tr!(
                "Count carefully here: where does it start, and where does it end?",
                "Посчитайте внимательно: с чего счёт начинается и чем кончается?"
            ),
            Self::Value => tr!("Look at this value.", "Проверьте это значение."),
            Self::Variable => tr!("Is this the name that you mean?", "То ли здесь имя?"),
            Self::Index => tr!(
                "Look at which item, or which part, is taken here.",
                "Проверьте, какой элемент или какая часть здесь берётся."
            ),
            Self::Order => tr!(
                "Look at the order of things here.",
                "Проверьте здесь порядок."
            ),
            Self::Call => tr!(
                "Look at which function is called here, or should be.",
                "Проверьте, какая функция здесь вызывается или должна вызываться."
            ),
            Self::Result => tr!(
                "Look at what is returned here.",
                "Проверьте, что здесь возвращается."
            ),
            Self::Indentation => tr!(
                "Look at which block this line is in: when should it run?",
                "Проверьте, в каком блоке эта строка: когда она должна выполняться?"
            ),
            Self::Flow => tr!(
                "Look at where the code goes on from here.",
                "Проверьте, куда выполнение идёт после этой строки."
            ),
            Self::EmptyInput => tr!(
                "What happens here when there are no items?",
                "Что здесь происходит, если элементов нет?"
            ),
            Self::MissingReturn => tr!(
                "What does the function return when it gets past this line?",
                "Что вернёт функция, если пройдёт эту строку?"
            ),
            Self::MissingStep => tr!(
                "A step seems to be missing around here.",
                "Похоже, где-то здесь пропущен шаг."
            ),
            Self::ExtraStep => tr!(
                "Should this run at all?",
                "Должно ли это вообще выполняться?"
            ),
        }
    }
}

pub fn values_title() -> String {
    tr!("Values on the way:", "Значения по ходу выполнения:")
}

/// The table's cells, with its heading as the first row.
pub fn value_cells(table: &ValueTable) -> Vec<Vec<String>> {
    let row = |first: String, cells: &[String]| {
        let cells = cells.iter().map(|cell| one_line(cell));
        std::iter::once(first).chain(cells).collect()
    };
    let mut rows = vec![row(tr!("line", "строка"), &table.names)];
    for step in &table.rows {
        if step.follows_a_gap {
            rows.push(row("…".into(), &[]));
        }
        rows.push(row(step.line.to_string(), &step.values));
    }
    rows
}

/// The table in columns.
pub fn values(table: &ValueTable) -> Vec<String> {
    let rows = value_cells(table);
    let width_of = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.width()).max().unwrap_or(0)
    };
    let mut lines = vec![values_title()];
    for (place, row) in rows.iter().enumerate() {
        let padded = |(column, cell): (usize, &String)| {
            format!("  {cell}{}", " ".repeat(width_of(column) - cell.width()))
        };
        let line: String = row.iter().enumerate().map(padded).collect();
        let line = line.trim_end();
        lines.push(if place == 0 {
            paint(FAINT, line)
        } else {
            line.into()
        });
    }
    lines
}

pub fn repair_title(repair: &Repair) -> String {
    let inputs = count(
        repair.checked_on,
        ["input", "inputs"],
        ["вводе", "вводах", "вводах"],
    );
    tr!(
        "This edit makes it pass; it was checked on {inputs}:",
        "С этой правкой всё проходит; проверено на {inputs}:"
    )
}

/// One line of a repair's diff.
#[derive(serde::Serialize)]
pub struct ChangedLine {
    /// In the student's file. An added line has none.
    pub number: Option<usize>,
    pub sign: char,
    pub code: String,
}

/// The lines that a repair changes, each change with a line on either side where the repair has one.
pub fn changed_lines(repair: &Repair) -> Vec<ChangedLine> {
    let [old, new] = [&repair.old, &repair.new].map(|text| format!("{text}\n"));
    let diff = TextDiff::from_lines(&old, &new);
    let groups = diff.grouped_ops(1);
    let changes = groups
        .iter()
        .flatten()
        .flat_map(|one| diff.iter_changes(one));
    let line = |change: similar::Change<&str>| ChangedLine {
        number: change.old_index().map(|index| repair.line + index),
        sign: match change.tag() {
            ChangeTag::Equal => ' ',
            ChangeTag::Delete => '-',
            ChangeTag::Insert => '+',
        },
        code: shown(change.value().trim_end()),
    };
    changes.map(line).collect()
}

/// The same parts for a page.
pub fn for_a_page(finding: &Finding) -> serde_json::Value {
    let quote = finding
        .quote
        .as_ref()
        .zip(finding.suspects.first())
        .map(|(quote, suspect)| {
            let line = |(number, code): (usize, &String)| {
                let parts = if number == suspect.line {
                    parts(quote, code)
                } else {
                    [code.clone(), String::new(), String::new()]
                };
                json!({"number": number, "parts": parts.map(|part| shown(&part))})
            };
            let lines: Vec<_> = (quote.first_line..).zip(&quote.lines).map(line).collect();
            let location = one_line(&format!("{}:{}", suspect.file, suspect.line));
            json!({"location": location, "advice": advice(finding), "lines": lines})
        });
    let values = finding.values.as_ref();
    let values = values.map(|table| json!({"title": values_title(), "rows": value_cells(table)}));
    let repair = finding.repair.as_ref();
    let repair =
        repair.map(|repair| json!({"title": repair_title(repair), "lines": changed_lines(repair)}));
    json!({"quote": quote, "values": values, "repair": repair})
}

/// The repair as a diff.
pub fn repair(repair: &Repair) -> Vec<String> {
    let width = (repair.line + repair.old.lines().count()).to_string().len();
    let mut lines = vec![repair_title(repair)];
    for line in changed_lines(repair) {
        let number = line
            .number
            .map(|number| number.to_string())
            .unwrap_or_default();
        let style = match line.sign {
            '-' => BAD,
            '+' => GOOD,
            _ => FAINT,
        };
        let margin = paint(FAINT, &format!("{number:>width$} │"));
        let code = format!("{} {}", line.sign, line.code);
        lines.push(format!("{margin} {}", paint(style, code.trim_end())));
    }
    lines
}
