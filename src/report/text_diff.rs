//! A line diff in which every difference can be seen.

use crate::locale::tr;
use crate::text::{around, common_start, shorten, visible};
use similar::{DiffTag, TextDiff};
use std::time::Duration;

const LONGEST_LINE: usize = 200;

#[derive(serde::Serialize)]
pub struct DiffLine {
    /// `-` for expected, `+` for actual, a space for both, and `?` for a remark.
    pub sign: char,
    pub text: String,
}

/// Spells out trailing spaces, tabs and a missing line end.
fn marked(line: &str) -> String {
    let body = line.strip_suffix('\n').unwrap_or(line);
    let kept = body.trim_end_matches(' ');
    let end = if line.ends_with('\n') {
        String::new()
    } else {
        tr!("<no line end>", "<нет конца строки>")
    };
    format!(
        "{}{}{end}",
        visible(kept).replace('\t', "<TAB>"),
        "·".repeat(body.len() - kept.len())
    )
}

/// One side of a change. A long line is cut around the place where it departs from its partner on the other side.
fn changed_lines(sign: char, lines: &[&str], partners: &[&str]) -> Vec<DiffLine> {
    let show = |(index, line): (usize, &&str)| {
        let line = marked(line);
        let difference = partners
            .get(index)
            .map_or(0, |partner| common_start(&line, &marked(partner)));
        DiffLine {
            sign,
            text: around(&line, difference, LONGEST_LINE),
        }
    };
    lines.iter().enumerate().map(show).collect()
}

pub fn lines(expected: &str, actual: &str, most: usize) -> Vec<DiffLine> {
    let remark = |text: String| DiffLine { sign: '?', text };
    let neither_ends = !expected.ends_with('\n') && !actual.ends_with('\n');
    let [expected, actual] = [expected, actual].map(|text| {
        if neither_ends && !text.is_empty() {
            format!("{text}\n")
        } else {
            text.into()
        }
    });
    let [old, new] =
        [&expected, &actual].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let diff = TextDiff::configure()
        .timeout(Duration::from_millis(200))
        .diff_slices(&old, &new);
    let mut lines = vec![remark(tr!("- expected, + yours", "- ожидалось, + у вас"))];
    for (index, group) in diff.grouped_ops(2).iter().enumerate() {
        lines.extend((index > 0).then(|| remark("…".into())));
        for step in group {
            let (old, new) = (&old[step.old_range()], &new[step.new_range()]);
            if step.tag() == DiffTag::Equal {
                let unchanged = old
                    .iter()
                    .map(|line| shorten(&visible(line.trim_end_matches('\n')), LONGEST_LINE));
                lines.extend(unchanged.map(|text| DiffLine { sign: ' ', text }));
            } else {
                lines.extend(changed_lines('-', old, new));
                lines.extend(changed_lines('+', new, old));
            }
        }
    }
    if lines.len() > most {
        // Both sides must stay in view, so the longer runs of one sign are thinned first.
        let mut run = (' ', 0);
        lines.retain(|line| {
            run = (line.sign, if line.sign == run.0 { run.1 + 1 } else { 0 });
            run.1 < most / 2 - 1
        });
        lines.truncate(most);
        lines.push(remark("…".into()));
    }
    let first_difference = expected.chars().zip(actual.chars()).find(|(a, b)| a != b);
    if let Some((wanted, got)) = first_difference
        .filter(|(a, b)| a.is_ascii() != b.is_ascii() && a.is_alphanumeric() && b.is_alphanumeric())
    {
        let [wanted, got] = [wanted, got].map(|c| format!("{c} (U+{:04X})", u32::from(c)));
        lines.push(remark(tr!(
            "the first difference: {got} in place of {wanted}",
            "первое отличие: {got} вместо {wanted}"
        )));
    }
    lines
}
