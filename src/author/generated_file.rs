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
    Foreign,
}

/// `wanted` is the text that the file should have, without its checksum.
pub fn state(path: &Path, wanted: &str, task: &Task) -> State {
    if path.symlink_metadata().is_err() {
        return State::Missing;
    }
    match files::read_text(path, 64 << 20) {
        Ok(text) if text == checksum::add(wanted, MARK) => State::Current,
        Ok(text) if text == wanted => State::CurrentWithoutChecksum,
        Ok(text) if text.contains(MARK.trim_end()) => {
            if checksum::holds(&text) || RELEASED.contains(&&*fingerprint([&text])) {
                State::Stale
            } else if task.engine.is_none()
                && written_anew(&text, wanted, task).as_ref() == Some(&text)
            {
                State::StaleWithoutChecksum
            } else {
                State::Changed
            }
        }
        _ => State::Foreign,
    }
}

/// The file's inputs and answers as we would name them and lay them out, so without whatever else was added.
fn written_anew(text: &str, wanted: &str, task: &Task) -> Option<String> {
    let file = suite::plain_data(text)?;
    let case = |entry: &Value| {
        let function = entry.get("function").or(file.get("function"))?.as_text()?;
        let call = Input::call_with(function.into(), entry.get("args")?.clone());
        let id = match task.function(function) {
            Some(function) => case_name(function, &call),
            None => entry.get("name")?.as_text()?.into(),
        };
        let expect = entry
            .get("expect")
            .cloned()
            .map_or(Expectation::Error, Expectation::One);
        Some(Case {
            id,
            ..Case::unstored(call, expect)
        })
    };
    let cases = file
        .get("cases")?
        .as_list()?
        .iter()
        .map(case)
        .collect::<Option<Vec<_>>>()?;
    let header = &wanted[..wanted.find(MARK)? + MARK.len()];
    Some(writer::case_file(header, task, &cases))
}
