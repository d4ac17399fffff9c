//! The interface between this module and an operating system.
//!
//! A platform supplies the names that are imported below, and is told what to do by the types that follow them.
//!
//! | Name | What it is |
//! |---|---|
//! | `Child` | A started program with its streams and its descendants. |
//! | `Access`, `Permit` | What a sandbox lets a program read, and what it lets one process write. |
//! | `WarmParents` | The runtimes that wait to be forked. A platform without `fork` keeps none. |
//! | `files` | What `std::fs` does not tell in a portable way. |
//! | `watch_for_interrupts`, `is_interrupted` | Ctrl-C. |
//! | `HAS_TERMINALS` | Whether a [`Wiring`] with a terminal gives one. If not, it gives pipes. |
//! | `leave_inherited_children`, `code_pages`, `system_language`, `signal_name` | Small things, which may do nothing. |

#[cfg(unix)]
use super::unix as system;
#[cfg(windows)]
use super::windows as system;
pub use system::{
    Access, Child, HAS_TERMINALS, Permit, WarmParents, code_pages, files, is_interrupted,
    leave_inherited_children, signal_name, system_language, watch_for_interrupts,
};

use super::WarmStart;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// Environment variables. Of two with the same name, the later one holds.
pub type Variables = Vec<(OsString, OsString)>;

/// One process to start.
pub struct Start<'a> {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub folder: PathBuf,
    /// Added to our own environment, or in a sandbox to that of the confinement.
    pub env: Variables,
    /// In bytes. The caller polls for this limit, and a platform may add a guard of its own above it.
    #[cfg_attr(unix, allow(dead_code))]
    pub memory: u64,
    /// In bytes. On Windows a program's own file decides.
    #[cfg_attr(windows, allow(dead_code))]
    pub stack: u64,
    pub wiring: Wiring,
    /// What the file of [`Wiring::StoredInput`] holds.
    pub stored_input: &'a [u8],
    pub confinement: Option<Confinement<'a>>,
    pub warm: Option<&'a WarmStart>,
}

/// The sandbox that a process starts in.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct Confinement<'a> {
    pub permit: &'a Permit,
    /// What every sandboxed process has in place of our environment.
    pub env: &'a Variables,
    /// In bytes.
    pub largest_file: u64,
}

/// Why a process did not start.
#[derive(Debug)]
pub enum StartFailure {
    /// The system would not run the program's file, which may be the file's fault.
    Refused(std::io::Error),
    /// We could not get as far as asking.
    Ours(anyhow::Error),
}

impl From<anyhow::Error> for StartFailure {
    fn from(error: anyhow::Error) -> Self {
        Self::Ours(error)
    }
}

/// What a program's stdin, stdout and stderr are joined to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wiring {
    Pipes,
    /// Stdin is a file that is complete at the start, as after `< FILE` in a shell. The others are pipes.
    StoredInput,
    /// One terminal for all three. It does not echo, so all that is read from it is the program's own.
    Terminal,
    /// A terminal that passes every byte and any length of line as it is. Stderr is a pipe.
    RawTerminal,
    /// As `RawTerminal`, but it passes input on by the line, and Ctrl-D ends that.
    LineTerminal,
}

impl Wiring {
    pub fn has_a_terminal(self) -> bool {
        !matches!(self, Self::Pipes | Self::StoredInput)
    }
}

/// Where a program printed. All that comes from a terminal counts as `Out`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stream {
    Out,
    Err,
}

/// What a program and its descendants use together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// In bytes.
    pub memory: u64,
    /// In bytes: the most that one of them has in memory of files, such as its code. That is not in `memory`.
    pub mapped_files: u64,
    pub processes: usize,
}

/// What a program is doing at this moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "no platform tells them all")]
pub enum Activity {
    /// Blocked on its input, with nothing else to wait for.
    Reading,
    /// Blocked on its input, but a timer may wake it.
    ReadingOrPausing,
    /// It uses no processor time, so it is either blocked on its input or asleep.
    Idle,
    Busy,
    /// The system does not tell.
    Unknown,
}

impl Activity {
    /// How long a program must have rested before a platform that cannot see it read may report this.
    ///
    /// In that time even a busy machine has given it a turn.
    pub fn rest_before_a_guess(self) -> Duration {
        match self {
            Self::Idle => Duration::from_millis(250),
            Self::ReadingOrPausing => Duration::from_millis(600),
            Self::Reading | Self::Busy | Self::Unknown => Duration::ZERO,
        }
    }
}
