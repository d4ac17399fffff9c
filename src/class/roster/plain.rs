//! A teacher's own list of students, or that of GitHub Classroom.

use super::{Listed, Roster, cells_before};
use crate::class::export::Platform;
use crate::class::names::words;
use crate::class::table::{Row, Table};
use crate::locale::tr;
use anyhow::ensure;
use std::path::Path;

// The headings that are understood, the likeliest first, without spaces or punctuation.
const WHOLE_NAME: &[&str] = &[
    "student",
    "studentname",
    "name",
    "fullname",
    "фио",
    "ученик",
    "студент",
    "фамилияимя",
    "фамилияимяотчество",
    "полноеимя",
];
const FIRST_NAME: &[&str] = &["firstname", "givenname", "имя"];
const LAST_NAME: &[&str] = &["lastname", "surname", "familyname", "фамилия"];
const PATRONYMIC: &[&str] = &["patronymic", "отчество"];
const LOGIN: &[&str] = &["username", "login", "email", "emailaddress", "логин"];
const ID: &[&str] = &["id", "studentid", "userid", "idnumber", "идентификатор"];
const GITHUB_LOGIN: &[&str] = &["githubusername"];

/// A row that sums up the others starts with one of these words.
const SUMS: [&str; 9] = [
    "total",
    "totals",
    "average",
    "итого",
    "итог",
    "всего",
    "среднее",
    "средний",
    "средняя",
];
/// Or it is just one of these, which may also be a part of someone's name.
const OTHER_SUMS: [&str; 8] = [
    "sum",
    "mean",
    "median",
    "count",
    "grand total",
    "class average",
    "points possible",
    "сумма",
];

/// Where a list has what.
#[derive(Default)]
struct Columns {
    /// The parts of the name.
    name: Vec<usize>,
    patronymic: Option<usize>,
    /// What stands in for a name that is empty, the best first.
    stand_ins: Vec<usize>,
    id: Option<usize>,
    platform: Option<Platform>,
}

pub fn read(table: &Table, path: &Path) -> anyhow::Result<Roster> {
    let headings = table.find_headings(columns);
    let is_one_cell = |row: &Row| (1..row.cells.len()).all(|column| row.cell(column).is_empty());
    let name = path.display();
    ensure!(
        headings.is_some() || table.rows.iter().all(is_one_cell),
        tr!(
            "the roster `{name}` has several columns, and none is headed `student` or `name`; add such a heading",
            "в списке `{name}` несколько столбцов, но нет заголовка `ФИО`, `student` или `name`; добавьте его"
        )
    );
    let (rows, headings, columns) = match headings {
        Some((index, columns)) => (&table.rows[index + 1..], Some(&table.rows[index]), columns),
        None => (&table.rows[..], None, Columns::of_a_bare_list()),
    };
    // A list of several pages repeats its headings.
    let is_no_heading = |row: &&Row| headings.is_none_or(|headings| headings.cells != row.cells);
    let rows = rows.iter().filter(is_no_heading);
    Ok(Roster {
        students: rows.filter_map(|row| columns.student(row)).collect(),
        platform: columns.platform,
        ..Roster::default()
    })
}

/// Gives nothing unless this is the row of headings.
fn columns(row: &Row) -> Option<Columns> {
    let github_login = row.column(GITHUB_LOGIN);
    let name = if let Some(first) = row.column(FIRST_NAME)
        && let Some(last) = row.column(LAST_NAME)
    {
        vec![first, last]
    } else {
        let best_first = [WHOLE_NAME, LAST_NAME, FIRST_NAME, LOGIN, GITHUB_LOGIN, ID];
        vec![best_first.into_iter().find_map(|one| row.column(one))?]
    };
    let stand_ins = [row.column(&["identifier"]), github_login, row.column(LOGIN)];
    Some(Columns {
        name,
        patronymic: row.column(PATRONYMIC),
        stand_ins: stand_ins.into_iter().flatten().collect(),
        id: github_login.or(row.column(ID)),
        platform: github_login.map(|_| Platform::GitHub),
    })
}

impl Columns {
    fn of_a_bare_list() -> Self {
        Self {
            name: vec![0],
            ..Self::default()
        }
    }

    fn student(&self, row: &Row) -> Option<Listed> {
        let parts: Vec<_> = self.name.iter().map(|&column| row.cell(column)).collect();
        let own_name = parts.join(" ");
        let stand_ins = self.stand_ins.iter().map(|&column| row.cell(column));
        let mut names = [own_name.trim()].into_iter().chain(stand_ins);
        let name = names.find(|name| !name.is_empty())?;
        let is_labelled_a_sum = !name.contains(char::is_alphabetic) && is_a_sum(row.cell(0));
        if is_a_sum(name) || is_labelled_a_sum {
            return None;
        }
        Some(Listed {
            name: name.into(),
            full_name: (self.patronymic).map(|column| format!("{name} {}", row.cell(column))),
            id: self.id.map_or("", |column| row.cell(column)).into(),
            aliases: cells_before(row, row.cells.len()),
            line: row.line,
            ..Listed::default()
        })
    }
}

fn is_a_sum(cell: &str) -> bool {
    let words = words(cell);
    words.first().is_some_and(|first| SUMS.contains(&&**first))
        || OTHER_SUMS.contains(&&*words.join(" "))
}
