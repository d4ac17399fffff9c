//! A program's input as reports keep it: lines to read, and exact bytes to run again.

use crate::model::Input;
use base64::prelude::{BASE64_STANDARD, Engine};

/// How many bytes of an input are kept as lines.
const MOST_AS_LINES: usize = 64 << 10;
/// An input of more bytes than this is left to its case's file.
const MOST_AS_BYTES: u64 = 1 << 20;

/// The lines of the input, or the first of them. This reads the file that a case names.
pub fn stdin_lines(input: &Input) -> Option<Vec<String>> {
    let Some(content) = input.exact_stdin() else {
        return input.stdin().map(|lines| lines.to_vec());
    };
    let bytes = content.read().ok()?;
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_AS_LINES)]);
    Some(text.split_terminator('\n').map(String::from).collect())
}

/// The exact bytes of the input, if it has such and they are few enough.
pub fn stdin_base64(input: &Input) -> Option<String> {
    let content = input.exact_stdin()?;
    if content.size() > MOST_AS_BYTES {
        return None;
    }
    Some(BASE64_STANDARD.encode(content.read().ok()?))
}
