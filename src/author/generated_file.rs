//! Whether a `generated.yaml` on disk may be replaced.

use super::checksum;
use super::generate::{MARK, case_name};
use crate::files::{self, fingerprint};
use crate::model::{Case, Expectation, Input, Task, Value};
use crate::suite::{self, writer};
use std::path::Path;

/// The fingerprints of the built-in tasks' files as version 0.1.0 wrote them, without a checksum.
const RELEASED: [&str; 3] = [
    "deac193bede14da41b664717",
    "50f78f90c2d53810cb53826a",
    "ebf71606fbee5aa49f377b4b",
];

const LARGEST_FILE: u64 = 64 << 20;

/// How the file on disk compares with the one that `generate` would write.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Missing,
    Current,
    /// It has the right cases, and lacks only the checksum.
    CurrentWithoutChecksum,
    /// It is out of date, and as we wrote it.
    Stale,
    /// It is out of date and looks as we wrote it, but with no checksum a changed answer would not show.
    StaleWithoutChecksum,
    /// It has our mark, and somebody has changed it.
    Changed,
    /// It lacks our mark, or cannot be read.
    Foreign,
}

/// `wanted` is the text that the file should have, without its checksum.
pub fn state(path: &Path, wanted: &str, task: &Task) -> State {
    if path.symlink_metadata().is_err() {
        return State::Missing;
    }
    let Ok(text) = files::read_text(path, LARGEST_FILE) else {
        return State::Foreign;
    };
    if text == checksum::add(wanted, MARK) {
        State::Current
    } else if text == wanted {
        State::CurrentWithoutChecksum
    } else if !text.contains(MARK.trim_end()) {
        State::Foreign
    } else if checksum::holds(&text) || RELEASED.contains(&&*fingerprint([&text])) {
        State::Stale
    } else if task.engine.is_none() && written_anew(&text, wanted, task) == Some(text) {
        State::StaleWithoutChecksum
    } else {
        State::Changed
    }
}

/// The file's inputs and answers as we would name them and lay them out.
/// It equals the file unless somebody has added something, such as a comment or a hint.
fn written_anew(text: &str, wanted: &str, task: &Task) -> Option<String> {
    let file = suite::plain_data(text)?;
    let mut cases = Vec::new();
    for entry in file.get("cases")?.as_list()? {
        cases.push(as_generated(entry, &file, task)?);
    }
    let header = &wanted[..wanted.find(MARK)? + MARK.len()];
    Some(writer::case_file(header, task, &cases))
}

/// The case that `generate` would have made for this entry of `file`.
fn as_generated(entry: &Value, file: &Value, task: &Task) -> Option<Case> {
    let function = entry.get("function").or(file.get("function"))?.as_text()?;
    let input = Input::call_with(function.into(), entry.get("args")?.clone());
    let id = match task.function(function) {
        Some(function) => case_name(function, &input),
        None => entry.get("name")?.as_text()?.into(),
    };
    let expect = match entry.get("expect") {
        Some(answer) => Expectation::One(answer.clone()),
        None => Expectation::Error,
    };
    Some(Case {
        id,
        ..Case::unstored(input, expect)
    })
}
