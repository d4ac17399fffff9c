//! What a failed program's exit and last words tell: whether it crashed, slipped or refused its input.
//!
//! A slip is a mistake in the code that shows whatever the input, such as a misspelt name. The program may be any
//! command, so every language gets to read its words.

use super::{all, other_runtimes};
use crate::model::{Observation, Outcome, Place, Raised};
use crate::process::Exit;
use crate::text::{as_displayed, shorten};
use std::ops::RangeInclusive;

const LONGEST_MESSAGE: usize = 300;
const RUST_PANIC: i32 = 101;
/// A shell gives 126 and 127 for what it cannot run, and 128 plus the number of a signal.
/// Codes above those are a program's own, as with C's `exit(-1)`.
const SHELL_FAILURES: RangeInclusive<i32> = 126..=192;

/// What a language finds in the last words of a failed program.
#[derive(Debug, Default, PartialEq)]
pub struct CrashReport {
    /// The deepest line that is the solution's own.
    pub place: Option<Place>,
    /// The type of the exception that ended it.
    pub exception: Option<String>,
    pub is_slip: bool,
    /// Whether the program's own code raised it on purpose.
    pub is_deliberate: bool,
}

/// How a program failed, or nothing if it ended well. `printed` holds its standard error.
pub fn failure(exit: Exit, printed: &str) -> Option<Observation> {
    let complaint = exit.complaint()?;
    let printed = as_displayed(printed);
    let lines: Vec<_> = printed.lines().collect();
    let mut reports = all().iter().map(|language| language.read_crash(&lines));
    let report = reports
        .find(|report| *report != CrashReport::default())
        .unwrap_or_default();

    // Where the words name a line, the last of them tell more than the exit code.
    let last_line = lines.iter().rev().find(|line| !line.trim().is_empty());
    let message = match last_line {
        Some(line) if report.place.is_some() => shorten(line.trim(), LONGEST_MESSAGE),
        _ => complaint,
    };
    let outcome = if is_crash(exit) || other_runtimes::report_a_crash(&lines) {
        Outcome::Crash
    } else {
        Outcome::Error
    };
    let mut failure = Observation::of(outcome, message);
    failure.place = report.place.map(Box::new);
    failure.set_raised(Raised {
        exception: report.exception.map(Into::into),
        is_deliberate: report.is_deliberate,
        is_slip: report.is_slip,
        ..Raised::default()
    });
    Some(failure)
}

/// What a program printed before the report of its crash.
pub fn without_report(mut output: String) -> String {
    for heading in all().iter().filter_map(|language| language.crash_heading()) {
        if let Some(start) = output.rfind(heading) {
            output.truncate(start);
        }
    }
    output
}

fn is_crash(exit: Exit) -> bool {
    match exit {
        Exit::Signal(_) => true,
        Exit::Code(code) => code == RUST_PANIC || SHELL_FAILURES.contains(&code),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refuses(exit: Exit, printed: &str) -> bool {
        failure(exit, printed).unwrap().is_refusal()
    }

    #[test]
    fn a_signal_a_panic_or_a_shells_code_is_no_refusal() {
        assert!(!refuses(Exit::Signal(11), ""));
        for code in [101, 126, 139, 192] {
            assert!(!refuses(Exit::Code(code), ""), "{code}");
        }
        for code in [1, 125, 193, 255] {
            assert!(refuses(Exit::Code(code), ""), "{code}");
        }
    }

    #[test]
    fn a_crash_or_a_slip_is_no_refusal() {
        for printed in [
            "s.js:1\nresutl\n^\n\nReferenceError: resutl is not defined\n    at Object.<anonymous> (s.js:1:1)",
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.f(Main.java:2)",
            "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1",
            "a.c:3:14: runtime error: signed integer overflow",
            "panic: runtime error: index out of range [3] with length 3",
        ] {
            assert!(!refuses(Exit::Code(1), printed), "{printed}");
        }
    }

    #[test]
    fn what_a_program_raises_or_says_itself_is_a_refusal() {
        for printed in [
            "SyntaxError: unbalanced brackets",
            "calc: runtime error: division by zero",
            "s.js:1\nthrow new SyntaxError('bad')\n^\n\nSyntaxError: bad\n    at Object.<anonymous> (s.js:1:7)",
            "SyntaxError: Unexpected end of JSON input\n    at JSON.parse (<anonymous>)",
            "Exception in thread \"main\" java.lang.NumberFormatException: For input string: \"x\"",
        ] {
            assert!(refuses(Exit::Code(1), printed), "{printed}");
        }
    }
}
