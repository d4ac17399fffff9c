//! Whose fault an error is. An error with neither of these types is ours or the machine's.

use std::fmt;

/// The solution's own files are at fault: its program is missing, say, or is no executable.
///
/// It is the only error that may cost a student marks. Any other leaves them not graded.
#[derive(Debug)]
pub struct SolutionFault(pub String);

impl fmt::Display for SolutionFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for SolutionFault {}

/// One of the task's own programs is at fault, so no solution can be graded until it is mended.
#[derive(Debug)]
pub struct TaskFault(pub String);

impl fmt::Display for TaskFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
