//! The text of one YAML file, which knows the line of each offset.

use super::problem::{Complaint, Fault, Problem, QuotedLine, Remarks, Severity};
use crate::model::Name;

/// How many characters of a line a problem keeps.
const LONGEST_QUOTE: usize = 200;
/// How many bytes before a fault the quote of a long line starts.
const QUOTE_LEAD: usize = 120;

pub struct Source {
    /// The file's path, as messages and reports give it.
    pub name: Name,
    pub text: String,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(name: Name, text: String) -> Self {
        let mut line_starts = vec![0];
        line_starts.extend(memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1));
        Self {
            name,
            text,
            line_starts,
        }
    }

    /// The number of the line that holds this offset, from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The start of a line. It is empty if there is no such line.
    pub fn quote_line(&self, number: usize) -> QuotedLine {
        let start = self.line_starts.get(number.wrapping_sub(1));
        let text = start
            .map(|&start| self.quote_from(start))
            .unwrap_or_default();
        QuotedLine { number, text }
    }

    /// The complaint with the line of this offset. A long line is quoted from near the offset.
    pub fn problem(&self, offset: usize, complaint: Complaint) -> Problem {
        // The parser finds some faults only at the end of the text, past its last line.
        let number = self.line_at(offset.min(self.text.trim_end().len()));
        let start = self.line_starts[number - 1].max(offset.saturating_sub(QUOTE_LEAD));
        let text = self.quote_from(start);
        Problem {
            file: self.name.clone(),
            line: Some(QuotedLine { number, text }),
            complaint,
        }
    }

    /// The faults found in this text, as warnings and problems. Each problem is told once.
    pub fn remarks(&self, faults: Vec<Fault>) -> Remarks {
        let mut remarks = Remarks::default();
        let mut errors = Vec::new();
        for fault in faults {
            match fault.severity {
                Severity::Error => errors.push(fault),
                Severity::Warning => remarks.warnings.push(self.warning(&fault)),
            }
        }
        errors.sort_by_key(|fault| fault.offset);
        errors
            .dedup_by(|one, other| one.offset == other.offset && one.complaint == other.complaint);
        for fault in errors {
            remarks
                .problems
                .push(self.problem(fault.offset, fault.complaint));
        }
        remarks
    }

    /// A warning does not quote its line, which may be a hidden case's.
    fn warning(&self, fault: &Fault) -> String {
        format!(
            "{}:{}: {}",
            self.name,
            self.line_at(fault.offset),
            fault.complaint
        )
    }

    /// The rest of a line, from the first whole character at or after `start`.
    fn quote_from(&self, start: usize) -> String {
        let rest = (start..self.text.len()).find_map(|offset| self.text.get(offset..));
        let line = rest
            .unwrap_or_default()
            .chars()
            .take_while(|&character| character != '\n');
        line.take(LONGEST_QUOTE).collect()
    }
}
