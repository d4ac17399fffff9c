//! Words about the model's data that several stages need.

mod answers;
mod argument_faults;
mod labels;
mod system_errors;
mod type_parser;

pub use answers::{actual_title, answer_lines, expected_title, labelled};
pub use system_errors::translate_system_errors;
