//! What a failed program's exit and last words tell: whether it crashed, slipped or refused its input.

use crate::model::{Observation, Outcome, Place};
use crate::process::child::describe_exit;
use crate::text::{as_displayed, shorten};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// Exceptions of Python, Node and Java that come from a mistake in the code, whatever the input.
const PYTHON_SLIPS: [&str; 8] = [
    "NameError",
    "UnboundLocalError",
    "ImportError",
    "ModuleNotFoundError",
    "RecursionError",
    "SyntaxError",
    "IndentationError",
    "TabError",
];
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

/// Nothing for a program that ended well. A Python traceback gives the message and the line.
pub fn failure(status: ExitStatus, printed: &str) -> Option<Observation> {
    let ending = describe_exit(status)?;
    let printed = as_displayed(printed);
    let lines: Vec<_> = printed.lines().collect();
    let place = (0..lines.len())
        .rev()
        .find_map(|index| own_frame(&lines[index..]));
    let last_line = lines.iter().rev().find(|line| !line.trim().is_empty());
    let message = last_line
        .filter(|_| place.is_some())
        .map_or(ending, |line| shorten(line.trim(), 300));

    let exception = python_exception(&lines);
    let is_raised = |name: &str| {
        place
            .as_ref()
            .is_some_and(|place| place.code.contains(&format!("raise {name}")))
    };
    let is_slip = exception.is_some_and(|name| PYTHON_SLIPS.contains(&name) && !is_raised(name))
        || is_node_slip(&lines)
        || lines
            .iter()
            .any(|line| JAVA_SLIPS.iter().any(|slip| line.starts_with(slip)));
    let outcome = if is_crash(status, &lines) {
        Outcome::Crash
    } else {
        Outcome::Error
    };
    Some(Observation {
        place,
        is_slip,
        exception: exception.map(Into::into),
        ..Observation::of(outcome, message)
    })
}

/// 101 is Rust's panic. A shell gives 126 and 127 for what it cannot run, and 128 plus the number of a signal.
/// Codes above those are a program's own, as with C's `exit(-1)`.
fn is_crash(status: ExitStatus, lines: &[&str]) -> bool {
    let is_report = |line: &&str| {
        let is_from_a_tool =
            line.starts_with("==") || line.starts_with("SUMMARY: ") || has_a_position(line);
        CRASH_REPORTS
            .iter()
            .any(|report| line.starts_with(report) || is_from_a_tool && line.contains(report))
    };
    status.signal().is_some()
        || matches!(status.code(), Some(101 | 126..=192))
        || lines.iter().any(is_report)
}

/// Whether the line starts as in `main.c:3:14:`.
fn has_a_position(line: &str) -> bool {
    line.split(':')
        .nth(1)
        .is_some_and(|number| number.parse::<usize>().is_ok())
}

/// The place named by the first of `lines`, if that is a Python frame in the solution's own code.
fn own_frame(lines: &[&str]) -> Option<Box<Place>> {
    let (file, line) = frame(lines[0])?;
    let code = lines
        .get(1)
        .filter(|code| code.starts_with("    "))
        .map_or("", |code| code.trim());
    let is_library = file.contains("/lib/python") || file.starts_with('<');
    (!is_library).then(|| {
        Box::new(Place {
            file: file.into(),
            line,
            code: shorten(code, 200),
        })
    })
}

fn frame(line: &str) -> Option<(&str, usize)> {
    let (file, rest) = line
        .trim_start()
        .strip_prefix("File \"")?
        .split_once("\", line ")?;
    Some((file, rest.split(',').next()?.trim().parse().ok()?))
}

/// The type of the exception, which starts the first line that is not indented after the last frame.
fn python_exception<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let last_frame = lines.iter().rposition(|line| frame(line).is_some())?;
    let line = lines[last_frame + 1..]
        .iter()
        .find(|line| line.starts_with(char::is_alphabetic))?;
    line.split(':').next().filter(|name| !name.contains(' '))
}

fn is_node_slip(lines: &[&str]) -> bool {
    let has_a_stack = lines.iter().any(|line| line.starts_with("    at "));
    let Some(at) = lines
        .iter()
        .position(|line| NODE_SLIPS.iter().any(|slip| line.starts_with(slip)))
    else {
        return false;
    };
    // Node shows the line that threw above the error. `JSON.parse` and `BigInt` refuse input with a `SyntaxError`.
    let name = lines[at].split(':').next().unwrap_or_default();
    let is_thrown = lines[..at]
        .iter()
        .any(|line| line.contains(&format!("throw new {name}(")));
    let is_about_input =
        name == "SyntaxError" && (lines[at].contains("JSON") || lines[at].contains("BigInt"));
    has_a_stack && !is_thrown && !is_about_input
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refuses(code: i32, printed: &str) -> bool {
        failure(ExitStatus::from_raw(code << 8), printed)
            .unwrap()
            .is_refusal()
    }

    #[test]
    fn a_crash_or_a_slip_is_no_refusal() {
        for printed in [
            "  File \"s.py\", line 1, in <module>\n    raise ValueErorr()\nNameError: name 'ValueErorr' is not defined",
            "  File \"s.py\", line 2, in f\n    f()\n  [Previous line repeated 996 more times]\nRecursionError: deep",
            "  File \"<string>\", line 1\n    x =\n       ^\nSyntaxError: invalid syntax",
            "s.js:1\nresutl\n^\n\nReferenceError: resutl is not defined\n    at Object.<anonymous> (s.js:1:1)",
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.f(Main.java:2)",
            "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1",
            "a.c:3:14: runtime error: signed integer overflow",
            "panic: runtime error: index out of range [3] with length 3",
        ] {
            assert!(!refuses(1, printed), "{printed}");
        }
    }

    #[test]
    fn what_a_program_raises_or_says_itself_is_a_refusal() {
        for printed in [
            "SyntaxError: unbalanced brackets",
            "calc: runtime error: division by zero",
            "  File \"s.py\", line 1, in <module>\n    raise SyntaxError('bad')\nSyntaxError: bad",
            "  File \"s.py\", line 1, in <module>\n    f()\nNameError: x\n\n  File \"s.py\", line 3\n    g()\nValueError",
            "s.js:1\nthrow new SyntaxError('bad')\n^\n\nSyntaxError: bad\n    at Object.<anonymous> (s.js:1:7)",
            "SyntaxError: Unexpected end of JSON input\n    at JSON.parse (<anonymous>)",
            "Exception in thread \"main\" java.lang.NumberFormatException: For input string: \"x\"",
        ] {
            assert!(refuses(1, printed), "{printed}");
        }
    }
}
