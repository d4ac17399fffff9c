//! Skims source text with braces and `//` comments, without a parser and without starting a process.

use super::Outline;
use crate::files::{decode, read_limited};
use crate::locale::tr;
use anyhow::Context;
use heck::{ToLowerCamelCase, ToSnakeCase};
use regex::Regex;
use std::path::Path;

pub const LARGEST_SOURCE: u64 = 8 << 20;

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($text).expect("a valid pattern"));
        &*PATTERN
    }};
}
pub(super) use pattern;

/// A source file's text, however it was saved.
pub fn read_source(path: &Path) -> anyhow::Result<String> {
    let bytes = read_limited(path, LARGEST_SOURCE).with_context(|| {
        tr!(
            "cannot read `{}`",
            "не удалось прочитать `{}`",
            path.display()
        )
    })?;
    Ok(decode(&bytes).text)
}

/// The text with spaces in place of its comments, strings and characters. Every offset stays as it is.
pub fn code_of(text: &str) -> String {
    let mut code = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = match comment_or_literal(rest) {
            Some(length) => {
                let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
                code.extend(rest[..length].bytes().map(blank));
                length
            }
            None => {
                code.push(first);
                first.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    code
}

/// The length of the comment, string or character with which `text` starts.
fn comment_or_literal(text: &str) -> Option<usize> {
    let through = |skipped: usize, end: &str| {
        let found = text[skipped..].find(end);
        found.map_or(text.len(), |at| skipped + at + end.len())
    };
    match text.as_bytes() {
        [b'/', b'/', ..] => Some(through(2, "\n")),
        [b'/', b'*', ..] => Some(through(2, "*/")),
        [b'"', b'"', b'"', ..] => Some(through(3, "\"\"\"")),
        [b'r', b'#', b'"', ..] => Some(through(3, "\"#")),
        [b'"', ..] => Some(quoted_length(text, '"').unwrap_or(text.len())),
        [b'\'', b'\\', ..] => quoted_length(text, '\''),
        // Any other quote that is not closed at once may begin a lifetime, or stand between digits.
        [b'\'', ..] => match text.char_indices().nth(2) {
            Some((at, '\'')) => Some(at + 1),
            _ => None,
        },
        _ => None,
    }
}

fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == quote {
            return Some(at + 1);
        }
        if letter == '\\' {
            letters.next();
        }
    }
    None
}

/// The code with spaces in place of all that stands inside braces.
pub fn top_level_of(code: &str) -> String {
    let mut depth = 0usize;
    let mut kept = String::with_capacity(code.len());
    for letter in code.chars() {
        depth = depth.saturating_sub(usize::from(letter == '}'));
        if depth == 0 {
            kept.push(letter);
        } else {
            kept.extend(std::iter::repeat_n(' ', letter.len_utf8()));
        }
        depth += usize::from(letter == '{');
    }
    kept
}

/// The first group that took part in each match.
pub fn all_captured(pattern: &Regex, text: &str) -> Vec<String> {
    let matches = pattern.captures_iter(text);
    let groups = matches.filter_map(|found| found.iter().skip(1).flatten().next());
    groups.map(|group| group.as_str().into()).collect()
}

/// The names and keywords of the code, in order.
pub fn words_of(code: &str) -> impl Iterator<Item = &str> {
    let parts = code.split(|letter: char| !letter.is_alphanumeric() && !"_$".contains(letter));
    parts.filter(|word| !word.is_empty())
}

/// The names of the functions that are defined as in C: a type, a name, parameters and a body.
pub fn typed_definitions(code: &str) -> Vec<String> {
    const STATEMENTS: [&str; 6] = ["if", "for", "while", "switch", "catch", "synchronized"];
    let mut names = Vec::new();
    for (at, _) in code.match_indices('(') {
        let Some(length) = code[at..].find([')', ';', '{']) else {
            break;
        };
        let after = code[at + length..].strip_prefix(')').unwrap_or_default();
        let has_body = ["{", "throws ", "const", "noexcept"]
            .iter()
            .any(|start| after.trim_start().starts_with(start));
        let before = code[..at].trim_end();
        let start =
            before.trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
        let name = &before[start.len()..];
        if has_body && !name.is_empty() && !STATEMENTS.contains(&name) {
            names.push(name.to_string());
        }
    }
    names
}

/// `name` as it is, as `countLong` and as `count_long`.
pub fn usual_spellings(name: &str) -> Vec<String> {
    vec![
        name.into(),
        name.to_lower_camel_case(),
        name.to_snake_case(),
    ]
}

/// The outline of a file that defines `names`. It is a program if it has a `main`, or reads as one does.
pub fn outline(text: &str, names: Vec<String>, is_a_program: bool) -> Outline {
    // A reply has these two keys, in quotes or before a colon.
    let has_key = |key: &str| {
        let mut places = text.match_indices(key);
        places.any(|(at, _)| {
            let ends_a_word = text[..at].ends_with(|letter: char| letter.is_alphanumeric());
            let after = &text[at + key.len()..];
            !ends_a_word && after.starts_with(['"', '\'', '\\', ':', ',', ' '])
        })
    };
    let names_json =
        text.contains("JSON.") || text.contains("result\\\"") || text.contains("\"result\"");
    Outline {
        names,
        reads_input: is_a_program,
        mentions_json: names_json && has_key("id") && has_key("result"),
        ..Outline::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_are_blanked_in_place() {
        let text = "a /* é { */ b '{' \"\\\"}\" &'c d // e\nf";
        let code = code_of(text);
        assert_eq!(code.len(), text.len());
        assert_eq!(Vec::from_iter(words_of(&code)), ["a", "b", "c", "d", "f"]);
        assert!(!code.contains(['{', '}']));
    }

    #[test]
    fn a_definition_is_told_from_a_call_and_a_statement() {
        let code =
            "int f(int a); static int[] g (int a)\n{ if (a) { h(a); } } void i() throws E {}";
        assert_eq!(typed_definitions(code), ["g", "i"]);
        assert_eq!(top_level_of("a { b { c } } d"), "a {         } d");
    }
}
