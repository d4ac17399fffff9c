//! How a program is started: its words, its folder, its limits and its sandbox.

use crate::model::SolutionFault;
use crate::process::confinement::Confinement;
use crate::process::mirror::Mirror;
use crate::process::os::{self, Sandbox, Start};
use anyhow::{Context, bail};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

#[derive(Clone)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<String>,
    pub folder: PathBuf,
    pub env: Vec<(&'static str, String)>,
    /// In bytes.
    pub memory: u64,
    pub sandbox: Option<Arc<Sandbox>>,
    /// Under the sandbox, the plan of each process's private working folder.
    pub mirror: Option<Arc<Mirror>>,
    /// For a build: under the sandbox it may write in `folder`.
    pub may_write_folder: bool,
    /// Temporary files that the program needs, kept for as long as it can be started.
    pub _needs: Option<Arc<TempDir>>,
}

const SCRIPT_ENDINGS: [&str; 10] = [
    ".py", ".js", ".mjs", ".ts", ".rb", ".sh", ".pl", ".php", ".jar", ".java",
];

pub fn split_command(line: &str) -> anyhow::Result<Vec<String>> {
    let words = shlex::split(line)
        .with_context(|| format!("the command `{line}` has an unclosed quote"))?;
    anyhow::ensure!(!words.is_empty(), "the command is empty");
    Ok(words)
}

pub fn find_on_path(name: &str) -> Option<PathBuf> {
    let is_executable = |path: &PathBuf| {
        path.metadata()
            .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
    };
    std::env::split_paths(&std::env::var_os("PATH")?)
        .map(|folder| folder.join(name))
        .find(is_executable)
}

impl Launch {
    /// Finds the program, and says what is wrong with one that could not start.
    pub fn new(words: &[String], folder: &Path, memory: u64) -> anyhow::Result<Self> {
        let (name, args) = words.split_first().context("the command is empty")?;
        let program = if name.contains('/') {
            Some(folder.join(name))
        } else {
            find_on_path(name)
        };
        let Some(program) = program else {
            let advice = if folder.join(name).is_file() {
                format!("; for the file here write `./{name}`")
            } else {
                String::new()
            };
            bail!("cannot start `{name}`: there is no such program on the PATH{advice}");
        };
        if let Some(defect) =
            defect_of(&program).with_context(|| format!("cannot start `{name}`"))?
        {
            let message = format!("cannot start `{name}`: {defect}");
            return Err(blame(&program, folder, message));
        }
        let is_script = |word: &&String| {
            !word.contains([' ', '=']) && SCRIPT_ENDINGS.iter().any(|ending| word.ends_with(ending))
        };
        if let Some(script) = args
            .first()
            .filter(is_script)
            .filter(|script| !folder.join(script).exists())
        {
            return Err(blame(
                &folder.join(script),
                folder,
                format!("cannot start `{name}`: there is no file `{script}`"),
            ));
        }
        Ok(Self {
            program: std::path::absolute(program)?,
            args: args.to_vec(),
            folder: folder.into(),
            env: Vec::new(),
            memory,
            sandbox: None,
            mirror: None,
            may_write_folder: false,
            _needs: None,
        })
    }

    pub fn with_env(mut self, name: &'static str, value: impl ToString) -> Self {
        self.env.push((name, value.to_string()));
        self
    }

    /// Words the system's refusal to start the program, and says whose fault it is.
    pub fn failure_to_start(&self, error: io::Error) -> anyhow::Error {
        let is_confined = self.sandbox.is_some() && error.kind() == io::ErrorKind::PermissionDenied;
        let place = if is_confined {
            " in the sandbox (--allow-read opens a folder to it)"
        } else {
            ""
        };
        let message = format!("cannot start `{}`{place}: {error}", self.program.display());
        // For a file that exists, ENOENT speaks of the interpreter or the loader that it names.
        match error.raw_os_error() {
            Some(libc::ENOEXEC) => blame(&self.program, &self.folder, message),
            Some(libc::ENOENT) if self.program.exists() => {
                blame(&self.program, &self.folder, message)
            }
            _ => anyhow::anyhow!(message),
        }
    }

