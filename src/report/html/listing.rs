//! Source on a page: highlighted lines, with each finding at its own.

use super::highlight::{Highlighter, Piece};
use crate::model::{Finding, Listing, Report};
use crate::report::faulty_line::shown;
use crate::report::terminal::one_line;
use serde_json::{Value, json};
use std::ops::Range;

/// A line of one of a report's listings.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    listing: usize,
    pub line: usize,
}

impl Spot {
    /// The likeliest line of a finding, if the page shows it.
    pub fn of(report: &Report, finding: &Finding) -> Option<Self> {
        match (finding.suspects.first(), &finding.place) {
            (Some(suspect), _) => Self::find(report, &suspect.file, suspect.line),
            (None, Some(place)) => Self::find(report, &place.file, place.line),
            (None, None) => None,
        }
    }

    pub fn find(report: &Report, file: &str, line: usize) -> Option<Self> {
        let listing = Listing::position(&report.listings, file)?;
        let lines = 1..=report.listings[listing].text.lines().count();
        lines.contains(&line).then_some(Self { listing, line })
    }
}

/// Each source file as its lines. A line has the indices of the findings that stand at it.
pub fn files(report: &Report) -> Vec<Value> {
    let findings = report.findings.iter();
    let spots: Vec<_> = findings.map(|finding| Spot::of(report, finding)).collect();
    let file = |(index, listing): (usize, &Listing)| {
        let mut highlighter = Highlighter::for_file(&listing.file);
        let mut lines = Vec::new();
        for (number, code) in (1..).zip(listing.text.lines()) {
            let here = Some(Spot {
                listing: index,
                line: number,
            });
            let at_it: Vec<_> = (0..spots.len()).filter(|&one| spots[one] == here).collect();
            let finding = at_it.first().map(|&first| &report.findings[first]);
            let mut line = line(&mut highlighter, number, code, finding);
            line["findings"] = at_it.into();
            lines.push(line);
        }
        json!({"name": one_line(&listing.file), "lines": lines})
    };
    report.listings.iter().enumerate().map(file).collect()
}

/// The lines of a finding's quote.
pub fn excerpt(finding: &Finding) -> Vec<Value> {
    let (Some(quote), Some(suspect)) = (&finding.quote, finding.suspects.first()) else {
        return Vec::new();
    };
    let mut highlighter = Highlighter::for_file(&suspect.file);
    let quoted = |(number, code): (usize, &String)| {
        let finding = (number == suspect.line).then_some(finding);
        line(&mut highlighter, number, code, finding)
    };
    (quote.first_line..).zip(&quote.lines).map(quoted).collect()
}

/// A line in three parts, of which the middle one is what `finding` suspects.
fn line(
    highlighter: &mut Highlighter,
    number: usize,
    code: &str,
    finding: Option<&Finding>,
) -> Value {
    let pieces = highlighter.next_line(code);
    let Some(finding) = finding else {
        return json!({"number": number, "before": cut(&pieces, 0..usize::MAX)});
    };
    let indentation = code.chars().take_while(|one| one.is_whitespace()).count();
    let columns = finding.quote.as_ref().and_then(|quote| quote.columns);
    let [start, end] = columns.unwrap_or([indentation, usize::MAX]);
    json!({
        "number": number,
        "is_suspect": true,
        "before": cut(&pieces, 0..start),
        "marked": cut(&pieces, start..end),
        "after": cut(&pieces, end.max(start)..usize::MAX),
    })
}

/// What lies in a range of characters, as it may be shown.
fn cut(pieces: &[Piece], wanted: Range<usize>) -> Vec<Piece> {
    let mut kept = Vec::new();
    let mut start = 0;
    for (class, text) in pieces {
        let characters = (start..).zip(text.chars());
        let inside = characters.filter(|(column, _)| wanted.contains(column));
        let part: String = inside.map(|(_, character)| character).collect();
        if !part.is_empty() {
            kept.push((*class, shown(&part)));
        }
        start += text.chars().count();
    }
    kept
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_mark_counts_characters_and_may_divide_a_piece() {
        let pieces = [("string", "'юя'".into()), ("", "\t+".into())];
        let expected = [("string", "я'".into()), ("", "    ".into())];
        assert_eq!(super::cut(&pieces, 2..5), expected);
    }
}
