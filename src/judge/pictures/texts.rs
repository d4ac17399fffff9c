//! Two texts that differ, drawn so that only what counts stands out.

use crate::judge::compare::{Comparer, is_exact, is_on, looks_for_a_part, words};
use crate::locale::tr;
use crate::model::{Comparison, Picture, Value};
use crate::text::{around, common_start, shorten, trim_line_ends};
use crate::wording::{actual_title, expected_title, labelled};

/// How many characters of each text a picture keeps.
pub const KEPT_CHARACTERS: usize = 2000;
const KEPT_LINES: usize = 60;
const LONGEST_LINE: usize = 400;
/// How many equal lines are kept on each side of those that differ.
const CONTEXT_LINES: usize = 3;
/// How many words are shown on each side of the first that differs.
const CONTEXT_WORDS: usize = 5;

pub fn of_texts(expected: &str, actual: &str, options: &Comparison) -> Vec<Picture> {
    let comparer = Comparer::of_text(options);
    if is_on(options.json) {
        return vec![of_json(expected, actual, comparer)];
    }
    if looks_for_a_part(options) && !expected.is_empty() {
        return [yours(actual)]
            .into_iter()
            .chain(sought(expected, options))
            .collect();
    }
    if is_on(options.tokens) && !is_on(options.any_order) && !is_on(options.last_line) {
        return vec![of_words(expected, actual, comparer)];
    }
    if is_exact(options) {
        return vec![diff(expected, actual)];
    }
    let [expected, actual] = [expected, actual].map(|text| lines_that_count(text, options));
    vec![diff(&aligned(&expected, &actual, comparer), &actual)]
}

/// The pattern or the piece that was looked for, if it has several lines. The message quotes any.
pub fn sought(expected: &str, options: &Comparison) -> Option<Picture> {
    let title = if is_on(options.regex) {
        tr!("Expected a match of:", "Ожидалось совпадение с:")
    } else {
        tr!("Expected in it:", "В нём ожидалось:")
    };
    expected
        .trim_end()
        .contains('\n')
        .then(|| block(title, expected))
}

/// A text under its title. Of a long one the start and the end are kept.
pub fn block(title: String, text: &str) -> Picture {
    Picture::Text {
        title,
        text: shorten(text, KEPT_CHARACTERS),
        is_stdin: false,
    }
}

fn yours(actual: &str) -> Picture {
    block(tr!("Yours:", "У вас:"), actual)
}

/// A diff of both values, laid out alike. Text that is no JSON is shown as it is.
fn of_json(expected: &str, actual: &str, comparer: Comparer) -> Picture {
    let (Ok(wanted), Ok(got)) = (
        comparer.read_json(expected.trim_start_matches('\u{feff}')),
        comparer.read_json(actual),
    ) else {
        return yours(actual);
    };
    let laid_out = |value: &Value| serde_json::to_string_pretty(value).unwrap_or_default() + "\n";
    let got = comparer.aligned_json(&wanted, &got);
    diff(&laid_out(&wanted), &laid_out(&got))
}

/// The words around the first that differs, which stands in brackets.
fn of_words(expected: &str, actual: &str, comparer: Comparer) -> Picture {
    let [wanted, got] = [expected, actual].map(|text| comparer.normalised(text));
    let position = comparer.first_unlike_word(&wanted, &got).unwrap_or(0);
    let start = position.saturating_sub(CONTEXT_WORDS);
    let row = |text: &str| {
        let mut rest = words(text).skip(start);
        let mut row = Vec::from_iter((start > 0).then(|| "…".to_string()));
        row.extend(rest.by_ref().take(position - start).map(String::from));
        row.push(format!("[{}]", rest.next().unwrap_or_default()));
        row.extend(rest.by_ref().take(CONTEXT_WORDS).map(String::from));
        row.extend(rest.next().map(|_| "…".into()));
        row.join(" ")
    };
    Picture::Lines(vec![
        labelled(&expected_title(), &row(expected)),
        labelled(&actual_title(), &row(actual)),
    ])
}

/// The text without the white space that does not count, and sorted if order does not.
fn lines_that_count(text: &str, options: &Comparison) -> String {
    let mut text = text.to_string();
    if is_on(options.ignore_trailing_space) {
        text = trim_line_ends(&text);
        text.extend((!text.is_empty()).then_some('\n'));
    }
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    if is_on(options.ignore_blank_lines) {
        lines.retain(|line| !line.trim().is_empty());
    }
    if is_on(options.any_order) {
        lines.sort_unstable();
    }
    lines.concat()
}

/// The expected text, with the actual line in place of each that it is as good as.
fn aligned(expected: &str, actual: &str, comparer: Comparer) -> String {
    let mut partners = actual.split_inclusive('\n');
    let better_of = |wanted| match partners.next() {
        Some(got) if comparer.text_difference(wanted, got).is_none() => got,
        _ => wanted,
    };
    expected.split_inclusive('\n').map(better_of).collect()
}

/// A diff of the lines around the first difference. Both texts are cut at the same places, or the
/// cuts would show as differences.
fn diff(expected: &str, actual: &str) -> Picture {
    let [wanted, got] = [expected, actual].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let same_start = wanted.iter().zip(&got).take_while(|(a, b)| a == b).count();
    let ends = (wanted[same_start..].iter().rev()).zip(got[same_start..].iter().rev());
    let same_end = ends.take_while(|(a, b)| a == b).count();
    let start = same_start.saturating_sub(CONTEXT_LINES);
    let left_off = same_end.saturating_sub(CONTEXT_LINES);
    let [wanted, got] = [&wanted, &got].map(|lines| &lines[start..lines.len() - left_off]);
    Picture::Diff {
        expected: first_lines(wanted, got),
        actual: first_lines(got, wanted),
    }
}

/// As many of the lines as a picture keeps. A long one is cut around where it departs from its partner.
fn first_lines(lines: &[&str], partners: &[&str]) -> String {
    let mut kept = String::new();
    for (index, line) in lines.iter().enumerate() {
        if index == KEPT_LINES || kept.chars().count() > KEPT_CHARACTERS {
            return kept + "…\n";
        }
        let body = line.strip_suffix('\n').unwrap_or(line);
        let difference = partners
            .get(index)
            .map_or(0, |other| common_start(line, other));
        kept += &around(body, difference, LONGEST_LINE);
        kept += &line[body.len()..];
    }
    kept
}
