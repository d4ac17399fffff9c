//! Tells a slip from the last words of Node, where it was started as a command.

use crate::language::other_runtimes::starts_with_any;

const NODE_SLIPS: [&str; 5] = [
    "ReferenceError: ",
    "SyntaxError: ",
    "RangeError: Maximum call stack size exceeded",
    "Error: Cannot find module",
    "Error [ERR_MODULE_NOT_FOUND]",
];

/// Whether the lines tell of a mistake in the code that shows whatever the input.
pub fn is_node_slip(lines: &[&str]) -> bool {
    let is_slip = |line: &&str| starts_with_any(line, &NODE_SLIPS);
    let Some(position) = lines.iter().position(is_slip) else {
        return false;
    };
    let error = lines[position];
    let name = error.split(':').next().unwrap_or_default();
    let has_a_stack = lines.iter().any(|line| line.starts_with("    at "));

    // Node shows the line that threw above the error.
    let throw = format!("throw new {name}(");
    let is_thrown = lines[..position].iter().any(|line| line.contains(&throw));

    // `JSON.parse` and `BigInt` refuse input with a `SyntaxError`.
    let is_about_input =
        name == "SyntaxError" && (error.contains("JSON") || error.contains("BigInt"));
    has_a_stack && !is_thrown && !is_about_input
}
