//! A spreadsheet's CSV, however it was saved.

use crate::files::{decode, read_limited};
use crate::locale::tr;
use anyhow::{Context, bail, ensure};
use std::path::Path;

const LARGEST_TABLE: u64 = 64 << 20;
/// A title may stand above the headings, so they are looked for in this many rows.
const MOST_ROWS_TO_HEADINGS: usize = 10;
/// What the files of Excel and LibreOffice start with.
const WORKBOOK_SIGNS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// The rows of a file that are not blank.
pub struct Table {
    pub rows: Vec<Row>,
    pub delimiter: u8,
    /// Whether it started with UTF-8's.
    pub has_byte_order_mark: bool,
}

/// One row, with its cells as they were written.
pub struct Row {
    /// Where it starts in the file, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Table {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let name = path.display();
        let bytes = read_limited(path, LARGEST_TABLE)
            .with_context(|| tr!("cannot read `{name}`", "не удаётся прочитать `{name}`"))?;
        let text = as_text(&bytes, path)?;
        // Excel may state the delimiter in a first line, such as `sep=;`.
        let stated = text
            .strip_prefix("sep=")
            .and_then(|rest| rest.bytes().next());
        let delimiter = stated.unwrap_or_else(|| likeliest_delimiter(&text));
        let mut rows = parse(&text, delimiter);
        rows.retain(|row| stated.is_none() || row.line > 1);
        ensure_quotes_are_closed(&text, delimiter, path)?;
        Ok(Self {
            rows,
            delimiter,
            has_byte_order_mark: bytes.starts_with("\u{feff}".as_bytes()),
        })
    }

    /// The index of the first row that `read` takes for the headings, and what it makes of them.
    pub fn find_headings<T>(&self, read: impl Fn(&Row) -> Option<T>) -> Option<(usize, T)> {
        let mut first_rows = self.rows.iter().take(MOST_ROWS_TO_HEADINGS).enumerate();
        first_rows.find_map(|(index, row)| Some((index, read(row)?)))
    }
}

impl Row {
    /// A cell without the spaces around it. One beyond the row's end is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The column with the first of these headings that the row has. They are written without spaces or punctuation.
    pub fn column(&self, headings: &[&str]) -> Option<usize> {
        let plain = |cell: &String| super::names::words(cell).concat();
        let cells: Vec<String> = self.cells.iter().map(plain).collect();
        let mut headings = headings.iter();
        headings.find_map(|heading| cells.iter().position(|cell| cell == heading))
    }
}

fn as_text(bytes: &[u8], path: &Path) -> anyhow::Result<String> {
    let name = path.display();
    ensure!(
        !WORKBOOK_SIGNS.iter().any(|sign| bytes.starts_with(sign)),
        tr!(
            "`{name}` is a workbook or an archive; save the sheet as CSV",
            "`{name}` — книга Excel или архив; сохраните лист как CSV"
        )
    );
    let decoded = decode(bytes);
    let Some(damage) = decoded.first_damage else {
        return Ok(decoded.text);
    };
    // A Russian Excel saves CSV in Windows-1251. Any other old encoding is refused, with its line.
    let (russian, _) = encoding_rs::WINDOWS_1251.decode_without_bom_handling(bytes);
    if is_russian(&russian) {
        return Ok(decode(russian.as_bytes()).text);
    }
    let line = decoded.text[..damage].split('\n').count();
    bail!(tr!(
        "{name}:{line}: this is neither UTF-8 nor UTF-16; save the sheet as \"CSV UTF-8\"",
        "{name}:{line}: кодировка не UTF-8 и не UTF-16; сохраните лист как «CSV UTF-8»"
    ))
}

/// Whether it has Russian words, and no word that mixes their letters with others, as `José` would when misread.
fn is_russian(text: &str) -> bool {
    let is_a_russian_letter = |letter: char| matches!(letter, 'А'..='я' | 'Ё' | 'ё');
    let words = text.split(|letter: char| !letter.is_alphabetic());
    let words: Vec<&str> = words.filter(|word| !word.is_ascii()).collect();
    words.iter().any(|word| word.chars().count() > 2)
        && words.concat().chars().all(is_a_russian_letter)
}

fn parse(text: &str, delimiter: u8) -> Vec<Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // With rows of any length, and text that is in memory, no record can fail.
    let records = reader.into_records().flatten();
    let rows = records.map(|record| {
        let position = record.position().cloned().unwrap_or(csv::Position::new());
        let from_there = text.bytes().skip(position.byte() as usize);
        let blank_lines = from_there.take_while(|&byte| byte == b'\n').count();
        Row {
            line: position.line() as usize + blank_lines,
            cells: record.iter().map(String::from).collect(),
        }
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()))
        .collect()
}

/// A quote that is never closed would swallow all the rows below it.
fn ensure_quotes_are_closed(text: &str, delimiter: u8, path: &Path) -> anyhow::Result<()> {
    const LAST: &str = "the end";
    let rows = parse(&format!("{text}\n{LAST}"), delimiter);
    let open = rows.last().filter(|row| row.cells != [LAST]);
    let (name, line) = (path.display(), open.map_or(0, |row| row.line));
    ensure!(
        open.is_none(),
        tr!(
            "{name}:{line}: a quotation mark is never closed",
            "{name}:{line}: кавычка не закрыта"
        )
    );
    Ok(())
}

/// The delimiter that parts the most rows. A comma loses a tie, since names and numbers hold commas too.
fn likeliest_delimiter(text: &str) -> u8 {
    let rows_parted = |delimiter: &u8| {
        let rows = parse(text, *delimiter);
        rows.iter().filter(|row| row.cells.len() > 1).count()
    };
    let likeliest = [b',', b';', b'\t'].into_iter().max_by_key(rows_parted);
    likeliest.unwrap_or(b',')
}

/// A number that is not negative, with a decimal point or comma. `1,000` could mean two things, so it is none.
pub fn number(cell: &str) -> Option<f64> {
    let digits: String = cell.split_whitespace().collect();
    let (whole, fraction) = digits.rsplit_once(['.', ',']).unwrap_or((&digits, ""));
    let thousands = if has_a_decimal_comma(cell) { '.' } else { ',' };
    let is_unclear =
        thousands == '.' && fraction.len() == 3 && !whole.contains('.') && whole != "0";
    let plain = format!("{}.{fraction}", whole.replace(thousands, ""));
    let is_plain = plain
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.');
    let number = plain.parse().ok().filter(|_| is_plain && !is_unclear);
    number.filter(|number: &f64| number.is_finite())
}

pub fn has_a_decimal_comma(cell: &str) -> bool {
    cell.rfind(',') > cell.rfind('.')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_in_either_custom_or_not_at_all() {
        for cell in ["1000.5", "1000,5", "1,000.50", "1.000,50", "1\u{a0}000,50"] {
            assert_eq!(number(cell), Some(1000.5), "{cell}");
        }
        for cell in ["", "1,000", "-1", "1e3", "NaN", "1.2.3", "7/10", "70%"] {
            assert_eq!(number(cell), None, "{cell}");
        }
    }
}
