//! The parser's errors, in words that say what to do.
//!
//! `serde_yaml` tells the kind of an error only in its text, so this file looks for phrases in it.

use super::nesting::DEEPEST;
use crate::suite::problem::{Complaint, Fault};
use crate::text::shorten;

const LONGEST_EXPLANATION: usize = 240;

/// What a key must be. The parser repeats this when it finds something else.
pub const PLAIN_KEY: &str = "a plain key";

/// `base` is the text's offset in its file, and `last_read` the place to blame if the error has none.
pub fn fault(error: &serde_yaml::Error, text: &str, base: usize, last_read: usize) -> Fault {
    let offset = error
        .location()
        .map_or(last_read - base, |place| place.index());
    match no_break_space_near(text, offset) {
        Some(space) => Fault::at(
            base + space,
            "this is not valid YAML: the line holds a no-break space",
            "type an ordinary one in its place",
        ),
        None => explain(&error.to_string()).at(base + offset),
    }
}

pub fn too_deep() -> Complaint {
    Complaint::new(
        format!("this is nested more than {DEEPEST} levels deep"),
        "flatten it",
    )
}

pub fn too_many_aliases() -> Complaint {
    Complaint::new(
        "the aliases expand to too much data",
        "write the values out, or split the file",
    )
}

/// The offset of a no-break space that stands for an ordinary one, on the error's line or the one above.
/// Text pasted from a web page has them, and the parser stumbles only a line later.
fn no_break_space_near(text: &str, error: usize) -> Option<usize> {
    let mut spaces = text.match_indices('\u{a0}').map(|(offset, _)| offset);
    spaces.find(|&space| {
        let is_structure = text[..space].ends_with([':', '-', '\n']);
        let between = text.get(space..error);
        is_structure && between.is_some_and(|between| between.split('\n').nth(2).is_none())
    })
}

fn explain(error: &str) -> Complaint {
    if error.contains("recursion limit") {
        too_deep()
    } else if error.contains("repetition limit") {
        too_many_aliases()
    } else if error.contains("more than one document") {
        Complaint::new(
            "the file holds several YAML documents",
            "put each into a file of its own",
        )
    } else if error.contains(PLAIN_KEY) {
        Complaint::new(
            "a list or a map cannot be a key",
            "write a dict with such keys as a list of [key, value] pairs",
        )
    } else {
        let cause = format!(
            "this is not valid YAML: {}",
            shorten(error, LONGEST_EXPLANATION)
        );
        Complaint::new(cause, advice(error))
    }
}

fn advice(error: &str) -> &'static str {
    if error.contains("tab") || error.contains("cannot start any token") {
        "indent with spaces, not tabs, and quote text that starts with a sign"
    } else if error.contains("mapping values") {
        "check the indentation, and quote text that holds `: `"
    } else if error.contains("unknown anchor") {
        "define the anchor above its first use, or quote text that starts with `*`"
    } else {
        "check the indentation, quotes and brackets here and just above"
    }
}
