//! What the adapter's exit code tells. The codes are set in `adapter/exit_codes.py`.
//!
//! A program may exit with any of them itself, so each counts only beside the adapter's words on standard error.

use super::traceback;
use crate::language::crash;
use crate::locale::tr;
use crate::model::{EndOfInput, Observation, Outcome};
use crate::process::Exit;

const ADAPTER_FAILED: i32 = 89;
const FAILURE_HEADING: &str = "grader adapter failed: ";

/// An uncaught exception for which the adapter has an exit code of its own.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    /// An exception such as `NameError` that no `raise` of the solution began.
    Slip,
    /// A read found no line left.
    EndOfInput,
    /// As `EndOfInput`, where the line was to be thrown away, as in `input("Press Enter")`.
    EndOfInputAtAPause,
}

impl Ending {
    fn of(exit: Exit) -> Option<Self> {
        match exit.code()? {
            86 => Some(Self::Slip),
            87 => Some(Self::EndOfInput),
            88 => Some(Self::EndOfInputAtAPause),
            _ => None,
        }
    }
}

/// Fails if the adapter or the machine broke down, which says nothing about the solution.
pub fn check_adapter(exit: Exit, stderr: &str) -> anyhow::Result<()> {
    match stderr.rsplit_once(FAILURE_HEADING) {
        Some((_, why)) if exit.code() == Some(ADAPTER_FAILED) => {
            anyhow::bail!(tr!(
                "cannot run Python on this machine: {}",
                "на этом компьютере не запускается Python: {}",
                why.trim()
            ))
        }
        _ => Ok(()),
    }
}

/// The adapter's own codes read as 1, which Python gives for any uncaught exception.
pub fn own_exit(exit: Exit, stderr: &str) -> Exit {
    if Ending::of(exit).is_some() && traceback::is_the_adapters(stderr) {
        Exit::Code(1)
    } else {
        exit
    }
}

/// How the file failed.
pub fn failure(exit: Exit, stderr: &str) -> Option<Observation> {
    crash::failure(own_exit(exit, stderr), stderr)
}

/// The observation of a file that ran as a whole program and ended with `failure`.
///
/// `answer` is what the observation would be had the program ended normally.
pub fn program_ending(
    exit: Exit,
    mut failure: Observation,
    mut answer: Observation,
) -> Observation {
    let ending = Ending::of(exit).filter(|_| failure.exception().is_some());
    let is_pause = ending == Some(Ending::EndOfInputAtAPause);
    // The adapter tells a slip from a deliberate `raise`, which the text of a traceback cannot.
    if failure.outcome == Outcome::Error {
        failure.set_slip(is_pause || ending == Some(Ending::Slip));
    }
    if !is_pause && ending != Some(Ending::EndOfInput) {
        return failure;
    }
    answer.output.clear();
    answer.set_end_of_input(EndOfInput {
        error: failure,
        is_pause,
    });
    answer
}
