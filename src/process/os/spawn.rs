//! Starts a program on Linux without `fork`.
//!
//! The standard library forks whenever a child needs preparing. That write-protects all our memory, and faulting it
//! back in took a quarter of a large run. Here the child borrows our memory until `execve`, as `posix_spawn` does.

use super::Start;
use rustix::process::{self, Pid, WaitOptions};
use std::ffi::{CString, OsStr, OsString, c_char, c_int, c_void};
use std::io;
use std::os::unix::ffi::OsStrExt;

const STACK_BYTES: usize = 256 << 10;
const TRIES_WHILE_BUSY: usize = 100;

pub fn spawn(start: Start) -> io::Result<Pid> {
    let text = |text: &OsStr| CString::new(text.as_bytes());
    let words = [start.program.as_os_str()]
        .into_iter()
        .chain(start.args.iter().map(OsString::as_os_str));
    let words = words.map(text).collect::<Result<Vec<_>, _>>()?;
    let variables = start
        .env
        .iter()
        .map(|(name, value)| text(&[&**name, value].join(OsStr::new("="))));
    let variables = variables.collect::<Result<Vec<_>, _>>()?;
    let (argv, envp, folder) = (
        pointers(&words),
        pointers(&variables),
        text(start.folder.as_os_str())?,
    );

    let become_the_program = || {
        let [input, output, errors] = &start.streams;
        rustix::stdio::dup2_stdin(input)?;
        rustix::stdio::dup2_stdout(output)?;
        rustix::stdio::dup2_stderr(errors)?;
        process::chdir(&*folder)?;
        (start.prepare)()?;
        // SAFETY: no handler is installed. Rust ignores SIGPIPE, which a program would inherit.
        unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
        // A program that we have just copied is busy until another thread's child has let go of our descriptors.
        for _ in 0..TRIES_WHILE_BUSY {
            // SAFETY: both lists end in a null and outlive the call.
            unsafe { libc::execve(argv[0], argv.as_ptr(), envp.as_ptr()) };
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::ExecutableFileBusy {
                return Err(error);
            }
            let _ = rustix::thread::nanosleep(&rustix::thread::Timespec {
                tv_sec: 0,
                tv_nsec: 5_000_000,
            });
        }
        Err(rustix::io::Errno::TXTBSY.into())
    };
    let mut outcome = Ok(());
    let (mut until_exec, closed_by_exec) = io::pipe()?;
    let pid = in_a_child(|| outcome = become_the_program())?;
    // We wake a moment before the child lets go of our memory, and `/proc` would count that as the program's.
    drop(closed_by_exec);
    let _ = io::copy(&mut until_exec, &mut io::sink());
    if outcome.is_err() {
        let _ = process::waitpid(Some(pid), WaitOptions::empty());
    }
    outcome.map(|()| pid)
}

fn pointers(texts: &[CString]) -> Vec<*const c_char> {
    texts
        .iter()
        .map(|text| text.as_ptr())
        .chain([std::ptr::null()])
        .collect()
}

/// Returns when the child has called `execve` or ended. `work` shares our memory, so it must not allocate or lock.
fn in_a_child<F: FnMut()>(mut work: F) -> io::Result<Pid> {
    extern "C" fn run<F: FnMut()>(work: *mut c_void) -> c_int {
        // SAFETY: the thread that owns `work` sleeps meanwhile.
        unsafe { (*work.cast::<F>())() };
        127
    }
    // In units of 16 bytes, which is how a stack must be aligned.
    let mut stack = Box::<[u128]>::new_uninit_slice(STACK_BYTES / 16);
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the child has a stack of its own, and CLONE_VFORK keeps that and `work` alive for as long as it uses them.
    let pid = unsafe {
        libc::clone(
            run::<F>,
            stack.as_mut_ptr_range().end.cast(),
            flags,
            (&raw mut work).cast(),
        )
    };
    Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)
}
