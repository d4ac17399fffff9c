//! YAML text to a tree with positions, and from the tree to typed data.
//!
//! The parser is `serde_yaml`. The files here add what it leaves out: positions and spellings
//! (`tree`), a quick limit on depth (`nesting`), surrogate pairs, standard tags, and helpful errors.

mod fields;
mod floats;
mod map;
mod nesting;
mod node;
mod purpose;
mod scanner;
mod surrogates;
mod syntax;
mod tags;
mod tree;

pub use fields::deserialize;
pub use floats::Loss;
pub use node::{Entry, Node};

use super::problem::Fault;
use std::ops::Range;

/// How many values aliases may add to a file.
const ALIAS_BUDGET: usize = 1_000_000;

/// Where a text stands in its file, and how far it may grow.
#[derive(Clone, Copy)]
struct Frame {
    /// The offset of the text in its file.
    base: usize,
    /// How many values aliases may add to those that the text spells out.
    alias_budget: usize,
    answers: Answers,
}

/// What `expect` holds. Keeping how every number was typed takes a second pass, which few files need.
#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    Values,
    /// Bytes, so that `+1`, `0x1F` and `null` must stay as they are.
    Verbatim,
}

/// The tree of a whole file. There may be a tree even though there are faults.
pub fn parse(text: &str, faults: &mut Vec<Fault>) -> Option<Node> {
    parse_with(text, Answers::Values, faults)
}

pub fn parse_with(text: &str, answers: Answers, faults: &mut Vec<Fault>) -> Option<Node> {
    let frame = Frame {
        answers,
        base: 0,
        alias_budget: ALIAS_BUDGET,
    };
    parse_in_frame(text, frame, faults)
}

/// The tree of a part of a file, with the file's offsets. Nothing if it has any fault.
pub fn parse_piece(file: &str, piece: Range<usize>, answers: Answers) -> Option<Node> {
    let frame = Frame {
        answers,
        base: piece.start,
        alias_budget: 0,
    };
    let mut faults = Vec::new();
    let root = parse_in_frame(&file[piece], frame, &mut faults)?;
    faults.is_empty().then_some(root)
}

/// Makes up for two slips of the parser: it refuses surrogate pairs, and it drops standard tags.
///
/// Only the parser knows whether such a spelling stands in a comment, in a text or on its own. So
/// it first reads a copy in which each wears a disguise of the same length.
fn parse_in_frame(text: &str, frame: Frame, faults: &mut Vec<Fault>) -> Option<Node> {
    let joined = surrogates::join_pairs(text, |disguised| {
        tree::build(disguised, frame, &mut Vec::new())
    });
    let text = joined.as_deref().unwrap_or(text);

    let mut found = Vec::new();
    let tagged =
        tags::disguise(text).and_then(|disguised| tree::build(&disguised, frame, &mut found));
    if tagged.is_some() && !found.is_empty() {
        faults.extend(found);
        return tagged;
    }
    let mut root = tree::build(text, frame, faults)?;
    if let Some(tagged) = tagged {
        root.adopt_binaries(tagged);
    }
    Some(root)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_tag_is_shown_as_it_was_written() {
        for tag in [
            "!<tag:yaml.org,2002:binary>",
            "!<!own>",
            "!!binary",
            "!own",
            "!a$b",
        ] {
            for text in [format!("a: {tag} aGk="), format!("{tag} aGk=: 1")] {
                let mut faults = Vec::new();
                parse(&text, &mut faults);
                let causes: Vec<_> = faults
                    .into_iter()
                    .map(|fault| fault.complaint.cause)
                    .collect();
                assert_eq!(
                    causes,
                    [format!("the tag `{tag}` has no meaning here")],
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn a_piece_has_the_offsets_of_its_file() {
        let piece = parse_piece("a: 1\nb: {c: 2}\n", 5..15, Answers::Values).unwrap();
        assert_eq!(piece.offset_of(&["b", "c"]), 9);
        assert_eq!(piece.offset_of(&["b", "missing"]), 5);
    }
}
