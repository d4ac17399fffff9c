//! Decides the system calls that Landlock leaves open and that a filter cannot judge by their numbers:
//! changing a file's mode, and on older kernels sending a signal. The caller waits until it is answered.

use super::entrance::checked;
use super::filters::{self, FCHMODAT2, SIGNAL_CALLS};
use super::process_list::{family, is_shortage};
use rustix::fs::{Mode, OFlags};
use rustix::process::Pid;
use seccompiler::BpfProgram;
use std::ffi::{CStr, OsStr};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const RECEIVE_REQUEST: u32 = 0xc050_2100;
const SEND_RESPONSE: u32 = 0xc018_2101;

/// Answers the supervised calls of one family.
pub struct Supervisor {
    listener: OwnedFd,
    /// Real paths.
    writable: Vec<PathBuf>,
}

/// Tries it on a thread that ends at once, since a filter cannot be taken off.
pub fn is_available() -> anyhow::Result<bool> {
    static KNOWN: OnceLock<bool> = OnceLock::new();
    if let Some(&known) = KNOWN.get() {
        return Ok(known);
    }
    let filter = filters::supervised(false)?;
    let trial = std::thread::Builder::new().spawn(move || {
        rustix::thread::set_no_new_privs(true)?;
        listen(&filter).map(drop)
    })?;
    match trial.join() {
        Ok(Err(error)) if is_shortage(&error) => Err(error.into()),
        outcome => Ok(*KNOWN.get_or_init(|| matches!(outcome, Ok(Ok(()))))),
    }
}

/// Puts the calling thread under the filter, and gives the descriptor on which its calls arrive.
pub fn listen(filter: &BpfProgram) -> io::Result<OwnedFd> {
    let program = libc::sock_fprog {
        len: filter.len() as u16,
        filter: filter.as_ptr().cast_mut().cast(),
    };
    let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER;
    // SAFETY: the kernel only reads the program, and returns a descriptor that nobody else owns.
    unsafe {
        let listener = checked(libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_SET_MODE_FILTER,
            flags,
            &program,
        ))?;
        Ok(OwnedFd::from_raw_fd(listener as RawFd))
    }
}

impl Supervisor {
    pub fn new(listener: OwnedFd, writable: Vec<PathBuf>) -> Self {
        Self { listener, writable }
    }

    /// Readable when a call waits for `answer`.
    pub fn requests(&self) -> BorrowedFd<'_> {
        self.listener.as_fd()
    }

    /// Answers one call from the family of `root`.
    pub fn answer(&self, root: Pid) -> io::Result<()> {
        // SAFETY: the kernel wants the request zeroed, and fills it in.
        let mut request: libc::seccomp_notif = unsafe { std::mem::zeroed() };
        // SAFETY: the request is of the type that this call writes.
        if unsafe {
            libc::ioctl(
                self.listener.as_raw_fd(),
                RECEIVE_REQUEST as _,
                &mut request,
            )
        } != 0
        {
            // The caller was interrupted or has ended.
            return Ok(());
        }
        let mut response = libc::seccomp_notif_resp {
            id: request.id,
            val: 0,
            error: 0,
            flags: 0,
        };
        let outcome = if SIGNAL_CALLS.contains(&request.data.nr.into()) {
            // The target is a plain number, so the caller cannot change it after we have looked.
            check_target(root, request.data.args[0] as i32)
                .map(|()| response.flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32)
        } else {
            self.change_mode(&request)
        };
        if let Err(error) = &outcome {
            response.error = -error.raw_os_error().unwrap_or(libc::EPERM);
        }
        // SAFETY: the kernel only reads the response. It fails if the caller has gone.
        unsafe { libc::ioctl(self.listener.as_raw_fd(), SEND_RESPONSE as _, &mut response) };
        outcome.or_else(|error| {
            if is_shortage(&error) {
                Err(error)
            } else {
                Ok(())
            }
        })
    }

    /// Makes the change in the caller's stead, on a file that is held open so that it cannot be swapped.
    fn change_mode(&self, request: &libc::seccomp_notif) -> io::Result<()> {
        let (path, mode) = file_and_mode(request)?;
        let file = rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
        let held = PathBuf::from(format!("/proc/self/fd/{}", file.as_raw_fd()));
        let real = held.read_link()?;
        if !self.writable.iter().any(|folder| real.starts_with(folder)) {
            return Err(rustix::io::Errno::ACCESS.into());
        }
        // A folder stays open to us, who must measure and remove it.
        let kept = if held.is_dir() { 0o700 } else { 0 };
        Ok(rustix::fs::chmod(
            held,
            Mode::from_raw_mode(mode as u32 & 0o777 | kept),
        )?)
    }
}

/// The file that a call of the `chmod` family names, as a path that we can open, and the mode that it asks for.
fn file_and_mode(request: &libc::seccomp_notif) -> io::Result<(PathBuf, u64)> {
    let caller = PathBuf::from(format!("/proc/{}", request.pid));
    let descriptor = |number: u64| match number as RawFd {
        libc::AT_FDCWD => caller.join("cwd"),
        number => caller.join(format!("fd/{number}")),
    };
    let named = |folder: PathBuf, address| path_in_memory(&caller, &folder, address);
    let [first, second, third, ..] = request.data.args;
    match request.data.nr.into() {
        libc::SYS_fchmod => Ok((descriptor(first), second)),
        libc::SYS_fchmodat | FCHMODAT2 => Ok((named(descriptor(first), second)?, third)),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_chmod => Ok((named(caller.join("cwd"), first)?, second)),
        _ => Err(rustix::io::Errno::PERM.into()),
    }
}

/// The path whose name lies at `address` in the memory of `caller`, where it is relative to `folder`.
fn path_in_memory(caller: &Path, folder: &Path, address: u64) -> io::Result<PathBuf> {
    let mut bytes = [0; libc::PATH_MAX as usize];
    std::fs::File::open(caller.join("mem"))?.read_at(&mut bytes, address)?;
    let name = CStr::from_bytes_until_nul(&bytes).map_err(io::Error::other)?;
    let name = Path::new(OsStr::from_bytes(name.to_bytes()));
    Ok(match name.strip_prefix("/proc/self") {
        Ok(rest) => caller.join(rest),
        Err(_) => folder.join(name),
    })
}

/// Fails unless `target`, which is a process or minus a group as for `kill`, belongs to the family of `root`.
fn check_target(root: Pid, target: i32) -> io::Result<()> {
    const OWN_GROUP: i32 = 0;
    const EVERYONE: i32 = -1;
    // SAFETY: the call takes a number and returns one.
    let session_of = |pid| unsafe { libc::getsid(pid) };
    // SAFETY: the same holds here.
    let group_of = |pid| unsafe { libc::getpgid(pid) };
    let mut members = family(root)?.into_iter().map(Pid::as_raw_pid);
    let belongs = match target {
        OWN_GROUP => true,
        EVERYONE => false,
        ..EVERYONE => members.any(|member| group_of(member) == target.wrapping_neg()),
        _ => {
            // A session cannot be joined from outside, and this covers threads too.
            let session = checked(session_of(target).into())? as i32;
            members.any(|member| session_of(member) == session)
        }
    };
    if belongs {
        Ok(())
    } else {
        Err(rustix::io::Errno::PERM.into())
    }
}
