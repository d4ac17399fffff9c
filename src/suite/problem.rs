//! Faults in a user's files, told as a compiler would tell them.

use crate::model::Name;
use crate::text::{shorten, visible};
use std::fmt;

const MOST_LISTED: usize = 500;

/// A fault at a byte offset of the text being read.
#[derive(Debug)]
pub struct Fault {
    pub offset: usize,
    pub message: String,
    /// It is told, and the run goes on.
    pub is_warning: bool,
}

impl Fault {
    pub fn at(offset: usize, message: impl Into<String>) -> Self {
        Self {
            offset,
            message: message.into(),
            is_warning: false,
        }
    }

    pub fn warning(offset: usize, message: impl Into<String>) -> Self {
        Self {
            is_warning: true,
            ..Self::at(offset, message)
        }
    }
}

#[derive(Debug)]
pub struct Problem {
    pub file: Name,
    /// The line's number and text.
    pub line: Option<(usize, String)>,
    /// The cause, then after a semicolon what to do.
    pub message: String,
}

#[derive(Debug)]
pub struct Problems(pub Vec<Problem>);

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (cause, advice) = self.message.split_once("; ").unwrap_or((&self.message, ""));
        match &self.line {
            Some((number, text)) => {
                writeln!(out, "{}:{number}: {}", self.file, visible(cause))?;
                writeln!(out, "{number:>6} | {}", visible(&shorten(text, 160)))?;
            }
            None => writeln!(out, "{}: {}", self.file, visible(cause))?,
        }
        if advice.is_empty() {
            Ok(())
        } else {
            writeln!(out, "       = {}", visible(advice))
        }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let count = self.0.len();
        writeln!(
            out,
            "{count} problem{} in the case files, so nothing was graded",
            if count == 1 { "" } else { "s" }
        )?;
        self.0
            .iter()
            .take(MOST_LISTED)
            .try_for_each(|problem| write!(out, "\n{problem}"))?;
        if count > MOST_LISTED {
            writeln!(out, "\n… and {} more", count - MOST_LISTED)
        } else {
            Ok(())
        }
    }
}

impl std::error::Error for Problems {}
