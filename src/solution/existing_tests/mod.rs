//! Tests of another framework, such as pytest, which stand in for a task's cases.
//!
//! The task's command runs in a fresh folder with the test files and the solution (`stage`). One start of it is an
//! `attempt`, and what it tells comes from the language's harness (`journal`) or else from its report (`junit`).
//! The reference's run says which tests there are (`discovery`), and a [`TestedFile`] is judged by them.

mod attempt;
mod discovery;
mod journal;
mod junit;
mod observations;
mod results;
mod stage;
mod test_list;
mod tested_file;

pub use discovery::{discover, of_reference};
pub use stage::{visible_command, visible_files};
pub use test_list::{TEST_LIST, test_list};
pub use tested_file::TestedFile;

use super::Setup;
use crate::model::{ExistingTests, Task, TaskFault};
use std::time::Duration;

const USUAL_TIME: Duration = Duration::from_secs(60);

/// Which of a task's tests are run. The two groups never share a process.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    /// The hidden files are not in the folder.
    Visible,
    Hidden,
}

/// The time for the whole command.
fn time_limit(task: &Task, setup: &Setup) -> Duration {
    if setup.limits.is_case_forced {
        setup.limits.case
    } else {
        task.timeout.unwrap_or(USUAL_TIME)
    }
}

/// A fault of the task, blamed on the line of its command.
fn fault(tests: &ExistingTests, cause: impl std::fmt::Display) -> anyhow::Error {
    let command = &tests.command;
    TaskFault(format!("{}:{}: {cause}", command.file, command.line)).into()
}
