//! Tells which shape a case has, and refuses the keys of the other shapes.

use super::CaseReader;
use crate::locale::{phrase, tr};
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
                let cause = tr!(
                    "`{}` does not fit {}",
                    "`{}` не подходит для {}",
                    entry.key,
                    self.description()
                );
                reader
                    .faults
                    .push(Complaint::new(cause, advice).at(entry.offset));
            }
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Call => phrase("a call of a function", "вызова функции"),
            Self::Program => phrase("a run of a whole program", "запуска целой программы"),
            Self::Steps => phrase("a case of steps", "теста из шагов"),
        }
    }

    /// What to do in place of a key that this shape does not have.
    fn advice_against(self, key: &str) -> Option<&'static str> {
        Some(match (self, key) {
            (Self::Program, "steps") => phrase(
                "remove it, or remove `program` from task.yaml",
                "уберите этот ключ или уберите `program` из task.yaml",
            ),
            (Self::Program, "expect_output") => phrase(
                "what a program prints goes under `expect`",
                "то, что печатает программа, пишется в `expect`",
            ),
            (Self::Program, _) => return None,
            (_, "files") => phrase(
                "move it to task.yaml, whose `files` every case gets",
                "перенесите его в task.yaml: указанные там `files` получает каждый тест",
            ),
            _ if PROGRAM_KEYS.contains(&key) => phrase(
                "it is for a task with `program` in its task.yaml",
                "он нужен задаче, у которой в task.yaml есть `program`",
            ),
            (Self::Steps, "args" | "function") => phrase(
                "call the function in a step",
                "вызовите функцию в одном из шагов",
            ),
            (Self::Steps, "stdin") => phrase("steps read no input", "шаги ничего не читают"),
            (Self::Steps, "expect" | "expect_any" | "expect_error" | "expect_output") => phrase(
                "move it into a step: `- {run: CODE, expect: ANSWER}`",
                "перенесите его в шаг: `- {run: КОД, expect: ОТВЕТ}`",
            ),
            _ => return None,
        })
    }
}
