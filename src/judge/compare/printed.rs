//! Finds the numbers in printed text, so that a tolerance can apply to them.

use crate::model::Value;

/// What the dot is in a word such as `3.`, which can be read both ways.
#[derive(Clone, Copy, PartialEq)]
pub enum LastDot {
    DecimalPoint,
    FullStop,
}

pub const READINGS: [LastDot; 2] = [LastDot::DecimalPoint, LastDot::FullStop];

/// Text and numbers by turns, starting and ending with text: `t=3.01s` is `["t=", 3.01, "s"]`.
pub fn pieces(text: &str, last_dot: LastDot) -> Vec<Value> {
    let mut pieces = Vec::new();
    let (mut text_start, mut at) = (0, 0);
    while let Some(next) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        match whole_word(before, rest, last_dot).or_else(|| inside_a_word(before, rest)) {
            Some((length, number)) => {
                pieces.extend([text[text_start..at].into(), number]);
                at += length;
                text_start = at;
            }
            None => at += next.len_utf8(),
        }
    }
    pieces.push(text[text_start..].into());
    pieces
}

fn number(spelling: &str) -> Option<(usize, Value)> {
    let float = || {
        spelling
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
            .map(Value::Float)
    };
    Some((spelling.len(), Value::integer(spelling).or_else(float)?))
}

/// Between spaces, any spelling of a number is one.
fn whole_word(before: &str, rest: &str, last_dot: LastDot) -> Option<(usize, Value)> {
    let starts_a_word = before.is_empty() || before.ends_with(char::is_whitespace);
    if !starts_a_word {
        return None;
    }
    let word = rest.split(char::is_whitespace).next()?;
    number(if last_dot == LastDot::FullStop {
        word.trim_end_matches('.')
    } else {
        word
    })
}

/// Digits that belong to a name (`x1`), a code (`#007`), a version, a date or a time are no quantity.
fn inside_a_word(before: &str, rest: &str) -> Option<(usize, Value)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_in_a_name = |c: char| is_digit(c) || c.is_lowercase() || c.is_uppercase() || c == '_';
    if before.ends_with(is_in_a_name) || before.ends_with('.') && rest.starts_with('.') {
        return None;
    }
    let (spelling, after) = rest.split_at(length_of_number(rest)?);
    let is_integer = !spelling.contains(['.', 'e', 'E']);
    let joints: &[char] = if is_integer {
        &['.', '-', ':', '/']
    } else {
        &['.']
    };
    let is_joined = before
        .strip_suffix(joints)
        .is_some_and(|before| before.ends_with(is_digit))
        || after
            .strip_prefix(joints)
            .is_some_and(|after| after.starts_with(is_digit));
    let is_padded = is_integer && spelling.len() > 1 && spelling.starts_with('0');
    if is_joined || is_padded {
        None
    } else {
        number(spelling)
    }
}

/// Of the `-12.5e3` with which the text starts.
fn length_of_number(text: &str) -> Option<usize> {
    let digits_after = |at: usize, signs: &[&str]| {
        signs.iter().find_map(|sign| {
            let count = text[at..]
                .strip_prefix(sign)?
                .bytes()
                .take_while(u8::is_ascii_digit)
                .count();
            (count > 0).then_some(at + sign.len() + count)
        })
    };
    let mantissa = match digits_after(0, &["", "-"]) {
        Some(whole) => digits_after(whole, &["."]).unwrap_or(whole),
        None => digits_after(0, &[".", "-."])?,
    };
    Some(digits_after(mantissa, &["e", "e-", "e+", "E", "E-", "E+"]).unwrap_or(mantissa))
}
