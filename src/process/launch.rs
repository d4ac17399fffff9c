//! The description of a program to start: its words, its folder, its limits and its sandbox.

use super::command_paths::CommandPaths;
use super::fresh_folder::FreshFolder;
use super::platform::{Start, Wiring};
pub use super::program_file::find_on_path;
use super::program_file::{blame, defect_of};
use super::sandbox::Sandbox;
use super::{WarmStart, files};
use crate::locale::{phrase, tr};
use anyhow::{Context, anyhow, bail};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

/// A launch can be started any number of times, by [`super::Process::start`].
#[derive(Clone)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<String>,
    pub folder: PathBuf,
    pub env: Vec<(&'static str, String)>,
    /// In bytes, for the program and its descendants together.
    pub memory: u64,
    /// In bytes.
    pub stack: u64,
    /// Set by [`super::Policy::confine`].
    pub sandbox: Option<Arc<Sandbox>>,
    /// For a build: in the sandbox it works in `folder` itself, and not in a private copy.
    pub may_write_folder: bool,
    /// Set by [`Self::in_fresh_folder`]. Each process then works in a new folder, and not in `folder`.
    pub fresh_folder: Option<Arc<FreshFolder>>,
    /// Set by [`Self::typed_by_a_user`].
    pub command_paths: Option<Arc<CommandPaths>>,
    /// A quicker way to the same process, which is used wherever it can be.
    pub warm: Option<Arc<WarmStart>>,
    /// Temporary files that the program needs, kept for as long as it can be started.
    pub _needs: Option<Arc<TempDir>>,
}

impl Launch {
    /// Finds the program, and says what is wrong with one that could not start.
    pub fn new(words: &[String], folder: &Path, memory: u64) -> anyhow::Result<Self> {
        let (name, args) = words
            .split_first()
            .context(phrase("the command is empty", "команда пуста"))?;
        let program = find_program(name, folder)?;
        if let Some(defect) = defect_of(&program)
            .with_context(|| tr!("cannot start `{name}`", "не удалось запустить `{name}`"))?
        {
            return Err(blame(
                &program,
                folder,
                tr!(
                    "cannot start `{name}`: {defect}",
                    "не удалось запустить `{name}`: {defect}"
                ),
            ));
        }
        Ok(Self {
            program: std::path::absolute(program)?,
            args: args.to_vec(),
            folder: folder.into(),
            env: Vec::new(),
            memory,
            stack: stack_for(memory),
            sandbox: None,
            may_write_folder: false,
            fresh_folder: None,
            command_paths: None,
            warm: None,
            _needs: None,
        })
    }

    /// Fails if the first argument has one of these extensions and names no file, which an interpreter would report
    /// once for every case.
    pub fn ensure_script_exists(&self, name: &str, extensions: &[&str]) -> anyhow::Result<()> {
        let Some(word) = self.args.first().filter(|word| !word.contains([' ', '='])) else {
            return Ok(());
        };
        let is_script = word
            .rsplit_once('.')
            .is_some_and(|(_, extension)| extensions.contains(&extension));
        let script = self.folder.join(word);
        if is_script && !script.exists() {
            return Err(blame(
                &script,
                &self.folder,
                tr!(
                    "cannot start `{name}`: there is no file `{word}`",
                    "не удалось запустить `{name}`: нет файла `{word}`"
                ),
            ));
        }
        Ok(())
    }

    /// Sets the limit on memory, and the stack that goes with it.
    pub fn with_memory(self, memory: u64) -> Self {
        Self {
            memory,
            stack: stack_for(memory),
            ..self
        }
    }

    pub fn with_env(mut self, name: &'static str, value: impl ToString) -> Self {
        self.env.push((name, value.to_string()));
        self
    }

    /// What the platform is to start, before any sandbox is put around it.
    pub(super) fn plain_start(&self, wiring: Wiring) -> Start<'_> {
        let mut env: Vec<_> = self
            .env
            .iter()
            .map(|(name, value)| (name.into(), value.into()))
            .collect();
        if wiring.has_a_terminal() {
            env.push(("TERM".into(), "xterm".into()));
        }
        Start {
            program: self.program.clone(),
            args: self.args.iter().map(Into::into).collect(),
            folder: self.folder.clone(),
            env,
            memory: self.memory,
            stack: self.stack,
            wiring,
            stored_input: &[],
            confinement: None,
            warm: self.warm.as_deref(),
        }
    }

    /// Words the system's refusal to start the program, and says whose fault it is.
    pub(super) fn failure_to_start(&self, error: io::Error) -> anyhow::Error {
        let is_confined = self.sandbox.is_some() && error.kind() == io::ErrorKind::PermissionDenied;
        let place = if is_confined {
            phrase(
                " in the sandbox (--allow-read opens a folder to it)",
                " в песочнице (открыть ей папку можно через --allow-read)",
            )
        } else {
            ""
        };
        let message = tr!(
            "cannot start `{}`{place}: {error}",
            "не удалось запустить `{}`{place}: {error}",
            self.program.display()
        );
        // For a file that exists, "not found" speaks of the interpreter or the loader that it names.
        let lacks_its_loader = error.kind() == io::ErrorKind::NotFound && self.program.exists();
        if lacks_its_loader || files::is_wrong_format(&error) {
            blame(&self.program, &self.folder, message)
        } else {
            anyhow!(message)
        }
    }
}

fn find_program(name: &str, folder: &Path) -> anyhow::Result<PathBuf> {
    if name.contains(std::path::is_separator) {
        // Windows adds `.exe` to a name by itself.
        let path = folder.join(name);
        let completed = || which::which(&path).ok().filter(|_| cfg!(windows));
        return Ok(completed().unwrap_or(path));
    }
    if let Some(program) = find_on_path(name) {
        return Ok(program);
    }
    let is_here = folder.join(name).is_file();
    let advice = if is_here {
        tr!(
            "; for the file here write `./{name}`",
            "; если это файл из текущей папки, напишите `./{name}`"
        )
    } else {
        String::new()
    };
    bail!(tr!(
        "cannot start `{name}`: there is no such program on the PATH{advice}",
        "не удалось запустить `{name}`: в PATH нет такой программы{advice}"
    ))
}

/// Room for deep recursion. It stays below the memory limit, so that endless recursion is a quick crash,
/// and finite, because glibc reserves as much for every thread.
fn stack_for(memory: u64) -> u64 {
    (memory / 4).clamp(256 << 20, 1 << 30).min(memory / 4 * 3)
}
