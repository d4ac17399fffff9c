//! What is known of runtimes that have no language folder, whose programs are run only as commands.

use std::path::Path;

/// The program that runs a file, by the file's extension.
const INTERPRETERS: [(&str, &str); 6] = [
    ("js", "node"),
    ("mjs", "node"),
    ("rb", "ruby"),
    ("pl", "perl"),
    ("sh", "sh"),
    ("java", "java"),
];
/// The extensions of files that are given to a program to run.
pub const SCRIPT_EXTENSIONS: [&str; 9] =
    ["js", "mjs", "ts", "rb", "sh", "pl", "php", "jar", "java"];
/// These print the same before a read on a pipe as on a terminal.
pub const NEED_NO_TERMINAL: [&str; 2] = ["node", "java"];

const NODE_SLIPS: [&str; 5] = [
    "ReferenceError: ",
    "SyntaxError: ",
    "RangeError: Maximum call stack size exceeded",
    "Error: Cannot find module",
    "Error [ERR_MODULE_NOT_FOUND]",
];
const JAVA_SLIPS: [&str; 8] = [
    "Exception in thread \"main\" java.lang.StackOverflowError",
    "Exception in thread \"main\" java.lang.OutOfMemoryError",
    "Exception in thread \"main\" java.lang.NoClassDefFoundError",
    "Exception in thread \"main\" java.lang.NoSuchMethodError",
    "Error: Could not find or load main class",
    "Error: Main method not found",
    "Error: LinkageError",
    "error: compilation failed",
];
/// Sanitizers and Go report a crash and then exit with an ordinary code.
const CRASH_REPORTS: [&str; 4] = [
    "Sanitizer: ",
    ": runtime error: ",
    "panic: runtime error",
    "fatal error: stack overflow",
];

/// The program that runs a file whose language has no folder, if its extension tells.
pub fn interpreter_for(file: &Path) -> Option<&'static str> {
    let extension = file.extension()?.to_ascii_lowercase();
    let (_, program) = INTERPRETERS.iter().find(|(known, _)| extension == *known)?;
    Some(program)
}

/// Whether the lines tell of a mistake in the code that shows whatever the input.
pub fn report_a_slip(lines: &[&str]) -> bool {
    is_node_slip(lines) || lines.iter().any(|line| starts_with_any(line, &JAVA_SLIPS))
}

pub fn report_a_crash(lines: &[&str]) -> bool {
    lines.iter().any(|line| is_crash_report(line))
}

fn is_crash_report(line: &str) -> bool {
    let is_from_a_tool = starts_with_any(line, &["==", "SUMMARY: "]) || has_a_position(line);
    if is_from_a_tool {
        CRASH_REPORTS.iter().any(|report| line.contains(report))
    } else {
        starts_with_any(line, &CRASH_REPORTS)
    }
}

/// Whether the line starts as in `main.c:3:14:`.
fn has_a_position(line: &str) -> bool {
    let second_field = line.split(':').nth(1);
    second_field.is_some_and(|number| number.parse::<usize>().is_ok())
}

fn is_node_slip(lines: &[&str]) -> bool {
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

fn starts_with_any(line: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| line.starts_with(start))
}