    /// What to start, and under the sandbox the confinement that must outlive its process.
    pub fn start(
        &self,
        streams: [OwnedFd; 3],
        terminal: Option<&Path>,
    ) -> anyhow::Result<(Start, Option<Confinement>)> {
        let mut start = Start {
            program: self.program.clone(),
            args: self.args.iter().map(Into::into).collect(),
            folder: self.folder.clone(),
            env: std::env::vars_os().collect(),
            streams,
            prepare: Box::new(preparation(terminal.is_some(), stack_limit(self.memory))),
        };
        let mut confinement = None;
        if let Some(sandbox) = &self.sandbox {
            let confined = Confinement::around(&mut start, self, sandbox, terminal);
            confinement = Some(confined.context("cannot set up the sandbox")?);
        }
        start.env.extend(
            self.env
                .iter()
                .map(|(name, value)| (name.into(), value.into())),
        );
        start
            .env
            .extend(terminal.map(|_| ("TERM".into(), "xterm".into())));
        Ok((start, confinement))
    }
}

/// What every child does before it becomes its program.
fn preparation(has_terminal: bool, stack: Rlimit) -> impl Fn() -> io::Result<()> {
    move || {
        rustix::process::setsid()?;
        if has_terminal {
            rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?;
        }
        setrlimit(
            Resource::Core,
            Rlimit {
                current: Some(0),
                maximum: Some(0),
            },
        )?;
        // Some systems allow less than their hard limit says; the usual stack has to do there.
        let _ = setrlimit(Resource::Stack, stack);
        os::adopt_orphans();
        os::die_with_parent();
        Ok(())
    }
}

/// Room for deep recursion. It stays below the memory limit, so that endless recursion is a quick crash,
/// and finite, because glibc reserves as much for every thread.
fn stack_limit(memory: u64) -> Rlimit {
    let inherited = getrlimit(Resource::Stack);
    if getrlimit(Resource::As).current.is_some() {
        // Address space is rationed, and threads would use it up.
        return inherited;
    }
    let wanted = (memory / 4).clamp(256 << 20, 1 << 30).min(memory / 4 * 3);
    let allowed = wanted.min(inherited.maximum.unwrap_or(u64::MAX));
    Rlimit {
        current: inherited.current.map(|current| current.max(allowed)),
        ..inherited
    }
}

/// A defect in `file` is the solution's only if the file is: an interpreter elsewhere belongs to the machine.
fn blame(file: &Path, folder: &Path, message: String) -> anyhow::Error {
    let absolute = |path| std::path::absolute(path).unwrap_or_default();
    if absolute(file).starts_with(absolute(folder)) {
        SolutionFault(message).into()
    } else {
        anyhow::anyhow!(message)
    }
}

/// What keeps this file from starting. `Err` means that the machine did not let us look.
fn defect_of(program: &Path) -> io::Result<Option<String>> {
    let is_absent = |error: &io::Error| {
        matches!(
            error.raw_os_error(),
            Some(libc::ENOENT | libc::ENOTDIR | libc::ELOOP)
        )
    };
    let file = match program.metadata() {
        Err(error) if is_absent(&error) => return Ok(Some(error.to_string())),
        file => file?,
    };
    if !file.is_file() {
        return Ok(Some("it is not a file".into()));
    }
    let mut head = Vec::new();
    let is_readable =
        match std::fs::File::open(program).and_then(|file| file.take(256).read_to_end(&mut head)) {
            Ok(_) => true,
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => false,
            Err(error) => return Err(error),
        };
    if is_readable && !head.starts_with(b"#!") && !head.contains(&0) {
        return Ok(Some(
            "it is a text file that does not start with `#!`; use --file for a plain Python file, or name its interpreter with --cmd".into()
        ));
    }
    if file.permissions().mode() & 0o111 == 0 {
        return Ok(Some(
            "it is not executable; run `chmod +x` on it, or name its interpreter with --cmd".into(),
        ));
    }
    let first_line = head.split(|&byte| byte == b'\n').next().unwrap_or_default();
    Ok(first_line
        .strip_prefix(b"#!")
        .and_then(defect_of_interpreter_line))
}

fn defect_of_interpreter_line(line: &[u8]) -> Option<String> {
    if line.ends_with(b"\r") {
        return Some(
            "its `#!` line ends in CRLF; save it with LF line ends, or name its interpreter with --cmd".into(),
        );
    }
    let line = String::from_utf8_lossy(line);
    let missing = line
        .split_whitespace()
        .next()
        .filter(|path| !Path::new(path).exists() && path.starts_with('/'))?;
    Some(format!(
        "its `#!` line names `{missing}`, which does not exist; correct it, or name its interpreter with --cmd"
    ))
}
