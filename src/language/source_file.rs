//! A solution's source file, and what can be told of it without running it.

use super::notebook::RunnableNotebook;
use super::{Language, Runnable, Runtime};
use crate::locale::tr;
use crate::model::{Function, Place, SolutionFault, Task};
use crate::process::Policy;
use crate::text::nearest;
use anyhow::{Context, bail};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LARGEST_FILE_IN_MIB: u64 = 8;

/// What reading a file tells.
#[derive(Clone, Debug, Default, serde::Deserialize)]
pub struct Outline {
    /// The names under which it may have a function.
    pub names: Vec<String>,
    pub reads_input: bool,
    pub mentions_json: bool,
    /// Whether it could tell a copy of a warm runtime from a new process.
    pub needs_a_new_process: bool,
}

/// A source file that has been inspected.
#[derive(Clone)]
pub struct SourceFile {
    pub language: &'static dyn Language,
    /// How reports name the file.
    pub label: String,
    /// Where it lies, as an absolute path.
    pub path: PathBuf,
    /// If the user's file is a notebook, `path` is that of its script.
    pub notebook: Option<Arc<RunnableNotebook>>,
    pub(super) outline: Outline,
    pub(super) runtime: Arc<dyn Runtime>,
}

impl SourceFile {
    /// Whether it has the function, under its name or one of its aliases.
    pub fn defines(&self, function: &Function) -> bool {
        let wanted = super::names_of(self.language, function);
        self.outline.names.iter().any(|name| wanted.contains(name))
    }

    /// Whether it has a name that may be a misspelling of the function's.
    pub fn nearly_defines(&self, function: &Function) -> bool {
        let names = self.outline.names.iter().map(String::as_str);
        let mut spellings = self.language.spellings(&function.name).into_iter();
        spellings.any(|wanted| nearest(&wanted, names.clone()).is_some())
    }

    pub fn reads_input(&self) -> bool {
        self.outline.reads_input
    }

    /// Whether it seems to read requests and write replies itself.
    pub fn speaks_the_protocol(&self) -> bool {
        self.outline.reads_input && self.outline.mentions_json
    }

    /// Whether a reference or a checker in this file is run as a command, with no adapter around it.
    pub fn is_run_bare(&self, task: &Task) -> bool {
        let is_defined = |function| self.defines(function);
        if task.is_whole_program() || task.functions.is_empty() {
            false
        } else if self.language.prefers_its_adapter() {
            self.speaks_the_protocol() && !task.functions.iter().all(is_defined)
        } else {
            // A helper may do its reading, so a file with none of the functions is run as well.
            self.speaks_the_protocol() || !task.functions.iter().any(is_defined)
        }
    }

    /// The words that run it with no adapter around it and no sandbox. It is compiled if it must be.
    pub fn trusted_command(&self) -> anyhow::Result<Vec<String>> {
        self.runtime.command(self)
    }

    /// The same file, to be built with its compiler's sanitizers, if there are any.
    pub fn with_sanitizers(&self) -> Option<Self> {
        Some(Self {
            runtime: self.runtime.with_sanitizers()?,
            ..self.clone()
        })
    }

    /// See [`Runtime::read_sanitizers`].
    pub fn read_sanitizers(
        &self,
        report: &str,
        sandbox: Option<&Policy>,
    ) -> Option<(String, Option<Place>)> {
        self.runtime.read_sanitizers(self, report, sandbox)
    }

    /// Makes it ready to start. `memory` is its limit in bytes.
    ///
    /// Fails with [`super::Uncompiled`] if its compiler refuses it.
    pub fn prepare(
        &self,
        memory: u64,
        sandbox: Option<&Policy>,
    ) -> anyhow::Result<Box<dyn Runnable>> {
        self.runtime.prepare(self, memory, sandbox)
    }
}

/// Fails unless there is a file to read at `path`: with a `SolutionFault` if the solution is to blame.
pub(super) fn check_readable(path: &Path) -> anyhow::Result<()> {
    let name = path.display();
    let cannot_open = || {
        tr!(
            "cannot open the solution `{name}`",
            "не удалось открыть решение `{name}`"
        )
    };
    let metadata = match path.metadata() {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            bail!(SolutionFault(format!("{}: {error}", cannot_open())));
        }
        metadata => metadata.with_context(cannot_open)?,
    };
    if !metadata.is_file() {
        bail!(SolutionFault(tr!(
            "the solution `{name}` is not a file",
            "решение `{name}` — не файл"
        )));
    }
    if metadata.len() > LARGEST_FILE_IN_MIB << 20 {
        bail!(SolutionFault(tr!(
            "the solution `{name}` is larger than the limit of {LARGEST_FILE_IN_MIB} MiB",
            "решение `{name}` больше допустимых {LARGEST_FILE_IN_MIB} МиБ"
        )));
    }
    std::fs::File::open(path).with_context(cannot_open)?;
    Ok(())
}
