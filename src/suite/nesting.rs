//! Two quick looks at YAML text before the parser sees it.

use std::ops::Range;

pub const DEEPEST: usize = 128;
const PIECE_SIZE: usize = 16 << 10;

/// Where brackets open too deep. The parser's time grows with the square of that depth, and it checks only afterwards.
pub fn too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut quote, mut block_indent) = (0usize, None, None);
    let mut line_start = 0;
    for line in text.as_bytes().split_inclusive(|&byte| byte == b'\n') {
        let start = line_start;
        line_start += line.len();
        let indent = line.iter().take_while(|&&byte| byte == b' ').count();
        if block_indent.is_some_and(|outer| indent > outer || line[indent..] == *b"\n") {
            continue;
        }
        block_indent = None;
        let (mut in_plain_text, mut escaped, mut owner) = (false, false, indent);
        let mut bytes = line.iter().enumerate().skip(indent);
        while let Some((index, &byte)) = bytes.next() {
            let space_follows = line.get(index + 1).is_none_or(u8::is_ascii_whitespace);
            match byte {
                _ if std::mem::take(&mut escaped) => {}
                b'\\' if quote == Some(b'"') => escaped = true,
                _ if quote.is_some() => quote = quote.filter(|&mark| mark != byte),
                b'#' if !in_plain_text || line[index - 1].is_ascii_whitespace() => break,
                b'"' | b'\'' if !in_plain_text => quote = Some(byte),
                b'&' | b'!' if !in_plain_text && depth == 0 => {
                    drop(bytes.find(|(_, byte)| byte.is_ascii_whitespace()))
                }
                b'|' | b'>' if !in_plain_text && depth == 0 => {
                    (block_indent, in_plain_text) = (Some(owner), true)
                }
                b'[' | b'{' if depth == DEEPEST => return Some(start + index),
                b'[' | b'{' if depth > 0 || !in_plain_text => {
                    (depth, in_plain_text) = (depth + 1, false)
                }
                b']' | b'}' if depth > 0 => (depth, in_plain_text) = (depth - 1, false),
                b',' if depth > 0 => in_plain_text = false,
                b':' if space_follows || depth > 0 && !in_plain_text => in_plain_text = false,
                b'-' | b'?' if space_follows && !in_plain_text => owner = index,
                b'-' if index < 3 && line.starts_with(b"---") => {}
                _ if byte.is_ascii_whitespace() || in_plain_text => {}
                _ => (in_plain_text, owner) = (true, index),
            }
        }
    }
    None
}

/// Cuts a long case file between the items of its `cases` list: the head, then pieces that parse on their own.
/// They are read in parallel, and the parser holds forty times the size of what it reads.
/// A cut in the wrong place leaves a piece that does not parse, and the file is then read whole.
pub fn pieces(text: &str) -> Option<(Range<usize>, Vec<Range<usize>>)> {
    let list = text
        .find("\ncases:\n")
        .filter(|_| text.len() > PIECE_SIZE)?
        + "\ncases:\n".len();
    let first = text[list..]
        .lines()
        .find(|line| !line.trim().is_empty() && !line.trim().starts_with('#'))?;
    let marker = format!("\n{}- ", &first[..first.len() - first.trim_start().len()]);
    let mut pieces = Vec::new();
    let mut start = first.starts_with(&marker[1..]).then_some(list)?;
    while start < text.len() {
        let rest = text
            .as_bytes()
            .get(start + PIECE_SIZE..)
            .unwrap_or_default();
        let end = memchr::memmem::find(rest, marker.as_bytes())
            .map_or(text.len(), |found| start + PIECE_SIZE + found + 1);
        pieces.push(start..end);
        start = end;
    }
    Some((0..list, pieces))
}

#[cfg(test)]
mod tests {
    use super::too_deep;

    #[test]
    fn only_brackets_that_nest_count() {
        let open = "[".repeat(200);
        for text in [
            format!("a: '{open}'"),
            format!("a: [\"\\\"{open}\"]"),
            format!("a: x{open}"),
            format!("# {open}"),
            format!("- a: |\n    {open}\n"),
        ] {
            assert_eq!(too_deep(&text), None, "{text}");
        }
        for text in [
            open.clone(),
            format!("--- {open}"),
            format!("- it's: &a {open}"),
            format!("- a: |\n    '\n  b: {open}"),
            "[a, \n".repeat(200),
        ] {
            assert!(too_deep(&text).is_some(), "{text}");
        }
    }
}
