//! Moodle's grading worksheet. Its headings are translated, so it is known by its shape as well.

use super::{Listed, Roster, cells_before, gradebook};
use crate::class::export::Platform;
use crate::class::names::words;
use crate::class::table::{Row, Table, number};
use crate::locale::tr;
use anyhow::ensure;
use regex::Regex;
use std::path::Path;
use std::sync::LazyLock;

const IDENTIFIER: &[&str] = &["identifier", "идентификатор"];
const NAME: &[&str] = &["fullname", "полноеимя", "фио"];
const STATUS: &[&str] = &["status", "статус", "состояние"];
const GRADE: &[&str] = &["grade", "оценка"];
const MAXIMUM: &[&str] = &["maximumgrade", "максимальнаяоценка", "максимальныйбалл"];
const SCALE: &[&str] = &["scale", "шкала"];
const FEEDBACK: &[&str] = &[
    "feedbackcomments",
    "отзывввидекомментария",
    "комментариисотзывом",
    "комментарииотзыва",
    "отзыв",
];
/// A worksheet in a language that we do not know has at least these: who, status, grade, maximum and two dates.
const FEWEST_COLUMNS: usize = 6;

/// `Participant 4711` in any language.
static PARTICIPANT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\p{L}\D*(\d+)$").expect("the pattern is valid"));
static LATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\blate\b|опоздан|срок выполнения закончился").expect("the pattern is valid")
});

/// Where a worksheet has what.
struct Columns {
    identifier: usize,
    /// Blind marking leaves the names out.
    name: Option<usize>,
    grade: usize,
    /// An assignment that is marked on a scale of words has none.
    maximum: Option<usize>,
}

/// Gives nothing if the table is not Moodle's.
pub fn read(table: &Table, wanted: Option<&str>, path: &Path) -> anyhow::Result<Option<Roster>> {
    let by_shape = || Some((0, columns_by_shape(&table.rows)?));
    let Some((start, columns)) = table.find_headings(columns_by_heading).or_else(by_shape) else {
        return Ok(None);
    };
    let rows = &table.rows[start..];
    let headings = &rows[0];
    let status = headings.column(STATUS);
    let mut roster = Roster {
        platform: Some(Platform::Moodle),
        ..Roster::default()
    };
    for (index, row) in rows.iter().enumerate().skip(1) {
        if let Some(participant) = PARTICIPANT.captures(row.cell(columns.identifier)) {
            let name = columns.name.map(|column| row.cell(column));
            let name = name.filter(|name| !name.is_empty());
            roster.students.push(Listed {
                name: name.unwrap_or(&participant[0]).into(),
                id: participant[1].into(),
                aliases: cells_before(row, status.unwrap_or(columns.grade)),
                is_late: status.is_some_and(|column| LATE.is_match(row.cell(column))),
                line: row.line,
                row: index,
                ..Listed::default()
            });
        }
    }
    let Some(first) = roster.students.first() else {
        return Ok(None);
    };

    let (name, grade) = (path.display(), headings.cell(columns.grade));
    ensure!(
        wanted.is_none_or(|wanted| words(wanted) == words(grade)),
        tr!(
            "--column: `{name}` is the worksheet of one assignment, whose marks go in `{grade}`",
            "--column: `{name}` — ведомость одного задания, и оценки ставятся в столбец `{grade}`"
        )
    );
    let maximum = columns.maximum.map_or("", |at| rows[first.row].cell(at));
    let mut book = gradebook(table, start, columns.grade, maximum);
    book.feedback_column = headings.column(FEEDBACK);
    if book.maximum.is_some() {
        roster.gradebook = Some(book);
    } else {
        roster.warning = Some(tr!(
            "`{name}` gives no number as the maximum grade, so no upload.csv is written.",
            "В `{name}` максимальная оценка не задана числом, поэтому upload.csv не создаётся."
        ));
    }
    Ok(Some(roster))
}

fn columns_by_heading(row: &Row) -> Option<Columns> {
    // A teacher's own list may well have an identifier and a grade.
    row.column(MAXIMUM).or(row.column(SCALE))?;
    Some(Columns {
        identifier: row.column(IDENTIFIER)?,
        name: row.column(NAME),
        grade: row.column(GRADE)?,
        maximum: row.column(MAXIMUM),
    })
}

/// Each row starts with a participant, and the grade stands before a maximum that all rows share, such as `100,00`.
fn columns_by_shape(rows: &[Row]) -> Option<Columns> {
    let (headings, students) = rows.split_first()?;
    let first = students.first()?;
    let is_shared = |column| {
        students
            .iter()
            .all(|row| row.cell(column) == first.cell(column))
    };
    let is_the_maximum = |&column: &usize| {
        let cell = first.cell(column);
        let decimals = cell.rsplit_once(['.', ',']).map(|(_, after)| after.len());
        decimals == Some(2) && number(cell).is_some() && is_shared(column)
    };
    let are_participants = students.iter().all(|row| PARTICIPANT.is_match(row.cell(0)));
    if !are_participants || headings.cells.len() < FEWEST_COLUMNS {
        return None;
    }
    // From the right, since everyone may have the same grade too. The dates follow the maximum.
    let maximum = (2..headings.cells.len() - 1).rfind(is_the_maximum)?;
    Some(Columns {
        identifier: 0,
        name: (maximum > 3).then_some(1),
        grade: maximum - 1,
        maximum: Some(maximum),
    })
}
