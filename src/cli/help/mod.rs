//! `--help`, and what is said of a command line that does not parse.
//!
//! The English is in the doc comments of the commands and flags. `russian.yaml` has its translation.

mod groups;
mod translation;
mod usage_errors;

use super::flags::Locale;
use super::{Cli, Exit};
use crate::locale::is_russian;
use clap::CommandFactory;
use std::ffi::OsString;
use usage_errors::InRussian;

/// The whole command line as people are shown it: in their language, with the commands in groups.
pub fn command() -> clap::Command {
    let mut grader = as_declared();
    if is_russian() {
        grader = translation::to_russian(grader);
    }
    groups::list_by_group(grader)
}

/// With what clap adds: `help`, `--help`, and the global flags under each command.
fn as_declared() -> clap::Command {
    let mut grader = Cli::command();
    grader.build();
    grader
}

/// Prints the help, the version or the error for a line that names nothing to run.
///
/// The line is parsed anew for this, so that a line that does run pays nothing for the translation.
pub fn answer(line: Vec<OsString>) -> Exit {
    let (asked_for, other_words) = Locale::take_from(&line);
    Locale::choose(asked_for);
    // The language is left out at first, since `grader help` would take it for a command.
    let refusal = [other_words, line]
        .into_iter()
        .find_map(|words| command().try_get_matches_from(words).err())
        .expect("a translation accepts no more lines than the original");

    let exit = if refusal.use_stderr() {
        Exit::CouldNotGrade
    } else {
        Exit::Passed
    };
    // There is nowhere left to report that printing failed.
    let _ = if is_russian() {
        refusal.apply::<InRussian>().print()
    } else {
        refusal.print()
    };
    exit
}
