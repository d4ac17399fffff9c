//! The parser's errors, in words that say what to do.

use super::nesting::DEEPEST;
use super::problem::Fault;
use crate::text::shorten;

/// `base` is the text's offset in its file, and `last_read` the place to blame if the error has none.
pub fn fault(error: &serde_yaml::Error, text: &str, base: usize, last_read: usize) -> Fault {
    let at = error
        .location()
        .map_or(last_read - base, |place| place.index());
    match no_break_space_near(text, at) {
        Some(offset) => Fault::at(
            base + offset,
            "this is not valid YAML: the line holds a no-break space; type an ordinary one in its place",
        ),
        None => Fault::at(base + at, explain(error)),
    }
}

/// Text pasted from a web page has them, and the parser stumbles only a line later.
fn no_break_space_near(text: &str, error: usize) -> Option<usize> {
    text.match_indices('\u{a0}')
        .map(|(offset, _)| offset)
        .find(|&offset| {
            let is_structure = text[..offset].ends_with([':', '-', '\n']);
            is_structure
                && text
                    .get(offset..error)
                    .is_some_and(|between| between.split('\n').nth(2).is_none())
        })
}

pub fn too_deep() -> String {
    format!("this is nested more than {DEEPEST} levels deep; flatten it")
}

fn explain(error: &serde_yaml::Error) -> String {
    let told = error.to_string();
    let advice = [
        ("recursion limit", too_deep()),
        ("repetition limit", TOO_MANY_ALIASES.into()),
        (TOO_MANY_ALIASES, TOO_MANY_ALIASES.into()),
        ("more than one document", "the file holds several YAML documents; put each into a file of its own".into()),
        (
            "a plain key",
            "a list or a map cannot be a key; write a dict with such keys as a list of [key, value] pairs".into(),
        ),
    ];
    let help = match () {
        () if told.contains("tab") || told.contains("cannot start any token") => {
            "indent with spaces, not tabs, and quote text that starts with a sign"
        }
        () if told.contains("mapping values") => {
            "check the indentation, and quote text that holds `: `"
        }
        () if told.contains("unknown anchor") => {
            "define the anchor above its first use, or quote text that starts with `*`"
        }
        () => "check the indentation, quotes and brackets here and just above",
    };
    let known = advice.into_iter().find(|(sign, _)| told.contains(sign));
    known.map_or_else(
        || {
            format!(
                "this is not valid YAML: {}; {help}",
                shorten(&told.replace("; ", ", "), 240)
            )
        },
        |(_, message)| message,
    )
}

pub const TOO_MANY_ALIASES: &str =
    "the aliases expand to too much data; write the values out, or split the file";
