//! A line diff in which every difference can be seen.

use crate::locale::tr;
use crate::text::{around, common_start, shorten, visible, with_ends_marked};
use serde::Serialize;
use similar::{DiffTag, TextDiff};
use std::time::Duration;

const LONGEST_LINE: usize = 200;
/// How many equal lines are shown before and after a change.
const CONTEXT_LINES: usize = 2;
/// After this long the diff settles for one that is not the shortest.
const TIME_TO_DIFF: Duration = Duration::from_millis(200);

/// Which text a line of the diff comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Sign {
    #[serde(rename = "-")]
    Expected,
    #[serde(rename = "+")]
    Actual,
    #[serde(rename = " ")]
    Both,
    /// From neither: these are our own words.
    #[serde(rename = "?")]
    Remark,
}

#[derive(Debug, Serialize)]
pub struct DiffLine {
    pub sign: Sign,
    pub text: String,
}

fn remark(text: impl Into<String>) -> DiffLine {
    DiffLine {
        sign: Sign::Remark,
        text: text.into(),
    }
}

/// The diff, in about `most` lines at most.
pub fn lines(expected: &str, actual: &str, most: usize) -> Vec<DiffLine> {
    // A line end that both texts lack is no difference, and is not pointed out.
    let neither_ends = !expected.ends_with('\n') && !actual.ends_with('\n');
    let complete = |text: &str| {
        if neither_ends && !text.is_empty() {
            format!("{text}\n")
        } else {
            text.into()
        }
    };
    let (expected, actual) = (complete(expected), complete(actual));

    let mut lines = vec![remark(tr!("- expected, + yours", "- ожидалось, + у вас"))];
    lines.extend(changes(&expected, &actual));
    if lines.len() > most {
        thin_out(&mut lines, most);
    }
    lines.extend(look_alike_letters(&expected, &actual));
    lines
}

fn changes(expected: &str, actual: &str) -> Vec<DiffLine> {
    let expected: Vec<_> = expected.split_inclusive('\n').collect();
    let actual: Vec<_> = actual.split_inclusive('\n').collect();
    let diff = TextDiff::configure()
        .timeout(TIME_TO_DIFF)
        .diff_slices(&expected, &actual);
    let mut lines = Vec::new();
    for group in diff.grouped_ops(CONTEXT_LINES) {
        if !lines.is_empty() {
            lines.push(remark("…"));
        }
        for step in group {
            let (old, new) = (&expected[step.old_range()], &actual[step.new_range()]);
            if step.tag() == DiffTag::Equal {
                lines.extend(old.iter().copied().map(unchanged_line));
            } else {
                lines.extend(changed_lines(Sign::Expected, old, new));
                lines.extend(changed_lines(Sign::Actual, new, old));
            }
        }
    }
    lines
}

fn unchanged_line(line: &str) -> DiffLine {
    let text = shorten(&visible(line.trim_end_matches('\n')), LONGEST_LINE);
    DiffLine {
        sign: Sign::Both,
        text,
    }
}

/// One side of a change. A long line is cut around the place where it departs from its partner on the other side.
fn changed_lines(sign: Sign, lines: &[&str], partners: &[&str]) -> Vec<DiffLine> {
    let show = |(index, line): (usize, &&str)| {
        let line = match *line {
            "\n" => tr!("<empty line>", "<пустая строка>"),
            line => with_ends_marked(line),
        };
        let difference = partners
            .get(index)
            .map_or(0, |partner| common_start(&line, &with_ends_marked(partner)));
        DiffLine {
            sign,
            text: around(&line, difference, LONGEST_LINE),
        }
    };
    lines.iter().enumerate().map(show).collect()
}

/// Cuts the diff to `most` lines. Long runs of one sign are cut first, so that both sides stay in view.
fn thin_out(lines: &mut Vec<DiffLine>, most: usize) {
    let longest_run = most / 2 - 1;
    let mut last_sign = Sign::Both;
    let mut run = 0;
    lines.retain(|line| {
        run = if line.sign == last_sign { run + 1 } else { 1 };
        last_sign = line.sign;
        run <= longest_run
    });
    lines.truncate(most);
    lines.push(remark("…"));
}

/// A Cyrillic `с` looks like a Latin `c`, so such a first difference is named by its code.
fn look_alike_letters(expected: &str, actual: &str) -> Option<DiffLine> {
    let (wanted, got) = expected
        .chars()
        .zip(actual.chars())
        .find(|(wanted, got)| wanted != got)?;
    if wanted.is_ascii() == got.is_ascii() || !wanted.is_alphanumeric() || !got.is_alphanumeric() {
        return None;
    }
    let [wanted, got] =
        [wanted, got].map(|letter| format!("{letter} (U+{:04X})", u32::from(letter)));
    Some(remark(tr!(
        "the first difference: {got} in place of {wanted}",
        "первое отличие: {got} вместо {wanted}"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(expected: &str, actual: &str, sign: Sign) -> Vec<String> {
        let of_sign = lines(expected, actual, 16)
            .into_iter()
            .filter(|line| line.sign == sign);
        of_sign.map(|line| line.text).collect()
    }

    #[test]
    fn white_space_that_differs_is_spelt_out() {
        assert_eq!(
            texts("a b\n", "a\tb  \r\n", Sign::Actual),
            ["a<TAB>b  <CR>"]
        );
        assert_eq!(texts("a\n", "a  ", Sign::Actual), ["a··<no line end>"]);
        assert_eq!(texts("a\n", "a\n\n", Sign::Actual), ["<empty line>"]);
        assert_eq!(texts("a", "b", Sign::Actual), ["b"]);
    }

    #[test]
    fn both_sides_of_a_long_change_stay_in_view() {
        let (expected, actual) = ("left\n".repeat(100), "right\n".repeat(100));
        assert_eq!(texts(&expected, &actual, Sign::Expected).len(), 7);
        assert_eq!(texts(&expected, &actual, Sign::Actual).len(), 7);
    }

    #[test]
    fn a_letter_of_another_alphabet_is_named() {
        let remarks = texts("cat", "сat", Sign::Remark);
        assert_eq!(
            remarks[1],
            "the first difference: с (U+0441) in place of c (U+0063)"
        );
        assert_eq!(texts("cat", "bat", Sign::Remark).len(), 1);
    }
}
