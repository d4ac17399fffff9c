//! All that differs between systems. The rest of the crate needs only POSIX.

#[cfg(target_os = "linux")]
mod filters;
#[cfg(target_os = "linux")]
mod inherited;
#[cfg(target_os = "linux")]
mod level;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(target_os = "linux")]
mod spawn;
#[cfg(target_os = "linux")]
mod supervisor;

#[cfg(target_os = "linux")]
pub use {
    inherited::leave_inherited_children, linux::*, sandbox::Sandbox, spawn::spawn,
    supervisor::Supervisor,
};

#[cfg(not(target_os = "linux"))]
pub use portable::*;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::os::fd::OwnedFd;
use std::path::PathBuf;

/// A program to start.
pub struct Start {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub folder: PathBuf,
    /// All of its environment.
    pub env: BTreeMap<OsString, OsString>,
    /// Its stdin, stdout and stderr.
    pub streams: [OwnedFd; 3],
    /// Runs in the child before the program does, and may make system calls only.
    pub prepare: Box<dyn Fn() -> std::io::Result<()> + Send + Sync>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub memory: u64,
    pub processes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub enum Activity {
    /// Blocked on its input, with nothing else to wait for.
    Reading,
    /// Blocked on its input, but a timer may wake it.
    ReadingOrPausing,
    Busy,
    /// The system does not tell.
    Unknown,
}
