//! What the judge's checks hand back.

use crate::model::{Case, Observation, Obstacle, Outcome, Picture, Shortfall, TaskFault};
use crate::model::{Trial, Unmet, Verdict};

/// A verdict, and why it is not a pass.
pub struct Judgement {
    pub verdict: Verdict,
    pub message: String,
    pub shortfall: Option<Box<Shortfall>>,
}

/// What ends the checks of a case early.
pub enum Stop {
    Judged(Judgement),
    /// The case cannot be judged, which is never the solution's fault.
    Fault(anyhow::Error),
}

/// The result of one check. After `Ok` the next is made, and a case that meets them all passes.
pub type Checked<T = ()> = Result<T, Stop>;

impl Judgement {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            verdict,
            message: message.into(),
            shortfall: None,
        }
    }

    pub fn wrong(message: impl Into<String>) -> Self {
        Self::new(Verdict::Wrong, message)
    }

    /// For a run that should have given an answer, and ended otherwise.
    pub fn of_ending(seen: &Observation) -> Self {
        let verdict = match seen.outcome {
            Outcome::Timeout | Outcome::Unusable(Obstacle::FileHangs) => Verdict::Timeout,
            Outcome::Error | Outcome::Unusable(_) | Outcome::Unsupported => Verdict::Error,
            Outcome::Crash => Verdict::Crash,
            Outcome::Limit => Verdict::Limit,
            Outcome::Protocol => Verdict::Protocol,
            Outcome::NotRun => Verdict::NotRun,
            Outcome::Result(_) => Verdict::Wrong,
        };
        Self::new(verdict, &seen.message)
    }

    /// This judgement with the demand that was not met, and what shows it.
    pub fn showing(self, unmet: Unmet, pictures: Vec<Picture>) -> Self {
        Self {
            shortfall: Some(Box::new(Shortfall { unmet, pictures })),
            ..self
        }
    }

    pub fn record_in(self, trial: &mut Trial) {
        trial.verdict = self.verdict;
        trial.message = self.message;
        trial.shortfall = self.shortfall;
    }
}

impl From<Judgement> for Stop {
    fn from(judgement: Judgement) -> Self {
        Self::Judged(judgement)
    }
}

impl Stop {
    /// A fault of the task, blamed on the line of this case.
    pub fn fault_of(case: &Case, what: impl std::fmt::Display) -> Self {
        let message = match case.line {
            0 => format!("a made-up case cannot be judged: {what:#}"),
            line => format!("{}:{line}: {what:#}", case.file),
        };
        Self::Fault(TaskFault(message).into())
    }
}
