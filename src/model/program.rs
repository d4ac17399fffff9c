//! One run of a whole program: what it is given, and what it leaves behind.

use super::{Content, Name, TimeLimit, Value};
use std::borrow::Cow;
use std::sync::Arc;

/// How a whole program gets its input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProgramStyle {
    /// Line by line, as from a person at a terminal. Its prompts are no part of its answer.
    Typed,
    /// Byte for byte, as a filter does.
    Piped,
}

/// A file in a solution's working folder.
#[derive(Clone, Debug, PartialEq)]
pub struct WorkingFile {
    /// A path inside that folder, with `/` between its parts.
    pub name: Name,
    pub content: Content,
}

/// Everything that is needed to run a whole program once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProgramRun {
    /// The lines that are typed, unless there is `exact_stdin`.
    pub stdin: Arc<[String]>,
    /// The input as bytes: that of a piped program, or a file whose lines are typed.
    pub exact_stdin: Option<Content>,
    /// Words added to the solution's command.
    pub argv: Vec<String>,
    /// The case's files, which are laid over those of the task.
    pub files: Vec<WorkingFile>,
    /// The names of the files to read afterwards.
    pub files_to_collect: Vec<Name>,
    /// Whether the run ends once the program asks for more input than there is.
    pub stops_when_waiting: bool,
    /// The size of the longest output or file that is expected. The limit on output grows with it.
    pub expected_size: u64,
    /// The answer file that an interactor is given. It never reaches the solution.
    pub interactors_answer: Option<Content>,
    pub time_limit: Option<TimeLimit>,
}

impl ProgramRun {
    /// A run on these typed lines and nothing else.
    pub fn typing(stdin: Arc<[String]>) -> Self {
        Self {
            stdin,
            ..Self::default()
        }
    }

    /// The lines of `stdin`, each with its line end.
    pub fn typed_bytes(&self) -> Vec<u8> {
        let lines = self.stdin.iter().flat_map(|line| [line.as_bytes(), b"\n"]);
        lines.collect::<Vec<_>>().concat()
    }

    /// The whole input, however the case gives it.
    pub fn stdin_bytes(&self) -> anyhow::Result<Cow<'_, [u8]>> {
        match &self.exact_stdin {
            Some(content) => content.read(),
            None => Ok(self.typed_bytes().into()),
        }
    }

    /// The lines to type, given [`Self::stdin_bytes`]. Nobody types a byte order mark or a carriage return.
    pub fn lines_in<'a>(&'a self, bytes: &'a [u8]) -> Vec<&'a [u8]> {
        if self.exact_stdin.is_none() {
            return self.stdin.iter().map(String::as_bytes).collect();
        }
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let lines = text.split_inclusive(|&byte| byte == b'\n');
        let lines = lines.map(|line| line.strip_suffix(b"\n").unwrap_or(line));
        lines
            .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
            .collect()
    }
}

/// What a program left behind, if it ended by itself or was stopped while it waited for input.
#[derive(Clone, Debug)]
pub struct ProgramTrace {
    pub end: ProgramEnd,
    /// Every byte, prompts included.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// One for each of [`ProgramRun::files_to_collect`]; nothing where there is no such file.
    pub files: Vec<Option<Vec<u8>>>,
    /// For a program that was typed to, its answer: stdout as text, less the prompts.
    pub without_prompts: Option<Value>,
    /// For a program that was typed to or had an interactor, the dialogue as a person would have seen it.
    pub screen: Option<String>,
    /// What the task's interactor said. Nothing if the program failed before it had accepted.
    pub ruling: Option<Result<(), String>>,
}

/// How a program's run came to an end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProgramEnd {
    /// With this exit code.
    Exited(i32),
    /// By a signal, or with a sanitizer's report. That is never a way to refuse an input.
    Crashed,
    /// Its input was used up, and it asked for more.
    Waiting,
}

/// A task's program that judges a whole output, and is run as a Kattis output validator is.
pub trait OutputValidator: Send + Sync {
    /// The inner `Err` says what is wrong with `output`. The outer one is a fault of the task.
    fn rule_on(
        &self,
        run: &ProgramRun,
        answer: Option<&Content>,
        output: &[u8],
    ) -> anyhow::Result<Result<(), String>>;
}
