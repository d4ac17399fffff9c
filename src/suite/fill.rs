//! Adds answers to a case file without touching its other bytes.
//!
//! The answers go in as text. The result is then read back, and used only if every case reads as it
//! did, but for its answer.

use super::location::{LARGEST_FILE, Location};
use super::source::Source;
use super::writer;
use super::yaml::{self, Entry, Node};
use crate::files;
use crate::locale::tr;
use crate::model::{Case, Expectation};
use anyhow::{Context, anyhow, bail, ensure};
use std::collections::HashMap;
use std::path::Path;

const CHANGED_MEANWHILE: &str = "the file changed while it was read";

/// A case of the file, and what it is to expect. Of steps, only those that lack an answer get one.
pub type Answer<'a> = (&'a Case, Expectation);

/// Where an answer goes in a case that is a block of lines.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    End,
    /// For a case that ends in a block of text, which a line added after it would change.
    BeforeLastKey,
}

/// An item of the file's `cases`, and the answer that it gets, if any.
struct Item<'a> {
    node: Node,
    answer: Option<&'a Expectation>,
    position: Position,
}

/// The file's new bytes.
pub fn with_answers(path: &Path, answers: &[Answer]) -> anyhow::Result<Vec<u8>> {
    let source = Location::Disk(path.into())
        .read()
        .map_err(|problem| anyhow!("{problem}"))?;
    let mut items = match_answers(&source, answers).context(CHANGED_MEANWHILE)?;
    if let Some(line) = line_of_an_open_glob(&source, &items, answers) {
        bail!(tr!(
            "{}:{line}: answers cannot be filled in for the files of an `each`; \
             keep them in files of their own, and write `expect: {{file: \"{{stem}}.out\"}}`",
            "{}:{line}: для файлов из `each` ответы вписать нельзя; храните их в отдельных файлах и напишите `expect: {{file: \"{{stem}}.out\"}}`",
            path.display()
        ));
    }
    let matched = items.iter().filter(|item| item.answer.is_some()).count();
    ensure!(matched == answers.len(), CHANGED_MEANWHILE);
    let original = files::read_limited(path, LARGEST_FILE)?;

    let mut filled = fill(&original, &source.text, &items);
    let mut spoilt = spoilt_items(&items, &filled);
    if !spoilt.is_empty() {
        for index in spoilt {
            items[index].position = Position::BeforeLastKey;
        }
        filled = fill(&original, &source.text, &items);
        spoilt = spoilt_items(&items, &filled);
    }
    if let Some(&index) = spoilt.first() {
        let first_key = items[index].node.entries().first();
        let line = first_key.map_or(1, |entry| source.line_at(entry.offset));
        bail!(tr!(
            "{}:{line}: cannot fill in the answers without changing this case, so nothing was written; \
             write each case as a block of `key: value` lines of its own",
            "{}:{line}: вписать ответы, не изменив этот тест, не удалось, поэтому ничего не записано; оформите каждый тест отдельным блоком строк `ключ: значение`",
            path.display()
        ));
    }
    Ok(filled)
}

/// The items of `cases`. Nothing if the text has a fault.
fn case_nodes(text: &str) -> Option<Vec<Node>> {
    let mut faults = Vec::new();
    let root = yaml::parse(text, &mut faults)?;
    match root.get("cases")? {
        Node::List(items) if faults.is_empty() => Some(items.clone()),
        _ => None,
    }
}

/// The file's items, each with the answer of the case that has its line and name.
fn match_answers<'a>(source: &Source, answers: &'a [Answer]) -> Option<Vec<Item<'a>>> {
    let mut by_line: HashMap<usize, Vec<&Answer>> = HashMap::new();
    for answer @ (case, _) in answers {
        by_line.entry(case.line).or_default().push(answer);
    }
    let answer_for = |node: &Node| {
        let line = source.line_at(node.entries().first()?.offset);
        let id_ending = format!("/{}", node.get("name")?.spelling()?.trim());
        let candidates = by_line
            .get(&line)?
            .iter()
            .filter(|(case, _)| case.id.ends_with(&id_ending));
        // The id of a case named `a/b` has the ending of one named `b` too.
        let (_, expect) = candidates.min_by_key(|(case, _)| case.id.len())?;
        Some(expect)
    };
    let mut items = Vec::new();
    for node in case_nodes(&source.text)? {
        items.push(Item {
            answer: answer_for(&node),
            node,
            position: Position::End,
        });
    }
    Some(items)
}

/// The line of an item with `each` for whose cases there are answers.
fn line_of_an_open_glob(source: &Source, items: &[Item], answers: &[Answer]) -> Option<usize> {
    let globs = items
        .iter()
        .filter(|item| item.node.entry("each").is_some());
    let mut lines =
        globs.filter_map(|item| Some(source.line_at(item.node.entries().first()?.offset)));
    lines.find(|&line| answers.iter().any(|(case, _)| case.line == line))
}

/// The bytes with every answer added. `text` is what they decode to.
fn fill(original: &[u8], text: &str, items: &[Item]) -> Vec<u8> {
    let mut additions: Vec<_> = items.iter().flat_map(|item| item.additions(text)).collect();
    // A step that came by an alias lies above its case.
    additions.sort();
    additions.dedup();
    files::with_additions(original, &additions)
}

