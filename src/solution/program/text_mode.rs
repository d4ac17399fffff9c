//! Undoes the *text mode* of Windows, in which a program's runtime writes CRLF for each LF that the program prints.
//!
//! So a solution gets the same verdict there as elsewhere. On other systems nothing is changed.

use crate::model::{Case, Input, Task};
use memchr::memmem::{find, find_iter};

/// The inputs of a task for which CRLF is the right line end.
pub fn inputs_that_need_crlf(task: &Task) -> Vec<Input> {
    let cases = task
        .cases
        .iter()
        .filter(|case| cfg!(windows) && expects_crlf(case));
    cases.map(|case| case.input.clone()).collect()
}

fn expects_crlf(case: &Case) -> bool {
    let mut answers = case.expect.answers().iter();
    let is_in_an_answer =
        answers.any(|answer| answer.as_text().is_some_and(|text| text.contains("\r\n")));
    let is_in_a_content = case.expect.demands().is_some_and(|demands| {
        let files = demands.files.iter().map(|file| &file.content);
        let contents = demands.stdout.iter().chain(&demands.stderr).chain(files);
        let mut readable = contents.filter_map(|content| content.read().ok());
        readable.any(|bytes| find(&bytes, b"\r\n").is_some())
    });
    is_in_an_answer || is_in_a_content
}

/// Makes `written` what the program itself wrote, if it has passed through text mode.
pub fn undo(written: &mut Vec<u8>, needs_crlf: bool) {
    if cfg!(windows) && shows_text_mode(written, needs_crlf) {
        *written = without_added_returns(written);
    }
}

/// Text mode leaves no LF alone, and puts a second CR before a CRLF.
fn shows_text_mode(written: &[u8], needs_crlf: bool) -> bool {
    let count = |piece: &[u8]| find_iter(written, piece).count();
    count(b"\n") == count(b"\r\n") && (!needs_crlf || count(b"\r\r\n") > 0)
}

fn without_added_returns(written: &[u8]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(written.len());
    for &byte in written {
        if byte == b'\n' {
            kept.pop();
        }
        kept.push(byte);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_text_mode_could_have_written_is_changed() {
        assert!(shows_text_mode(b"a\r\nb\r\n", false));
        assert!(!shows_text_mode(b"a\r\nb\n", false));
        assert!(!shows_text_mode(b"a\r\nb\r\n", true));
        assert!(shows_text_mode(b"a\r\r\nb\r\r\n", true));
        assert_eq!(without_added_returns(b"a\r\r\n\rb\r\n"), b"a\r\n\rb\n");
    }
}
