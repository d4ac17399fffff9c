//! What all Unix systems have in common. `system` is the part in which they differ.

mod child;
pub mod files;
mod signals;
pub(super) mod spawn;
pub(super) mod strays;
pub(super) mod streams;

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::other_unix as system;

pub use child::Child;
pub use signals::{is_interrupted, signal_name, watch_for_interrupts};
pub use system::{Access, Permit, WarmParents, leave_inherited_children};

use super::Exit;
use std::os::unix::process::ExitStatusExt;

pub const HAS_TERMINALS: bool = true;

/// There are none: programs print UTF-8 here.
pub fn code_pages() -> Vec<&'static encoding_rs::Encoding> {
    Vec::new()
}

/// Only the environment's variables tell it here.
pub fn system_language() -> Option<String> {
    None
}

/// Reads a status as `waitpid` gives it.
pub(super) fn exit_of(status: i32) -> Exit {
    let status = std::process::ExitStatus::from_raw(status);
    match status.code() {
        Some(code) => Exit::Code(code),
        None => Exit::Signal(status.signal().unwrap_or_default()),
    }
}
