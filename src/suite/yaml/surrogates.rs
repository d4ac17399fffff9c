//! Lets a text in double quotes hold a surrogate pair such as `\ud83d\ude00`, as JSON writers emit.
//!
//! The parser refuses those, so each becomes one `\U` escape. Outside double quotes the same
//! characters are no escape, and must stay.

use super::node::Node;
use crate::model::Value;
use std::collections::BTreeSet;

const ESCAPE_LENGTH: usize = r"\ud83d".len();
const PAIR_LENGTH: usize = 2 * ESCAPE_LENGTH;
/// A pair is disguised as `\0` and its own offset in so many digits.
const OFFSET_DIGITS: usize = PAIR_LENGTH - r"\0".len();

/// Two escapes that together spell one character.
struct Pair {
    offset: usize,
    character: char,
}

/// The text with each pair in double quotes joined, and all keys at their old offsets.
/// Nothing if it has no pair.
pub fn join_pairs(text: &str, parse: impl FnOnce(&str) -> Option<Node>) -> Option<String> {
    let escapes = memchr::memmem::find_iter(text.as_bytes(), br"\u");
    let pairs: Vec<_> = escapes.filter_map(|offset| pair_at(text, offset)).collect();
    if pairs.is_empty() {
        return None;
    }

    // Only in double quotes does `\0` come back as a character.
    let mut disguised = text.to_string();
    for &Pair { offset, .. } in &pairs {
        let disguise = format!(r"\0{offset:0OFFSET_DIGITS$}");
        disguised.replace_range(offset..offset + PAIR_LENGTH, &disguise);
    }
    let Some(root) = parse(&disguised) else {
        // The text has another fault, which the pairs must not hide.
        return Some(disguised);
    };
    let mut in_quotes = BTreeSet::new();
    collect_offsets(&root, &mut in_quotes);

    // From the last, since joining one moves what follows it up to the closing quote.
    let mut joined = text.to_string();
    for pair in pairs.iter().rev() {
        if in_quotes.contains(&pair.offset) {
            join(&mut joined, pair)?;
        }
    }
    Some(joined)
}

fn pair_at(text: &str, offset: usize) -> Option<Pair> {
    let units = [
        unit_at(text, offset)?,
        unit_at(text, offset + ESCAPE_LENGTH)?,
    ];
    let character = char::decode_utf16(units).next()?.ok()?;
    (character.len_utf16() == 2).then_some(Pair { offset, character })
}

/// The number in the `\u` escape at this offset.
fn unit_at(text: &str, offset: usize) -> Option<u16> {
    let escape = text.get(offset..offset + ESCAPE_LENGTH)?;
    u16::from_str_radix(escape.strip_prefix(r"\u")?, 16).ok()
}

/// One `\U` escape is two bytes shorter than the pair, so two spaces follow the closing quote.
fn join(text: &mut String, pair: &Pair) -> Option<()> {
    let after = pair.offset + PAIR_LENGTH;
    let end = after + length_with_closing_quote(&text[after..])?;
    let joined = format!(
        r"\U{:08X}{}  ",
        u32::from(pair.character),
        &text[after..end]
    );
    text.replace_range(pair.offset..end, &joined);
    Some(())
}

fn length_with_closing_quote(rest: &str) -> Option<usize> {
    let mut length = 0;
    loop {
        match rest.as_bytes().get(length)? {
            b'"' => return Some(length + 1),
            b'\\' => length += 2,
            _ => length += 1,
        }
    }
}

/// Gathers the offsets of the disguised pairs that the parser took for escapes.
fn collect_offsets(node: &Node, offsets: &mut BTreeSet<usize>) {
    if let Node::Scalar(Value::Text(text), _) = node {
        offsets.extend(offsets_in(text));
    }
    for item in node.items() {
        collect_offsets(item, offsets);
    }
    for entry in node.entries() {
        offsets.extend(offsets_in(&entry.key));
        collect_offsets(&entry.node, offsets);
    }
}

fn offsets_in(text: &str) -> impl Iterator<Item = usize> {
    let after_each_zero = text.split('\0').skip(1);
    after_each_zero.filter_map(|rest| rest.get(..OFFSET_DIGITS)?.parse().ok())
}
