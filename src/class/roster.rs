//! The list of students, from a spreadsheet's CSV.

use super::submissions::Submission;
use anyhow::ensure;
use csv::StringRecord;
use std::collections::{HashMap, HashSet};
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const LARGEST_ROSTER: u64 = 8 << 20;
/// A title may stand above the headings, so they are looked for in this many rows.
const MOST_ROWS_TO_HEADINGS: usize = 10;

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
];
const FIRST_NAME: &[&str] = &["firstname", "givenname", "имя"];
const LAST_NAME: &[&str] = &["lastname", "surname", "familyname", "фамилия"];
const LOGIN: &[&str] = &["username", "login", "email", "emailaddress", "логин", "id"];

/// A name's words in a fixed order, so that "Petrov, Ivan" and "ivan_petrov" are equal.
type NameKey = Vec<String>;

/// A student of the roster.
struct Listed {
    name: String,
    /// Every cell of their row, since a submission may be named for a login or a surname.
    cells: HashSet<NameKey>,
}

/// Adds a submission without files for each student of the roster who has none.
pub fn add_absent(path: &Path, submissions: &mut Vec<Submission>) -> anyhow::Result<()> {
    let roster = read(path)?;
    let mut rows_with_cell: HashMap<&NameKey, usize> = HashMap::new();
    for cell in roster.iter().flat_map(|student| &student.cells) {
        *rows_with_cell.entry(cell).or_default() += 1;
    }
    let mut names: HashSet<String> = submissions.iter().map(|one| one.student.clone()).collect();
    let handed_in: HashSet<NameKey> = names.iter().map(|name| name_key(name)).collect();
    let names_a_submission = |key: &NameKey| !key.is_empty() && handed_in.contains(key);

    for student in &roster {
        // A cell that another row has too, such as a first name, names nobody.
        let mut own_cells = student
            .cells
            .iter()
            .filter(|cell| rows_with_cell[cell] == 1);
        if names_a_submission(&name_key(&student.name)) || own_cells.any(names_a_submission) {
            continue;
        }
        if names.insert(student.name.clone()) {
            tracing::debug!(student = student.name, "no submission matches this row");
            submissions.push(Submission::new(student.name.clone(), Vec::new()));
        }
    }
    Ok(())
}

fn read(path: &Path) -> anyhow::Result<Vec<Listed>> {
    let rows = parse(&crate::files::read_text(path, LARGEST_ROSTER)?)?;
    let mut first_rows = rows.iter().take(MOST_ROWS_TO_HEADINGS).enumerate();
    let headings = first_rows.find_map(|(index, row)| Some((index, name_columns(row)?)));
    let is_a_bare_list = rows.iter().all(|row| row.iter().skip(1).all(str::is_empty));
    ensure!(
        headings.is_some() || is_a_bare_list,
        "the roster `{}` has several columns, and none is headed `student` or `name`; add such a heading",
        path.display()
    );
    let students = match headings {
        Some((index, columns)) => students_in(&rows[index + 1..], &columns),
        None => students_in(&rows, &[0]),
    };
    ensure!(
        !students.is_empty(),
        "the roster `{}` lists no students",
        path.display()
    );
    Ok(students)
}

/// The rows that are not blank.
fn parse(text: &str) -> csv::Result<Vec<StringRecord>> {
    // Excel may state the delimiter in a first line, such as `sep=;`.
    let (stated, table) = text
        .strip_prefix("sep=")
        .and_then(|rest| rest.split_once('\n'))
        .unwrap_or(("", text));
    let delimiter = stated.bytes().next();
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter.unwrap_or_else(|| commonest_delimiter(table)))
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(table.as_bytes());
    let mut rows = reader.into_records().collect::<csv::Result<Vec<_>>>()?;
    rows.retain(|row| !row.iter().all(str::is_empty));
    Ok(rows)
}

/// The delimiter that most lines hold. A comma loses a tie, since names hold commas too.
fn commonest_delimiter(table: &str) -> u8 {
    let lines_with = |delimiter: &u8| {
        let lines = table.lines().map(str::as_bytes);
        lines.filter(|line| line.contains(delimiter)).count()
    };
    let commonest = [b',', b';', b'\t'].into_iter().max_by_key(lines_with);
    commonest.unwrap_or(b',')
}

/// The columns that make up a student's name, if this is the row of headings.
fn name_columns(row: &StringRecord) -> Option<Vec<usize>> {
    let cells: Vec<String> = row.iter().map(|cell| words(cell).concat()).collect();
    let column = |headings: &[&str]| {
        let mut headings = headings.iter();
        headings.find_map(|heading| cells.iter().position(|cell| cell == heading))
    };
    if let Some(first) = column(FIRST_NAME)
        && let Some(last) = column(LAST_NAME)
    {
        return Some(vec![first, last]);
    }
    let best_first = [WHOLE_NAME, LAST_NAME, FIRST_NAME, LOGIN];
    Some(vec![best_first.into_iter().find_map(column)?])
}

fn students_in(rows: &[StringRecord], name_columns: &[usize]) -> Vec<Listed> {
    let mut students = Vec::new();
    for row in rows {
        let parts = name_columns.iter().filter_map(|&column| row.get(column));
        let name = Vec::from_iter(parts).join(" ").trim().to_string();
        if !name.is_empty() {
            let cells = row.iter().map(without_mail_domain).map(name_key).collect();
            students.push(Listed { name, cells });
        }
    }
    students
}

fn without_mail_domain(cell: &str) -> &str {
    cell.split_once('@').map_or(cell, |(login, _domain)| login)
}

fn name_key(name: &str) -> NameKey {
    let mut words = words(name);
    words.sort();
    words
}

/// The words of a text in lower case, with `ё` as `е`, since people write either.
fn words(text: &str) -> Vec<String> {
    let composed: String = text.nfc().collect();
    let plain = composed.to_lowercase().replace('ё', "е");
    plain
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::test_support::folder_with;

    fn absent(roster: &str, handed_in: &str) -> anyhow::Result<Vec<String>> {
        let folder = folder_with(&[("roster.csv", roster)]);
        let mut submissions = vec![Submission::new(handed_in.into(), vec!["file".into()])];
        add_absent(&folder.path().join("roster.csv"), &mut submissions)?;
        Ok(submissions.drain(1..).map(|one| one.student).collect())
    }

    #[test]
    fn every_delimiter_gives_the_same_students() {
        for roster in [
            "Ada King\nBen Roy\n",
            "id,name\n1,\"King, Ada\"\n2,Ben Roy\n",
            "name;group, year\nKing, Ada;a, 7\nBen Roy;b, 7\n",
            "Class 7b\n\nid\tФ.И.О.\n1\tKing, Ada\n2\tBen Roy\n",
            "sep=|\r\nSurname|First name\r\nKing|Ada\r\nRoy|Ben\r\n",
        ] {
            assert_eq!(absent(roster, "ada_king").unwrap(), ["Ben Roy"], "{roster}");
        }
    }

    #[test]
    fn only_a_cell_that_no_other_row_has_names_a_student() {
        let roster = "name,email,group\nAda King,ak@example.org,red\nBen Roy,br@example.org,red\n";
        assert_eq!(absent(roster, "AK").unwrap(), ["Ben Roy"]);
        assert_eq!(absent(roster, "red").unwrap(), ["Ada King", "Ben Roy"]);
    }

    #[test]
    fn columns_without_headings_are_refused() {
        let error = absent("1,Ada\n2,Ben\n", "ada").unwrap_err();
        assert!(error.to_string().contains("none is headed"));
    }
}
