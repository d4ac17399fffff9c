//! Unix systems other than Linux, such as macOS. They have no `/proc`, no sandbox and no warm start, so process groups
//! and silence have to do.

use super::platform::{Activity, Confinement, Start, Usage};
use super::unix::streams::TheirEnds;
use super::{Exit, Launch};
use rustix::process::Pid;
use std::io;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::path::Path;

pub use super::no_sandbox::{Access, Permit};

pub fn check_process_list() -> anyhow::Result<()> {
    Ok(())
}

pub fn check_binary_format(_head: &[u8]) -> io::Result<()> {
    Ok(())
}

/// Returns once the program has started.
///
/// # Safety
///
/// `prepare` runs in the child between `fork` and `exec`, so it must only make system calls.
pub unsafe fn start_program(
    start: &Start,
    streams: &[OwnedFd; 3],
    prepare: impl Fn() -> io::Result<()> + Send + Sync + 'static,
) -> io::Result<Pid> {
    let mut command = std::process::Command::new(&start.program);
    command.args(&start.args).current_dir(&start.folder);
    command.envs(start.env.iter().cloned());
    let [input, output, errors] = streams;
    command.stdin(input.try_clone()?);
    command.stdout(output.try_clone()?);
    command.stderr(errors.try_clone()?);
    // SAFETY: the caller vouches for the hook.
    unsafe { command.pre_exec(prepare) };
    command.spawn().map(|child| Pid::from_child(&child))
}

/// A file without a name that holds these bytes.
pub fn nameless_file(bytes: &[u8]) -> io::Result<std::fs::File> {
    let file = tempfile::tempfile()?;
    file.write_all_at(bytes, 0)?;
    Ok(file)
}

pub fn adopt_orphans() {}

pub fn die_with_parent() {}

pub fn leave_inherited_children() -> io::Result<()> {
    Ok(())
}

pub fn exit_announcer(_child: Pid) -> Option<OwnedFd> {
    None
}

pub fn children(_parent: Pid) -> io::Result<Vec<Pid>> {
    Ok(Vec::new())
}

pub fn children_left_to_this_thread() -> io::Result<Vec<Pid>> {
    Ok(Vec::new())
}

pub fn family(root: Pid) -> io::Result<Vec<Pid>> {
    Ok(vec![root])
}

pub fn usage(_root: Pid) -> io::Result<Usage> {
    Ok(Usage::default())
}

pub fn peak_of_ended(_child: Pid) -> Option<u64> {
    None
}

pub fn unnamed_bytes(_root: Pid, _folder: &Path) -> io::Result<u64> {
    Ok(0)
}

pub struct ActivityProbe;

impl ActivityProbe {
    pub fn new(_root: Pid) -> Self {
        Self
    }

    pub fn activity(&mut self, _input: BorrowedFd) -> io::Result<Activity> {
        Ok(Activity::Unknown)
    }
}

#[derive(Default)]
pub struct WarmParents {}

impl WarmParents {
    pub fn fork(
        &self,
        _parent: &Launch,
        _start: &Start,
        _ends: &TheirEnds,
        _entrance: Option<&Entrance>,
    ) -> anyhow::Result<Option<(WarmCopy, Option<OwnedFd>)>> {
        Ok(None)
    }
}

// No value of the types below can be made here.

pub enum WarmCopy {}

impl WarmCopy {
    pub fn pid(&self) -> Pid {
        match *self {}
    }

    pub fn exit_announcer(&self) -> BorrowedFd<'_> {
        match *self {}
    }

    pub fn wait(&self) -> io::Result<Exit> {
        match *self {}
    }

    pub fn ensure_parent_works(&self) -> io::Result<()> {
        match *self {}
    }
}

type Enter = fn() -> io::Result<()>;

pub enum Entrance {}

impl Entrance {
    pub fn new(confinement: &Confinement, _ends: &TheirEnds) -> anyhow::Result<Self> {
        match *confinement.permit {}
    }

    pub fn for_a_plain_start(&self) -> io::Result<(Enter, Mailbox)> {
        match *self {}
    }

    pub fn supervisor(self, _listener: OwnedFd) -> Supervisor {
        match self {}
    }
}

pub enum Mailbox {}

impl Mailbox {
    pub fn listener(self) -> io::Result<Option<OwnedFd>> {
        match self {}
    }
}

pub enum Supervisor {}

impl Supervisor {
    pub fn requests(&self) -> BorrowedFd<'_> {
        match *self {}
    }

    pub fn answer(&self, _root: Pid) -> io::Result<()> {
        match *self {}
    }
}
