//! Adds answers to a case file without touching its comments or its layout.

use super::node::Node;
use super::source::Location;
use super::{case_file, writer, yaml};
use crate::model::{Case, Expectation};
use anyhow::{Context, anyhow};
use std::path::Path;

/// The file's new text. `answers` pairs cases of this file with what they are to expect.
pub fn with_answers(path: &Path, answers: &[(&Case, Expectation)]) -> anyhow::Result<String> {
    let source = Location::Disk(path.into()).read().map_err(|problem| anyhow!("{problem}"))?;
    let cases =
        |text: &str| match yaml::parse(text, 0, case_file::ALIAS_BUDGET, &mut Vec::new())?.entry("cases")?.node.clone()
        {
            Node::List(items) => Some(items),
            _ => None,
        };
    let before = cases(&source.text).context("the file changed while it was read")?;
    let mut text = source.text.clone();
    if !text.ends_with('\n') {
        text.push('\n');
    }
    for item in before.iter().rev() {
        let name = item.entry("name").and_then(|entry| entry.node.spelling()).unwrap_or_default();
        let is_this = |case: &Case| case.id.splitn(3, '/').nth(2) == Some(name.trim());
        let (Some((_, expect)), Some(first)) = (answers.iter().find(|(case, _)| is_this(case)), item.entries().first())
        else {
            continue;
        };
        let key = text[..first.offset].trim_end_matches(['"', '\'']).len();
        if text[..key].trim_end().ends_with('{') {
            let entry =
                writer::expectation_entry(expect).map(|(key, value)| format!("{key}: {}, ", writer::flow(&value)));
            text.insert_str(key, &entry.unwrap_or_default());
        } else {
            let line_start = text[..key].rfind('\n').map_or(0, |end| end + 1);
            let at = line_start + item_length(&text[line_start..], key - line_start);
            text.insert_str(at, &writer::expectation(key - line_start, expect));
        }
    }
    let answered = |items: &[Node]| {
        items.iter().filter(|item| item.entries().iter().any(|entry| entry.key.starts_with("expect"))).count()
    };
    let intact = cases(&text)
        .is_some_and(|after| after.len() == before.len() && answered(&after) == answered(&before) + answers.len());
    anyhow::ensure!(
        intact,
        "cannot fill in the answers of `{}` as it is laid out; write each case as a block of `key: value` lines",
        path.display()
    );
    Ok(text)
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
