//! Compares an answer that is a text as a whole, such as a program's output.
//!
//! There are two steps. [`part_that_counts`] removes from both texts what the options ignore, and
//! then one [`Method`] compares what is left. A new option is a line in the first or a new method.

use super::numbers::{has_tolerance, same_number};
use super::pairing::unpaired;
use super::printed::{LastDot, pieces};
use super::tokens::words;
use super::{Comparer, Difference, LONGEST_QUOTE, is_on};
use crate::locale::tr;
use crate::model::{Comparison, Type, Value};
use crate::text::{shorten, trim_line_ends};

/// What it takes for a text to match the expected one.
enum Method {
    /// It is the same from start to end.
    Whole,
    /// The expected text stands somewhere in it.
    Contains,
    /// The expected text is a pattern that matches somewhere in it.
    Pattern,
    /// It has the same words.
    Words,
    /// It is JSON for the same value.
    Json,
}

impl Method {
    fn chosen_by(options: &Comparison, expected: &str) -> Self {
        if is_on(options.json) {
            Self::Json
        } else if is_on(options.regex) && !expected.is_empty() {
            // The empty pattern would match any text, where the case means that there is none.
            Self::Pattern
        } else if is_on(options.contains) {
            Self::Contains
        } else if is_on(options.tokens) {
            Self::Words
        } else {
            Self::Whole
        }
    }
}

impl Comparer<'_> {
    pub fn text_difference(self, expected: &str, actual: &str) -> Option<Difference> {
        let counted = |text| part_that_counts(text, self.options);
        match Method::chosen_by(self.options, expected) {
            Method::Whole => {
                self.whole_text_difference(&counted(expected), &counted(actual), actual)
            }
            Method::Contains => self.missing_part(counted(expected).trim(), &counted(actual)),
            Method::Words => self.word_difference(&counted(expected), &counted(actual)),
            Method::Json => match self.read_json(without_byte_order_mark(expected)) {
                Ok(expected) => self.json_difference(&expected, actual),
                Err(unusable) => Some(unusable),
            },
            Method::Pattern => {
                self.first_missing(&[expected.into()], actual)?;
                let pattern = self.name_piece(expected);
                Some(Difference::new(tr!(
                    "it does not have {pattern}",
                    "в нём не найдено {pattern}"
                )))
            }
        }
    }

    /// Why no text at all could match `expected`, if none could. That is the task's fault.
    pub fn fault_in(self, expected: &str) -> Option<String> {
        if !is_on(self.options.json) {
            return self.fault_in_pattern(expected);
        }
        let why = self
            .read_json(without_byte_order_mark(expected))
            .err()?
            .what;
        Some(tr!(
            "`json: true` cannot compare with the expected text: {why}",
            "при `json: true` с ожидаемым текстом сравнить нельзя: {why}"
        ))
    }

    /// The same for a piece, which is never read as JSON.
    pub fn fault_in_pattern(self, piece: &str) -> Option<String> {
        if !is_on(self.options.regex) {
            return None;
        }
        let error = self.pattern(piece).err()?.to_string();
        // The lines before the last quote the pattern, which may be of a hidden case.
        let why = last_line(&error).trim_start_matches("error: ");
        Some(tr!(
            "the pattern is not valid: {why}",
            "ошибка в регулярном выражении: {why}"
        ))
    }

    /// A piece or a pattern as a message names it.
    pub fn name_piece(self, piece: &str) -> String {
        if !is_on(self.options.regex) {
            return self.quote(&piece.into(), &Type::Any);
        }
        let pattern = shorten(piece, LONGEST_QUOTE).replace('\n', "\\n");
        tr!("a match of `{pattern}`", "совпадение с `{pattern}`")
    }

    /// The text without what the options ignore in any text.
    pub fn normalised(self, text: &str) -> String {
        normalised(text, self.options)
    }

    /// `printed` is `actual` as it came, and has the lines that a message counts.
    fn whole_text_difference(
        self,
        expected: &str,
        actual: &str,
        printed: &str,
    ) -> Option<Difference> {
        if self.same_text(expected, actual) {
            return None;
        }
        if !expected.contains('\n') && !actual.contains('\n') {
            return Some(self.mismatch(&expected.into(), &actual.into(), &Type::Any));
        }
        let line_pairs = expected.split('\n').zip(actual.split('\n'));
        let same_lines = line_pairs.take_while(|(wanted, got)| self.same_text(wanted, got));
        let line = self.line_number(same_lines.count(), printed);
        Some(Difference::new(tr!(
            "the text differs from line {line} on",
            "текст отличается начиная со строки {line}"
        )))
    }

    /// The number of the line that follows `index` lines that count.
    fn line_number(self, index: usize, text: &str) -> usize {
        if !is_on(self.options.ignore_blank_lines) {
            return index + 1;
        }
        let mut counted = (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line));
        counted
            .nth(index)
            .map_or(text.lines().count() + 1, |(number, _)| number)
    }

    fn missing_part(self, part: &str, text: &str) -> Option<Difference> {
        let spaced = |text: &str| match is_on(self.options.tokens) {
            true => Vec::from_iter(words(text)).join(" "),
            false => text.into(),
        };
        if self
            .end_of_literal(&spaced(part), &spaced(text), 0)
            .is_some()
        {
            return None;
        }
        let part = self.quote(&part.into(), &Type::Any);
        Some(Difference::new(tr!(
            "it does not contain {part}",
            "в нём нет {part}"
        )))
    }

    /// Whether the texts are equal, or differ only in numbers that are within the tolerance.
    fn same_text(self, expected: &str, actual: &str) -> bool {
        if expected == actual {
            return true;
        }
        has_tolerance(self.options)
            && [LastDot::DecimalPoint, LastDot::FullStop]
                .into_iter()
                .any(|last_dot| self.nearly_same_lines(expected, actual, last_dot))
    }

    fn nearly_same_lines(self, expected: &str, actual: &str, last_dot: LastDot) -> bool {
        let expected = lines_in_pieces(expected, last_dot);
        let actual = lines_in_pieces(actual, last_dot);
        let same_line = |wanted: &Value, got: &Value| match (wanted, got) {
            (Value::List(wanted), Value::List(got)) => self.same_pieces(wanted, got),
            _ => false,
        };
        if is_on(self.options.any_order) {
            return unpaired(&expected, &actual, &Type::Any, self.options, same_line).is_none();
        }
        all_pairs(&expected, &actual, same_line)
    }

    pub(super) fn same_pieces(self, expected: &[Value], actual: &[Value]) -> bool {
        all_pairs(expected, actual, |wanted, got| {
            wanted == got || same_number(wanted, got, self.options)
        })
    }
}

