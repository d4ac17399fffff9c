//! What Linux adds to Unix: a list of processes in `/proc`, the sandbox, and warm starts.

mod access;
mod activity;
mod entrance;
mod filters;
mod inherited;
mod level;
mod parcels;
mod process_list;
mod quick_spawn;
mod supervisor;
mod warm;
mod warm_steps;

pub use access::{Access, Permit};
pub use activity::ActivityProbe;
pub use entrance::Entrance;
pub use inherited::leave_inherited_children;
pub use process_list::{
    check_process_list, children, children_left_to_this_thread, family, peak_of_ended,
    unnamed_bytes, usage,
};
pub use quick_spawn::start_program;
pub use supervisor::Supervisor;
pub use warm::{WarmCopy, WarmParents};

use rustix::fs::{MemfdFlags, SealFlags};
use rustix::process::{self, Pid, PidfdFlags, Signal};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;

/// Makes this process the new parent of descendants whose own parent ends, so that none slips away.
pub fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// For a child about to become its program: it ends even if the grader is killed outright.
pub fn die_with_parent() {
    let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
}

/// A descriptor that becomes readable when the child ends. Kernels before 5.3 have none.
pub fn exit_announcer(child: Pid) -> Option<OwnedFd> {
    process::pidfd_open(child, PidfdFlags::empty()).ok()
}

/// A file without a name that holds these bytes, and that nobody can change.
pub fn nameless_file(bytes: &[u8]) -> io::Result<File> {
    let flags = MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING;
    let file = File::from(rustix::fs::memfd_create("stdin", flags)?);
    file.write_all_at(bytes, 0)?;
    rustix::fs::fcntl_add_seals(
        &file,
        SealFlags::WRITE | SealFlags::GROW | SealFlags::SHRINK,
    )?;
    Ok(file)
}

/// Fails if a binary that starts with `head` is for another system or processor.
pub fn check_binary_format(head: &[u8]) -> io::Result<()> {
    const WORD_SIZE: usize = 4;
    const PROCESSOR: std::ops::Range<usize> = 18..20;
    let mut ours = [0; PROCESSOR.end];
    if File::open("/proc/self/exe")
        .and_then(|mut file| file.read_exact(&mut ours))
        .is_err()
    {
        return Ok(());
    }
    let is_elf = head.starts_with(b"\x7fELF") && head.len() >= PROCESSOR.end;
    // Many 64-bit processors also run the programs of their 32-bit forerunner.
    let may_be_native =
        is_elf && (head[PROCESSOR] == ours[PROCESSOR] || head[WORD_SIZE] != ours[WORD_SIZE]);
    if may_be_native || runs_foreign_formats() {
        Ok(())
    } else {
        Err(rustix::io::Errno::NOEXEC.into())
    }
}

/// Whether the kernel has been taught other formats, as under WSL or with an emulator.
fn runs_foreign_formats() -> bool {
    const ENTRIES_OF_ITS_OWN: usize = 2;
    std::fs::read_dir("/proc/sys/fs/binfmt_misc")
        .is_ok_and(|entries| entries.count() > ENTRIES_OF_ITS_OWN)
}
