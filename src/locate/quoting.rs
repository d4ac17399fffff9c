//! Cuts what a finding shows out of the student's text: the lines around a suspect, and a repair.

use super::workbench::{Edit, SourceText};
use crate::model::{Quote, Repair};
use crate::text::shorten;

const LINES_BEFORE: usize = 2;
const LINES_AFTER: usize = 1;
const LONGEST_QUOTED_LINE: usize = 160;

/// The lines around the one of this number. `edit` is the one that mends the failure there.
pub fn quote(file: &SourceText, number: usize, edit: Option<&Edit>) -> Quote {
    let first = number.saturating_sub(LINES_BEFORE).max(1);
    let numbered = (1..).zip(file.text.split('\n'));
    let mut around: Vec<_> = numbered
        .skip(first - 1)
        .take(number - first + 1 + LINES_AFTER)
        .collect();
    let is_padding = |&(other, line): &(usize, &str)| other != number && line.trim().is_empty();
    while around.last().is_some_and(is_padding) {
        around.pop();
    }
    let around: Vec<_> = around.into_iter().skip_while(is_padding).collect();
    let lines = around
        .iter()
        .map(|(_, line)| shorten(line.trim_end(), LONGEST_QUOTED_LINE));
    let columns = edit.and_then(|edit| edit.columns);
    Quote {
        first_line: around.first().map_or(number, |(first, _)| *first),
        lines: lines.collect(),
        columns: columns.filter(|[start, end]| start < end && *end < LONGEST_QUOTED_LINE),
        kind: edit.map(|edit| edit.kind),
    }
}

/// The difference between the files as one edit. Nothing unless exactly one of them differs.
pub fn repair(before: &[SourceText], after: &[SourceText], checked_on: usize) -> Option<Repair> {
    let mut changed = before
        .iter()
        .zip(after)
        .filter(|(old, new)| old.text != new.text);
    let (Some((old_file, new_file)), None) = (changed.next(), changed.next()) else {
        return None;
    };
    let old: Vec<_> = old_file.text.lines().collect();
    let new: Vec<_> = new_file.text.lines().collect();
    let mut same_at_start = same_count(old.iter(), new.iter());
    let rests = (&old[same_at_start..], &new[same_at_start..]);
    let mut same_at_end = same_count(rests.0.iter().rev(), rests.1.iter().rev());
    // Neither side may be empty, so an insertion or a deletion takes in its neighbours.
    let is_empty = |lines: &[&str], start: usize, end: usize| {
        lines[start..lines.len() - end].concat().is_empty()
    };
    while is_empty(&old, same_at_start, same_at_end) || is_empty(&new, same_at_start, same_at_end) {
        match same_at_start.checked_sub(1) {
            Some(fewer) => same_at_start = fewer,
            None => same_at_end = same_at_end.checked_sub(1)?,
        }
    }
    Some(Repair {
        file: old_file.name.clone(),
        line: same_at_start + 1,
        old: old[same_at_start..old.len() - same_at_end].join("\n"),
        new: new[same_at_start..new.len() - same_at_end].join("\n"),
        checked_on,
    })
}

fn same_count<T: PartialEq>(one: impl Iterator<Item = T>, other: impl Iterator<Item = T>) -> usize {
    one.zip(other)
        .take_while(|(one, other)| one == other)
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn file(text: &str) -> SourceText {
        SourceText {
            name: "a.py".into(),
            text: text.into(),
        }
    }

    fn edit(before: &str, after: &str) -> (usize, String, String) {
        let repair = repair(&[file(before)], &[file(after)], 1).unwrap();
        (repair.line, repair.old, repair.new)
    }

    #[test]
    fn an_insertion_or_a_deletion_repeats_a_neighbour() {
        assert_eq!(edit("a\nb\nc\n", "a\nB\nc\n"), (2, "b".into(), "B".into()));
        assert_eq!(edit("a\nb\n", "a\nb\nc\n"), (2, "b".into(), "b\nc".into()));
        assert_eq!(edit("a\nb\n", "x\na\nb\n"), (1, "a".into(), "x\na".into()));
        assert_eq!(
            edit("a\n\nb\nc\n", "a\n\nc\n"),
            (1, "a\n\nb".into(), "a\n".into())
        );
    }

    #[test]
    fn edits_of_two_files_are_no_repair() {
        let before = [file("a\n"), file("b\n")];
        assert_eq!(repair(&before, &[file("A\n"), file("B\n")], 1), None);
        assert_eq!(repair(&before, &before, 1), None);
    }

    #[test]
    fn a_quote_has_no_blank_lines_at_its_ends() {
        let quote = quote(&file("a\n\nb\nc\n\nd\n"), 4, None);
        assert_eq!(
            (quote.first_line, quote.lines),
            (3, vec!["b".into(), "c".into()])
        );
    }

    proptest! {
        #![proptest_config(crate::tasks::seeded())]

        #[test]
        fn applying_a_repair_gives_the_edited_text(before in "x\n([ab]?\n){0,5}", after in "x\n([ab]?\n){0,5}") {
            prop_assume!(before != after);
            let (line, old, new) = edit(&before, &after);
            let start: usize = before.split_inclusive('\n').take(line - 1).map(str::len).sum();
            let rest = before[start..].strip_prefix(&old).unwrap();
            prop_assert_eq!(format!("{}{new}{rest}", &before[..start]), after);
        }
    }
}
