//! What the adapter's exit code tells. The codes are set in `adapter/exit_codes.py`.

use crate::language::crash;
use crate::locale::tr;
use crate::model::{EndOfInput, Observation, Outcome};
use std::process::ExitStatus;

/// An ending for which the adapter has an exit code of its own.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    /// An exception such as `NameError` that no `raise` of the solution began.
    Slip,
    /// A read found no line left.
    EndOfInput,
    /// As `EndOfInput`, where the line was to be thrown away, as in `input("Press Enter")`.
    EndOfInputAtAPause,
    AdapterFailed,
}

impl Ending {
    fn of(status: ExitStatus) -> Option<Self> {
        match status.code()? {
            86 => Some(Self::Slip),
            87 => Some(Self::EndOfInput),
            88 => Some(Self::EndOfInputAtAPause),
            89 => Some(Self::AdapterFailed),
            _ => None,
        }
    }
}

/// Fails if the adapter or the machine broke down, which says nothing about the solution.
pub fn check_adapter(status: ExitStatus, stderr: &str) -> anyhow::Result<()> {
    anyhow::ensure!(
        Ending::of(status) != Some(Ending::AdapterFailed),
        "cannot run Python on this machine: {}",
        stderr.trim()
    );
    Ok(())
}

/// How the file failed. The adapter's own codes read as 1, which Python gives for any uncaught exception.
pub fn failure(status: ExitStatus, stderr: &str) -> Option<Observation> {
    if Ending::of(status).is_none() {
        return crash::failure(status, stderr);
    }
    let ending = tr!(
        "It ended with exit code 1.",
        "Программа завершилась с кодом 1."
    );
    Some(crash::read_failure(Some(1), ending, stderr))
}

/// The observation of a file that ran as a whole program and ended with `failure`.
///
/// `answer` is what the observation would be had the program ended normally.
pub fn program_ending(
    status: ExitStatus,
    mut failure: Observation,
    mut answer: Observation,
) -> Observation {
    let ending = Ending::of(status);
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
