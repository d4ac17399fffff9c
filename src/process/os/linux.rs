//! Process trees on Linux: who belongs to one, what it uses, and what it waits for.

use super::{Activity, Usage};
use rustix::process::{self, Pid, Signal};
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

const LARGEST_FAMILY: usize = 4096;

/// Under another PID namespace's `/proc`, we would measure and end the wrong processes.
pub fn check_process_list() -> anyhow::Result<()> {
    let is_ours = std::fs::read_link("/proc/self")
        .is_ok_and(|pid| pid == Path::new(&std::process::id().to_string()));
    anyhow::ensure!(
        is_ours,
        "cannot watch a program: /proc is missing or lists another PID namespace; mount it anew"
    );
    Ok(())
}

/// Makes this process the new parent of descendants whose own parent ends, so that none slips away.
pub fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// For a child about to become its program: it ends even if the grader is killed outright.
pub fn die_with_parent() {
    let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
}

/// Whether the machine ran short. Any other error in `/proc` means that a process is gone or closed to us.
pub(super) fn is_shortage(error: &io::Error) -> bool {
    matches!(
        error.raw_os_error(),
        Some(libc::EMFILE | libc::ENFILE | libc::ENOMEM)
    )
}

fn unless_gone<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if is_shortage(&error) => Err(error),
        result => Ok(result.ok()),
    }
}

fn read(path: impl AsRef<Path>) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&unless_gone(std::fs::read(path))?.unwrap_or_default()).into())
}

/// The entries of one of a process's folders, such as `task` for its threads.
fn entries(pid: Pid, folder: &str) -> io::Result<Vec<PathBuf>> {
    let listing = unless_gone(std::fs::read_dir(format!(
        "/proc/{}/{folder}",
        pid.as_raw_pid()
    )))?;
    Ok(listing
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect())
}

fn is_in_state(thread: &Path, letter: char) -> io::Result<bool> {
    Ok(read(thread.join("stat"))?
        .rsplit_once(") ")
        .is_some_and(|(_, state)| state.starts_with(letter)))
}

pub fn children(parent: Pid) -> io::Result<Vec<Pid>> {
    let mut children = Vec::new();
    for thread in entries(parent, "task")? {
        let list = read(thread.join("children"))?;
        children.extend(
            list.split_whitespace()
                .filter_map(|pid| Pid::from_raw(pid.parse().ok()?)),
        );
    }
    Ok(children)
}

/// The process and its descendants.
pub fn family(root: Pid) -> io::Result<Vec<Pid>> {
    let mut family = vec![root];
    for next in 0..LARGEST_FAMILY {
        let Some(&parent) = family.get(next) else {
            break;
        };
        family.extend(children(parent)?);
    }
    Ok(family)
}

/// The size of the files from `folder` that the family has deleted but still holds open.
pub fn unnamed_bytes(root: Pid, folder: &Path) -> io::Result<u64> {
    let mut sizes = std::collections::HashMap::new();
    for pid in family(root)? {
        for link in entries(pid, "fd")? {
            let is_from_folder = link.read_link().is_ok_and(|path| path.starts_with(folder));
            if let Some(file) = link
                .metadata()
                .ok()
                .filter(|file| is_from_folder && file.nlink() == 0)
            {
                sizes.insert(file.ino(), file.len());
            }
        }
    }
    Ok(sizes.values().sum())
}

/// Memory is what is resident, not what is reserved: Node, Java and Go reserve gigabytes to start.
pub fn usage(root: Pid) -> io::Result<Usage> {
    let family = family(root)?;
    let (mut together, mut peak) = (0, 0);
    for pid in &family {
        let status = read(format!("/proc/{}/status", pid.as_raw_pid()))?;
        let bytes = |field: &str| {
            let kibibytes = status.lines().find_map(|line| {
                line.strip_prefix(field)?
                    .split_whitespace()
                    .next()?
                    .parse::<u64>()
                    .ok()
            });
            kibibytes.unwrap_or(0) << 10
        };
        together += bytes("RssAnon:") + bytes("RssShmem:") + bytes("VmSwap:");
        peak = peak.max(bytes("VmHWM:").saturating_sub(bytes("RssFile:")));
    }
    Ok(Usage {
        memory: together.max(peak),
        processes: family.len(),
    })
}

