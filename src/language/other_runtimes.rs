//! What is known of runtimes that have no language folder, whose programs are run only as commands.

use std::path::Path;

/// The program that runs a file, by the file's extension.
const INTERPRETERS: [(&str, &str); 3] = [("rb", "ruby"), ("pl", "perl"), ("sh", "sh")];
/// The extensions of files that are given to a program to run.
pub const SCRIPT_EXTENSIONS: [&str; 6] = ["ts", "rb", "sh", "pl", "php", "jar"];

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

pub fn starts_with_any(line: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| line.starts_with(start))
}
