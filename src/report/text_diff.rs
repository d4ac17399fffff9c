//! A line diff in which every difference can be seen.

use crate::model::text::{shorten, visible};
use crate::model::tr;
use similar::{ChangeTag, TextDiff};
use std::time::Duration;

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
    let end =
        if line.ends_with('\n') { String::new() } else { tr!("<no line end>", "<нет конца строки>") };
    format!("{}{}{end}", visible(kept).replace('\t', "<TAB>"), "·".repeat(body.len() - kept.len()))
}

pub fn lines(expected: &str, actual: &str, most: usize) -> Vec<DiffLine> {
    let remark = |text: String| DiffLine { sign: '?', text };
    let neither_ends = !expected.ends_with('\n') && !actual.ends_with('\n');
    let [expected, actual] =
        [expected, actual].map(|text| if neither_ends && !text.is_empty() { format!("{text}\n") } else { text.into() });
    let [old, new] = [&expected, &actual].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let diff = TextDiff::configure().timeout(Duration::from_millis(200)).diff_slices(&old, &new);
    let mut lines = vec![remark(tr!("- expected, + yours", "- ожидалось, + у вас"))];
    for (index, group) in diff.grouped_ops(2).iter().enumerate() {
        lines.extend((index > 0).then(|| remark("…".into())));
        lines.extend(group.iter().flat_map(|step| diff.iter_changes(step)).map(|change| {
            let (sign, text) = match change.tag() {
                ChangeTag::Equal => (' ', visible(change.value().trim_end_matches('\n'))),
                ChangeTag::Delete => ('-', marked(change.value())),
                ChangeTag::Insert => ('+', marked(change.value())),
            };
            DiffLine { sign, text: shorten(&text, 200) }
        }));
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
    if let Some((wanted, got)) =
        first_difference.filter(|(a, b)| a.is_ascii() != b.is_ascii() && a.is_alphanumeric() && b.is_alphanumeric())
    {
        let [wanted, got] = [wanted, got].map(|c| format!("{c} (U+{:04X})", u32::from(c)));
        lines.push(remark(tr!(
            "the first difference: {got} in place of {wanted}",
            "первое отличие: {got} вместо {wanted}"
        )));
    }
    lines
}
