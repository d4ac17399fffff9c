//! Whose fault an error is. An error with none of these types is ours or the machine's.

/// The solution's own files are at fault: its program is missing, say, or is no executable.
///
/// It is the only error that may cost a student marks. Any other leaves them not graded.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SolutionFault(pub String);

/// One of the task's own programs is at fault, so no solution can be graded until it is mended.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TaskFault(pub String);

/// The run was interrupted, so there is nothing to rule on.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;
