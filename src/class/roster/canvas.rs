//! Canvas's gradebook: who each student is, then a column `Title (id)` for each assignment.

use super::{Listed, Roster, gradebook};
use crate::class::export::Platform;
use crate::class::names::words;
use crate::class::table::{Row, Table, number};
use crate::locale::tr;
use anyhow::bail;
use std::path::Path;

const LOGINS: [&str; 3] = ["sisuserid", "sisloginid", "integrationid"];

/// A column that takes marks.
struct Assignment<'a> {
    column: usize,
    heading: &'a str,
    title: &'a str,
    id: &'a str,
}

/// Gives nothing if the table is not Canvas's.
pub fn read(table: &Table, wanted: Option<&str>, path: &Path) -> anyhow::Result<Option<Roster>> {
    let Some((start, id_column)) = table.find_headings(id_column) else {
        return Ok(None);
    };
    let rows = &table.rows[start..];
    let headings = &rows[0];
    let logins = LOGINS.map(|login| headings.column(&[login]));
    // In another language, or split in two, the name is what stands before the id.
    let name_columns = headings
        .column(&["student"])
        .map_or(0..id_column, |at| at..at + 1);
    let mut roster = Roster {
        platform: Some(Platform::Canvas),
        ..Roster::default()
    };
    for (index, row) in rows.iter().enumerate().skip(1) {
        // A row without an id is Canvas's own, such as "Points Possible".
        if !row.cell(id_column).is_empty() && row.cells != headings.cells {
            let parts: Vec<_> = name_columns
                .clone()
                .map(|column| row.cell(column))
                .collect();
            let name = parts.join(", ");
            let aliases = logins.iter().flatten().map(|&column| row.cell(column));
            roster.students.push(Listed {
                is_a_dummy: is_the_test_student(&name),
                name,
                id: row.cell(id_column).into(),
                aliases: aliases.map(String::from).collect(),
                line: row.line,
                row: index,
                ..Listed::default()
            });
        }
    }

    let name = path.display();
    let Some(chosen) = choose(assignments(headings), wanted, path)? else {
        roster.warning = Some(tr!(
            "`{name}` has no assignment's column, so no upload.csv is written.",
            "В `{name}` нет столбца задания, поэтому upload.csv не создаётся."
        ));
        return Ok(Some(roster));
    };
    let own_rows = rows[1..]
        .iter()
        .take_while(|row| row.cell(id_column).is_empty());
    let mut points = own_rows.map(|row| row.cell(chosen.column));
    let maximum = points.find(|cell| number(cell).is_some()).unwrap_or("");
    let book = gradebook(table, start, chosen.column, maximum);
    if book.maximum.is_none() {
        let title = chosen.title;
        roster.warning = Some(tr!(
            "`{name}` gives no Points Possible for `{title}`, so upload.csv holds the task's own points.",
            "В `{name}` нет максимального балла за `{title}`, поэтому в upload.csv стоят баллы самой задачи."
        ));
    }
    roster.gradebook = Some(book);
    Ok(Some(roster))
}

/// The column `ID`, if these are Canvas's headings.
fn id_column(row: &Row) -> Option<usize> {
    let column = row.column(&["id"])?;
    let has_sections = row.column(&["section"]).is_some();
    let is_canvas = row.column(&LOGINS).is_some() || has_sections && !assignments(row).is_empty();
    is_canvas.then_some(column)
}

fn is_the_test_student(name: &str) -> bool {
    let mut words = words(name);
    words.sort();
    words == ["student", "test"] || words == ["студент", "тестовый"]
}

fn assignments(headings: &Row) -> Vec<Assignment<'_>> {
    let assignment = |column| {
        let heading = headings.cell(column);
        let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
        id.parse::<u64>().is_ok().then_some(Assignment {
            column,
            heading,
            title: title.trim(),
            id,
        })
    };
    (0..headings.cells.len()).filter_map(assignment).collect()
}

/// The assignment that `--column` names, or the only one.
fn choose<'a>(
    mut all: Vec<Assignment<'a>>,
    wanted: Option<&str>,
    path: &Path,
) -> anyhow::Result<Option<Assignment<'a>>> {
    let listed = |assignments: &[Assignment]| {
        let headings = assignments.iter().map(|one| format!("\n  {}", one.heading));
        String::from_iter(headings)
    };
    let name = path.display();
    if let Some(wanted) = wanted {
        let choices = listed(&all);
        let is_wanted = |text: &str| text.to_lowercase() == wanted.trim().to_lowercase();
        all.retain(|one| [one.heading, one.title, one.id].into_iter().any(is_wanted));
        if all.is_empty() {
            bail!(tr!(
                "--column: `{name}` has no assignment `{wanted}`; it has:{choices}",
                "--column: в `{name}` нет задания `{wanted}`; есть такие:{choices}"
            ));
        }
    }
    if all.len() > 1 {
        let choices = listed(&all);
        bail!(tr!(
            "`{name}` has several assignments; choose the one to fill in with --column:{choices}",
            "в `{name}` несколько заданий; выберите нужное с помощью --column:{choices}"
        ));
    }
    Ok(all.pop())
}
