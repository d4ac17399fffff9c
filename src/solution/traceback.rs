//! What a crashed program's last words tell.

use super::process::describe_exit;
use crate::model::text::{as_displayed, shorten};
use crate::model::{Observation, Outcome, Place};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// `Error` for an exit code other than 0 and `Crash` for a signal, with the line if Python left a traceback.
pub fn failure(status: ExitStatus, printed: &str) -> Option<Observation> {
    let ending = describe_exit(status)?;
    let printed = as_displayed(printed);
    let lines: Vec<_> = printed.lines().collect();
    let frame = |index: usize| {
        let (file, rest) = lines[index].trim_start().strip_prefix("File \"")?.split_once("\", line ")?;
        let line = rest.split(',').next()?.trim().parse().ok()?;
        let code = lines.get(index + 1).filter(|code| code.starts_with("    ")).map_or("", |code| code.trim());
        let is_library = file.contains("/lib/python") || file.starts_with('<');
        (!is_library).then(|| Box::new(Place { file: file.into(), line, code: shorten(code, 200) }))
    };
    let place = (0..lines.len()).rev().find_map(frame);
    let last_line = lines.iter().rev().find(|line| !line.trim().is_empty());
    let message = last_line.filter(|_| place.is_some()).map_or(ending, |line| shorten(line.trim(), 300));
    let outcome = if status.signal().is_some() { Outcome::Crash } else { Outcome::Error };
    Some(Observation { place, ..Observation::of(outcome, message) })
}
