//! Lists of plain integers that end a line, read without the parser. They are most of a large file, and its slowest part.
//!
//! Each list is swapped for a one-letter scalar and a comment, so no offset moves. The parser still decides what the
//! text means: if a stand-in does not come back as a scalar of its own, the text is read again as it was written.

use super::node::Node;
use crate::model::Value;
use std::collections::VecDeque;

const STAND_IN: &str = "x #";
const DEEPEST: usize = 4;
/// Any number of so many digits fits an `i64`.
const MOST_DIGITS: usize = 18;

/// In reading order, each with its offset.
#[derive(Default)]
pub struct Lists(VecDeque<(usize, Node)>);

impl Lists {
    /// The list for which this scalar stands, if it is the next stand-in.
    pub fn take(&mut self, offset: usize, scalar: &str) -> Option<Node> {
        self.0
            .front()
            .filter(|(next, _)| *next == offset && scalar == &STAND_IN[..1])?;
        self.0.pop_front().map(|(_, list)| list)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The text with stand-ins, and the lists. Nothing if an alias could repeat a stand-in.
pub fn lift(text: &str) -> Option<(String, Lists)> {
    if text.contains('*') {
        return None;
    }
    let (mut rest, mut lists) = (String::with_capacity(text.len()), Lists::default());
    for line in text.split_inclusive('\n') {
        match line
            .find('[')
            .and_then(|start| Some((start, list_at(line, start)?)))
        {
            Some((start, list)) => {
                lists.0.push_back((rest.len() + start, list));
                rest.extend([&line[..start], STAND_IN, &line[start + STAND_IN.len()..]]);
            }
            None => rest.push_str(line),
        }
    }
    (!lists.is_empty()).then_some((rest, lists))
}

fn list_at(line: &str, start: usize) -> Option<Node> {
    let (before, mut rest) = line.trim_ascii_end().as_bytes().split_at(start);
    let is_a_value = before.ends_with(b": ") || before.ends_with(b"- ");
    if !is_a_value || before.contains(&b'#') || rest.len() < STAND_IN.len() {
        return None;
    }
    item(&mut rest, DEEPEST).filter(|_| rest.is_empty())
}

fn item(rest: &mut &[u8], depth: usize) -> Option<Node> {
    if !skip(rest, b'[') {
        return integer(rest).map(|number| Node::Scalar(Value::Int(number), None));
    }
    let (mut items, depth) = (Vec::new(), depth.checked_sub(1)?);
    while !skip(rest, b']') {
        if !items.is_empty() {
            skip(rest, b',').then_some(())?;
            while skip(rest, b' ') {}
        }
        items.push(item(rest, depth)?);
    }
    Some(Node::List(items))
}

/// Only in its usual spelling, since a line of `stdin` is kept as it was typed.
fn integer(rest: &mut &[u8]) -> Option<i64> {
    let sign = if skip(rest, b'-') { -1 } else { 1 };
    let digits = rest.split_off(..rest.iter().take_while(|byte| byte.is_ascii_digit()).count())?;
    let is_usual =
        matches!((sign, digits), (1, b"0") | (_, [b'1'..=b'9', ..])) && digits.len() <= MOST_DIGITS;
    is_usual.then(|| {
        sign * digits
            .iter()
            .fold(0, |number, digit| number * 10 + i64::from(digit - b'0'))
    })
}

fn skip(rest: &mut &[u8], byte: u8) -> bool {
    rest.first() == Some(&byte) && rest.split_off_first().is_some()
}
