//! The plain start of a program, in which nothing is kept warm.

use super::streams::TheirEnds;
use super::{strays, system};
use crate::process::platform::Start;
use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};
use std::io;
use std::sync::{Arc, Once};
use std::time::Duration;

/// A program that we have just copied is busy until another thread's child has let go of our descriptors.
const TRIES_WHILE_BUSY: usize = 100;
const PAUSE_WHILE_BUSY: Duration = Duration::from_millis(5);

/// Starts the program in a session of its own. The caller must reap it, and then tell `strays` to forget it.
///
/// # Safety
///
/// `prepare` runs in the child before `exec`, so it must only make system calls.
pub unsafe fn spawn(
    start: &Start,
    ends: TheirEnds,
    prepare: impl Fn() -> io::Result<()> + Send + Sync + 'static,
) -> io::Result<Pid> {
    let has_terminal = ends.terminal.is_some();
    let stack = stack_limit(start.stack);
    let prepare = Arc::new(prepare);
    become_a_good_parent();
    let try_once = || {
        let prepare = prepare.clone();
        let hook = move || enter_a_session(has_terminal, stack).and_then(|()| prepare());
        // SAFETY: both parts of the hook only make system calls.
        strays::keep(|| unsafe { system::start_program(start, &ends.descriptors, hook) })
    };
    for _ in 1..TRIES_WHILE_BUSY {
        match try_once() {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                std::thread::sleep(PAUSE_WHILE_BUSY)
            }
            outcome => return outcome,
        }
    }
    try_once()
}

fn become_a_good_parent() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        system::adopt_orphans();
        // SAFETY: no handler is installed. Whoever started us may have left SIGCHLD ignored, which discards exit codes.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    });
}

fn enter_a_session(has_terminal: bool, stack: Rlimit) -> io::Result<()> {
    rustix::process::setsid()?;
    if has_terminal {
        rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?;
    }
    setrlimit(
        Resource::Core,
        Rlimit {
            current: Some(0),
            maximum: Some(0),
        },
    )?;
    // Some systems allow less than their hard limit says; the usual stack has to do there.
    let _ = setrlimit(Resource::Stack, stack);
    Ok(())
}

fn stack_limit(wanted: u64) -> Rlimit {
    let inherited = getrlimit(Resource::Stack);
    if getrlimit(Resource::As).current.is_some() {
        // Address space is rationed, and threads would use it up.
        return inherited;
    }
    let allowed = wanted.min(inherited.maximum.unwrap_or(u64::MAX));
    Rlimit {
        current: inherited.current.map(|current| current.max(allowed)),
        ..inherited
    }
}
