//! Windows. A Job Object holds a program's family together, and all its streams are pipes.
//!
//! There is no sandbox, no warm start and no terminal. `docs/windows.md` says what that costs.

mod child;
mod console;
mod crashes;
pub mod files;
mod idleness;
mod job;
mod pipe;
mod processor_times;
mod streams;

pub use super::no_sandbox::{Access, Permit};
pub use child::Child;
pub use console::{code_pages, is_interrupted, system_language, watch_for_interrupts};
pub use crashes::signal_name;

use std::io;
use std::os::windows::io::{FromRawHandle, OwnedHandle};
use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};

pub const HAS_TERMINALS: bool = false;

/// There are none, since Windows cannot fork.
#[derive(Default)]
pub struct WarmParents {}

/// No process inherits children here.
pub fn leave_inherited_children() -> io::Result<()> {
    Ok(())
}

/// Takes the result of a call that gives zero when it fails.
fn checked(result: i32) -> io::Result<()> {
    match result {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Takes the result of a call that makes a handle.
///
/// # Safety
///
/// Nothing else may own the handle.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is open, and the caller gives it up.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}
