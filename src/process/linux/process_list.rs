//! What `/proc` tells of a *family*, which is a process with its descendants: who belongs to it, and what it uses.

use crate::locale::tr;
use crate::process::platform::Usage;
use rustix::process::Pid;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

const LARGEST_FAMILY: usize = 4096;

/// Under another PID namespace's `/proc`, we would measure and end the wrong processes.
pub fn check_process_list() -> anyhow::Result<()> {
    static IS_OURS: LazyLock<bool> = LazyLock::new(|| {
        std::fs::read_link("/proc/self")
            .is_ok_and(|pid| pid == Path::new(&std::process::id().to_string()))
    });
    anyhow::ensure!(
        *IS_OURS,
        tr!(
            "cannot watch a program: /proc is missing or lists another PID namespace; mount it anew",
            "не удалось проследить за программой: /proc отсутствует или относится к другому пространству имён PID; смонтируйте его заново"
        )
    );
    Ok(())
}

/// Whether the machine ran short. Any other error in `/proc` means that a process is gone or closed to us.
pub fn is_shortage(error: &io::Error) -> bool {
    matches!(
        error.raw_os_error(),
        Some(libc::EMFILE | libc::ENFILE | libc::ENOMEM)
    )
}

pub fn unless_gone<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if is_shortage(&error) => Err(error),
        result => Ok(result.ok()),
    }
}

pub fn read(path: impl AsRef<Path>) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&unless_gone(std::fs::read(path))?.unwrap_or_default()).into())
}

/// The entries of one of a process's folders, such as `task` for its threads.
pub fn entries(pid: Pid, folder: &str) -> io::Result<Vec<PathBuf>> {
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

pub fn is_in_state(thread: &Path, letter: char) -> io::Result<bool> {
    Ok(read(thread.join("stat"))?
        .rsplit_once(") ")
        .is_some_and(|(_, state)| state.starts_with(letter)))
}

pub fn children(parent: Pid) -> io::Result<Vec<Pid>> {
    let mut children = Vec::new();
    for thread in entries(parent, "task")? {
        children.extend(pids_in(&read(thread.join("children"))?));
    }
    Ok(children)
}

/// Those of our own children among which are all that this thread's programs have left behind.
///
/// An orphan goes to our first thread, and what a program starts as its own sibling goes to the thread that started it.
pub fn children_left_to_this_thread() -> io::Result<Vec<Pid>> {
    let first_thread = format!("/proc/self/task/{}/children", std::process::id());
    let lists = [read(first_thread)?, read("/proc/thread-self/children")?];
    Ok(lists.iter().flat_map(|list| pids_in(list)).collect())
}

fn pids_in(list: &str) -> impl Iterator<Item = Pid> {
    list.split_whitespace()
        .filter_map(|pid| Pid::from_raw(pid.parse().ok()?))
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
    let mut together = 0;
    let mut peak = 0;
    let mut mapped_files = 0;
    for pid in &family {
        let status = read(format!("/proc/{}/status", pid.as_raw_pid()))?;
        let bytes = |field| kibibytes_in(&status, field).unwrap_or(0) << 10;
        together += bytes("RssAnon:") + bytes("RssShmem:") + bytes("VmSwap:");
        mapped_files = mapped_files.max(bytes("RssFile:"));
        peak = peak.max(bytes("VmHWM:").saturating_sub(bytes("RssFile:")));
    }
    Ok(Usage {
        memory: together.max(peak),
        mapped_files,
        processes: family.len(),
    })
}

/// In bytes: the most that a child which has just ended ever had in memory, files included. It is not yet reaped.
pub fn peak_of_ended(child: Pid) -> Option<u64> {
    // SAFETY: zeroes are valid for all three structures, which the calls only fill in.
    let (theirs, ours) = unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        let [mut theirs, mut ours]: [libc::rusage; 2] = std::mem::zeroed();
        let only_a_look = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // Unlike the C library's function, the system call also tells what the child has used.
        libc::syscall(
            libc::SYS_waitid,
            libc::P_PID,
            child.as_raw_pid(),
            &raw mut info,
            only_a_look,
            &raw mut theirs,
        );
        libc::getrusage(libc::RUSAGE_SELF, &mut ours);
        (theirs.ru_maxrss, ours.ru_maxrss)
    };
    // A child's figure begins as ours, whose memory it borrows until it starts its program.
    (theirs > ours).then_some((theirs as u64) << 10)
}

fn kibibytes_in(status: &str, field: &str) -> Option<u64> {
    let value = status.lines().find_map(|line| line.strip_prefix(field))?;
    value.split_whitespace().next()?.parse().ok()
}
