//! Puts inputs to one solution of one task, and judges its answers.
//!
//! The inputs need not be stored ones: this module also makes up new inputs, and learns their right answers from the
//! task's reference. It is the one place that tells a built-in task's engine from a teacher's signatures and reference.
//!
//! An input is made up in three stages: [`supply`] makes a draft that meets the task's [`assumptions`], [`answering`]
//! gives it the answer of the [`reference`], and the [`examiner`] puts it to the solution.

mod answering;
mod assumptions;
mod checker_probe;
mod drawing;
mod examiner;
mod faulty_steps;
mod forms;
mod inputs;
mod maker;
mod piped;
mod reference;
mod stored;
mod supply;
mod valid;

pub use answering::Answered;
pub use examiner::{TaskExaminer, Unanswered};
pub use forms::examiner_for;
pub use inputs::can_explore;
pub use piped::comparison;
pub use reference::{Crash, Reference, has_reference, is_generated, lacks_answers};
pub use supply::{Drafts, Supply};
