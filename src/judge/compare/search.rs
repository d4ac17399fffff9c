//! Looks for pieces in a text. A piece is literal text or, under `regex`, a pattern.

use super::numbers::has_tolerance;
use super::printed::{LastDot, is_digit, pieces, pieces_with_ends};
use super::text::{last_line, normalised, without_blank_lines};
use super::tokens::words;
use super::{Comparer, is_on};
use crate::model::{Comparison, Value};
use regex::{Regex, RegexBuilder};

impl Comparer<'_> {
    /// The index of the first of the pieces that does not stand in the text after those before it.
    pub fn first_missing(self, pieces: &[String], text: &str) -> Option<usize> {
        let found = |form: &String| self.count_found(pieces, form);
        let most = self.forms_of(text).iter().map(found).max()?;
        (most < pieces.len()).then_some(most)
    }

    /// Whether the piece stands in the part of the text that counts.
    pub fn finds(self, piece: &str, text: &str) -> bool {
        self.end_of(piece, &self.searched_part(text), 0).is_some()
    }

    /// `^` and `$` stand for the ends of a line.
    pub(super) fn pattern(self, pattern: &str) -> Result<Regex, regex::Error> {
        RegexBuilder::new(pattern)
            .multi_line(true)
            .crlf(true)
            .case_insensitive(is_on(self.options.ignore_case))
            .build()
    }

    fn count_found(self, pieces: &[String], text: &str) -> usize {
        let mut from = 0;
        for (index, piece) in pieces.iter().enumerate() {
            match self.end_of(piece, text, from) {
                None => return index,
                Some(_) if is_on(self.options.any_order) => {}
                Some(end) => from = end,
            }
        }
        pieces.len()
    }

    /// The texts to search. A pattern cannot be stripped of the white space that does not count, so
    /// it may match the text with that space or without.
    fn forms_of(self, text: &str) -> Vec<String> {
        let searched = self.searched_part(text);
        if !is_on(self.options.regex) || searched == text {
            return vec![searched];
        }
        let mut forms = vec![searched.trim_end_matches('\n').into(), searched];
        if !is_on(self.options.last_line) {
            forms.push(text.into());
        }
        forms
    }

    /// The text without what the options ignore. Where the last line end does not count, one is
    /// always there.
    fn searched_part(self, text: &str) -> String {
        let options = Comparison {
            // A pattern ignores case by itself.
            ignore_case: (self.options.ignore_case).filter(|_| !is_on(self.options.regex)),
            ..self.options.clone()
        };
        let mut text = normalised(text, &options);
        if is_on(options.last_line) {
            text = last_line(&text).into();
        }
        if is_on(options.tokens) {
            return Vec::from_iter(words(&text)).join(" ");
        }
        let has_lost_its_end =
            is_on(options.ignore_trailing_space) || is_on(options.ignore_blank_lines);
        if has_lost_its_end && !text.is_empty() {
            text.push('\n');
        }
        text
    }

    /// Where the first occurrence of the piece ends, among those that start at `from` or later.
    fn end_of(self, piece: &str, text: &str, from: usize) -> Option<usize> {
        if is_on(self.options.regex) {
            let found = self.pattern(piece).ok()?.find_at(text, from)?;
            // No line starts after the last line end, so `^$` does not match there.
            let is_past_the_lines = found.start() == text.len() && text.ends_with('\n');
            return (!is_past_the_lines).then_some(found.end());
        }
        let spellings = self.spellings_of(piece);
        let ends = spellings.iter();
        ends.filter_map(|piece| self.end_of_literal(piece, text, from))
            .min()
    }

    /// The ways in which a literal piece may stand in the part of a text that is searched.
    fn spellings_of(self, piece: &str) -> Vec<String> {
        let mut piece = if is_on(self.options.ignore_case) {
            piece.to_lowercase()
        } else {
            piece.into()
        };
        if is_on(self.options.tokens) {
            return vec![Vec::from_iter(words(&piece)).join(" ")];
        }
        if is_on(self.options.ignore_blank_lines) && piece.contains('\n') {
            piece = without_blank_lines(&piece) + if piece.ends_with('\n') { "\n" } else { "" };
        }
        if !is_on(self.options.ignore_trailing_space) {
            return vec![piece];
        }
        let trimmed = Vec::from_iter(piece.trim_end().lines().map(str::trim_end)).join("\n");
        // Space that ends the piece is either inside a line, or gone from the end of one.
        match &piece[piece.trim_end().len()..] {
            "" => vec![trimmed],
            space => vec![format!("{trimmed}{space}"), format!("{trimmed}\n")],
        }
    }

    /// As [`Self::end_of`], for a piece and a text from which nothing is left to ignore.
    pub(super) fn end_of_literal(self, piece: &str, text: &str, from: usize) -> Option<usize> {
        let exact = end_of_exact(piece, text, from);
        if !has_tolerance(self.options) {
            return exact;
        }
        let near = self.end_of_near(piece, &text[from..]).map(|end| from + end);
        exact.into_iter().chain(near).min()
    }

    /// Finds the piece with its numbers within the tolerance.
    fn end_of_near(self, piece: &str, text: &str) -> Option<usize> {
        let wanted = pieces(piece, LastDot::FullStop);
        let [Value::Text(start), middle @ .., Value::Text(end)] = &wanted[..] else {
            // It holds no number.
            return None;
        };
        let is_the_piece = |window: &[Value]| match window {
            [Value::Text(before), inner @ .., Value::Text(after)] => {
                before.ends_with(&**start)
                    && after.starts_with(&**end)
                    && self.same_pieces(middle, inner)
            }
            _ => false,
        };
        let (printed, ends) = pieces_with_ends(text, LastDot::FullStop);
        let first = printed.windows(wanted.len()).position(is_the_piece)?;
        Some(ends[first + middle.len()] + end.len())
    }
}

/// Finds the piece, but not as a part of a longer number: 42 does not stand in 142, -42 or 42.5.
fn end_of_exact(piece: &str, text: &str, mut from: usize) -> Option<usize> {
    loop {
        let start = from + text[from..].find(piece)?;
        let end = start + piece.len();
        let is_cut_on_left = piece.starts_with(is_digit) && ends_inside_number(&text[..start]);
        let is_cut_on_right = piece.ends_with(is_digit) && starts_inside_number(&text[end..]);
        if !is_cut_on_left && !is_cut_on_right {
            return Some(end);
        }
        from = start + piece.chars().next()?.len_utf8();
    }
}

fn ends_inside_number(text: &str) -> bool {
    text.ends_with('-') || text.strip_suffix('.').unwrap_or(text).ends_with(is_digit)
}

fn starts_inside_number(text: &str) -> bool {
    text.strip_prefix('.').unwrap_or(text).starts_with(is_digit)
}
