//! Command lines that we print for the user to copy.

use crate::text::shell_word;
use std::fmt;
use std::path::Path;

/// A call of `grader`, quoted so that a shell reads it back as it was meant.
pub struct Invocation(String);

impl Invocation {
    pub fn new(subcommand: &str) -> Self {
        Self(format!("grader {subcommand}"))
    }

    /// The call that started this process.
    pub fn as_typed() -> Self {
        let mut call = Self("grader".into());
        for word in std::env::args_os().skip(1) {
            call.word(&word.to_string_lossy());
        }
        call
    }

    pub fn word(&mut self, word: &str) {
        self.0.push(' ');
        self.0.push_str(&shell_word(word));
    }

    pub fn path(&mut self, path: &Path) {
        self.word(&path.to_string_lossy());
    }

    /// Adds a flag with its value.
    pub fn option(&mut self, flag: &str, value: impl fmt::Display) {
        self.word(flag);
        self.word(&value.to_string());
    }

    /// Adds a flag that takes no value, if it is set.
    pub fn switch(&mut self, flag: &str, is_set: bool) {
        if is_set {
            self.word(flag);
        }
    }
}

impl fmt::Display for Invocation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// A path as one word of a shell.
pub fn quoted(path: &Path) -> String {
    shell_word(&path.to_string_lossy())
}
