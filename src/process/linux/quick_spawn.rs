//! Starts a program without copying the grader first.
//!
//! `Command` has to `fork` in order to run code before `exec`, and a fork costs by the size of the grader: more than a
//! small program's whole run. Here the child borrows our memory until its `exec`, while the calling thread waits.

use super::entrance::checked;
use crate::process::platform::Start;
use rustix::process::{Pid, WaitOptions};
use std::collections::BTreeMap;
use std::ffi::{CString, OsStr, OsString, c_char, c_int, c_void};
use std::io::{self, PipeWriter, Read};
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;

/// In bytes.
const CHILDS_STACK: usize = 128 << 10;

/// All that the child needs, since it may not allocate.
struct Plan<'a> {
    /// The program, then its arguments.
    words: CStrings,
    env: CStrings,
    folder: CString,
    streams: &'a [OwnedFd; 3],
    prepare: &'a dyn Fn() -> io::Result<()>,
    /// Takes the number of the error that keeps the program from starting. A successful `exec` closes it.
    errors: PipeWriter,
}

/// Texts as `execve` takes them.
struct CStrings {
    _texts: Vec<CString>,
    /// The last is null.
    pointers: Vec<*const c_char>,
}

impl CStrings {
    fn new(texts: impl Iterator<Item = impl AsRef<OsStr>>) -> io::Result<Self> {
        let texts = texts.map(|text| CString::new(text.as_ref().as_bytes()));
        let texts: Vec<CString> = texts.collect::<Result<_, _>>()?;
        let pointers = texts.iter().map(|text| text.as_ptr());
        Ok(Self {
            pointers: pointers.chain([std::ptr::null()]).collect(),
            _texts: texts,
        })
    }
}

/// Returns once the program has started.
///
/// # Safety
///
/// `prepare` runs in the child, in our memory, so it must only make system calls.
pub unsafe fn start_program(
    start: &Start,
    streams: &[OwnedFd; 3],
    prepare: impl Fn() -> io::Result<()> + Send + Sync + 'static,
) -> io::Result<Pid> {
    let args = start.args.iter().map(OsString::as_os_str);
    let (mut errors, their_errors) = io::pipe()?;
    let plan = Plan {
        words: CStrings::new(std::iter::once(start.program.as_os_str()).chain(args))?,
        env: environment(start)?,
        folder: CString::new(start.folder.as_os_str().as_bytes())?,
        streams,
        prepare: &prepare,
        errors: their_errors,
    };
    let mut stack = Vec::<u128>::with_capacity(CHILDS_STACK / size_of::<u128>());
    let top = stack.spare_capacity_mut().as_mut_ptr_range().end;
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: this thread stands still until the child has left our memory, so the plan and the stack outlive their
    // use. Our signal handlers only raise a flag, which is as harmless in the child.
    let pid = unsafe {
        libc::clone(
            child,
            top.cast(),
            flags,
            (&raw const plan).cast_mut().cast(),
        )
    };
    let pid = Pid::from_raw(checked(pid.into())? as i32).ok_or(io::ErrorKind::Other)?;
    drop(plan);

    let mut number = [0; size_of::<i32>()];
    if errors.read_exact(&mut number).is_err() {
        return Ok(pid);
    }
    let _ = rustix::io::retry_on_intr(|| rustix::process::waitpid(Some(pid), WaitOptions::empty()));
    Err(io::Error::from_raw_os_error(i32::from_ne_bytes(number)))
}

fn environment(start: &Start) -> io::Result<CStrings> {
    let mut variables: BTreeMap<OsString, OsString> = match &start.confinement {
        Some(confinement) => confinement.env.iter().cloned().collect(),
        None => std::env::vars_os().collect(),
    };
    variables.extend(start.env.iter().cloned());
    let assignments = variables
        .into_iter()
        .map(|(name, value)| [name, value].join(OsStr::new("=")));
    CStrings::new(assignments)
}

extern "C" fn child(plan: *mut c_void) -> c_int {
    // SAFETY: `start_program` passes its plan, and waits.
    let plan = unsafe { &*plan.cast::<Plan>() };
    let Err(error) = become_the_program(plan);
    let number = error.raw_os_error().unwrap_or(libc::EINVAL);
    let _ = rustix::io::write(&plan.errors, &number.to_ne_bytes());
    1
}

fn become_the_program(plan: &Plan) -> io::Result<std::convert::Infallible> {
    let [input, output, errors] = plan.streams;
    rustix::stdio::dup2_stdin(input)?;
    rustix::stdio::dup2_stdout(output)?;
    rustix::stdio::dup2_stderr(errors)?;
    rustix::process::chdir(plan.folder.as_c_str())?;
    // SAFETY: no handler is installed. Rust ignores this signal, and a program would inherit that.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
    (plan.prepare)()?;
    let words = &plan.words.pointers;
    // SAFETY: both lists end in a null pointer, and their texts in a zero.
    unsafe { libc::execve(words[0], words.as_ptr(), plan.env.pointers.as_ptr()) };
    Err(io::Error::last_os_error())
}
