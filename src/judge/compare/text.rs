//! Compares an answer that is a text as a whole, such as a program's output.
//!
//! There are two steps. [`part_that_counts`] removes from both texts what the options ignore, and
//! then one [`Method`] compares what is left. A new option is a line in the first or a new method.

use super::numbers::{has_tolerance, same_number};
use super::pairing::unpaired;
use super::printed::{LastDot, is_digit, pieces};
use super::{Comparer, Difference, is_on};
use crate::locale::tr;
use crate::model::{Comparison, Type, Value};
use crate::text::trim_line_ends;

/// What it takes for a text to match the expected one.
enum Method {
    /// It is the same from start to end.
    Whole,
    /// The expected text stands somewhere in it.
    Contains,
}

impl Method {
    fn chosen_by(options: &Comparison) -> Self {
        if is_on(options.contains) {
            Self::Contains
        } else {
            Self::Whole
        }
    }
}

impl Comparer<'_> {
    pub(super) fn text_difference(self, expected: &str, actual: &str) -> Option<Difference> {
        let expected = part_that_counts(expected, self.options);
        let actual = part_that_counts(actual, self.options);
        match Method::chosen_by(self.options) {
            Method::Whole => self.whole_text_difference(&expected, &actual),
            Method::Contains => self.missing_part(expected.trim(), &actual),
        }
    }

    fn whole_text_difference(self, expected: &str, actual: &str) -> Option<Difference> {
        if self.same_text(expected, actual) {
            return None;
        }
        if !expected.contains('\n') && !actual.contains('\n') {
            return Some(self.mismatch(&expected.into(), &actual.into(), &Type::Any));
        }
        let line_pairs = expected.split('\n').zip(actual.split('\n'));
        let same_lines = line_pairs.take_while(|(wanted, got)| self.same_text(wanted, got));
        let line = same_lines.count() + 1;
        Some(Difference::new(tr!(
            "the text differs from line {line} on",
            "текст отличается начиная со строки {line}"
        )))
    }

    fn missing_part(self, part: &str, text: &str) -> Option<Difference> {
        if contains(text, part) {
            return None;
        }
        if has_tolerance(self.options) && self.nearly_contains(text, part) {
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

    /// Whether `part` stands in `text`, with its numbers within the tolerance.
    fn nearly_contains(self, text: &str, part: &str) -> bool {
        let wanted = pieces(part, LastDot::FullStop);
        let [Value::Text(start), middle @ .., Value::Text(end)] = &wanted[..] else {
            // It holds no number.
            return false;
        };
        let is_the_part = |window: &[Value]| match window {
            [Value::Text(before), inner @ .., Value::Text(after)] => {
                before.ends_with(&**start)
                    && after.starts_with(&**end)
                    && self.same_pieces(middle, inner)
            }
            _ => false,
        };
        let printed = pieces(text, LastDot::FullStop);
        printed.windows(wanted.len()).any(is_the_part)
    }

    fn same_pieces(self, expected: &[Value], actual: &[Value]) -> bool {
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
    if is_on(options.ignore_case) {
        text = text.to_lowercase();
    }
    text
}

/// What is compared of a text that is the whole answer.
fn part_that_counts(text: &str, options: &Comparison) -> String {
    let text = normalised(text, options);
    if is_on(options.last_line) {
        let last_line = text.lines().rfind(|line| !line.trim().is_empty());
        return last_line.unwrap_or_default().into();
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

/// Whether `part` stands in `text`, and not as a piece of a longer number: 42 is not contained in
/// 142, -42 or 42.5.
fn contains(text: &str, part: &str) -> bool {
    text.match_indices(part).any(|(start, _)| {
        let before = &text[..start];
        let after = &text[start + part.len()..];
        let is_cut_on_left = part.starts_with(is_digit) && ends_inside_number(before);
        let is_cut_on_right = part.ends_with(is_digit) && starts_inside_number(after);
        !is_cut_on_left && !is_cut_on_right
    })
}

fn ends_inside_number(text: &str) -> bool {
    text.ends_with('-') || text.strip_suffix('.').unwrap_or(text).ends_with(is_digit)
}

fn starts_inside_number(text: &str) -> bool {
    text.strip_prefix('.').unwrap_or(text).starts_with(is_digit)
}
