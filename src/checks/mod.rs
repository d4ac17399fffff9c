//! Checks that span many runs of a solution. Each counts as one case in a report.
//!
//! To add one, implement [`Check`] in a file of its own, and plan it in `planning.rs`.

mod cross_check;
mod deep;
mod flaws;
mod functions;
mod planning;
mod referee;
mod repeats;
mod result;
mod source_rules;

pub use planning::{Group, PlannedCheck, Subject, plan, plan_source_rules};
pub use result::CheckResult;
pub use source_rules::ensure_source_rules_apply;

use crate::examine::TaskExaminer;
use crate::language::SourceFile;
use crate::model::{Console, Ruling, Trial};
use crate::solution::Setup;
use std::cell::OnceCell;

/// A question about a solution that no single case answers.
pub trait Check {
    /// Whether every visible case must have run first, selected or not.
    fn needs_visible_cases(&self) -> bool {
        false
    }

    /// `Err` for a fault of the task or the machine. A fault of the solution is a result.
    fn run(&self, context: &Context) -> anyhow::Result<CheckResult>;
}

/// All that a check may use.
pub struct Context<'c, 'a> {
    /// The id of the check that is being run.
    pub id: &'c str,
    pub examiner: &'c TaskExaminer<'a>,
    pub setup: &'c Setup,
    /// The solution's file, if it is a source file.
    pub source: Option<&'c SourceFile>,
    /// The trials of the visible cases that have run.
    pub trials: &'c [&'c Trial<'a>],
    /// The solution as a program at a terminal, if it can be run as one.
    pub console: Option<&'c dyn Console>,
    /// What the referee found. The games are played once, for all of its rules.
    pub rulings: &'c OnceCell<Vec<Ruling>>,
    /// False for a built-in solution, whose answers no waiting would change.
    pub may_read_the_clock: bool,
    pub shows_progress: bool,
}
