//! What the adapter's exit code tells. The codes are set in `adapter/exit_codes.py`.

use crate::model::{EndOfInput, Observation, Outcome};
use std::process::ExitStatus;

const SLIP: i32 = 86;
const END_OF_INPUT: i32 = 87;
const END_OF_INPUT_AT_A_PAUSE: i32 = 88;
const ADAPTER_FAILED: i32 = 89;

/// Fails if the adapter or the machine broke down, which says nothing about the solution.
pub fn check_adapter(status: ExitStatus, stderr: &str) -> anyhow::Result<()> {
    anyhow::ensure!(
        status.code() != Some(ADAPTER_FAILED),
        "cannot run Python on this machine: {}",
        stderr.trim()
    );
    Ok(())
}

/// The observation of a Python file that ran as a whole program and ended with `failure`.
///
/// `answer` is what the observation would be had the program ended normally.
pub fn program_ending(
    status: ExitStatus,
    mut failure: Observation,
    answer: Observation,
) -> Observation {
    // The adapter tells a slip from a deliberate `raise`, which the text of a traceback cannot.
    if failure.outcome == Outcome::Error {
        failure.is_slip = matches!(status.code(), Some(SLIP | END_OF_INPUT_AT_A_PAUSE));
    }
    match status.code() {
        Some(code @ (END_OF_INPUT | END_OF_INPUT_AT_A_PAUSE)) => {
            let end = EndOfInput {
                error: failure,
                is_pause: code == END_OF_INPUT_AT_A_PAUSE,
            };
            Observation {
                end_of_input: Some(Box::new(end)),
                output: String::new(),
                ..answer
            }
        }
        _ => failure,
    }
}
