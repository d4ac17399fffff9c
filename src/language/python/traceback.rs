//! Reads the traceback that a failed Python program leaves on its standard error.

use crate::language::crash::CrashReport;
use crate::model::Place;
use crate::text::shorten;

/// Exceptions that come from a mistake in the code, whatever the input.
const SLIPS: [&str; 8] = [
    "NameError",
    "UnboundLocalError",
    "ImportError",
    "ModuleNotFoundError",
    "RecursionError",
    "SyntaxError",
    "IndentationError",
    "TabError",
];
const LONGEST_CODE: usize = 200;

/// A line such as `File "main.py", line 3, in f`.
struct Frame<'a> {
    file: &'a str,
    line: usize,
}

impl<'a> Frame<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let rest = text.trim_start().strip_prefix("File \"")?;
        let (file, rest) = rest.split_once("\", line ")?;
        let line = rest.split(',').next()?.trim().parse().ok()?;
        Some(Self { file, line })
    }

    fn is_in_a_library(&self) -> bool {
        self.file.contains("/lib/python") || self.file.starts_with('<')
    }
}

pub fn read(lines: &[&str]) -> CrashReport {
    let place = deepest_own_place(lines);
    let exception = exception(lines);
    let code = place.as_ref().map_or("", |place| &place.code);
    let is_slip = exception
        .is_some_and(|name| SLIPS.contains(&name) && !code.contains(&format!("raise {name}")));
    let last_frame = lines.iter().rev().find_map(|text| Frame::parse(text));
    let is_deliberate = last_frame.is_some_and(|frame| !frame.is_in_a_library()) && raises(code);
    CrashReport {
        is_deliberate,
        place,
        exception: exception.map(String::from),
        is_slip,
    }
}

/// Whether the line is a `raise` or an `assert`, perhaps behind an `if` or an `else`.
fn raises(code: &str) -> bool {
    let mut statements = code.split([':', ';']).map(str::trim_start);
    statements.any(|statement| {
        ["raise ", "assert ", "assert("]
            .iter()
            .any(|word| statement.starts_with(word))
    })
}

/// Whether the last traceback was printed by the adapter, which unlike Python names no function in a frame.
pub fn is_the_adapters(printed: &str) -> bool {
    let last_frame = printed.lines().rfind(|text| Frame::parse(text).is_some());
    last_frame.is_some_and(|text| !text.contains(", in "))
}

/// The last frame in the solution's own code, with the line of code that is quoted below it.
fn deepest_own_place(lines: &[&str]) -> Option<Place> {
    for (index, text) in lines.iter().enumerate().rev() {
        let Some(frame) = Frame::parse(text).filter(|frame| !frame.is_in_a_library()) else {
            continue;
        };
        let quoted = lines.get(index + 1).filter(|next| next.starts_with("    "));
        return Some(Place {
            file: frame.file.into(),
            line: frame.line,
            code: shorten(quoted.map_or("", |code| code.trim()), LONGEST_CODE),
        });
    }
    None
}

/// The type of the exception, which starts the first line that is not indented after the last frame.
fn exception<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let last_frame = lines
        .iter()
        .rposition(|text| Frame::parse(text).is_some())?;
    let mut below = lines[last_frame + 1..].iter();
    let message = below.find(|text| text.starts_with(char::is_alphabetic))?;
    message.split(':').next().filter(|name| !name.contains(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(printed: &str) -> CrashReport {
        read(&printed.lines().collect::<Vec<_>>())
    }

    #[test]
    fn the_place_is_the_deepest_frame_outside_the_library() {
        let found = report(
            "  File \"s.py\", line 9, in <module>\n    f()\n  File \"s.py\", line 2, in f\n    loads(x)\n  \
             File \"/usr/lib/python3/json.py\", line 7, in loads\n    decode()\nValueError: no",
        );
        let place = found.place.unwrap();
        assert_eq!(
            (&*place.file, place.line, &*place.code),
            ("s.py", 2, "loads(x)")
        );
        assert_eq!(found.exception.as_deref(), Some("ValueError"));
    }

    #[test]
    fn only_the_programs_own_raise_is_deliberate() {
        let ending_in = |file: &str, code: &str| {
            report(&format!(
                "  File \"{file}\", line 1, in f\n    {code}\nValueError: no"
            ))
            .is_deliberate
        };
        assert!(ending_in("s.py", "if n < 0: raise ValueError('no')"));
        assert!(!ending_in("s.py", "n = int(raised)"));
        assert!(!ending_in(
            "/usr/lib/python3/json.py",
            "raise ValueError('no')"
        ));
    }

    #[test]
    fn a_misspelt_name_endless_recursion_and_bad_syntax_are_slips() {
        for printed in [
            "  File \"s.py\", line 1, in <module>\n    raise ValueErorr()\nNameError: name 'ValueErorr' is not defined",
            "  File \"s.py\", line 2, in f\n    f()\n  [Previous line repeated 996 more times]\nRecursionError: deep",
            "  File \"<string>\", line 1\n    x =\n       ^\nSyntaxError: invalid syntax",
        ] {
            assert!(report(printed).is_slip, "{printed}");
        }
    }

    #[test]
    fn what_a_program_raises_itself_is_no_slip() {
        for printed in [
            "  File \"s.py\", line 1, in <module>\n    raise SyntaxError('bad')\nSyntaxError: bad",
            "  File \"s.py\", line 1, in <module>\n    f()\nNameError: x\n\n  File \"s.py\", line 3\n    g()\nValueError",
        ] {
            assert!(!report(printed).is_slip, "{printed}");
        }
    }
}
