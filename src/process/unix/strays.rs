//! Finds and ends what a program has left behind.
//!
//! We adopt every descendant whose own parent ends. A child of ours that we did not start is therefore a *stray*.

use super::system;
use crate::process::lock;
use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitOptions};
use std::io;
use std::sync::{Mutex, PoisonError, RwLock};

/// The children that we started and still use, and those that we are not allowed to end.
static KNOWN: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
/// Shared by the threads that are starting a child, which looks like a stray until it is known.
static STARTING: RwLock<()> = RwLock::new(());

/// Keeps the child that `spawn` starts from being taken for a stray, until it is forgotten.
pub fn keep(spawn: impl FnOnce() -> io::Result<Pid>) -> io::Result<Pid> {
    let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
    let pid = spawn()?;
    lock(&KNOWN).push(pid);
    Ok(pid)
}

pub fn forget(pid: Pid) {
    let mut known = lock(&KNOWN);
    if let Some(index) = known.iter().position(|&other| other == pid) {
        known.swap_remove(index);
    }
}

/// Fails if some may be left.
pub fn end_all() -> io::Result<()> {
    if strays_among(system::children_left_to_this_thread()?).is_empty() {
        return Ok(());
    }
    let _nobody_starts = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    let mut outcome = Ok(());
    // Ending a stray hands us its children.
    loop {
        let strays = strays_among(system::children(process::getpid())?);
        if strays.is_empty() {
            return outcome;
        }
        tracing::debug!(?strays, "ending what a program left behind");
        for pid in strays
            .iter()
            .flat_map(|&stray| system::family(stray).unwrap_or(vec![stray]))
        {
            let _ = process::kill_process(pid, Signal::KILL);
        }
        for stray in strays {
            if process::test_kill_process(stray) == Err(Errno::PERM) {
                lock(&KNOWN).push(stray);
                outcome = Err(Errno::PERM.into());
            } else {
                let _ = process::waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }
}

/// Every program gets a session of its own, so a child in ours is none of theirs.
fn strays_among(mut children: Vec<Pid>) -> Vec<Pid> {
    let us = process::getpid();
    let known = lock(&KNOWN);
    children.retain(|child| !known.contains(child) && session(*child) != session(us));
    children
}

/// In a container or a small virtual machine this can be 0, which rustix's `getsid` cannot return.
fn session(pid: Pid) -> libc::pid_t {
    // SAFETY: the call takes a number and returns one.
    unsafe { libc::getsid(pid.as_raw_pid()) }
}
