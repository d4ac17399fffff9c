//! Cuts a long case file into pieces that parse on their own.
//!
//! The parser holds forty times the size of what it reads, and pieces can be read side by side.
//! A cut in the wrong place leaves a piece that does not parse, and the file is then read whole.

use std::ops::Range;

const PIECE_SIZE: usize = 16 << 10;
const LIST_KEY: &str = "\ncases:\n";

/// The parts of a case file, as ranges of bytes.
pub struct Pieces {
    /// Everything up to the first item of `cases`.
    pub head: Range<usize>,
    /// Runs of whole items.
    pub items: Vec<Range<usize>>,
}

/// Nothing if the file is short, or does not list its cases as `- ` lines below `cases:`.
pub fn cut(text: &str) -> Option<Pieces> {
    if text.len() <= PIECE_SIZE {
        return None;
    }
    let list_start = text.find(LIST_KEY)? + LIST_KEY.len();
    let marker = item_marker(&text[list_start..])?;

    let mut items = Vec::new();
    let mut start = list_start;
    while start < text.len() {
        let earliest_end = start + PIECE_SIZE;
        let rest = text.as_bytes().get(earliest_end..).unwrap_or_default();
        let end = match memchr::memmem::find(rest, marker.as_bytes()) {
            Some(line_end) => earliest_end + line_end + 1,
            None => text.len(),
        };
        items.push(start..end);
        start = end;
    }
    Some(Pieces {
        head: 0..list_start,
        items,
    })
}

/// What stands before each item of the list: a line end, the indent and a dash.
fn item_marker(list: &str) -> Option<String> {
    let first_item = list
        .lines()
        .find(|line| !line.trim().is_empty() && !line.trim().starts_with('#'))?;
    let content = first_item.trim_start();
    let indent = &first_item[..first_item.len() - content.len()];
    content.starts_with("- ").then(|| format!("\n{indent}- "))
}
