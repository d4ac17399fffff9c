//! The list of students, from a spreadsheet's CSV.

use super::submissions::Submission;
use std::collections::{HashMap, HashSet};
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const WHOLE_NAME: [&str; 9] = [
    "student",
    "student name",
    "name",
    "full name",
    "фио",
    "ф и о",
    "ученик",
    "студент",
    "фамилия имя",
];
const FIRST_NAME: [&str; 3] = ["first name", "given name", "имя"];
const LAST_NAME: [&str; 4] = ["last name", "surname", "family name", "фамилия"];
const LOGIN: [&str; 6] = ["username", "login", "email", "email address", "логин", "id"];

fn words(text: &str) -> Vec<String> {
    let lower = text
        .nfc()
        .collect::<String>()
        .to_lowercase()
        .replace('ё', "е");
    lower
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// The same for "Petrov, Ivan" and "ivan_petrov".
fn key(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.sort();
    words
}

fn rows(text: &str) -> anyhow::Result<Vec<Vec<String>>> {
    let (stated, text) = text
        .strip_prefix("sep=")
        .and_then(|rest| rest.split_once('\n'))
        .unwrap_or(("", text));
    let lines_with = |mark: &u8| {
        text.lines()
            .filter(|line| line.as_bytes().contains(mark))
            .count()
    };
    let delimiter = stated
        .bytes()
        .next()
        .or([b',', b';', b'\t']
            .into_iter()
            .filter(|mark| lines_with(mark) > 0)
            .max_by_key(lines_with))
        .unwrap_or(b',');
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let rows = reader
        .into_records()
        .map(|row| Ok(row?.iter().map(String::from).collect()))
        .collect::<anyhow::Result<Vec<Vec<_>>>>()?;
    Ok(rows
        .into_iter()
        .filter(|row| row.iter().any(|cell| !cell.is_empty()))
        .collect())
}

/// Adds a submission without files for each student of the roster who has none.
pub fn add_absent(path: &Path, submissions: &mut Vec<Submission>) -> anyhow::Result<()> {
    let rows = rows(&crate::files::read_text(path, 8 << 20)?)?;
    let column = |row: &[String], titles: &[&str]| {
        titles.iter().find_map(|title| {
            row.iter()
                .position(|cell| words(cell).concat() == title.replace(' ', ""))
        })
    };
    let name_columns = |row: &[String]| match (column(row, &FIRST_NAME), column(row, &LAST_NAME)) {
        (Some(first), Some(last)) => Some(vec![first, last]),
        (first, last) => column(row, &WHOLE_NAME)
            .or(last)
            .or(first)
            .or(column(row, &LOGIN))
            .map(|index| vec![index]),
    };
    let header = rows
        .iter()
        .take(10)
        .enumerate()
        .find_map(|(index, row)| Some((index + 1, name_columns(row)?)));
    anyhow::ensure!(
        header.is_some()
            || rows
                .iter()
                .all(|row| row.iter().skip(1).all(String::is_empty)),
        "the roster `{}` has several columns, and none is headed `student` or `name`; add such a heading",
        path.display()
    );
    let (first_row, columns) = header.unwrap_or((0, vec![0]));
    let name_in = |row: &[String]| {
        columns
            .iter()
            .filter_map(|&index| row.get(index))
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let students: Vec<_> = rows[first_row..]
        .iter()
        .map(|row| (name_in(row).trim().to_string(), row))
        .filter(|(name, _)| !name.is_empty())
        .collect();
    anyhow::ensure!(
        !students.is_empty(),
        "the roster `{}` lists no students",
        path.display()
    );
    let cells = |row: &[String]| {
        row.iter()
            .map(|cell| key(cell.split('@').next().unwrap_or_default()))
            .collect::<HashSet<_>>()
    };
    let mut rows_with: HashMap<_, usize> = HashMap::new();
    students
        .iter()
        .flat_map(|(_, row)| cells(row))
        .for_each(|cell| *rows_with.entry(cell).or_default() += 1);
    for (name, row) in students {
        // A login or a surname names a student, but not one that another row has too.
        let aliases: Vec<_> = cells(row)
            .into_iter()
            .filter(|cell| rows_with[cell] == 1)
            .chain([key(&name)])
            .filter(|key| !key.is_empty())
            .collect();
        let is_listed = |submission: &Submission| {
            if submission.paths.is_empty() {
                submission.student == name
            } else {
                submission.student == name || aliases.contains(&key(&submission.student))
            }
        };
        if !submissions.iter().any(is_listed) {
            submissions.push(Submission {
                student: name,
                stem: String::new(),
                paths: Vec::new(),
            });
        }
    }
    Ok(())
}
