//! Finds the numbers in printed text, so that a tolerance can apply to them.

use crate::model::Value;

/// What the dot is in a word such as `3.`, which can be read both ways.
#[derive(Clone, Copy)]
pub enum LastDot {
    DecimalPoint,
    FullStop,
}

/// A number with which some text starts.
struct Number {
    value: Value,
    /// How many bytes spell it.
    length: usize,
}

impl Number {
    fn parse(spelling: &str) -> Option<Self> {
        let value = number(spelling)?;
        let length = spelling.len();
        Some(Self { value, length })
    }
}

/// The number that the whole word spells. `inf` and `nan` are words.
pub fn number(word: &str) -> Option<Value> {
    Value::integer(word).or_else(|| {
        let float: f64 = word.parse().ok()?;
        float.is_finite().then_some(Value::Float(float))
    })
}

/// Text and numbers by turns, starting and ending with text: `t=3.01s` is `["t=", 3.01, "s"]`.
pub fn pieces(text: &str, last_dot: LastDot) -> Vec<Value> {
    pieces_with_ends(text, last_dot).0
}

/// The [`pieces`], and the offset at which each ends.
pub fn pieces_with_ends(text: &str, last_dot: LastDot) -> (Vec<Value>, Vec<usize>) {
    let mut pieces = Vec::new();
    let mut ends = Vec::new();
    let mut piece_start = 0;
    let mut position = 0;
    while let Some(character) = text[position..].chars().next() {
        let (before, rest) = text.split_at(position);
        let number = whole_word(before, rest, last_dot).or_else(|| inside_a_word(before, rest));
        let Some(number) = number else {
            position += character.len_utf8();
            continue;
        };
        pieces.push(text[piece_start..position].into());
        pieces.push(number.value);
        ends.extend([position, position + number.length]);
        position += number.length;
        piece_start = position;
    }
    pieces.push(text[piece_start..].into());
    ends.push(text.len());
    (pieces, ends)
}

/// The number that starts `rest` and is a word of its own. Between spaces any spelling will do.
fn whole_word(before: &str, rest: &str, last_dot: LastDot) -> Option<Number> {
    let starts_a_word = before.is_empty() || before.ends_with(char::is_whitespace);
    if !starts_a_word {
        return None;
    }
    let word = rest.split(char::is_whitespace).next()?;
    Number::parse(match last_dot {
        LastDot::DecimalPoint => word,
        LastDot::FullStop => word.trim_end_matches('.'),
    })
}

/// The number that starts `rest` and touches other characters, as in `(2.5,`.
///
/// Digits that belong to a name (`x1`), a code (`#007`), a version, a date or a time are no
/// quantity, and so no number.
fn inside_a_word(before: &str, rest: &str) -> Option<Number> {
    let is_amid_dots = before.ends_with('.') && rest.starts_with('.');
    if before.ends_with(is_part_of_a_name) || is_amid_dots {
        return None;
    }
    let (spelling, after) = rest.split_at(length_of_number(rest)?);
    let is_integer = !spelling.contains(['.', 'e', 'E']);
    let joints: &[char] = if is_integer {
        &['.', '-', ':', '/']
    } else {
        &['.']
    };
    let is_joined_on_left = before
        .strip_suffix(joints)
        .is_some_and(|further| further.ends_with(is_digit));
    let is_joined_on_right = after
        .strip_prefix(joints)
        .is_some_and(|further| further.starts_with(is_digit));
    let is_padded = is_integer && spelling.len() > 1 && spelling.starts_with('0');
    if is_joined_on_left || is_joined_on_right || is_padded {
        return None;
    }
    Number::parse(spelling)
}

/// The length of the number, such as `-12.5e3`, with which the text starts.
fn length_of_number(text: &str) -> Option<usize> {
    let mantissa_end = match end_of_digits(text, 0, &["", "-"]) {
        Some(whole_end) => end_of_digits(text, whole_end, &["."]).unwrap_or(whole_end),
        None => end_of_digits(text, 0, &[".", "-."])?,
    };
    let exponent_end = end_of_digits(text, mantissa_end, &["e", "e-", "e+", "E", "E-", "E+"]);
    Some(exponent_end.unwrap_or(mantissa_end))
}

/// Where the digits end, if the text goes on at `start` with one of the prefixes and some digits.
fn end_of_digits(text: &str, start: usize, prefixes: &[&str]) -> Option<usize> {
    let mut candidates = prefixes
        .iter()
        .filter_map(|prefix| text[start..].strip_prefix(prefix));
    let digits_and_rest = candidates.find(|rest| rest.starts_with(is_digit))?;
    let rest = digits_and_rest.trim_start_matches(is_digit);
    Some(text.len() - rest.len())
}

pub fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Only letters that have a case count: scripts without one put no space before a number.
fn is_part_of_a_name(character: char) -> bool {
    is_digit(character) || character.is_lowercase() || character.is_uppercase() || character == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(text: &str, last_dot: LastDot) -> String {
        Value::list(pieces(text, last_dot)).to_string()
    }

    #[test]
    fn numbers_are_cut_out_of_text() {
        for (text, expected) in [
            ("t=3.01s", r#"["t=", 3.01, "s"]"#),
            ("é=-12.5e+2;", r#"["é=", -1250.0, ";"]"#),
            ("(.5,-.25)", r#"["(", 0.5, ",", -0.25, ")"]"#),
            ("(0,10,0.5)", r#"["(", 0, ",", 10, ",", 0.5, ")"]"#),
            ("007 +7", r#"["", 7, " ", 7, ""]"#),
            ("(1.5:2.5)", r#"["(", 1.5, ":", 2.5, ")"]"#),
            ("No.5 t:3:x", r#"["No.", 5, " t:", 3, ":x"]"#),
            ("(1..5)", r#"["(", 1, "..", 5, ")"]"#),
            ("(2em)", r#"["(", 2, "em)"]"#),
            ("是3", r#"["是", 3, ""]"#),
        ] {
            assert_eq!(split(text, LastDot::DecimalPoint), expected);
        }
    }

    #[test]
    fn names_codes_and_dates_hold_no_number() {
        for text in [
            "x1", "X12", "_1", "#007", "1.2.3", "1/2", "12:30", "inf", "1e999",
        ] {
            assert_eq!(pieces(text, LastDot::FullStop), [text.into()]);
        }
    }

    #[test]
    fn a_last_dot_is_read_both_ways() {
        assert_eq!(split("is 3.", LastDot::DecimalPoint), r#"["is ", 3.0, ""]"#);
        assert_eq!(split("is 3.", LastDot::FullStop), r#"["is ", 3, "."]"#);
    }
}
