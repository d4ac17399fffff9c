//! The marks that a teacher gives by hand, in a CSV with the columns `student`, `score` and `comment`.

use super::matching::some_of;
use super::names::{Found, NameIndex};
use super::roster::Roster;
use super::submissions::Submission;
use super::table::{Row, Table, number};
use crate::locale::tr;
use crate::model::{Doubt, Override};
use anyhow::{Context, bail, ensure};
use std::collections::HashMap;
use std::path::Path;

const STUDENT: &[&str] = &["student", "name", "id", "ученик", "студент", "фио"];
const SCORE: &[&str] = &["score", "балл", "баллы"];
const COMMENT: &[&str] = &["comment", "comments", "комментарий"];
/// In digits. A shorter number in a roster is more likely a group or a mark.
const SHORTEST_OTHER_ID: usize = 4;

/// Where the file has what.
struct Columns {
    student: usize,
    score: usize,
    comment: Option<usize>,
    /// How many have a heading.
    count: usize,
}

/// Gives the students their overrides. A row that fits nobody, or several, is a doubt; a faulty one is an error.
pub fn apply(
    path: &Path,
    everyone: &mut [Submission],
    roster: &Roster,
) -> anyhow::Result<Vec<Doubt>> {
    let table = Table::read(path)?;
    let file = path.display();
    let (start, columns) = table.find_headings(Columns::of).with_context(|| {
        tr!(
            "`{file}` lacks the headings of overrides; its first line must be student,score,comment",
            "в `{file}` нет нужных заголовков; первая строка должна быть student,score,comment"
        )
    })?;
    let finder = StudentFinder::new(everyone, roster);
    let mut lines_applied = HashMap::new();
    let mut doubts = Vec::new();
    for row in &table.rows[start + 1..] {
        let place = format!("{file}:{}", row.line);
        let Some(by_hand) = columns.read(row).context(place.clone())? else {
            continue;
        };
        let written = row.cell(columns.student);
        match finder.find(written) {
            Found::One(index) => {
                let Submission { student, overridden, .. } = &mut everyone[index];
                let first = *lines_applied.entry(index).or_insert(row.line);
                ensure!(
                    *overridden.get_or_insert(by_hand.clone()) == by_hand,
                    tr!(
                        "{place}: {student} has another override on line {first}; leave one",
                        "{place}: для {student} есть другая оценка в строке {first}; оставьте одну"
                    )
                );
            }
            Found::Unsure(people) => doubts.push(Doubt {
                text: tr!(
                    "{place}: the override for `{written}` is not applied: that may be {}. Write the name as grades.csv has it.",
                    "{place}: оценка для `{written}` не учтена: это может быть {}. Напишите имя так, как в grades.csv.",
                    some_of(people, |index| everyone[index].student.clone())
                ),
                students: Vec::new(),
            }),
            Found::Nobody => doubts.push(Doubt {
                text: tr!(
                    "{place}: the override for `{written}` is not applied: nobody in the class has that name or id.",
                    "{place}: оценка для `{written}` не учтена: в классе нет такого имени или идентификатора."
                ),
                students: Vec::new(),
            }),
        }
    }
    Ok(doubts)
}

impl Columns {
    fn of(row: &Row) -> Option<Self> {
        Some(Self {
            student: row.column(STUDENT)?,
            score: row.column(SCORE)?,
            comment: row.column(COMMENT),
            count: row.cells.len(),
        })
    }

    /// Gives nothing for a row that only names a student.
    fn read(&self, row: &Row) -> anyhow::Result<Option<Override>> {
        ensure!(
            (self.count..row.cells.len()).all(|column| row.cell(column).is_empty()),
            tr!(
                "the row has more cells than there are headings; put a cell that holds a comma in double quotes",
                "в строке больше ячеек, чем заголовков; ячейку с запятой возьмите в двойные кавычки"
            )
        );
        let written = row.cell(self.score);
        let comment = self.comment.map_or("", |column| row.cell(column)).into();
        match number(written) {
            Some(score) => Ok(Some(Override { score, comment })),
            None if written.is_empty() && comment.is_empty() => Ok(None),
            None => bail!(tr!(
                "the score `{written}` is not a number of points; write one such as 7 or 7.5",
                "балл `{written}` — не число; напишите, например, 7 или 7.5"
            )),
        }
    }
}

/// The students of the class, by all that an override may call them.
#[derive(Default)]
struct StudentFinder {
    /// By their ids and by their names in `grades.csv`, letter for letter.
    exact: HashMap<String, Vec<usize>>,
    names: NameIndex,
}

impl StudentFinder {
    fn new(everyone: &[Submission], roster: &Roster) -> Self {
        let mut finder = Self::default();
        for (index, one) in everyone.iter().enumerate() {
            let listed = one.listed_as.map(|row| &roster.students[row]);
            let mut keys = vec![&one.student, &one.id];
            keys.extend(listed.map(|listed| &listed.id));
            keys.retain(|key| !key.is_empty());
            keys.dedup();
            for key in keys {
                finder.exact.entry(key.clone()).or_default().push(index);
            }
            let without_id = one.student.strip_suffix(&format!(" ({})", one.id));
            finder
                .names
                .add_name(without_id.unwrap_or(&one.student), index);
            finder.names.add_alias(&one.student, index);
            if let Some(listed) = listed {
                listed.add_to(&mut finder.names, index);
            }
        }
        finder
    }

    fn find(&self, written: &str) -> Found<'_> {
        match self.exact.get(written).map(Vec::as_slice) {
            Some(&[index]) => Found::One(index),
            Some(people) => Found::Unsure(people),
            // A number that is no id must not be taken for a cell such as the student's group.
            None if !written.contains(char::is_alphabetic) && written.len() < SHORTEST_OTHER_ID => {
                Found::Nobody
            }
            None => self.names.find(written),
        }
    }
}
