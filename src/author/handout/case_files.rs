//! A case file as students get it: without its hidden cases.

use crate::model::{Case, Value};
use crate::suite::{self, writer};
use std::collections::BTreeSet;

/// The text of a file that holds these cases. Nothing if none of them is visible.
///
/// Lines are cut out where that can be done, since it keeps every spelling, such as that of `1.50`.
pub fn for_students(text: &str, cases: &[&Case]) -> Option<String> {
    if cases.iter().all(|case| case.is_hidden()) {
        return None;
    }
    let hidden = cases.iter().filter(|case| case.is_hidden());
    let hidden_lines: BTreeSet<_> = hidden.map(|case| case.line).collect();
    if hidden_lines.is_empty() {
        return Some(text.into());
    }
    // The cut may take an anchor along, and a file in the style of JSON has no line for each item.
    let cut = without_items(text, &hidden_lines).filter(|cut| suite::plain_data(cut).is_some());
    cut.or_else(|| written_anew(text))
}

/// Removes each item of a list that starts at one of the lines, with the comments above it.
fn without_items(text: &str, first_lines: &BTreeSet<usize>) -> Option<String> {
    let mut lines: Vec<&str> = text.lines().collect();
    for number in first_lines.iter().rev() {
        let first_key = number.checked_sub(1)?;
        // The dash may stand alone, or with an anchor, on the line before the first key.
        let dash = (first_key.saturating_sub(1)..=first_key).rfind(|&index| {
            lines
                .get(index)
                .is_some_and(|line| line.trim_start().starts_with('-'))
        })?;
        let is_inside = |line: &str| is_idle(line) || indent(line) > indent(lines[dash]);
        let mut end = dash
            + 1
            + lines[dash + 1..]
                .iter()
                .take_while(|line| is_inside(line))
                .count();
        // A comment at the dash's own indent is about the next item.
        while end < lines.len()
            && is_idle(lines[end - 1])
            && indent(lines[end - 1]) <= indent(lines[dash])
        {
            end -= 1;
        }
        let is_about_it = |line: &&&str| is_comment(line) && indent(line) <= indent(lines[dash]);
        let start = dash - lines[..dash].iter().rev().take_while(is_about_it).count();
        lines.drain(start..end);
    }
    Some(lines.join("\n") + "\n")
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

fn is_idle(line: &str) -> bool {
    is_comment(line) || line.trim().is_empty()
}

fn written_anew(text: &str) -> Option<String> {
    let file = suite::plain_data(text)?;
    let is_hidden = |item: &&Value| item.get("hidden").or(file.get("hidden")) == Some(&true.into());
    let mut written = String::new();
    for (key, value) in file.entries().iter().filter(|(key, _)| &**key != "cases") {
        written += &writer::field(0, key, value);
    }
    written += "cases:\n";
    for item in file
        .get("cases")?
        .as_list()?
        .iter()
        .filter(|item| !is_hidden(item))
    {
        written += &format!("  - {}\n", writer::flow(item));
    }
    Some(written)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_goes_with_its_own_comments_and_no_others() {
        let text = "cases:\n- name: a\n# on b\n- name: b\n  # in b\n  stdin:\n  - 1\n\n# on c\n- name: c\n-\n  name: d\n# end\n";
        let cut = without_items(text, &[4, 12].into()).unwrap();
        assert_eq!(cut, "cases:\n- name: a\n\n# on c\n- name: c\n");
    }
}
