//! What the caller of a run chooses: which cases it has, and what its report tells.

use crate::model::{Hints, Task};

/// Everything about a run but the solution and its limits.
#[derive(Clone, Default)]
pub struct RunOptions {
    /// The names of the tasks to run. With none, the solution decides.
    pub tasks: Vec<String>,
    /// The id of one case, or a part of the ids of several.
    pub filter: Option<String>,
    /// With any, only the cases that have one of them are run.
    pub tags: Vec<String>,
    /// Globs for the ids and tags of cases that are not run.
    pub excluded: Vec<String>,
    pub shard: Option<Shard>,
    pub depth: Depth,
    pub on_failure: OnFailure,
    pub hidden: HiddenCases,
    pub unattempted: Unattempted,
    pub detail: Detail,
    pub hints: Hints,
    pub progress: Progress,
    pub timing: Timing,
    /// How reports name the solution.
    pub solution: String,
    /// The command that repeats the run.
    pub command: String,
    /// What the shards of one run must agree on, besides their cases and limits.
    pub identity: String,
}

impl RunOptions {
    /// How much a student's report on this task may tell about the faulty line.
    pub fn students_hints(&self, task: &Task) -> Hints {
        self.hints.min(task.most_hints.unwrap_or(self.hints))
    }

    /// The same for whichever report tells more. That of a teacher is not capped.
    pub fn most_hints(&self, task: &Task) -> Hints {
        match self.hidden {
            HiddenCases::Concealed => self.students_hints(task),
            HiddenCases::Revealed | HiddenCases::InSecondReport => self.hints,
        }
    }

    /// Whether the first report and its findings may show hidden cases.
    pub fn reveals_hidden(&self) -> bool {
        self.hidden == HiddenCases::Revealed
    }
}

/// One of the equal parts of a run that is spread over several machines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shard {
    /// From 1.
    pub index: usize,
    pub count: usize,
}

/// Which inputs a solution is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Depth {
    /// Those of the case files.
    #[default]
    Stored,
    /// Made-up ones as well.
    Deep,
}

/// What follows the first failure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum OnFailure {
    #[default]
    GoOn,
    Stop,
}

/// Where the details of hidden cases are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum HiddenCases {
    /// Nowhere.
    #[default]
    Concealed,
    /// In the report and its findings.
    Revealed,
    /// Only in a second report, which is for the teacher.
    InSecondReport,
}

/// What becomes of a task that the solution does not attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Unattempted {
    #[default]
    Skipped,
    /// It fails, so that no gate is passed by dropping a task.
    Fails,
}

/// How much a report says about failures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Detail {
    /// Failures are explained, which takes more questions to the solution.
    #[default]
    Findings,
    VerdictsOnly,
}

/// Whether long work shows on the terminal how far it has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Progress {
    #[default]
    Hidden,
    Shown,
}

/// Whether a report tells how long each case took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Timing {
    /// The same solution then always gets the same report, as a class's folder needs.
    #[default]
    Omitted,
    Recorded,
}
