//! Words about the model's data that several stages need.

mod answers;
mod labels;

pub use answers::{actual_title, answer_lines, expected_title, labelled};