/// `input` is our end of the pipe, or the terminal, from which the family reads.
pub fn activity(root: Pid, input: BorrowedFd) -> io::Result<Activity> {
    let Ok(input) = std::fs::read_link(format!("/proc/self/fd/{}", input.as_raw_fd())) else {
        return Ok(Activity::Unknown);
    };
    let (mut reads, mut has_timer) = (false, false);
    let mut threads = Vec::new();
    for pid in family(root)? {
        threads.extend(entries(pid, "task")?);
    }
    for thread in threads {
        let call = match unless_gone(std::fs::read_to_string(thread.join("syscall")))? {
            Some(call) => call,
            None if is_in_state(&thread, 'S')? => return Ok(Activity::Unknown),
            None => "-1".into(),
        };
        match wait_of(&thread, &call, &input)? {
            Wait::NotAtAll => return Ok(Activity::Busy),
            Wait::Input { timed } => (reads, has_timer) = (true, has_timer || timed),
            Wait::Timer => has_timer = true,
            Wait::Other => {}
        }
    }
    Ok(match (reads, has_timer) {
        (true, false) => Activity::Reading,
        (true, true) => Activity::ReadingOrPausing,
        (false, _) => Activity::Busy,
    })
}

enum Wait {
    NotAtAll,
    Input { timed: bool },
    Timer,
    Other,
}

/// `call` is the system call's number and its arguments, or `running`.
fn wait_of(thread: &Path, call: &str, input: &Path) -> io::Result<Wait> {
    let mut fields = call.split_whitespace();
    let Some(number) = fields
        .next()
        .and_then(|number| number.parse::<libc::c_long>().ok())
        .filter(|&number| number >= 0)
    else {
        return Ok(if is_in_state(thread, 'Z')? {
            Wait::Other
        } else {
            Wait::NotAtAll
        });
    };
    let args: [u64; 5] = std::array::from_fn(|_| {
        fields
            .next()
            .and_then(|hex| u64::from_str_radix(hex.get(2..)?, 16).ok())
            .unwrap_or(0)
    });
    let is_input = |fd: &str| {
        std::fs::read_link(thread.join("fd").join(fd))
            .is_ok_and(|file| file == input || file == Path::new("/dev/tty"))
    };
    let epoll_has_input = || -> io::Result<bool> {
        let watched = read(thread.join("fdinfo").join(args[0].to_string()))?;
        Ok(watched
            .lines()
            .filter_map(|line| line.strip_prefix("tfd:")?.split_whitespace().next())
            .any(is_input))
    };
    let is_finite = |milliseconds: u64| milliseconds as i32 >= 0;
    Ok(match modern(number) {
        libc::SYS_read | libc::SYS_readv | libc::SYS_splice if is_input(&args[0].to_string()) => {
            Wait::Input { timed: false }
        }
        libc::SYS_epoll_pwait if epoll_has_input()? => Wait::Input {
            timed: is_finite(args[3]),
        },
        libc::SYS_epoll_pwait2 if epoll_has_input()? => Wait::Input {
            timed: args[3] != 0,
        },
        // Which files these two watch lies in the process's memory; a console program has no other to watch.
        libc::SYS_pselect6 if args[0] > 0 => Wait::Input {
            timed: args[4] != 0,
        },
        libc::SYS_ppoll if args[1] > 0 => Wait::Input {
            timed: if number == libc::SYS_ppoll {
                args[2] != 0
            } else {
                is_finite(args[2])
            },
        },
        libc::SYS_pselect6 | libc::SYS_ppoll | libc::SYS_nanosleep | libc::SYS_clock_nanosleep => {
            Wait::Timer
        }
        libc::SYS_write | libc::SYS_writev => Wait::NotAtAll,
        _ => Wait::Other,
    })
}

/// The newer call that does the same; only some architectures have the older ones.
fn modern(number: libc::c_long) -> libc::c_long {
    match number {
        #[cfg(target_arch = "x86_64")]
        libc::SYS_epoll_wait => libc::SYS_epoll_pwait,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_select => libc::SYS_pselect6,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_poll => libc::SYS_ppoll,
        other => other,
    }
}
