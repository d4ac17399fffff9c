//! Adds answers to a case file without touching its other bytes.

use super::node::{Entry, Node};
use super::source::{LARGEST_FILE, Location, Source};
use super::{case_file, fields, writer, yaml};
use crate::files;
use crate::model::{Case, Expectation, Value};
use anyhow::{Context, anyhow, bail};
use std::collections::HashMap;
use std::path::Path;

/// Where an answer goes in a case that is a block of lines.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    End,
    /// For a case that ends in a block of text, which a line added after it would change.
    BeforeLastKey,
}

/// The file's new bytes. `answers` pairs cases of this file with what they are to expect.
pub fn with_answers(path: &Path, answers: &[(&Case, Expectation)]) -> anyhow::Result<Vec<u8>> {
    const CHANGED: &str = "the file changed while it was read";
    let source = Location::Disk(path.into())
        .read()
        .map_err(|problem| anyhow!("{problem}"))?;
    let items = cases(&source.text).context(CHANGED)?;
    let wanted = answers_of_items(&source, &items, answers);
    anyhow::ensure!(wanted.iter().flatten().count() == answers.len(), CHANGED);

    let original = files::read_limited(path, LARGEST_FILE)?;
    let mut places = vec![Place::End; items.len()];
    let mut spoilt = Vec::new();
    for _ in [Place::End, Place::BeforeLastKey] {
        let addition =
            |index: usize| addition(&source.text, &items[index], wanted[index]?, places[index]);
        let additions: Vec<_> = (0..items.len()).filter_map(addition).collect();
        let filled = files::with_additions(original.clone(), &additions);

        let read_back =
            cases(&files::decode(filled.clone()).0).filter(|after| after.len() == items.len());
        let is_right = |index: usize| {
            read_back
                .as_ref()
                .is_some_and(|after| only_gained(&items[index], &after[index], wanted[index]))
        };
        spoilt = (0..items.len()).filter(|&index| !is_right(index)).collect();
        if spoilt.is_empty() {
            return Ok(filled);
        }
        spoilt
            .iter()
            .for_each(|&index| places[index] = Place::BeforeLastKey);
    }
    let line = items[spoilt[0]]
        .entries()
        .first()
        .map_or(1, |entry| source.line_at(entry.offset));
    bail!(
        "{}:{line}: cannot fill in the answers without changing this case, so nothing was written; \
         write each case as a block of `key: value` lines of its own",
        path.display()
    )
}

fn cases(text: &str) -> Option<Vec<Node>> {
    let mut faults = Vec::new();
    let root =
        yaml::parse(text, 0, case_file::ALIAS_BUDGET, &mut faults).filter(|_| faults.is_empty())?;
    match &root.entry("cases")?.node {
        Node::List(items) => Some(items.clone()),
        _ => None,
    }
}

fn answers_of_items<'a>(
    source: &Source,
    items: &[Node],
    answers: &'a [(&Case, Expectation)],
) -> Vec<Option<&'a Expectation>> {
    let mut by_line: HashMap<usize, Vec<_>> = HashMap::new();
    for answer in answers {
        by_line.entry(answer.0.line).or_default().push(answer);
    }
    let answer_of = |item: &Node| {
        let ending = format!("/{}", item.entry("name")?.node.spelling()?.trim());
        let on_its_line = by_line.get(&source.line_at(item.entries().first()?.offset))?;
        let named_so = on_its_line
            .iter()
            .filter(|(case, _)| case.id.ends_with(&ending));
        named_so
            .min_by_key(|(case, _)| case.id.len())
            .map(|(_, expect)| expect)
    };
    items.iter().map(answer_of).collect()
}

/// The offset at which the answer goes, and its text.
fn addition(
    text: &str,
    item: &Node,
    expect: &Expectation,
    place: Place,
) -> Option<(usize, String)> {
    let start_of = |entry: &Entry| text[..entry.offset].trim_end_matches(['"', '\'']).len();
    let first_key = start_of(item.entries().first()?);
    if text[..first_key].trim_end().ends_with('{') {
        let (key, value) = writer::expectation_entry(expect)?;
        return Some((first_key, format!("{key}: {}, ", writer::flow(&value))));
    }
    let line_start = text[..first_key].rfind('\n').map_or(0, |end| end + 1);
    let indent = first_key - line_start;
    let lines = writer::expectation(indent, expect);
    if place == Place::BeforeLastKey {
        return Some((
            start_of(item.entries().last()?),
            format!("{}{}", lines.trim_start(), " ".repeat(indent)),
        ));
    }
    let end = line_start + item_length(&text[line_start..], indent);
    Some((
        end,
        if text[..end].ends_with('\n') {
            lines
        } else {
            format!("\n{lines}")
        },
    ))
}

/// Up to the end of the last line that belongs to the item with which `text` starts.
fn item_length(text: &str, indent: usize) -> usize {
    let (mut length, mut read) = (0, 0);
    for line in text.split_inclusive('\n') {
        let content = line.trim_start();
        if read == 0 || !content.is_empty() && line.len() - content.len() >= indent {
            length = read + line.len();
        } else if !content.is_empty() && !content.starts_with('#') {
            break;
        }
        read += line.len();
    }
    length
}

/// Whether the case reads as it did, but for this answer.
fn only_gained(before: &Node, after: &Node, answer: Option<&Expectation>) -> bool {
    let entries = |node: &Node| {
        let case: Value = fields::read(node, 0, &mut Vec::new())?;
        Some(case.entries().iter().cloned().collect::<HashMap<_, _>>())
    };
    let Some(mut wanted) = entries(before) else {
        return false;
    };
    wanted.extend(
        answer
            .and_then(writer::expectation_entry)
            .map(|(key, value)| (key.into(), value)),
    );
    entries(after) == Some(wanted)
}
