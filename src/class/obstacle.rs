//! What may cost a student marks besides a failing case.

use crate::model::{SolutionFault, Status};
use std::fmt;

/// Evidence from the submission itself that it cannot be run.
///
/// An error gives a mark of 0 only by being one of these, or a [`SolutionFault`].
#[derive(Clone, Debug)]
pub struct Obstacle {
    pub status: Status,
    pub reason: String,
}

impl Obstacle {
    pub fn missing(reason: String) -> Self {
        Self {
            status: Status::Missing,
            reason,
        }
    }

    pub fn ambiguous(reason: String) -> Self {
        Self {
            status: Status::Ambiguous,
            reason,
        }
    }

    pub fn broken(reason: String) -> Self {
        Self {
            status: Status::Broken,
            reason,
        }
    }

    /// Moves a student's own fault into the inner result. Every other error stays an error.
    pub fn sift<T>(result: anyhow::Result<T>) -> anyhow::Result<Result<T, Self>> {
        match result {
            Ok(value) => Ok(Ok(value)),
            Err(error) if error.is::<crate::model::TaskFault>() => Err(error),
            Err(error) if error.is::<SolutionFault>() => {
                Ok(Err(Self::broken(format!("{error:#}"))))
            }
            Err(error) => error.downcast().map(Err),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.reason)
    }
}

impl std::error::Error for Obstacle {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::TaskFault;

    #[test]
    fn only_the_students_own_faults_are_obstacles() {
        let is_obstacle =
            |error: anyhow::Error| matches!(Obstacle::sift::<()>(Err(error)), Ok(Err(_)));
        let own = || anyhow::Error::new(SolutionFault("no such file".into()));
        assert!(is_obstacle(own().context("cannot start")));
        assert!(is_obstacle(Obstacle::missing("nothing".into()).into()));
        assert!(!is_obstacle(own().context(TaskFault("the checker".into()))));
        assert!(!is_obstacle(
            std::io::Error::from_raw_os_error(libc::ENOSPC).into()
        ));
    }
}
