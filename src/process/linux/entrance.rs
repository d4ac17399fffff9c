//! The steps by which one process enters the sandbox.

use super::filters::Filters;
use super::parcels;
use super::supervisor::{self, Supervisor};
use crate::process::platform::Confinement;
use crate::process::unix::streams::TheirEnds;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets};
use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::path::PathBuf;
use std::sync::Arc;

pub struct Entrance {
    pub ruleset: Arc<OwnedFd>,
    pub filters: &'static Filters,
    /// In bytes.
    pub largest_file: u64,
    writable: Vec<PathBuf>,
}

impl Entrance {
    pub fn new(confinement: &Confinement, ends: &TheirEnds) -> anyhow::Result<Self> {
        let permit = confinement.permit;
        let ruleset = match &ends.terminal {
            Some(terminal) => Arc::new(permit.ruleset_with_terminal(terminal)?),
            None => permit.ruleset()?,
        };
        let inherited_limit = getrlimit(Resource::Fsize).maximum.unwrap_or(u64::MAX);
        let largest_file = confinement.largest_file.min(inherited_limit);
        Ok(Self {
            ruleset,
            filters: permit.filters,
            largest_file,
            writable: permit.writable.clone(),
        })
    }

    /// What a child runs between `fork` and `exec`, which only makes system calls, and where its listener arrives.
    pub fn for_a_plain_start(
        &self,
    ) -> io::Result<(impl Fn() -> io::Result<()> + Send + Sync + use<>, Mailbox)> {
        let (ours, theirs) = parcels::channel()?;
        let ruleset = self.ruleset.clone();
        let filters = self.filters;
        let file_limit = Rlimit {
            current: Some(self.largest_file),
            maximum: Some(self.largest_file),
        };
        let enter = move || {
            give_up_rights(filters)?;
            setrlimit(Resource::Fsize, file_limit)?;
            // SAFETY: the call takes a descriptor and flags, and touches no memory.
            checked(unsafe {
                libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0)
            })?;
            match &filters.supervised {
                Some(filter) => {
                    parcels::send(&theirs, b"listener", &[supervisor::listen(filter)?.as_fd()])
                }
                None => parcels::send(&theirs, b"none", &[]),
            }
        };
        Ok((enter, Mailbox(ours)))
    }

    pub fn supervisor(self, listener: OwnedFd) -> Supervisor {
        Supervisor::new(listener, self.writable)
    }
}

/// The socket on which a child sends the listener of its supervised filter.
pub struct Mailbox(OwnedFd);

impl Mailbox {
    /// Call it once the child has started.
    pub fn listener(self) -> io::Result<Option<OwnedFd>> {
        Ok(parcels::receive(self.0)?.1)
    }
}

/// The part of the sandbox that is the same for all solutions, so that a warm parent can enter it for its copies.
/// It only makes system calls.
pub fn give_up_rights(filters: &Filters) -> io::Result<()> {
    rustix::thread::set_no_new_privs(true)?;
    let none = CapabilitySet::empty();
    rustix::thread::set_capabilities(
        None,
        CapabilitySets {
            effective: none,
            permitted: none,
            inheritable: none,
        },
    )?;
    // Landlock guards only the opening of files, so what our own parent left open must be closed.
    // SAFETY: the call takes descriptors and flags, and touches no memory.
    checked(unsafe {
        libc::syscall(
            libc::SYS_close_range,
            3,
            u32::MAX,
            libc::CLOSE_RANGE_CLOEXEC,
        )
    })?;
    for filter in &filters.fixed {
        seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
    }
    Ok(())
}

/// Turns the result of a raw system call into ours.
pub fn checked(result: libc::c_long) -> io::Result<libc::c_long> {
    if result < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(result)
    }
}
