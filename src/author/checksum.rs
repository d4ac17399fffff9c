//! A checksum in a file's opening comment, which tells a file that we wrote from one that somebody has changed since.

use crate::files::fingerprint;

const LABEL: &str = " Checksum: ";

/// `comment` is a whole line of the text, and gets the checksum at its end.
pub fn add(text: &str, comment: &str) -> String {
    text.replacen(
        comment,
        &format!("{}{LABEL}{}\n", comment.trim_end(), fingerprint([text])),
        1,
    )
}

/// Whether the text has a checksum, and is as it was when it got it.
pub fn holds(text: &str) -> bool {
    let Some((before, rest)) = text.split_once(LABEL) else {
        return false;
    };
    rest.split_once('\n')
        .is_some_and(|(checksum, after)| checksum == fingerprint([format!("{before}\n{after}")]))
}
