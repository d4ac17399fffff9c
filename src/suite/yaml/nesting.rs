//! A quick look at how deep the brackets of a YAML text nest, before the parser sees it.
//!
//! The parser's time grows with the square of that depth, and it checks its limit only afterwards.

pub const DEEPEST: usize = 128;

/// The offset of the first bracket that opens too deep.
pub fn too_deep(text: &str) -> Option<usize> {
    let mut brackets = BracketCounter::default();
    let mut line_start = 0;
    for line in text.as_bytes().split_inclusive(|&byte| byte == b'\n') {
        if let Some(column) = brackets.read_line(line) {
            return Some(line_start + column);
        }
        line_start += line.len();
    }
    None
}

/// Follows just enough of YAML to tell a bracket that nests from one in a text or a comment.
#[derive(Default)]
struct BracketCounter {
    depth: usize,
    /// The mark that opened the quoted text being read.
    quote: Option<u8>,
    /// In a block of text (after `|` or `>`), the column of the key or dash that it belongs to.
    block_owner: Option<usize>,
}

impl BracketCounter {
    /// Gives the column of a bracket that opens too deep.
    fn read_line(&mut self, line: &[u8]) -> Option<usize> {
        let indent = line.iter().take_while(|&&byte| byte == b' ').count();
        let is_blank = line[indent..] == *b"\n";
        if self
            .block_owner
            .is_some_and(|owner| indent > owner || is_blank)
        {
            return None;
        }
        self.block_owner = None;

        // In text without quotes, most signs are ordinary characters.
        let mut in_plain_text = false;
        let mut owner = indent;
        let mut bytes = line.iter().copied().enumerate().skip(indent);
        while let Some((column, byte)) = bytes.next() {
            if let Some(quote) = self.quote {
                if quote == b'"' && byte == b'\\' {
                    bytes.next();
                } else if byte == quote {
                    self.quote = None;
                }
                continue;
            }
            let in_brackets = self.depth > 0;
            let space_follows = line.get(column + 1).is_none_or(u8::is_ascii_whitespace);
            match byte {
                // A comment.
                b'#' if !in_plain_text || line[column - 1].is_ascii_whitespace() => break,
                b'"' | b'\'' if !in_plain_text => self.quote = Some(byte),
                // An anchor or a tag, which lasts until the next space.
                b'&' | b'!' if !in_plain_text && !in_brackets => {
                    bytes.find(|(_, byte)| byte.is_ascii_whitespace());
                }
                b'|' | b'>' if !in_plain_text && !in_brackets => {
                    self.block_owner = Some(owner);
                    in_plain_text = true;
                }
                b'[' | b'{' if self.depth == DEEPEST => return Some(column),
                b'[' | b'{' if in_brackets || !in_plain_text => {
                    self.depth += 1;
                    in_plain_text = false;
                }
                b']' | b'}' if in_brackets => {
                    self.depth -= 1;
                    in_plain_text = false;
                }
                b',' if in_brackets => in_plain_text = false,
                b':' if space_follows || (in_brackets && !in_plain_text) => in_plain_text = false,
                // An item of a list, or an explicit key.
                b'-' | b'?' if space_follows && !in_plain_text => owner = column,
                // The start of a document.
                b'-' if column < 3 && line.starts_with(b"---") => {}
                _ if byte.is_ascii_whitespace() || in_plain_text => {}
                _ => {
                    in_plain_text = true;
                    owner = column;
                }
            }
        }
        None
    }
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