/// The indices of the items that do not read back from `filled` as they should.
fn spoilt_items(items: &[Item], filled: &[u8]) -> Vec<usize> {
    let read_back = case_nodes(&files::decode(filled).text).unwrap_or_default();
    let indices = 0..items.len();
    if read_back.len() != items.len() {
        return indices.collect();
    }
    indices
        .filter(|&index| !items[index].only_gained_its_answer(&read_back[index]))
        .collect()
}

impl Item<'_> {
    /// The maps that gain keys, each with its answer: the case itself, or its steps that have none.
    fn gaps(&self) -> Vec<(&Node, &Expectation)> {
        let mut gaps = match self.answer {
            None => Vec::new(),
            Some(Expectation::Steps(answers)) => {
                let steps = self.node.get("steps").map(Node::items).unwrap_or_default();
                let has_only_code = |(step, _): &(&Node, _)| step.entries().len() == 1;
                steps.iter().zip(&**answers).filter(has_only_code).collect()
            }
            Some(answer) => vec![(&self.node, answer)],
        };
        gaps.retain(|(_, answer)| **answer != Expectation::Open);
        gaps
    }

    fn additions(&self, text: &str) -> Vec<(usize, String)> {
        let gaps = self.gaps().into_iter();
        gaps.filter_map(|(map, answer)| addition(text, map, answer, self.position))
            .collect()
    }

    fn only_gained_its_answer(&self, after: &Node) -> bool {
        is_completed(&self.node, after, &self.gaps())
    }
}

/// The offset in the file's `text` at which the answer of `map` goes, and what to put there.
fn addition(
    text: &str,
    map: &Node,
    answer: &Expectation,
    position: Position,
) -> Option<(usize, String)> {
    let first_key = key_start(text, map.entries().first()?);
    if text[..first_key].trim_end().ends_with('{') {
        let entries = writer::inline_expectation(answer);
        return Some(match closing_brace(text, first_key) {
            Some(end) if map.entry("run").is_some() && position == Position::End => {
                (end, format!(", {entries}"))
            }
            _ => (first_key, format!("{entries}, ")),
        });
    }

    let line_start = text[..first_key].rfind('\n').map_or(0, |end| end + 1);
    let indent = first_key - line_start;
    let lines = writer::expectation(indent, answer);
    match position {
        Position::BeforeLastKey => {
            let last_key = key_start(text, map.entries().last()?);
            Some((
                last_key,
                format!("{}{}", lines.trim_start(), " ".repeat(indent)),
            ))
        }
        Position::End => {
            let end = line_start + item_length(&text[line_start..], indent);
            let missing_line_end = if text[..end].ends_with('\n') {
                ""
            } else {
                "\n"
            };
            Some((end, format!("{missing_line_end}{lines}")))
        }
    }
}

/// Where a map in braces most likely ends: at the last brace of its line. Reading back will tell.
fn closing_brace(text: &str, first_key: usize) -> Option<usize> {
    let line = text[first_key..].lines().next()?;
    Some(first_key + line[..line.rfind('}')?].trim_end().len())
}

/// Whether `after` holds what `before` does, and besides only the answers of the `gaps`.
fn is_completed(before: &Node, after: &Node, gaps: &[(&Node, &Expectation)]) -> bool {
    match (before, after) {
        (Node::Scalar(one, _), Node::Scalar(other, _)) => one == other,
        (Node::Binary(one), Node::Binary(other)) => one == other,
        (Node::List(items), Node::List(others)) => {
            let mut pairs = items.iter().zip(others);
            items.len() == others.len() && pairs.all(|(one, other)| is_completed(one, other, gaps))
        }
        (Node::Map(entries), Node::Map(others)) => {
            let gap = gaps.iter().find(|(map, _)| std::ptr::eq(*map, before));
            let gained = gap.and_then(|(_, answer)| {
                yaml::parse(&writer::expectation(0, answer), &mut Vec::new())
            });
            let gained = gained.as_ref().map(Node::entries).unwrap_or_default();
            let is_kept = |entry: &Entry| {
                after
                    .get(&entry.key)
                    .is_some_and(|other| is_completed(&entry.node, other, gaps))
            };
            others.len() == entries.len() + gained.len()
                && entries.iter().chain(gained).all(is_kept)
        }
        _ => false,
    }
}

/// The offset of a key, or of its opening quote.
fn key_start(text: &str, entry: &Entry) -> usize {
    text[..entry.offset].trim_end_matches(['"', '\'']).len()
}

/// The length of the item with which `text` starts, up to the end of its last line.
/// `indent` is that of its keys. Blank lines and comments after it are not part of it.
fn item_length(text: &str, indent: usize) -> usize {
    let mut length = 0;
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        let content = line.trim_start();
        let is_within = !content.is_empty() && line.len() - content.len() >= indent;
        if line_start == 0 || is_within {
            length = line_start + line.len();
        } else if !content.is_empty() && !content.starts_with('#') {
            break;
        }
        line_start += line.len();
    }
    length
}
