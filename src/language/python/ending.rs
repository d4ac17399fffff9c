//! What the adapter's exit code tells. The codes are set in `adapter/exit_codes.py`.

use crate::language::crash;
use crate::model::{EndOfInput, Observation, Outcome};
use crate::process::Exit;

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
    fn of(exit: Exit) -> Option<Self> {
        match exit.code()? {
            86 => Some(Self::Slip),
            87 => Some(Self::EndOfInput),
            88 => Some(Self::EndOfInputAtAPause),
            89 => Some(Self::AdapterFailed),
            _ => None,
        }
    }
}

/// Fails if the adapter or the machine broke down, which says nothing about the solution.
pub fn check_adapter(exit: Exit, stderr: &str) -> anyhow::Result<()> {
    anyhow::ensure!(
        Ending::of(exit) != Some(Ending::AdapterFailed),
        "cannot run Python on this machine: {}",
        stderr.trim()
    );
    Ok(())
}

/// How the file failed. The adapter's own codes read as 1, which Python gives for any uncaught exception.
pub fn failure(exit: Exit, stderr: &str) -> Option<Observation> {
    match Ending::of(exit) {
        Some(_) => crash::failure(Exit::Code(1), stderr),
        None => crash::failure(exit, stderr),
    }
}

/// The observation of a file that ran as a whole program and ended with `failure`.
///
/// `answer` is what the observation would be had the program ended normally.
pub fn program_ending(
    exit: Exit,
    mut failure: Observation,
    mut answer: Observation,
) -> Observation {
    let ending = Ending::of(exit);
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
