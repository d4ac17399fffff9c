//! The exit codes, which scripts and CI rely on.

use crate::locale::tr;
use crate::model::{Class, Interrupted};
use std::process::ExitCode;

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Passed = 0,
    /// The command did its job, and what it checked is not good enough.
    FellShort = 1,
    /// The input, the task, the machine or the grader is at fault. It says nothing of a solution.
    CouldNotGrade = 2,
    Interrupted = 130,
}

/// Some students of a class have no score, though all else is written.
#[derive(Debug, thiserror::Error)]
#[error("{}", tr!(
    "{} of the students could not be graded, and have no score; \
     mend the cause that grades.csv names, and grade again",
    "не удалось проверить и оценить работ: {}; устраните причину, указанную в grades.csv, и повторите проверку",
    .count
))]
pub struct StudentsNotGraded {
    count: usize,
}

impl Exit {
    pub fn passed_if(passed: bool) -> Self {
        if passed {
            Self::Passed
        } else {
            Self::FellShort
        }
    }

    /// No error gives `FellShort`, since a failing solution is a result and not an error.
    pub fn for_error(error: &anyhow::Error) -> Self {
        if error.is::<Interrupted>() {
            Self::Interrupted
        } else {
            Self::CouldNotGrade
        }
    }

    /// Grading a class succeeds when everyone has a score, however low.
    pub fn for_class(class: &Class) -> Result<Self, StudentsNotGraded> {
        match class.not_graded() {
            0 => Ok(Self::Passed),
            count => Err(StudentsNotGraded { count }),
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
