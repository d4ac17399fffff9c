//! Puts inputs to one solution of one task, and judges its answers.
//!
//! The inputs need not be stored ones: this module also makes up new inputs, and learns their right answers from the
//! task's reference. It is the one place that tells a built-in task's engine from a teacher's signatures and reference.

mod checker_probe;
mod drawing;
mod examiner;
mod forms;
mod inputs;
mod reference;

pub use examiner::{TaskExaminer, Unanswered};
pub use forms::examiner_for;
pub use inputs::{can_explore, drawn, explore};
pub use reference::{Reference, has_reference};
