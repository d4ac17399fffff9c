//! Takes out of a cell what only IPython understands, and keeps every line where it is.

use regex::Regex;
use std::sync::LazyLock;

/// The cell magics whose body is Python that runs once.
const RUN_THEIR_BODY: [&str; 3] = ["time", "capture", "prun"];

/// A magic, a shell command, a request for help, or an exported notebook's form of these.
static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"^([%!?]|[\w.]+\?\??\s*$|(pip3?|conda) install\b|get_ipython\(\)\.)";
    Regex::new(pattern).expect("the pattern is valid")
});
/// The start of `files = !ls`.
static ASSIGNED_COMMAND: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(\w+)\s*=\s*[%!]").expect("the pattern is valid"));

/// A line of Python for each line of the cell.
pub fn as_python(cell: &[String]) -> Vec<String> {
    let first = cell.iter().find(|line| !line.trim().is_empty());
    if let Some(magic) = first.and_then(|line| line.trim().strip_prefix("%%"))
        && !has_a_python_body(magic)
    {
        return vec![String::new(); cell.len()];
    }
    let mut scanner = Scanner::default();
    let mut command_goes_on = false;
    let mut lines = Vec::new();
    for line in cell {
        let code = line.trim_start();
        let indentation = &line[..line.len() - code.len()];
        let python = if command_goes_on {
            Some(String::new())
        } else if scanner.is_between_statements() {
            in_place_of(code, !indentation.is_empty()).map(|code| format!("{indentation}{code}"))
        } else {
            None
        };
        command_goes_on = python.is_some() && line.ends_with('\\');
        let python = python.unwrap_or_else(|| line.clone());
        scanner.read(&python);
        lines.push(python);
    }
    lines
}

/// `magic` is the cell's first line without its `%%`.
fn has_a_python_body(magic: &str) -> bool {
    let name = magic.split_whitespace().next().unwrap_or_default();
    RUN_THEIR_BODY.contains(&name) || (name == "writefile" && magic.ends_with(".py"))
}

/// The Python for a line that starts a statement and is not Python itself.
fn in_place_of(code: &str, is_in_a_block: bool) -> Option<String> {
    if let Some(statement) = code.strip_prefix("%time ") {
        return Some(statement.trim_start().into());
    }
    if let Some(found) = ASSIGNED_COMMAND.captures(code) {
        return Some(format!("{} = []", &found[1]));
    }
    if COMMAND.is_match(code) {
        return Some(if is_in_a_block { "pass" } else { "" }.into());
    }
    // IPython has `display` built in. The spaces keep the columns.
    let shown = code.strip_prefix("display(").filter(|_| !is_in_a_block)?;
    Some(format!("print  ({shown}"))
}

/// Follows brackets and strings, since a line inside them may start with `%` or `!=` and be Python.
#[derive(Default)]
struct Scanner {
    open_brackets: usize,
    /// The quotes that will close the string that is open.
    open_string: Option<&'static str>,
    is_continued: bool,
}

impl Scanner {
    fn is_between_statements(&self) -> bool {
        self.open_brackets == 0 && self.open_string.is_none() && !self.is_continued
    }

    fn read(&mut self, line: &str) {
        self.is_continued = false;
        let mut rest = line.as_bytes();
        while let Some(&byte) = rest.first() {
            let starts = |quotes: &&str| rest.starts_with(quotes.as_bytes());
            let mut length = 1;
            if byte == b'\\' {
                self.is_continued = rest.len() == 1;
                length = rest.len().min(2);
            } else if let Some(quotes) = self.open_string {
                if starts(&quotes) {
                    self.open_string = None;
                    length = quotes.len();
                }
            } else if let Some(quotes) = ["\"\"\"", "'''", "\"", "'"].into_iter().find(starts) {
                self.open_string = Some(quotes);
                length = quotes.len();
            } else if byte == b'#' {
                break;
            } else if b"([{".contains(&byte) {
                self.open_brackets += 1;
            } else if b")]}".contains(&byte) {
                self.open_brackets = self.open_brackets.saturating_sub(1);
            }
            rest = &rest[length..];
        }
        if !self.is_continued {
            self.open_string.take_if(|quotes| quotes.len() == 1);
        }
    }
}

#[cfg(test)]
mod tests {
    fn converted(cell: &str) -> String {
        let lines: Vec<String> = cell.split('\n').map(String::from).collect();
        super::as_python(&lines).join("\n")
    }

    #[test]
    fn what_only_ipython_knows_goes_and_the_lines_stay() {
        for (cell, python) in [
            ("%matplotlib inline\nx = 1", "\nx = 1"),
            ("!pip install a \\\n  b's\n%pwd\nx", "\n\n\nx"),
            ("if x:\n    !ls (\n%pwd", "if x:\n    pass\n"),
            ("names = !ls\n%time y = f()\nf?", "names = []\ny = f()\n"),
            ("%%time\nx = 1", "\nx = 1"),
            ("\n%%bash\nls -l", "\n\n"),
            ("display(x)", "print  (x)"),
        ] {
            assert_eq!(converted(cell), python);
        }
    }

    #[test]
    fn python_that_looks_like_a_magic_stays() {
        for cell in [
            "x = (a\n  % b\n  != c)",
            "x = a \\\n  % b",
            "s = '''it's\n%d\n!\nwhy?\n'''",
            "s = \"\\\"(\" + (\n% b)  # (why?",
        ] {
            assert_eq!(converted(cell), cell);
        }
    }
}