/// A text without what the options ignore in every text, one inside a list or map too.
pub fn normalised(text: &str, options: &Comparison) -> String {
    let mut text = if is_on(options.ignore_trailing_space) {
        trim_line_ends(text)
    } else {
        text.into()
    };
    if is_on(options.ignore_blank_lines) {
        text = without_blank_lines(&text);
    }
    if is_on(options.ignore_case) {
        text = text.to_lowercase();
    }
    text
}

/// What is compared of a text that is the whole answer.
fn part_that_counts(text: &str, options: &Comparison) -> String {
    let text = normalised(text, options);
    if is_on(options.last_line) {
        return last_line(&text).into();
    }
    if is_on(options.any_order) {
        let mut lines: Vec<_> = text.lines().collect();
        lines.sort_unstable();
        return lines.join("\n");
    }
    text
}

/// Each line as a list of its [`pieces`].
fn lines_in_pieces(text: &str, last_dot: LastDot) -> Vec<Value> {
    text.split('\n')
        .map(|line| Value::list(pieces(line, last_dot)))
        .collect()
}

/// Whether the lists are equally long, and `same` holds at every position.
fn all_pairs(expected: &[Value], actual: &[Value], same: impl Fn(&Value, &Value) -> bool) -> bool {
    let mut pairs = expected.iter().zip(actual);
    expected.len() == actual.len() && pairs.all(|(wanted, got)| same(wanted, got))
}

/// The last line that is not blank.
pub fn last_line(text: &str) -> &str {
    text.lines()
        .rfind(|line| !is_blank(line))
        .unwrap_or_default()
}

/// What follows the last line end is a blank line too, so that line end does not count.
pub fn without_blank_lines(text: &str) -> String {
    Vec::from_iter(text.split('\n').filter(|line| !is_blank(line))).join("\n")
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

pub fn without_byte_order_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}
