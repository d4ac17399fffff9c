//! What may cost a student marks besides a failing case.

use crate::model::{SolutionFault, Status, TaskFault};

/// Evidence from a submission itself that it cannot be run, with the reason for the student.
///
/// An error gives a mark of 0 only by being one of these, or a [`SolutionFault`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unrunnable {
    /// Nothing in it is a solution of the task.
    #[error("{0}")]
    Missing(String),
    /// Several things in it could be.
    #[error("{0}")]
    Ambiguous(String),
    /// It is too large, does not build or does not start.
    #[error("{0}")]
    Broken(String),
    /// The solution may be in a zip that cannot be opened. The reason names every such zip.
    #[error("{0}")]
    InDamagedZip(String),
}

impl Unrunnable {
    pub fn status(&self) -> Status {
        match self {
            Self::Missing(_) => Status::Missing,
            Self::Ambiguous(_) => Status::Ambiguous,
            Self::Broken(_) | Self::InDamagedZip(_) => Status::Broken,
        }
    }

    /// Moves a student's own fault into the inner result. Every other error stays an error.
    pub fn sift<T>(result: anyhow::Result<T>) -> anyhow::Result<Result<T, Self>> {
        let error = match result {
            Ok(value) => return Ok(Ok(value)),
            Err(error) => error,
        };
        // A task's own program that cannot start carries both types, and the task is to blame.
        if error.is::<TaskFault>() {
            return Err(error);
        }
        if error.is::<SolutionFault>() {
            return Ok(Err(Self::Broken(format!("{error:#}"))));
        }
        error.downcast::<Self>().map(Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io;

    fn costs_marks(error: anyhow::Error) -> bool {
        matches!(Unrunnable::sift::<()>(Err(error)), Ok(Err(_)))
    }

    #[test]
    fn only_the_students_own_faults_cost_marks() {
        let own = || anyhow::Error::new(SolutionFault("no such file".into()));
        let full_disk = io::Error::from(io::ErrorKind::StorageFull);
        assert!(costs_marks(own().context("cannot start")));
        assert!(costs_marks(Unrunnable::Missing("nothing".into()).into()));
        assert!(!costs_marks(own().context(TaskFault("a checker".into()))));
        assert!(!costs_marks(full_disk.into()));
    }
}
