//! All that differs between systems. The rest of the crate needs only POSIX.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
#[cfg(target_os = "linux")]
mod sandbox;

#[cfg(target_os = "linux")]
pub use {linux::*, sandbox::Sandbox};

#[cfg(not(target_os = "linux"))]
pub use portable::*;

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
