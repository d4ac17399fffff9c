//! Grades a class: a folder of submissions in, a folder of marks and reports out.
//!
//! 1. `enrolment` says who handed in what: it joins the `export`, the `roster` and the `overrides`.
//! 2. `schedule` decides who is graded when, and who keeps the marks of an earlier run.
//! 3. `grade_student` grades one: `staging` copies the files, and `entry` chooses among them.
//! 4. `output_folder` stores the results, through the `ledger`.

mod changes;
mod contents;
mod enrolment;
mod entry;
mod export;
mod fingerprints;
mod grade_student;
mod layout;
mod ledger;
pub mod listings;
mod matching;
mod merge;
mod names;
mod output_folder;
mod overlap;
mod overrides;
mod roster;
mod row;
mod schedule;
mod similarity;
mod staging;
mod student_result;
mod submissions;
pub mod summary;
mod table;
mod task_check;
#[cfg(test)]
mod test_support;
mod unrecorded;
mod unrunnable;
mod upload;
mod zips;

pub use enrolment::{ClassFiles, Enrolment};
pub use entry::EntryPattern;
pub use export::Export;
pub use layout::CLASS_FILE;
pub use merge::merge_shards;
pub use output_folder::OutputFolder;
pub use overlap::refuse_to_replace_inputs;
pub use schedule::GradedClass;

use crate::model::Task;
use crate::run::RunOptions;
use crate::solution::{Description, Setup};
use crate::suite::Suite;
use std::path::PathBuf;

/// How a class is graded: all that is the same for every student.
pub struct Grading<'a> {
    pub suite: &'a Suite,
    /// The suite's tasks that are graded.
    pub tasks: Vec<&'a Task>,
    /// What each submission's solution is: a command to run in it, or a source file to find there.
    pub solution: Description<EntryPattern>,
    /// A shell command that is run in each submission first.
    pub build: Option<String>,
    pub setup: Setup,
    pub options: RunOptions,
    /// The submissions, the roster and the overrides, which are no part of a task even if they lie in its folder.
    pub class_inputs: Vec<PathBuf>,
}
