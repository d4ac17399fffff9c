//! Child processes: starting one, talking to it, limiting it, confining it and ending it.
//!
//! Describe a program with a [`Launch`], start it as a [`Process`], and follow it with [`Process::read`]. Dropping the
//! process ends it with all its descendants.
//!
//! This is the only module that makes system calls. They lie in one folder or file for each platform, behind the
//! interface that `platform.rs` lists.

mod code_pages;
mod command_paths;
mod exit;
mod fresh_folder;
mod input;
mod launch;
mod output;
mod platform;
mod program_file;
mod reading;
mod running;
mod sandbox;
mod shell;
mod warm;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod no_sandbox;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use code_pages::printed_text;
pub use exit::Exit;
pub use fresh_folder::Scratch;
pub use launch::Launch;
pub use output::{
    Excerpt, MOST_OUTPUT, printed_more_than, printed_too_much, run_to_end, timed_out,
};
pub use platform::{
    Activity, HAS_TERMINALS, Stream, Wiring, files, is_interrupted, leave_inherited_children,
    system_language, watch_for_interrupts,
};
pub use program_file::{find_on_path, is_an_app_alias};
pub use reading::{Conversation, Ending, Event};
pub use running::{Process, Step};
pub use sandbox::{Policy, RuntimeSupport, own_folders, sandbox_shortfall};
pub use shell::{split_command, through_the_shell};
pub use warm::WarmStart;

use crate::work_queue::lock;
