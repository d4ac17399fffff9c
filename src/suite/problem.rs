//! Faults in a user's files, told as a compiler would tell them.
//!
//! A [`Complaint`] says what is wrong. While a text is read, it is a [`Fault`] at a byte offset.
//! Once the offset is turned into a file and a line, it is a [`Problem`].

use crate::locale::tr;
use crate::model::Name;
use crate::text::{shorten, suggestion, visible};
use std::fmt;

const MOST_LISTED: usize = 500;
const LONGEST_SHOWN_LINE: usize = 160;
const LONGEST_SHOWN_NAME: usize = 60;

/// What is wrong, and what to do about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Complaint {
    pub cause: String,
    pub advice: Option<String>,
}

impl Complaint {
    pub fn new(cause: impl Into<String>, advice: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            advice: Some(advice.into()),
        }
    }

    pub fn without_advice(cause: impl ToString) -> Self {
        Self {
            cause: cause.to_string(),
            advice: None,
        }
    }

    /// For a name that is none of the `known`. `kind` is what it should name, such as "rule";
    /// in Russian it is in the genitive.
    pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::new(
            tr!("unknown {kind} {}", "{kind} {} не существует", quoted(name)),
            suggestion(name, known),
        )
    }

    /// This complaint, as one about the value of `key`.
    pub fn about_key(self, key: &str) -> Self {
        Self {
            cause: format!("{}: {}", quoted(key), self.cause),
            ..self
        }
    }

    /// This complaint as a fault at a byte offset.
    pub fn at(self, offset: usize) -> Fault {
        Fault {
            offset,
            complaint: self,
            severity: Severity::Error,
        }
    }
}

/// A user's word as a message shows it: in backticks, and not too long.
pub fn quoted(word: &str) -> String {
    format!("`{}`", shorten(word, LONGEST_SHOWN_NAME))
}

/// A complaint at a byte offset of the text being read.
#[derive(Debug)]
pub struct Fault {
    pub offset: usize,
    pub complaint: Complaint,
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Severity {
    /// Nothing is graded.
    Error,
    /// It is told, and the run goes on.
    Warning,
}

impl Fault {
    pub fn at(offset: usize, cause: impl Into<String>, advice: impl Into<String>) -> Self {
        Complaint::new(cause, advice).at(offset)
    }
}

/// A complaint about a file, which keeps the suite from loading.
#[derive(Debug)]
pub struct Problem {
    pub file: Name,
    pub line: Option<QuotedLine>,
    pub complaint: Complaint,
}

/// The line that a problem points at.
#[derive(Debug)]
pub struct QuotedLine {
    pub number: usize,
    pub text: String,
}

/// What reading files has turned up so far.
#[derive(Default)]
pub struct Remarks {
    pub problems: Vec<Problem>,
    pub warnings: Vec<String>,
}

impl Remarks {
    pub fn extend(&mut self, more: Self) {
        self.problems.extend(more.problems);
        self.warnings.extend(more.warnings);
    }
}

impl From<Problem> for Remarks {
    fn from(problem: Problem) -> Self {
        Self {
            problems: vec![problem],
            warnings: Vec::new(),
        }
    }
}

/// The error of a suite that does not load: all its problems at once.
#[derive(Debug)]
pub struct Problems(pub Vec<Problem>);

impl fmt::Display for Complaint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.advice {
            Some(advice) => write!(out, "{}; {advice}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cause = visible(&self.complaint.cause);
        match &self.line {
            Some(QuotedLine { number, text }) => {
                let text = visible(&shorten(text, LONGEST_SHOWN_LINE));
                writeln!(out, "{}:{number}: {cause}", self.file)?;
                writeln!(out, "{number:>6} | {text}")?;
            }
            None => writeln!(out, "{}: {cause}", self.file)?,
        }
        if let Some(advice) = &self.complaint.advice {
            writeln!(out, "       = {}", visible(advice))?;
        }
        Ok(())
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let count = self.0.len();
        let problems = crate::locale::count(
            count,
            ["problem", "problems"],
            ["ошибка", "ошибки", "ошибок"],
        );
        let heading = tr!(
            "{problems} in the case files, so nothing was graded",
            "в файлах тестов {problems}, поэтому проверка не проводилась"
        );
        writeln!(out, "{heading}")?;
        for problem in self.0.iter().take(MOST_LISTED) {
            write!(out, "\n{problem}")?;
        }
        if count > MOST_LISTED {
            writeln!(
                out,
                "{}",
                tr!("\n… and {} more", "\n… и ещё {}", count - MOST_LISTED)
            )?;
        }
        Ok(())
    }
}

impl std::error::Error for Problems {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_semicolon_in_a_name_stays_in_the_cause() {
        let problem = Problem {
            file: "a.yaml".into(),
            line: None,
            complaint: Complaint::unknown("key", "x; y", ["name"]),
        };
        assert_eq!(
            problem.to_string(),
            "a.yaml: unknown key `x; y`\n       = use one of: name\n"
        );
    }
}
