//! Keeps processes that are not a solution's out of the grader's family.
//!
//! After `daemon & exec grader`, the daemon is our child, and its orphans would become ours too. They could not be
//! told from what a solution left behind. So the work moves to a new process, which starts with no children.

use rustix::process::{self, Pid, WaitOptions};
use std::io;

const PASSED_ON: [libc::c_int; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

/// Returns in the process that is to do the work. Call it before any thread is started.
pub fn leave_inherited_children() -> io::Result<()> {
    let is_one_thread =
        || std::fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1);
    if super::check_process_list().is_err()
        || super::children(process::getpid())?.is_empty()
        || !is_one_thread()
    {
        return Ok(());
    }
    // SAFETY: zeroes are an empty signal set, no handler is installed, and a process of one thread may fork.
    unsafe {
        let mut awaited: libc::sigset_t = std::mem::zeroed();
        let mut before: libc::sigset_t = std::mem::zeroed();
        for signal in PASSED_ON.into_iter().chain([libc::SIGCHLD]) {
            libc::sigaddset(&mut awaited, signal);
        }
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        libc::sigprocmask(libc::SIG_BLOCK, &awaited, &mut before);
        let forked = libc::fork();
        if forked < 0 {
            return Err(io::Error::last_os_error());
        }
        if let Some(worker) = Pid::from_raw(forked) {
            std::process::exit(stand_in_for(worker, &awaited)?);
        }
        libc::sigprocmask(libc::SIG_SETMASK, &before, std::ptr::null_mut());
    }
    super::die_with_parent();
    Ok(())
}

/// Passes signals on until the worker ends, and gives its exit code as a shell would.
fn stand_in_for(worker: Pid, awaited: &libc::sigset_t) -> io::Result<i32> {
    loop {
        if let Some((_, status)) = process::waitpid(Some(worker), WaitOptions::NOHANG)? {
            return Ok(status
                .exit_status()
                .unwrap_or(128 + status.terminating_signal().unwrap_or(0)));
        }
        let mut signal = 0;
        // SAFETY: both pointers are valid, and `kill` takes only numbers.
        unsafe {
            if libc::sigwait(awaited, &mut signal) == 0 && signal != libc::SIGCHLD {
                libc::kill(worker.as_raw_pid(), signal);
            }
        }
    }
}
