//! The parser's errors, in words that say what to do.
//!
//! `serde_yaml` tells the kind of an error only in its text, so this file looks for phrases in it.

use super::nesting::DEEPEST;
use crate::locale::{phrase, tr};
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
            phrase(
                "this is not valid YAML: the line holds a no-break space",
                "ошибка в YAML: в строке есть неразрывный пробел",
            ),
            phrase("type an ordinary one in its place", "замените его обычным"),
        ),
        None => explain(&error.to_string()).at(base + offset),
    }
}

pub fn too_deep() -> Complaint {
    Complaint::new(
        tr!(
            "this is nested more than {DEEPEST} levels deep",
            "вложенность здесь больше {DEEPEST}"
        ),
        phrase("flatten it", "уменьшите её"),
    )
}

pub fn too_many_aliases() -> Complaint {
    Complaint::new(
        phrase(
            "the aliases expand to too much data",
            "ссылки разворачиваются в слишком большой объём данных",
        ),
        phrase(
            "write the values out, or split the file",
            "выпишите значения явно или разделите файл",
        ),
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
            phrase(
                "the file holds several YAML documents",
                "в файле несколько документов YAML",
            ),
            phrase(
                "put each into a file of its own",
                "вынесите каждый в отдельный файл",
            ),
        )
    } else if error.contains(PLAIN_KEY) {
        Complaint::new(
            phrase(
                "a list or a map cannot be a key",
                "список или словарь не может быть ключом",
            ),
            phrase(
                "write a dict with such keys as a list of [key, value] pairs",
                "словарь с такими ключами запишите списком пар [ключ, значение]",
            ),
        )
    } else {
        let cause = tr!(
            "this is not valid YAML: {}",
            "ошибка в YAML: {}",
            shorten(error, LONGEST_EXPLANATION)
        );
        Complaint::new(cause, advice(error))
    }
}

fn advice(error: &str) -> &'static str {
    if error.contains("tab") || error.contains("cannot start any token") {
        phrase(
            "indent with spaces, not tabs, and quote text that starts with a sign",
            "делайте отступы пробелами, а не табуляцией; текст, который начинается со знака, возьмите в кавычки",
        )
    } else if error.contains("mapping values") {
        phrase(
            "check the indentation, and quote text that holds `: `",
            "проверьте отступы; текст, в котором есть `: `, возьмите в кавычки",
        )
    } else if error.contains("unknown anchor") {
        phrase(
            "define the anchor above its first use, or quote text that starts with `*`",
            "определите якорь выше первой ссылки на него; текст, который начинается с `*`, возьмите в кавычки",
        )
    } else {
        phrase(
            "check the indentation, quotes and brackets here and just above",
            "проверьте отступы, кавычки и скобки здесь и чуть выше",
        )
    }
}
