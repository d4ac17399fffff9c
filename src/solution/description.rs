//! What a solution is, as the user named it. Nothing has been started yet.

use super::{BuiltIn, Setup};
use crate::language::{self, SourceFile};
use crate::locale::tr;
use crate::model::Task;
use crate::process::split_command;
use crate::text::shell_word;
use anyhow::ensure;
use std::path::Path;

/// What is to be graded. Its variant decides which cases and checks apply.
///
/// `File` stands for a source file. For one solution that is the file itself. For a class it is the
/// way to find that file in each submission, and [`Self::with_source`] leads from one to the other.
#[derive(Clone)]
pub enum Description<File = SourceFile> {
    /// A built-in task's own engine.
    BuiltIn(BuiltIn),
    /// A command that speaks the protocol.
    Protocol(CommandLine),
    /// A command that reads and prints as at a terminal.
    Console(CommandLine),
    /// A plain file in a language that we know how to run.
    Source(File),
}

/// A command, which is run with no shell.
#[derive(Clone)]
pub struct CommandLine {
    /// As the user typed it.
    pub line: String,
    /// The program, then its arguments.
    pub words: Vec<String>,
}

impl CommandLine {
    /// Splits a line as a shell would.
    pub fn parse(line: &str) -> anyhow::Result<Self> {
        Ok(Self {
            line: line.into(),
            words: split_command(line)?,
        })
    }

    pub fn of_words(words: Vec<String>) -> Self {
        let quoted: Vec<_> = words.iter().map(|word| shell_word(word)).collect();
        Self {
            line: quoted.join(" "),
            words,
        }
    }
}

impl<File> Description<File> {
    pub fn is_source(&self) -> bool {
        matches!(self, Self::Source(_))
    }

    pub fn is_console(&self) -> bool {
        matches!(self, Self::Console(_))
    }

    pub fn source(&self) -> Option<&File> {
        match self {
            Self::Source(file) => Some(file),
            Self::BuiltIn(_) | Self::Protocol(_) | Self::Console(_) => None,
        }
    }

    pub fn command(&self) -> Option<&CommandLine> {
        match self {
            Self::Protocol(command) | Self::Console(command) => Some(command),
            Self::BuiltIn(_) | Self::Source(_) => None,
        }
    }

    /// The same description, with its source file, if it has one, replaced by what `open` gives.
    pub fn with_source<Opened>(
        &self,
        open: impl FnOnce(&File) -> anyhow::Result<Opened>,
    ) -> anyhow::Result<Description<Opened>> {
        Ok(match self {
            Self::BuiltIn(engine) => Description::BuiltIn(*engine),
            Self::Protocol(command) => Description::Protocol(command.clone()),
            Self::Console(command) => Description::Console(command.clone()),
            Self::Source(file) => Description::Source(open(file)?),
        })
    }
}

impl Description {
    /// A solution of `task` that is named only by its file: a source file, a script or an executable.
    pub fn of_file(path: &Path, task: &Task, setup: &Setup) -> anyhow::Result<Self> {
        ensure!(
            path.is_file(),
            tr!("there is no file `{}`", "нет файла `{}`", path.display())
        );
        if language::of_file(path).is_some() {
            let file = setup.runtimes.inspect(path)?;
            return Self::of_source(file, task);
        }
        let mut words = Vec::new();
        if let Some(interpreter) = language::interpreter_for(path) {
            words.push(interpreter.to_string());
        }
        words.push(std::path::absolute(path)?.display().to_string());
        Ok(Self::of_command(words, task))
    }

    /// A source file is called through its language's adapter, unless it speaks the protocol itself
    /// and lacks some function of the task.
    fn of_source(file: SourceFile, task: &Task) -> anyhow::Result<Self> {
        if !file.is_run_bare(task) {
            return Ok(Self::Source(file));
        }
        tracing::debug!(file = %file.label, "it lacks a function and reads JSON, so it is run bare");
        Ok(Self::of_command(file.trusted_command()?, task))
    }

    /// A command that is talked to in the way that `task` asks for.
    pub(super) fn of_command(words: Vec<String>, task: &Task) -> Self {
        let command = CommandLine::of_words(words);
        if task.is_whole_program() {
            Self::Console(command)
        } else {
            Self::Protocol(command)
        }
    }
}
