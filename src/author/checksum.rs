//! A checksum in a file's opening comment. It tells a file as we wrote it from one changed since.

use crate::files::fingerprint;

const LABEL: &str = " Checksum: ";

/// The text with its checksum at the end of `comment`, which is one of its lines.
pub fn add(text: &str, comment: &str) -> String {
    let checksum = fingerprint([text]);
    let with_checksum = format!("{}{LABEL}{checksum}\n", comment.trim_end());
    text.replacen(comment, &with_checksum, 1)
}

/// Whether the text has a checksum, and is as it was when it got it.
pub fn holds(text: &str) -> bool {
    let Some((before, rest)) = text.split_once(LABEL) else {
        return false;
    };
    let Some((checksum, after)) = rest.split_once('\n') else {
        return false;
    };
    checksum == fingerprint([format!("{before}\n{after}")])
}
