//! The list of students: a platform's gradebook, or any spreadsheet with their names.

mod canvas;
mod moodle;
mod plain;

use super::export::Platform;
use super::names::NameIndex;
use super::table::{self, Row, Table};
use crate::locale::tr;
use crate::model::Gradebook;
use anyhow::{bail, ensure};
use std::collections::HashMap;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

/// The students that a file lists.
#[derive(Default)]
pub struct Roster {
    pub students: Vec<Listed>,
    /// Whose ids the students have. With none, the ids are the teacher's own.
    pub platform: Option<Platform>,
    /// The file itself, if marks can be uploaded in it.
    pub gradebook: Option<Gradebook>,
    /// What the teacher should know about the upload.
    pub warning: Option<String>,
}

/// A student of the roster.
#[derive(Default)]
pub struct Listed {
    pub name: String,
    /// The name with its patronymic, where that has a column of its own.
    pub full_name: Option<String>,
    pub id: String,
    /// What else a submission may be named for, such as a login.
    pub aliases: Vec<String>,
    pub is_late: bool,
    /// A platform's test student is not missed.
    pub is_a_dummy: bool,
    /// The line of the file on which their row starts.
    pub line: usize,
    /// The index of their row among those of the gradebook.
    pub row: usize,
}

impl Listed {
    /// Undoes what saving a table may do to a name or an id, such as `101.0` for `101`.
    fn tidy(&mut self) {
        if let Some(whole) = self.id.strip_suffix(".0")
            && whole.bytes().all(|byte| byte.is_ascii_digit())
        {
            self.id = whole.into();
        }
        let words: Vec<_> = self.name.split_whitespace().collect();
        self.name = words.join(" ").nfc().collect();
        if self.name.is_empty() {
            self.name.clone_from(&self.id);
        }
    }

    /// Lets `index` find this student, as `person`, by all that the roster calls them.
    pub fn add_to(&self, index: &mut NameIndex, person: usize) {
        let name = self.full_name.as_ref().unwrap_or(&self.name);
        index.add_name(name, person);
        let with_id = format!("{name} {}", self.id);
        for alias in self.aliases.iter().chain([&self.name, &self.id, &with_id]) {
            index.add_alias(alias, person);
        }
    }

    /// Enough to find their row.
    pub fn described(&self) -> String {
        let Self { name, id, line, .. } = self;
        match id.is_empty() {
            true => tr!(
                "{name} (line {line} of the roster)",
                "{name} (строка {line} списка)"
            ),
            false => format!("{name} ({id})"),
        }
    }
}

impl Roster {
    /// `column` names the gradebook's column that takes the marks.
    pub fn read(path: &Path, column: Option<&str>) -> anyhow::Result<Self> {
        let table = Table::read(path)?;
        let name = path.display();
        let mut roster = if let Some(roster) = canvas::read(&table, column, path)? {
            roster
        } else if let Some(roster) = moodle::read(&table, column, path)? {
            roster
        } else {
            ensure!(
                column.is_none(),
                tr!(
                    "--column needs Canvas's gradebook (with the columns Student, ID and SIS Login ID) or Moodle's grading worksheet, and `{name}` is neither",
                    "для --column нужен журнал Canvas (со столбцами Student, ID и SIS Login ID) или ведомость Moodle, а `{name}` — ни то, ни другое"
                )
            );
            plain::read(&table, path)?
        };
        ensure!(
            !roster.students.is_empty(),
            tr!(
                "the roster `{name}` lists no students",
                "в списке `{name}` нет учеников"
            )
        );
        roster.students.iter_mut().for_each(Listed::tidy);
        roster.make_ids_unique(path)?;
        Ok(roster)
    }

    /// A row that repeats a student is dropped. Numbers that start anew in each group are no ids.
    fn make_ids_unique(&mut self, path: &Path) -> anyhow::Result<()> {
        let mut first_rows: HashMap<String, (String, usize)> = HashMap::new();
        let mut clash = None;
        self.students.retain(|student| {
            let own = (student.name.clone(), student.line);
            let (name, line) = first_rows.entry(student.id.clone()).or_insert(own);
            if student.id.is_empty() || *line == student.line {
                return true;
            }
            if *name != student.name {
                clash.get_or_insert((student.id.clone(), *line, student.line));
            }
            *name != student.name
        });
        let Some((id, first, second)) = clash else {
            return Ok(());
        };
        if self.platform.is_some() {
            let name = path.display();
            bail!(tr!(
                "{name}:{second}: the id {id} is also that of another student, on line {first}",
                "{name}:{second}: идентификатор {id} есть и у другого ученика, в строке {first}"
            ));
        }
        for student in &mut self.students {
            student.id.clear();
        }
        Ok(())
    }
}

/// The headings are the row `start`. `maximum` is the cell that tells the assignment's points.
fn gradebook(table: &Table, start: usize, mark_column: usize, maximum: &str) -> Gradebook {
    Gradebook {
        rows: table.rows[start..]
            .iter()
            .map(|row| row.cells.clone())
            .collect(),
        delimiter: table.delimiter,
        has_byte_order_mark: table.has_byte_order_mark,
        mark_column,
        maximum: table::number(maximum).filter(|points| *points > 0.0),
        has_decimal_commas: table::has_a_decimal_comma(maximum),
        ..Gradebook::default()
    }
}

/// The cells of a row that tell who it is: those of the columns before `end`.
fn cells_before(row: &Row, end: usize) -> Vec<String> {
    (0..end).map(|column| row.cell(column).into()).collect()
}
