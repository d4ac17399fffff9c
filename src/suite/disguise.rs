//! Two things that the parser gets wrong: it refuses surrogate pairs, and it drops standard tags such as `!!binary`.
//!
//! Only the parser knows whether such a spelling stands in a comment, in a text or on its own. So it is given a copy
//! in which each wears a disguise of the same length, and what comes back tells which it was.

use super::node::Node;
use crate::model::Value;
use std::collections::BTreeSet;

/// The tags that mean what the parser takes them for.
const HARMLESS_TAGS: [&str; 8] = ["str", "int", "float", "bool", "null", "seq", "map", "merge"];
const LONG_TAG_PREFIX: &str = "!<tag:yaml.org,2002:";
/// Stands for the second `!`, which makes the tag a local one, and the parser reports those.
pub const TAG_MARK: &str = "$";
const PAIR_LENGTH: usize = r"\ud83d\ude00".len();
/// In a disguised pair, an offset of so many digits follows `\0`.
const OFFSET_DIGITS: usize = PAIR_LENGTH - 2;

/// Whether the word, which starts with `!`, is a tag that changes nothing.
pub fn is_harmless_tag(word: &str) -> bool {
    let name = word
        .strip_prefix("!!")
        .or_else(|| word.strip_prefix(LONG_TAG_PREFIX)?.strip_suffix('>'));
    name.is_some_and(|name| HARMLESS_TAGS.contains(&name))
}

/// The text with its other standard tags made local. Nothing if it has none.
pub fn tags_made_local(text: &str) -> Option<String> {
    let mut disguised: Option<String> = None;
    for start in memchr::memchr_iter(b'!', text.as_bytes()) {
        let starts_a_word = text[..start]
            .chars()
            .next_back()
            .is_none_or(|c| c.is_whitespace() || "[{,:".contains(c));
        let rest = &text[start..];
        if !starts_a_word || !rest.starts_with("!!") && !rest.starts_with("!<") {
            continue;
        }
        let length = rest
            .bytes()
            .take(200)
            .take_while(u8::is_ascii_graphic)
            .count();
        let word = &rest[..length];
        let local = match word.strip_prefix("!!") {
            _ if is_harmless_tag(word) || length == 2 => continue,
            Some(name) => format!("!{TAG_MARK}{name}"),
            None => word.replace(['<', '>', ','], "_"),
        };
        disguised
            .get_or_insert_with(|| text.into())
            .replace_range(start..start + length, &local);
    }
    disguised
}

/// The character that a pair of `\u` escapes at the start of the text stands for.
fn pair(text: &str) -> Option<char> {
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix(r"\u")?, 16).ok();
    char::decode_utf16([unit(0)?, unit(6)?])
        .next()?
        .ok()
        .filter(|c| c.len_utf16() == 2)
}

/// The text with each surrogate pair in double quotes as one `\U` escape. Nothing if it has none.
pub fn pairs_joined(text: &str, parse: impl FnOnce(&str) -> Option<Node>) -> Option<String> {
    let escapes = memchr::memmem::find_iter(text.as_bytes(), br"\u");
    let pairs: Vec<_> = escapes
        .filter_map(|start| Some((start, pair(&text[start..])?)))
        .collect();
    if pairs.is_empty() {
        return None;
    }
    // Only in double quotes does `\0` come back as a character.
    let mut disguised = text.to_string();
    for (start, _) in &pairs {
        disguised.replace_range(
            *start..start + PAIR_LENGTH,
            &format!(r"\0{start:0OFFSET_DIGITS$}"),
        );
    }
    let Some(root) = parse(&disguised) else {
        // The text has another fault, which the pairs must not hide.
        return Some(disguised);
    };
    let mut quoted = BTreeSet::new();
    collect_offsets(&root, &mut quoted);

    let mut joined = text.to_string();
    // From the last, since joining one moves what follows it up to the closing quote.
    for (start, character) in pairs
        .into_iter()
        .rev()
        .filter(|(start, _)| quoted.contains(start))
    {
        let after = start + PAIR_LENGTH;
        let end = after + length_with_closing_quote(&joined[after..])?;
        // Two spaces after the quote keep every later offset.
        let shorter = format!(r"\U{:08X}{}  ", u32::from(character), &joined[after..end]);
        joined.replace_range(start..end, &shorter);
    }
    Some(joined)
}

fn length_with_closing_quote(rest: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        match rest.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

fn collect_offsets(node: &Node, offsets: &mut BTreeSet<usize>) {
    fn in_text(text: &str) -> impl Iterator<Item = usize> {
        text.split('\0')
            .skip(1)
            .filter_map(|rest| rest.get(..OFFSET_DIGITS)?.parse().ok())
    }
    match node {
        Node::Scalar(Value::Text(text), _) => offsets.extend(in_text(text)),
        Node::Scalar(..) => {}
        Node::List(items) => items.iter().for_each(|item| collect_offsets(item, offsets)),
        Node::Map(entries) => {
            for entry in entries {
                offsets.extend(in_text(&entry.key));
                collect_offsets(&entry.node, offsets);
            }
        }
    }
}
