//! What the keys above a value tell about how it must be read.

/// What a value is for, which decides whether its spelling matters.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Structure,
    /// A name or a piece of code, which is text as it was typed.
    Text,
    /// What a program reads or writes: text as it was typed, or `!!binary`.
    Content,
    /// An expected answer, which is text if the task is a whole program.
    Answer,
    Argument,
}

impl Purpose {
    /// The purpose of the value under `key`.
    pub fn below(self, key: &str) -> Self {
        // Within an argument or an answer, a key such as `name` is data like any other.
        if matches!(self, Self::Answer | Self::Argument | Self::Content) {
            return self;
        }
        match key {
            "name" | "tags" | "steps" | "run" | "message" | "expect_output" => Self::Text,
            "stdin" | "argv" | "files" | "expect_files" | "expect_stderr" | "expect_contains"
            | "expect_absent" => Self::Content,
            "expect" | "expect_any" => Self::Answer,
            "args" => Self::Argument,
            _ => Self::Structure,
        }
    }
}
