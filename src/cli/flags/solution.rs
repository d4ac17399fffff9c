//! The flags that name the solution of `check`.

use crate::cli::invocation::Invocation;
use crate::language::Runtimes;
use crate::locale::tr;
use crate::process::{find_on_path, split_command};
use crate::solution::{CommandLine, Description};
use anyhow::bail;
use clap::Args;
use std::path::{Path, PathBuf};

/// The ways to name a solution, of which one is used.
#[derive(Args)]
#[group(multiple = false)]
#[command(next_help_heading = "The solution")]
pub struct SolutionFlags {
    /// A source file as the exercise asks for it
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// An executable that speaks the protocol, or is a piped task's filter
    #[arg(long, value_name = "PATH")]
    bin: Option<PathBuf>,
    /// The same, as a command line; no shell is used
    #[arg(long, value_name = "COMMAND")]
    cmd: Option<String>,
    /// A command line that is talked to as at a terminal
    #[arg(long, value_name = "COMMAND")]
    console: Option<String>,
}

/// The one flag that names the solution, with its value.
pub enum SolutionFlag {
    File(PathBuf),
    Bin(PathBuf),
    Cmd(String),
    Console(String),
}

impl SolutionFlags {
    /// Fails unless just one solution is named. `source_files` were given without a flag.
    pub fn the_one_given(&self, source_files: Vec<PathBuf>) -> anyhow::Result<SolutionFlag> {
        let mut given: Vec<_> = source_files.into_iter().map(SolutionFlag::File).collect();
        given.extend(self.file.clone().map(SolutionFlag::File));
        given.extend(self.bin.clone().map(SolutionFlag::Bin));
        given.extend(self.cmd.clone().map(SolutionFlag::Cmd));
        given.extend(self.console.clone().map(SolutionFlag::Console));
        match given.len() {
            1 => Ok(given.remove(0)),
            0 => bail!(tr!(
                "name a solution: a source file, or --bin PATH, --cmd COMMAND or --console COMMAND",
                "укажите решение: файл с кодом, --bin ПУТЬ, --cmd КОМАНДА или --console КОМАНДА"
            )),
            _ => bail!(tr!(
                "name one solution at a time; `grader grade` checks many",
                "укажите одно решение; сразу много проверяет `grader grade`"
            )),
        }
    }
}

impl SolutionFlag {
    /// The value as reports show it.
    pub fn value(&self) -> String {
        match self {
            Self::File(path) | Self::Bin(path) => path.display().to_string(),
            Self::Cmd(line) | Self::Console(line) => line.clone(),
        }
    }

    /// Adds this flag to a command that repeats the run.
    pub fn repeat_in(&self, command: &mut Invocation) {
        let flag = match self {
            Self::File(_) => "--file",
            Self::Bin(_) => "--bin",
            Self::Cmd(_) => "--cmd",
            Self::Console(_) => "--console",
        };
        command.option(flag, self.value());
    }

    /// What the solution is. A source file is inspected for this, but nothing of it is run.
    pub fn describe(&self, runtimes: &Runtimes) -> anyhow::Result<Description> {
        Ok(match self {
            Self::File(path) => Description::Source(runtimes.inspect(path)?),
            Self::Bin(path) => {
                let words = vec![never_on_the_path(path)];
                Description::Protocol(CommandLine::of_words(words))
            }
            Self::Cmd(line) => Description::Protocol(CommandLine::parse(line)?),
            Self::Console(line) => Description::Console(CommandLine::parse(line)?),
        })
    }

    /// The solution's path, or the words of its command. Unlike [`Self::files`], it needs no file to exist.
    pub fn words(&self) -> Vec<PathBuf> {
        match self {
            Self::File(path) | Self::Bin(path) => vec![path.clone()],
            Self::Cmd(line) | Self::Console(line) => {
                let words = split_command(line).unwrap_or_default();
                words.into_iter().map(PathBuf::from).collect()
            }
        }
    }

    /// The solution's own files: its source file, or those that its command names.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = self.words();
        files.retain(|path| path.is_file() || matches!(self, Self::File(_)));
        files
    }

    /// The file that is started, whether it is named by a path or found on the PATH.
    pub fn program(&self) -> Option<PathBuf> {
        let first = self.words().into_iter().next()?;
        let is_a_path =
            matches!(self, Self::File(_) | Self::Bin(_)) || first.components().count() > 1;
        if is_a_path {
            Some(first)
        } else {
            find_on_path(&first.to_string_lossy())
        }
    }
}

/// The path in a form that is not taken for the name of an installed program.
fn never_on_the_path(program: &Path) -> String {
    let path = program.display().to_string();
    if path.contains(std::path::is_separator) {
        path
    } else {
        format!("./{path}")
    }
}
