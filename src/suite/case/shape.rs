//! Tells which shape a case has, and refuses the keys of the other shapes.

use super::CaseReader;
use crate::suite::problem::Complaint;

const PROGRAM_KEYS: [&str; 7] = [
    "argv",
    "files",
    "expect_contains",
    "expect_absent",
    "expect_stderr",
    "expect_files",
    "expect_exit",
];

/// The kinds of case, as [`crate::model::Input`] has them.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Call,
    Program,
    Steps,
}

impl Shape {
    /// The task tells the shape. Where it declares nothing, the keys of the case do.
    pub(super) fn of(reader: &CaseReader) -> Self {
        let task = reader.file.task;
        let looks_like_a_call = reader.function_name().is_some() || reader.entry.args.is_some();
        if task.is_whole_program() {
            Self::Program
        } else if reader.has("steps") {
            Self::Steps
        } else if task.functions.is_empty() && !looks_like_a_call {
            Self::Program
        } else {
            Self::Call
        }
    }

    pub(super) fn refuse_other_keys(self, reader: &mut CaseReader) {
        for entry in reader.node.entries() {
            if let Some(advice) = self.advice_against(&entry.key) {
                let cause = format!("`{}` does not fit {}", entry.key, self.description());
                reader
                    .faults
                    .push(Complaint::new(cause, advice).at(entry.offset));
            }
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Call => "a call of a function",
            Self::Program => "a run of a whole program",
            Self::Steps => "a case of steps",
        }
    }

    /// What to do in place of a key that this shape does not have.
    fn advice_against(self, key: &str) -> Option<&'static str> {
        Some(match (self, key) {
            (Self::Program, "steps") => "remove it, or remove `program` from task.yaml",
            (Self::Program, "expect_output") => "what a program prints goes under `expect`",
            (Self::Program, _) => return None,
            (_, "files") => "move it to task.yaml, whose `files` every case gets",
            _ if PROGRAM_KEYS.contains(&key) => "it is for a task with `program` in its task.yaml",
            (Self::Steps, "args" | "function") => "call the function in a step",
            (Self::Steps, "stdin") => "steps read no input",
            (Self::Steps, "expect" | "expect_any" | "expect_error" | "expect_output") => {
                "move it into a step: `- {run: CODE, expect: ANSWER}`"
            }
            _ => return None,
        })
    }
}
